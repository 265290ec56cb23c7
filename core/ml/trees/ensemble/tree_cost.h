#pragma once

// Formulas for Learner::estimateCost, fitted to timings on tables of mostly low-cardinality columns.
// ProblemShape has no cardinalities, so continuous features take up to three times the estimate.

#include "core/ml/model/learner.h"

namespace attrition::ml {

// Classification trees that each learn from `rowsPerTree` rows.
double estimateForestCost(std::span<const Params> family, const ProblemShape& shape, std::size_t treeCount,
                          std::size_t rowsPerTree);
double estimateBoostingCost(std::span<const Params> family, const ProblemShape& shape);

// The member with the most trees.
const Params& findLargestEnsembleParams(std::span<const Params> family);

} // namespace attrition::ml
