#pragma once

// All modal dialogs go through getDialogs(), so that tests can replace them. Text is shown as plain text.

#include <QCoreApplication>
#include <QString>

#include <cstdint>
#include <functional>
#include <optional>

class QWidget;

namespace attrition::ui::common {

enum class SaveChoice : std::uint8_t { Save, Discard, Cancel };

class Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)

public:
    struct SaveRequest {
        QString title;
        QString suggestedName;
        QString filter;
        QString note;
        std::optional<QString> password; // the initial text of the password fields; nullopt for no fields
    };
    struct SaveSelection {
        QString path;     // empty when cancelled
        QString password; // empty for none
    };

    virtual ~Dialogs() = default;

    // Each returns an empty value when cancelled. `filter` is as QFileDialog takes it: "PDF (*.pdf);;…".
    virtual QString getOpenPath(QWidget* parent, const QString& title, const QString& filter);
    virtual QStringList getOpenPaths(QWidget* parent, const QString& title, const QString& filter);
    virtual QString getDirectoryPath(QWidget* parent, const QString& title);
    // A name without a suffix of `filter` gets that of the selected filter. Asks before it returns the path
    // of an existing file. `note` is shown in the dialog. `checkReplaceable` runs before that question, and
    // may throw.
    QString getSavePath(QWidget* parent, const QString& title, const QString& suggestedName,
                        const QString& filter, const QString& note = {},
                        const std::function<void(const QString&)>& checkReplaceable = {});

    // Like getSavePath, with the password fields of `request`.
    SaveSelection getSaveSelection(QWidget* parent, SaveRequest request,
                                   const std::function<void(const QString&)>& checkReplaceable = {});

    // Returns an empty string when cancelled. `error`, if any, is the result of the previous attempt.
    virtual QString askPassword(QWidget* parent, const QString& headline, const QString& error);
    // `actionLabel` is the text of the accept button.
    virtual bool askConfirmation(QWidget* parent, const QString& question, const QString& detail,
                                 const QString& actionLabel);
    virtual SaveChoice askToSave(QWidget* parent, const QString& question, const QString& detail);
    virtual void showError(QWidget* parent, const QString& headline, const QString& detail);

    // Adds *.[cC][sS][vV] after *.csv, because GTK's dialog matches patterns case-sensitively.
    static QString makeCaseInsensitive(const QString& filter);

    static QString getTableFilter();
    static QString getStudyFilter();
    static QString getTableOrStudyFilter();

protected:
    struct TypedSelection {
        QString path; // as typed; empty when cancelled
        QString filter;
        QString password;
    };
    virtual TypedSelection chooseSavePath(QWidget* parent, const SaveRequest& request);
};

Dialogs& getDialogs();
void setDialogs(Dialogs* replacement); // null restores the default implementation

} // namespace attrition::ui::common
