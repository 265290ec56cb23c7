#pragma once

// Interventional TreeSHAP (Lundberg and others, 2020) for trees with too many leaves to enumerate. A
// foreground row and a background row traverse a tree together, and both children are visited only where they
// diverge on a block not yet assigned to either. The time is proportional to the nodes that a hybrid of the
// two can reach.

#include "core/ml/trees/ensemble/ensemble.h"

namespace attrition::ml {

// Whether computePathShapley is cheaper than sampling. It does not depend on the rows to be explained.
bool isPathShapleyTractable(const Ensemble& ensemble, const FeatureMatrix& background);

// By row and then block.
std::vector<float> computePathShapley(const Ensemble& ensemble, const FeatureMatrix& rows,
                                      const FeatureMatrix& background, const TaskContext& context);

} // namespace attrition::ml
