#pragma once

// Runs feature selection on a study and applies the selected subset for retraining.

#include "core/ml/model_selection/feature_selection/feature_selection_curve.h"
#include "core/study/applied_feature_selection.h"
#include "core/study/enum_option.h"

namespace attrition::analysis {

struct FeatureSelectionResult {
    std::string modelId;
    Message modelName;
    ml::SelectionMethod method = ml::SelectionMethod::Elimination;
    ml::FeatureSelectionCurve curve;
    // Indexed by the curve's column sets: the table's used columns, however many features each has.
    std::vector<Message> columnNames;
    Message summary;
    std::vector<Notice> notices;

    // Whether a proper subset scores as well as all columns.
    [[nodiscard]] bool hasSufficientSubset() const {
        return curve.sufficientIndex && *curve.sufficientIndex + 1 < curve.points.size();
    }
    // The names of a point's columns, joined; "all columns" for the last.
    [[nodiscard]] Message formatColumnNames(std::size_t pointIndex) const;
};

using SelectionMethodInfo = study::EnumOption<ml::SelectionMethod>;
std::span<const SelectionMethodInfo> getSelectionMethods(); // in the order of the enum
const SelectionMethodInfo& getSelectionMethodInfo(ml::SelectionMethod method);

// Requires study.results, which must contain `model`.
FeatureSelectionResult runFeatureSelection(const study::Study& study, const ml::TrainedModel& model,
                                           ml::SelectionMethod method, const TaskContext& context);

// Returns `study` restricted to the sufficient subset in analyses.featureSelection, ready to train. Throws a
// UserError if there is no such subset.
study::Study applyFeatureSelection(study::Study study, const TaskContext& context);

// Names the metrics that selection bias inflates, and gives the unbiased estimate.
std::optional<Notice> getSelectionBiasNotice(const study::Study& study);

} // namespace attrition::analysis
