#pragma once

// The edits of a study, each a function from Study to Study. They are the only code that decides what a
// change invalidates:
//
//     outcome -> applied feature selection
//     outcome, schema -> workforce -> segments
//     workforce, a new training run -> training result -> feature selection, learning curve
//
// No edit resets a user's choice, except that a change of task resets the cutoff. A function that takes a
// TaskContext scans the table; the others are fast. settings_transfer.h has the edit that replaces the table.

#include "core/study/study.h"

namespace attrition::study {

// Returns a study of `source` with the schema inferred for `outcome`, and no workforce.
Study openTable(data::ImportResult source, const std::optional<workforce::OutcomeSchema>& outcome,
                const TaskContext& context = {});

// The columns still describe the previous outcome: follow this with inferColumns().
Study setOutcome(Study study, const std::optional<workforce::OutcomeSchema>& outcome);
// Reruns schema inference for the current outcome and question, preserving the user's overrides.
Study inferColumns(Study study, const TaskContext& context = {});
Study setSchema(Study study, workforce::DatasetSchema schema);
// `schema` is the current one without the columns that `selection` drops.
Study setReducedSchema(Study study, workforce::DatasetSchema schema,
                       std::shared_ptr<const AppliedFeatureSelection> selection);

// Requires a complete outcome. Throws a UserError if the schema gives no usable workforce.
Study buildWorkforce(Study study, const TaskContext& context = {});
// `workforce` must have been built from the table and schema of `study`.
Study setWorkforce(Study study, std::shared_ptr<const workforce::Workforce> workforce);

// `options` apply to the next run; the current results are kept until then.
Study setTrainingOptions(Study study, const TrainingOptions& options);
// Clears the results, and makes the options for the next run current.
Study beginTraining(Study study);
// `results` are the partial or final results of a run with `options` on the study's workforce.
Study publishTrainingResult(const Study& study, const TrainingOptions& options,
                            std::shared_ptr<const TrainingResult> results);

// Selecting the preferred model clears the selection, so that it follows later recommendations.
Study selectModel(Study study, const std::string& modelId);
Study setDecisions(Study study, DecisionSettings decisions);
Study setViewSettings(Study study, ViewSettings views);
Study setReportSettings(Study study, ReportSettings report);
Study setScoringInput(Study study, std::shared_ptr<const ScoringInput> input); // null removes it

// Stores the non-null results in `analyses`, which were computed from `input`. One is ignored if its
// workforce or models are no longer those of `study`. So is appliedSelection, which only setReducedSchema()
// sets.
Study setAnalyses(Study study, const Study& input, const AnalysisResults& analyses);

} // namespace attrition::study
