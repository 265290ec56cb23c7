#pragma once

// The optional analyses stored in a study. They are forward-declared, so that Study does not depend on them.

#include <cstdint>
#include <memory>

namespace attrition::analysis {
struct FeatureSelectionResult;
struct LearningCurveResult;
struct Segmentation;
} // namespace attrition::analysis

namespace attrition::evaluation {
struct ValidationResult;
} // namespace attrition::evaluation

namespace attrition::study {

struct AppliedFeatureSelection;

// An additional performance estimate, besides cross-validation and the test set.
enum class ValidationScheme : std::uint8_t {
    None,
    Holdout,
    RepeatedKFold,
    LeaveOneOut,
    Bootstrap,
    LatestPeriod
};

// Each is null until it has been run.
struct AnalysisResults {
    // These depend on the trained models.
    std::shared_ptr<const analysis::FeatureSelectionResult> featureSelection;
    std::shared_ptr<const analysis::LearningCurveResult> learningCurve;
    // This depends on the workforce.
    std::shared_ptr<const analysis::Segmentation> segments;
    // The selection applied to the schema. It depends on the table and the outcome.
    std::shared_ptr<const AppliedFeatureSelection> appliedSelection;

    bool operator==(const AnalysisResults&) const = default;
};

} // namespace attrition::study
