#pragma once

// Permutation importance (the AUC decrease when one feature is permuted; Breiman, 2001) and partial
// dependence (the mean risk with one feature fixed at each grid value; Friedman, 2001), computed on the test
// rows with the final fit. Correlated features split their importance, and both methods evaluate the model on
// value combinations that do not occur in the data.

#include "core/ml/metrics/confidence_interval.h"
#include "core/ml/model_selection/trained_model.h"
#include "core/workforce/sampling/workforce.h"

#include <vector>

namespace attrition::risk {

struct FeatureImportance {
    struct Point {
        double value = 0; // a numeric value or a level index
        double risk = 0;
    };
    std::size_t featureIndex = 0;
    double importance = 0;
    ml::ConfidenceInterval interval;      // 95%, over row sampling and permutations
    std::vector<Point> partialDependence; // by ascending value

    [[nodiscard]] bool isSignificant() const { return interval.lower > 0; }
};

struct ImportanceResult {
    std::vector<FeatureImportance> features; // by descending importance
    std::size_t rowCount = 0;                // sample size of the importance estimate
    int permutationCount = 0;
};

// Takes a few seconds at most: a slow model or a large table is evaluated on a seeded sample.
ImportanceResult computeFeatureImportance(const workforce::Workforce& workforce,
                                          const ml::TrainedModel& model, const ml::Experiment& experiment,
                                          const TaskContext& context = {});

// One sentence that gives the feature values with the lowest and the highest risk.
Message describePartialDependence(const FeatureImportance& featureImportance,
                                  const workforce::FeatureSpec& feature);

// Show this once wherever importances or reasons are shown.
Message getAssociationCaveat();

} // namespace attrition::risk
