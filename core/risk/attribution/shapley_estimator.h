#pragma once

// Model-agnostic Shapley values by column, with absent columns taken from each background row in turn
// (interventional values; Štrumbelj and Kononenko, 2014). For one background row only the columns that differ
// are players, so all their coalitions are enumerated if the budget allows. Otherwise seeded antithetic
// permutations are sampled, which is still exact for main effects and pairwise interactions. In both cases
// the values sum to the row's score minus the mean background score.

#include "core/base/random.h"
#include "core/ml/model/model.h"
#include "core/ml/preprocessing/frame.h"

#include <functional>
#include <vector>

namespace attrition::risk {

class ShapleyEstimator {
public:
    using ScoreFunction = std::function<ml::Scores(const ml::Frame&)>;

    // Scores about `evaluationBudget` rows per explained row, and at least one antithetic pair of
    // permutations per background row.
    ShapleyEstimator(ml::Frame background, std::size_t evaluationBudget, Seed seed);

    // Returns one value per column, independent of the other rows of `frame`.
    [[nodiscard]] std::vector<float> estimateValues(const ScoreFunction& scoreFunction,
                                                    const ml::Frame& frame, RowIndex row) const;

    [[nodiscard]] const ml::Frame& getBackground() const { return background_; }

private:
    ml::Frame background_;
    std::size_t budgetPerBackgroundRow_;
    Seed seed_;
};

} // namespace attrition::risk
