#include "core/ml/trees/ensemble/ensemble_learner.h"

#include "core/ml/trees/ensemble/tree_cost.h"
#include "core/ml/trees/ensemble/tree_params.h"

#include <algorithm>

namespace attrition::ml {

std::shared_ptr<const Model> EnsembleLearner::loadModel(const SerializedModel& serialized,
                                                        const FeatureLayout& layout) const {
    return std::make_shared<EnsembleModel>(Ensemble::deserialize(serialized, layout));
}

FitResult BoostingLearner::fit(const TrainingSet& train, const Params& params,
                               const FitContext& context) const {
    Ensemble ensemble = growEnsemble(train, params, context);
    ensemble.divisor = computeDivisor(ensemble, ensemble.trees.size());
    return {std::make_shared<EnsembleModel>(std::move(ensemble))};
}

std::vector<Scores> BoostingLearner::scoreFamily(const TrainingSet& train, const FeatureMatrix& validation,
                                                 std::span<const Params> family,
                                                 const FitContext& context) const {
    const Ensemble ensemble = growEnsemble(train, findLargestEnsembleParams(family), context);
    std::vector<Ensemble::Prefix> prefixes;
    for (const Params& params : family) {
        const std::size_t treeCount = std::min(getTreeCount(params), ensemble.trees.size());
        prefixes.push_back({treeCount, computeDivisor(ensemble, treeCount)});
    }
    return ensemble.scorePrefixes(validation, prefixes, context.taskContext);
}

double BoostingLearner::estimateCost(std::span<const Params> family, const ProblemShape& shape) const {
    return estimateBoostingCost(family, shape);
}

} // namespace attrition::ml
