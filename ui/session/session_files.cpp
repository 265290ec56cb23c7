// The part of Session that reads and writes files.

#include "core/storage/encryption.h"
#include "core/storage/study_file.h"
#include "core/study/settings_transfer.h"
#include "ui/session/session.h"

#include <QDir>

namespace attrition::ui::session {
namespace {

// The suffix is checked too, so that a corrupt study is rejected as a study and not parsed as a table.
bool isSingleStudyPath(const QStringList& paths) {
    return paths.size() == 1 && (storage::isStudyFile(paths.front()) ||
                                 paths.front().endsWith(QStringLiteral(".attrition"), Qt::CaseInsensitive));
}

study::Study executeOpenRequest(const OpenRequest& request, const study::Study& current,
                                const TaskContext& context) {
    const study::SourceEdit& edit = request.edit;
    switch (request.kind) {
    case OpenRequest::Kind::Tables:
        return study::openSources(
            workforce::importSources(edit.paths, edit.options, context.makeSubtask(0, 0.7)),
            context.makeSubtask(0.7, 1));
    case OpenRequest::Kind::Study:
        return storage::openStudy(edit.paths.front(), request.password, context);
    case OpenRequest::Kind::Retraining: {
        workforce::CombinedSources combined =
            study::importLaterExport(current, edit.paths, edit.options, context.makeSubtask(0, 0.7));
        study::Study study =
            study::transferSettings(current, std::move(combined.file), context.makeSubtask(0.7, 1));
        study.sources = std::move(combined.sources);
        return study;
    }
    case OpenRequest::Kind::SourceEdit:
        return study::applySourceEdit(current, edit, context);
    }
    std::unreachable();
}

} // namespace

bool OpenFailure::isPasswordError() const {
    try {
        std::rethrow_exception(error);
    } catch (const storage::PasswordError&) {
        return true;
    } catch (...) {
        return false;
    }
}

QString OpenFailure::getFileName() const {
    return request.edit.paths.isEmpty() ? QString() : QDir(request.edit.paths.front()).dirName();
}

bool Session::openFiles(const QStringList& paths) {
    if (paths.isEmpty() || !confirmReplaceStudy()) {
        return false;
    }
    startOpenJob({isSingleStudyPath(paths) ? OpenRequest::Kind::Study : OpenRequest::Kind::Tables, {paths}});
    return true;
}

void Session::openStudyFile(const QString& path, const QString& password) {
    startOpenJob({.kind = OpenRequest::Kind::Study, .edit = {.paths = {path}}, .password = password});
}

bool Session::retrainOnFiles(const QStringList& paths) {
    if (paths.isEmpty() || getStage() < Stage::Outcome || !confirmReplaceStudy()) {
        return false;
    }
    startOpenJob({OpenRequest::Kind::Retraining, {paths}});
    return true;
}

void Session::retryOpen(const data::ImportOptions& options) {
    if (!openFailure_) {
        return;
    }
    OpenRequest request = openFailure_->request;
    request.edit.options = options;
    if (request.kind == OpenRequest::Kind::SourceEdit || confirmReplaceStudy()) {
        startOpenJob(request);
    } else {
        Q_EMIT changed(Change::Opening); // the page reverts the option that the user selected
    }
}

QString Session::findRequestedPath(const QString& fileName) const {
    for (const QString& path : requestedPaths_ | std::views::reverse) {
        const QFileInfo file = QFileInfo(path).isDir() ? QFileInfo(QDir(path), fileName) : QFileInfo(path);
        if (file.fileName() == fileName && file.exists()) {
            return file.filePath();
        }
    }
    return {};
}

void Session::editSources(study::SourceEdit edit, const Message& name) {
    if (getStage() != Stage::Empty) {
        startOpenJob({OpenRequest::Kind::SourceEdit, std::move(edit), name});
    }
}

void Session::addFiles(const QStringList& paths) {
    if (paths.isEmpty() || getStage() == Stage::Empty || isSingleStudyPath(paths)) {
        openFiles(paths);
    } else {
        editSources({paths}, paths.size() == 1
                                 ? Message("Edit", "Add “%1”").arg(QDir(paths.front()).dirName())
                                 : Message("Edit", "Add %1 files").arg(paths.size()));
    }
}

bool Session::closeStudy() {
    if (!confirmReplaceStudy()) {
        return false;
    }
    openJob_.cancel();
    requestedPaths_.clear();
    studyPath_.clear();
    password_.clear();
    replaceDocument({});
    return true;
}

void Session::dismissOpenFailure() {
    if (std::exchange(openFailure_, std::nullopt)) {
        Q_EMIT changed(Change::Opening);
    }
}

bool Session::confirmReplaceStudy() const {
    return !(isModified() || isTraining()) || !discardHandler_ || discardHandler_();
}

void Session::startOpenJob(const OpenRequest& request) {
    openFailure_.reset();
    openJob_.start(
        [request, current = getStudy()](const TaskContext& context) {
            return prepareState({executeOpenRequest(request, current, context.makeSubtask(0, 0.9))},
                                context.makeSubtask(0.9, 1));
        },
        [this, request, inputState = state_](DocumentState state) {
            request.kind == OpenRequest::Kind::SourceEdit
                ? finishSourceEdit(request, inputState, std::move(state))
                : finishOpen(request, std::move(state));
        },
        [this, request](const common::JobFailure& failure) { openFailure_ = OpenFailure{failure, request}; });
}

void Session::finishOpen(const OpenRequest& request, DocumentState state) {
    // Retraining continues the study, so it keeps its password.
    const bool isRetraining = request.kind == OpenRequest::Kind::Retraining;
    password_ = isRetraining ? password_ : request.password;
    requestedPaths_ = request.edit.paths;
    studyPath_ = request.kind == OpenRequest::Kind::Study ? request.edit.paths.front() : QString();
    replaceDocument(std::move(state));
    if (isRetraining && !study::hasNewOutcomeValues(getStudy().schema) &&
        !std::ranges::contains(getStudy().source.notices, "unreadable-file", &Notice::code)) {
        startTraining();
    }
}

void Session::finishSourceEdit(const OpenRequest& request, const DocumentState& inputState,
                               DocumentState state) {
    // `state` lacks the settings that were edited while the job ran.
    if (findChanges(inputState, state_) &
        (Change::Schema | Change::Options | Change::Decisions | Change::Views | Change::Report)) {
        startOpenJob(request);
        return;
    }
    requestedPaths_ << request.edit.paths;
    pushState(std::move(state), {request.editName});
}

void Session::replaceDocument(DocumentState state) {
    prepareJob_.cancel();
    trainJob_.cancel();
    progress_ = {};
    undoStack_.clear();
    ++documentId_;
    state_ = std::move(state);
    openFailure_.reset();
    notifyChanged(allChanges);
}

void Session::saveToFile(const QString& path, const std::optional<QString>& password) {
    const QString newPassword = password.value_or(password_);
    study::Study study = getStudy();
    if (state_.schemaBeforeInference) {
        study.schema = *state_.schemaBeforeInference; // leakage detection has not run for the new outcome yet
    }
    if (state_.trainingRun) {
        state_.trainingRun->wasSaved = true;
    }
    saveJob_.start([study, path, newPassword](
                       const TaskContext& context) { storage::saveStudy(study, path, newPassword, context); },
                   [this, path, newPassword, revision = revision_, documentId = documentId_] {
                       if (documentId == documentId_) {
                           studyPath_ = path;
                           password_ = newPassword;
                           revision == revision_ ? undoStack_.setClean() : undoStack_.resetClean();
                       }
                       Q_EMIT saved(path);
                   });
}

} // namespace attrition::ui::session
