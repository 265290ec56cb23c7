#pragma once

#include "core/study/study.h"
#include "ui/session/changes.h"

namespace attrition::ui::session {

// The status of one training run. The states recorded during a run share it, so that undoing an unrelated
// edit does not revert the models that have finished since.
struct TrainingRunStatus {
    study::TrainingOptions options;
    std::shared_ptr<const study::TrainingResult> results;
    Message error;
    bool hasEnded = false; // finished, failed or cancelled; false if an edit or an undo interrupted it
    bool wasSaved = false; // later results make the saved file outdated
};

// What undo and redo restore: the study, and the status of the jobs that derive its workforce and results.
struct DocumentState {
    study::Study study;
    std::optional<workforce::DatasetSchema> schemaBeforeInference; // set during schema inference
    Message schemaError;
    std::shared_ptr<TrainingRunStatus> trainingRun; // null if the results were cleared or read from a file

    // Whether schema inference or the workforce build has yet to run.
    [[nodiscard]] bool needsPreparation() const;
};

Changes findChanges(const DocumentState& before, const DocumentState& after);

} // namespace attrition::ui::session
