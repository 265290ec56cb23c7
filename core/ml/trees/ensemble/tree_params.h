#pragma once

// The hyperparameters shared by tree learners, with scikit-learn's names and semantics.

#include "core/ml/trees/ensemble/boosting.h"
#include "core/ml/trees/ensemble/forest.h"

namespace attrition::ml {

ParamSpec makeTreeCountSpec(std::int64_t defaultValue);
ParamSpec makeMaxDepthSpec(ParamValue defaultValue);
ParamSpec makeMinSamplesSplitSpec();
ParamSpec makeMinSamplesLeafSpec();
ParamSpec makeLearningRateSpec(double defaultValue);
ParamSpec makeSubsampleSpec();
// All hyperparameters of a single classification tree.
std::vector<ParamSpec> makeClassificationTreeSpecs(const std::string& defaultMaxFeatures);
// The subset that maps to PruningSettings.
std::vector<std::string> getPruningParamNames();

GridAxis makeIntegerAxis(std::string name, std::initializer_list<std::int64_t> values);

std::size_t getTreeCount(const Params& params);
int getMaxDepth(const Params& params);
// An integer is a row count; a real is a fraction of `rowCount`, rounded up.
std::int64_t resolveRowLimit(const Params& params, std::string_view name, std::size_t rowCount);
std::size_t resolveFeaturesPerSplit(const Params& params, std::size_t featureCount);

// One tree on every row.
ForestSettings makeClassificationTreeSettings(const Params& params, const TrainingSet& train);
// From n_estimators, max_depth, learning_rate, subsample and class_weight.
BoostingSettings makeBoostingSettings(const Params& params, const TrainingSet& train);

} // namespace attrition::ml
