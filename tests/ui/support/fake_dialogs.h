#pragma once

#include "ui/common/dialogs.h"

#include <QFileInfo>
#include <QStringList>

namespace attrition::ui {

// Returns preset responses and records the prompts. It replaces the real dialogs for its lifetime.
struct FakeDialogs : common::Dialogs {
    QString pathToOpen;           // empty for Cancel
    QStringList otherPathsToOpen; // selected with pathToOpen where a dialog allows several
    QString pathToSave;           // cancels the dialog that reopens after a declined overwrite
    QString selectedFilter;
    std::optional<QString> passwordToSave; // nullopt leaves the fields as they are
    QStringList passwordsToEnter;          // one per prompt; then Cancel
    bool confirmResult = true;
    common::SaveChoice saveChoice = common::SaveChoice::Discard;

    QStringList questions;
    QStringList errors;
    QStringList passwordPromptErrors;
    QString saveNote;
    int fileDialogCount = 0;

    FakeDialogs() { common::setDialogs(this); }
    FakeDialogs(const FakeDialogs&) = delete;
    ~FakeDialogs() override { common::setDialogs(nullptr); }

    QString getOpenPath(QWidget* /*parent*/, const QString& /*title*/, const QString& /*filter*/) override {
        ++fileDialogCount;
        return pathToOpen;
    }
    QStringList getOpenPaths(QWidget* parent, const QString& title, const QString& filter) override {
        const QString path = getOpenPath(parent, title, filter);
        return path.isEmpty() ? QStringList() : QStringList{path} + otherPathsToOpen;
    }
    QString getDirectoryPath(QWidget* parent, const QString& title) override {
        return getOpenPath(parent, title, {});
    }
    TypedSelection chooseSavePath(QWidget* /*parent*/, const SaveRequest& request) override {
        ++fileDialogCount;
        saveNote = request.note;
        const bool isRetry = !confirmResult && QFileInfo(request.suggestedName).isAbsolute();
        return {isRetry ? QString() : pathToSave, selectedFilter,
                passwordToSave.value_or(request.password.value_or(QString()))};
    }
    QString askPassword(QWidget* /*parent*/, const QString& /*headline*/, const QString& error) override {
        passwordPromptErrors << error;
        return passwordsToEnter.isEmpty() ? QString() : passwordsToEnter.takeFirst();
    }
    bool askConfirmation(QWidget* /*parent*/, const QString& question, const QString& /*detail*/,
                         const QString& /*action*/) override {
        questions << question;
        return confirmResult;
    }
    common::SaveChoice askToSave(QWidget* /*parent*/, const QString& question,
                                 const QString& /*detail*/) override {
        questions << question;
        return saveChoice;
    }
    void showError(QWidget* /*parent*/, const QString& headline, const QString& detail) override {
        errors << headline + u' ' + detail;
    }
};

} // namespace attrition::ui
