#include "ui/shell/file_commands.h"

#include "core/text/render.h"
#include "ui/common/dialogs.h"
#include "ui/session/recent_studies.h"

#include <QEventLoop>
#include <QFileInfo>
#include <QWidget>

namespace attrition::ui::shell {

FileCommands::FileCommands(session::Session& session, QWidget* window) : session_(session), window_(window) {
    session.setDiscardHandler([this] { return confirmDiscard(); });
    connect(&session, &session::Session::changed, this, &FileCommands::handleOpenResult);
    connect(&session, &session::Session::saved, this, [this](const QString& path) {
        wasSaved_ = true;
        session::addRecentStudy(path);
    });
    connect(&session.getSaveJob(), &common::Job::failed, this, [this](const Message& reason) {
        common::getDialogs().showError(window_, tr("The study was not saved."), text::renderText(reason));
    });
}

void FileCommands::handleOpenResult(session::Changes changes) {
    if (changes.testFlag(session::Change::Document) && !session_.getStudyPath().isEmpty()) {
        session::addRecentStudy(session_.getStudyPath());
    }
    // An import error is shown on the Data page, next to the import options.
    if (const auto failure = session_.getOpenFailure(); failure && failure->isStudy()) {
        session_.dismissOpenFailure();
        if (failure->isPasswordError()) {
            promptForPassword(*failure);
            return;
        }
        common::getDialogs().showError(window_, tr("“%1” could not be opened.").arg(failure->getFileName()),
                                       text::renderText(failure->reason));
    }
}

void FileCommands::promptForPassword(const session::OpenFailure& failure) {
    const QString password = common::getDialogs().askPassword(
        window_, tr("“%1” is encrypted.").arg(failure.getFileName()),
        failure.request.password.isEmpty() ? QString() : text::renderText(failure.reason));
    if (!password.isEmpty()) {
        session_.openStudyFile(failure.request.edit.paths.front(), password);
    }
}

void FileCommands::retrainOnNewFile() {
    session_.retrainOnFiles(common::getDialogs().getOpenPaths(window_, tr("Train again on a new file"),
                                                              common::Dialogs::getTableFilter()));
}

bool FileCommands::saveStudy() {
    waitForSave();
    if (session_.getStudyPath().isEmpty()) {
        return saveStudyAs();
    }
    session_.saveToFile(session_.getStudyPath());
    return true;
}

bool FileCommands::saveStudyAs() {
    waitForSave();
    const QString suggestedName =
        session_.getStudyPath().isEmpty()
            ? QFileInfo(session_.getStudy().source.fileName).completeBaseName() + ".attrition"
            : session_.getStudyPath();
    QStringList notes{
        tr("A study holds employee data: every row of the staff file. Keep it as safe as the file itself.")};
    for (const Notice& notice : session_.getStudy().schema.notices) {
        if (notice.code == "personal-data" || notice.code == "personal-id") {
            notes << text::renderText(notice.text);
        }
    }
    const auto [path, password] = common::getDialogs().getSaveSelection(
        window_, {tr("Save the study"), suggestedName, common::Dialogs::getStudyFilter(), notes.join(u' '),
                  session_.getPassword()});
    if (path.isEmpty() || session_.getStage() == session::Stage::Empty) {
        return false;
    }
    session_.saveToFile(path, password);
    return true;
}

bool FileCommands::confirmQuit() {
    waitForSave();
    return !session_.isModified() || confirmDiscard();
}

bool FileCommands::confirmDiscard() {
    const common::SaveChoice choice = common::getDialogs().askToSave(
        window_, tr("Save this study first?"),
        session_.isTraining()
            ? tr("Training will stop. Saving keeps your choices and the models that have finished.")
            : tr("Your choices and results will be lost unless you save them."));
    if (choice != common::SaveChoice::Save) {
        return choice == common::SaveChoice::Discard;
    }
    wasSaved_ = false;
    if (session_.getStage() != session::Stage::Empty && saveStudy()) {
        waitForSave();
    }
    return wasSaved_;
}

void FileCommands::waitForSave() {
    if (session_.getSaveJob().isRunning()) {
        QEventLoop loop;
        connect(&session_.getSaveJob(), &common::Job::runningChanged, &loop, &QEventLoop::quit);
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
}

} // namespace attrition::ui::shell
