#pragma once

// Interventional TreeSHAP (Lundberg and others, 2020), with a block as one player, computed leaf by leaf. A
// leaf's contribution to a row depends only on which blocks of the leaf's path the row mismatches, so it is
// computed against the whole background once per mismatch pattern and cached. The time is proportional to the
// leaf count, so fully grown forests use path_shapley.h.

#include "core/ml/trees/ensemble/ensemble.h"

namespace attrition::ml {

// Whether computeLeafShapley costs less than about 300 predictions per row. It does not depend on the rows,
// so a row gets the same explanation alone as in a batch.
bool isLeafShapleyTractable(const Ensemble& ensemble, std::size_t backgroundRowCount);

// By row and then block. Requires isLeafShapleyTractable().
std::vector<float> computeLeafShapley(const Ensemble& ensemble, const FeatureMatrix& rows,
                                      const FeatureMatrix& background, const TaskContext& context);

} // namespace attrition::ml
