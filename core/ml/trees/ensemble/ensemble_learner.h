#pragma once

#include "core/ml/model/learner.h"
#include "core/ml/trees/ensemble/ensemble.h"

namespace attrition::ml {

// A learner whose model is a plain Ensemble.
class EnsembleLearner : public Learner {
public:
    using Learner::Learner;

    [[nodiscard]] std::shared_ptr<const Model> loadModel(const SerializedModel& serialized,
                                                         const FeatureLayout& layout) const override;
};

// A learner that adds trees sequentially, so that a family is the prefixes of its largest member.
class BoostingLearner : public EnsembleLearner {
public:
    using EnsembleLearner::EnsembleLearner;

    [[nodiscard]] FitResult fit(const TrainingSet& train, const Params& params,
                                const FitContext& context) const override;
    [[nodiscard]] std::vector<Scores> scoreFamily(const TrainingSet& train, const FeatureMatrix& validation,
                                                  std::span<const Params> family,
                                                  const FitContext& context) const override;
    [[nodiscard]] double estimateCost(std::span<const Params> family,
                                      const ProblemShape& shape) const override;

private:
    [[nodiscard]] virtual Ensemble growEnsemble(const TrainingSet& train, const Params& params,
                                                const FitContext& context) const = 0;
    // The divisor of the sum of the first `length` trees.
    [[nodiscard]] virtual float computeDivisor(const Ensemble& /*ensemble*/, std::size_t /*length*/) const {
        return 1;
    }
};

} // namespace attrition::ml
