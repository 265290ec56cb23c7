#pragma once

// The limits on a classification tree that only remove splits, so several settings can be applied to one
// unpruned tree. The semantics are scikit-learn's; ccpAlpha is Breiman's minimal cost-complexity pruning.

#include "core/ml/trees/growing/grower.h"

namespace attrition::ml {

struct PruningSettings {
    int maxDepth = unlimitedDepth;
    std::int64_t minSamplesSplit = 2;
    double minImpurityDecrease = 0;
    std::size_t maxLeafCount = 0; // 0 for no limit; otherwise splits are kept in best-first order
    double ccpAlpha = 0;

    bool operator==(const PruningSettings&) const = default;
};

// Returns the nodes in breadth-first order, each with its weighted positive fraction as its value.
GrownTree pruneTree(const GrownTree& fullTree, const ImpurityCriterion& impurity,
                    const PruningSettings& pruning);

} // namespace attrition::ml
