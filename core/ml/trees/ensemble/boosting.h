#pragma once

// Gradient boosting under the logistic loss (Friedman, 2001 and 2002). This is the main loop; a
// BoostingCriterion selects the splits and computes the leaf values. For the split search, residuals are
// quantized to about 1e-9 of their total.

#include "core/ml/model/learner.h"
#include "core/ml/trees/ensemble/ensemble.h"
#include "core/ml/trees/growing/grower.h"

namespace attrition::ml {

// One round's values by merged row. All are 0 for a row outside the round's sample.
struct Residuals {
    std::vector<float> negativeWeights; // including the class weight
    std::vector<float> positiveWeights;
    std::vector<float> values; // the loss's negative gradient
    std::vector<float> hessians;
};

// Converts residuals and weights to and from packed fixed-point sums.
class ResidualQuantizer {
public:
    // Chooses the finest scale that cannot overflow, and writes `rowSums`.
    void packRowSums(std::span<const float> residuals, std::span<const float> weights,
                     std::span<PackedSums> rowSums);

    [[nodiscard]] double unpackResidual(PackedSums sums) const {
        return static_cast<std::int32_t>(sums >> 32U) / residualScale_;
    }
    [[nodiscard]] double unpackWeight(PackedSums sums) const {
        return static_cast<std::uint32_t>(sums) / weightScale_;
    }
    [[nodiscard]] double toResidualUnits(double residual) const { return residual * residualScale_; }
    [[nodiscard]] double toWeightUnits(double weight) const { return weight * weightScale_; }
    // The smallest positive number of units that is at least `weight`.
    [[nodiscard]] std::int32_t ceilToWeightUnits(double weight) const;

private:
    double residualScale_ = 1;
    double weightScale_ = 1;
};

class BoostingCriterion : public SplitCriterion {
public:
    virtual void startRound(const Residuals& residuals, std::span<PackedSums> rowSums) = 0;
    // Before the learning rate.
    [[nodiscard]] virtual double computeLeafValue(PackedSums leaf, RowSpan rows,
                                                  const Residuals& residuals) const = 0;
};

// Stops when the validation deviance improves by `tolerance` on none of the last `roundsWithoutImprovement`
// rounds.
struct EarlyStopping {
    std::size_t roundsWithoutImprovement = 0; // 0 disables early stopping
    double validationFraction = 0;
    double tolerance = 0;
};

struct BoostingSettings {
    std::size_t roundCount = 0;
    int maxDepth = unlimitedDepth;
    double learningRate = 0;
    double rowFraction = 1;
    double featureFraction = 1;
    std::array<double, 2> classWeights{1, 1};
    EarlyStopping earlyStopping;
};

// The first rounds do not depend on how many follow.
Ensemble fitBoostedEnsemble(const TrainingSet& train, const BoostingSettings& settings,
                            BoostingCriterion& criterion, const FitContext& context);

} // namespace attrition::ml
