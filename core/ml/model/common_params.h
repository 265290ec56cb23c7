#pragma once

// Hyperparameters and notices shared by several learners.

#include "core/ml/model/feature_matrix.h"
#include "core/ml/model/params.h"

#include <array>

namespace attrition::ml {

ParamSpec makeClassWeightSpec();
ParamSpec makeToleranceSpec(double defaultValue);
ParamSpec makeMaxIterationsSpec(std::int64_t defaultValue);

// The weights of the negative and the positive class under the class_weight parameter.
std::array<double, 2> computeClassWeights(const Params& params, const TrainingSet& train);

Notice makeNotConvergedNotice(std::int64_t iterationCount);
Notice makeSampledNotice(std::size_t usedRowCount, std::size_t rowCount);

} // namespace attrition::ml
