#pragma once

// The base class of wizard pages. A subclass adds its widgets to getBodyLayout() in its constructor and
// populates them in refresh(). The window creates a page when it is current or next, once the study has
// reached the stage named in ui/shell/steps.cpp. It destroys the page when the study reverts to an earlier
// stage, when undo or redo replaces the workforce or the results, or when the language or theme changes.

#include "ui/session/session.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace attrition::ui::pages {

class Page : public QWidget {
    Q_OBJECT

public:
    // Empty for the default "Next: …".
    [[nodiscard]] virtual QString getNextLabel() const { return {}; }
    // Empty if Next is enabled; otherwise one sentence, shown beside the button.
    [[nodiscard]] virtual QString getNextDisabledReason() const { return {}; }
    // Called when Next is clicked.
    virtual void handleNext() { Q_EMIT advanceRequested(); }

    // The body scrolls instead. Otherwise every layout of the window would measure the hidden pages too.
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

Q_SIGNALS:
    void nextButtonChanged(); // only for page-local state: the window observes the session itself
    void advanceRequested();
    void stepRequested(const QString& id); // as in ui/shell/steps.cpp

protected:
    // `subtitle` introduces the page in HR terms. Change::Source is always watched, regardless of
    // `watchedChanges`.
    Page(session::Session& session, session::Changes watchedChanges, const QString& title,
         const QString& subtitle);

    // Called with allChanges before the page is first shown, and then for watched changes: from the event
    // loop if the page is visible, otherwise when it is next shown. It is therefore never called from one of
    // the page's own handlers.
    virtual void refresh(session::Changes changes) = 0;
    // Schedules refresh(), for example after a setter rejected a value.
    void invalidate(session::Changes changes = session::allChanges);

    [[nodiscard]] session::Session& getSession() const { return session_; }
    [[nodiscard]] const study::Study& getStudy() const { return session_.getStudy(); }
    // The body scrolls if its contents do not fit. Give one item a stretch factor, or end with addStretch().
    [[nodiscard]] QVBoxLayout* getBodyLayout() const { return body_; }
    // To the right of the title, for a model picker or an export button.
    [[nodiscard]] QHBoxLayout* getHeaderActionLayout() const { return headerActions_; }
    void setSubtitle(const QString& subtitle);

    void showEvent(QShowEvent* event) override;

private:
    void applyPendingChanges();

    session::Session& session_;
    session::Changes pendingChanges_ = session::allChanges;
    QLabel* subtitle_;
    QHBoxLayout* headerActions_;
    QVBoxLayout* body_;
};

} // namespace attrition::ui::pages
