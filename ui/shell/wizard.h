#pragma once

#include "ui/shell/page_deletion_queue.h"
#include "ui/shell/steps.h"

#include <QHash>
#include <QSet>
#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace attrition::ui::shell {

class Sidebar;

// The step list, the pages, and Back and Next. It keeps no page whose stage the study has not reached.
class Wizard : public QWidget {
    Q_OBJECT

public:
    // Preserved when the wizard is rebuilt for another language or theme.
    struct NavigationState {
        QString stepId = QStringLiteral("welcome");
        QSet<QString> visitedStepIds;
    };

    Wizard(session::Session& session, const NavigationState& navigation, QWidget* parent = nullptr);

    [[nodiscard]] const NavigationState& getNavigationState() const { return navigation_; }
    void goToStep(const QString& id); // does nothing if the step is unreachable

private:
    QWidget* makeFooter();
    [[nodiscard]] const Step& getCurrentStep() const { return *findStep(navigation_.stepId); }
    [[nodiscard]] bool isReachable(const Step* step) const;
    pages::Page* getOrCreatePage(const Step& step);
    void handleSessionChange(session::Changes changes);
    void resetNavigation(bool isNewDocument);
    void recreateDerivedPages();
    void removePage(const QString& id);
    void goToNextStep();
    [[nodiscard]] QString getNextDisabledReason() const;
    void updateControls();

    session::Session& session_;
    NavigationState navigation_;
    bool wasTraining_;
    QHash<QString, pages::Page*> pages_;
    PageDeletionQueue deletionQueue_;
    QTimer preloadTimer_;
    Sidebar* sidebar_;
    QStackedWidget* stack_;
    QPushButton* backButton_;
    QPushButton* nextButton_;
    QLabel* disabledReasonLabel_;
};

} // namespace attrition::ui::shell
