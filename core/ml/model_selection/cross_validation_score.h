#pragma once

// Which model to recommend, from out-of-fold scores alone.

#include "core/ml/model_selection/search/search_options.h"
#include "core/ml/model_selection/trained_model.h"

#include <optional>
#include <span>

namespace attrition::ml {

// A model's mean AUC over the folds, with its standard error.
struct CrossValidationScore {
    double auc = 0;
    double error = 0;
    std::vector<double> influence; // of each row of the frame on `auc`; 0 for a test row
    double tuningScore = 0;

    CrossValidationScore(const TrainedModel& model, const Experiment& experiment);
};

// Whether `auc`, measured on `groupCounts` negative and positive groups, is significantly above 0.5.
bool beatsChance(double auc, double error, std::array<std::size_t, 2> groupCounts);

struct Recommendation {
    std::optional<std::size_t> bestIndex; // empty when none beats chance
    std::vector<std::size_t> tiedIndices; // others not significantly different from the best
};

Recommendation recommendModel(std::span<const CrossValidationScore* const> scores,
                              const Experiment& experiment);

} // namespace attrition::ml
