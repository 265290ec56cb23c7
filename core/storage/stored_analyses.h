#pragma once

// The results of the further analyses.

#include "core/analysis/clustering/segmentation.h"
#include "core/analysis/feature_selection/feature_selection_analysis.h"
#include "core/analysis/learning_curve/learning_curve_analysis.h"
#include "core/evaluation/validation.h"
#include "core/storage/stored_common.h"

namespace attrition::storage::codec {

template <>
inline constexpr auto storedFields<ml::ConfidenceInterval> =
    std::tuple{field("low", &ml::ConfidenceInterval::lower), field("high", &ml::ConfidenceInterval::upper)};

template <>
inline constexpr auto storedFields<evaluation::ValidatedModel> = std::tuple{
    field("model_id", &evaluation::ValidatedModel::id),
    field("name", &evaluation::ValidatedModel::name),
    field("auc", &evaluation::ValidatedModel::auc),
    field("auc_interval", &evaluation::ValidatedModel::aucInterval),
    field("accuracy", &evaluation::ValidatedModel::accuracy),
    field("f1", &evaluation::ValidatedModel::f1),
};

template <>
inline constexpr auto storedFields<evaluation::ValidationResult> = std::tuple{
    field("scheme", &evaluation::ValidationResult::scheme),
    field("fit_count", &evaluation::ValidationResult::fitCount),
    field("description", &evaluation::ValidationResult::description),
    field("models", &evaluation::ValidationResult::models),
    field("notices", &evaluation::ValidationResult::notices),
    field("flags_top_decile", &evaluation::ValidationResult::flagsTopDecile),
};

template <>
inline constexpr auto storedFields<ml::FeatureSelectionCurve::Point> = std::tuple{
    field("feature_indices", &ml::FeatureSelectionCurve::Point::columns),
    field("auc", &ml::FeatureSelectionCurve::Point::auc),
    field("standard_error", &ml::FeatureSelectionCurve::Point::standardError),
};

template <>
inline constexpr auto storedFields<ml::FeatureSelectionCurve> = std::tuple{
    field("points", &ml::FeatureSelectionCurve::points),
    field("selected_point_index", &ml::FeatureSelectionCurve::sufficientIndex),
    field("row_count", &ml::FeatureSelectionCurve::rowCount),
    field("is_sampled", &ml::FeatureSelectionCurve::isSampled),
    field("uses_surrogate_model", &ml::FeatureSelectionCurve::usedSurrogate),
};

template <>
inline constexpr auto storedFields<analysis::FeatureSelectionResult> = std::tuple{
    field("model_id", &analysis::FeatureSelectionResult::modelId),
    field("model_name", &analysis::FeatureSelectionResult::modelName),
    field("method", &analysis::FeatureSelectionResult::method),
    field("curve", &analysis::FeatureSelectionResult::curve),
    field("feature_names", &analysis::FeatureSelectionResult::columnNames),
    field("summary", &analysis::FeatureSelectionResult::summary),
    field("notices", &analysis::FeatureSelectionResult::notices),
};

template <>
inline constexpr auto storedFields<study::AppliedFeatureSelection> = std::tuple{
    field("analysis", &study::AppliedFeatureSelection::analysis),
    field("dropped_column_ids", &study::AppliedFeatureSelection::droppedColumns),
    field("test_table_rows", &study::AppliedFeatureSelection::testTableRows),
    field("backtest_date", &study::AppliedFeatureSelection::backtestDate),
};

template <>
inline constexpr auto storedFields<ml::LearningCurve::Point> = std::tuple{
    field("row_count", &ml::LearningCurve::Point::meanRowCount),
    field("training_auc", &ml::LearningCurve::Point::trainingAuc),
    field("held_out_auc", &ml::LearningCurve::Point::heldOutAuc),
    field("standard_error", &ml::LearningCurve::Point::standardError),
};

template <>
inline constexpr auto storedFields<ml::LearningCurve> = std::tuple{
    field("points", &ml::LearningCurve::points),
    field("last_gain", &ml::LearningCurve::lastGain),
    field("last_gain_standard_error", &ml::LearningCurve::lastGainError),
    field("is_above_chance", &ml::LearningCurve::beatsChance),
    field("is_sampled", &ml::LearningCurve::isSampled),
};

template <>
inline constexpr auto storedFields<analysis::LearningCurveResult> = std::tuple{
    field("model_id", &analysis::LearningCurveResult::modelId),
    field("model_name", &analysis::LearningCurveResult::modelName),
    field("curve", &analysis::LearningCurveResult::curve),
    field("employees_per_row", &analysis::LearningCurveResult::employeesPerRow),
    field("benefits_from_more_data", &analysis::LearningCurveResult::needsMoreData),
    field("is_overfitting", &analysis::LearningCurveResult::isOverfitting),
    field("summary", &analysis::LearningCurveResult::summary),
    field("notices", &analysis::LearningCurveResult::notices),
};

template <>
inline constexpr auto storedFields<analysis::SegmentOptions> = std::tuple{
    field("method", &analysis::SegmentOptions::method),
    field("cluster_count", &analysis::SegmentOptions::segmentCount),
    field("seed", &analysis::SegmentOptions::seed),
};

template <>
inline constexpr auto storedFields<analysis::Segment> = std::tuple{
    field("description", &analysis::Segment::description),
    field("employee_count", &analysis::Segment::employeeCount),
    field("positive_count", &analysis::Segment::leaverCount),
    field("x_coordinates", &analysis::Segment::xCoordinates),
    field("y_coordinates", &analysis::Segment::yCoordinates),
};

template <>
inline constexpr auto storedFields<analysis::Segmentation::Axis> =
    std::tuple{field("top_features", &analysis::Segmentation::Axis::dominantFeatures),
               field("explained_variance_ratio", &analysis::Segmentation::Axis::explainedVarianceRatio)};

template <>
inline constexpr auto storedFields<analysis::Segmentation> = std::tuple{
    field("options", &analysis::Segmentation::options),
    field("suggested_cluster_count", &analysis::Segmentation::recommendedCount),
    field("silhouette", &analysis::Segmentation::silhouette),
    field("clusters", &analysis::Segmentation::segments),
    field("x_axis", &analysis::Segmentation::xAxis),
    field("y_axis", &analysis::Segmentation::yAxis),
    field("summary", &analysis::Segmentation::summary),
    field("notices", &analysis::Segmentation::notices),
};

template <>
inline constexpr auto storedFields<study::AnalysisResults> = std::tuple{
    field("feature_selection", &study::AnalysisResults::featureSelection),
    field("learning_curve", &study::AnalysisResults::learningCurve),
    field("clustering", &study::AnalysisResults::segments),
    field("applied_feature_selection", &study::AnalysisResults::appliedSelection),
};

} // namespace attrition::storage::codec
