// The part of Session that derives the workforce and the training result off the GUI thread.

#include "core/study/edits.h"
#include "ui/session/session.h"

#include <QDeadlineTimer>

namespace attrition::ui::session {

DocumentState Session::prepareState(DocumentState state, const TaskContext& context) {
    if (std::exchange(state.schemaBeforeInference, std::nullopt)) {
        state.study = study::inferColumns(std::move(state.study), context);
    }
    if (state.needsPreparation()) {
        try {
            state.study = study::buildWorkforce(state.study, context);
        } catch (const UserError& error) {
            state.schemaError = error.message();
        }
    }
    return state;
}

void Session::startPrepareJob() {
    prepareJob_.start([state = state_](const TaskContext& context) { return prepareState(state, context); },
                      [this](const DocumentState& prepared) {
                          // Other settings may have been edited while the job ran.
                          DocumentState state{
                              study::setWorkforce(study::setSchema(getStudy(), prepared.study.schema),
                                                  prepared.study.workforce),
                              std::nullopt, prepared.schemaError};
                          const DocumentState previous = std::exchange(state_, std::move(state));
                          const Changes changes = findChanges(previous, state_) | Change::Workforce;
                          // A save during inference writes the previous schema, so it is outdated now. One
                          // without the workforce is not, because opening the file builds it.
                          if (previous.schemaBeforeInference) {
                              ++revision_;
                              if (!isModified()) {
                                  undoStack_.resetClean();
                              }
                          }
                          Q_EMIT changed(changes);
                      },
                      [this](const common::JobFailure& failure) {
                          state_.schemaError = failure.reason;
                          Q_EMIT changed(Change::Workforce);
                      });
}

void Session::startTrainJob() {
    const auto publishProgress = [this](const evaluation::TrainingProgress& progress) {
        progress_ = progress;
        Q_EMIT trainingProgressed();
    };
    trainJob_.start(
        [this, study = study::setTrainingOptions(getStudy(), state_.trainingRun->options),
         train = trainingFunction_,
         publishProgress](const TaskContext& context, const common::Job::Post& post) {
            QDeadlineTimer throttleTimer;
            const evaluation::TrainingObserver observer{
                [&](const evaluation::TrainingProgress& progress) {
                    if (throttleTimer.hasExpired()) {
                        throttleTimer.setRemainingTime(50);
                        post([publishProgress, progress] { publishProgress(progress); });
                    }
                },
                [&](const std::shared_ptr<const study::TrainingResult>& results) {
                    post([this, results] { publishResults(results); });
                }};
            return train(study, observer, context.stopToken);
        },
        [this](std::shared_ptr<const study::TrainingResult> results) {
            state_.trainingRun->hasEnded = true;
            publishResults(std::move(results));
            Q_EMIT trainingFinished();
        },
        [this](const common::JobFailure& failure) {
            state_.trainingRun->hasEnded = true;
            state_.trainingRun->error = failure.reason;
            Q_EMIT changed(Change::Results);
        });
}

void Session::publishResults(std::shared_ptr<const study::TrainingResult> results) {
    TrainingRunStatus& run = *state_.trainingRun;
    run.results = std::move(results);
    state_.study = study::publishTrainingResult(getStudy(), run.options, run.results);
    if (run.wasSaved) {
        undoStack_.resetClean();
    }
    notifyChanged(Change::Results | Change::SelectedModel);
}

void Session::cancelTraining() {
    if (isTraining()) {
        trainJob_.cancel();
        state_.trainingRun->hasEnded = true;
        Q_EMIT changed(Change::Results);
    }
}

} // namespace attrition::ui::session
