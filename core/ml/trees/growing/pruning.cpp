#include "core/ml/trees/growing/pruning.h"

#include <queue>

#include <algorithm>

namespace attrition::ml {
namespace {

// By node: whether it stays a split, if it is reached.
using KeptSplits = std::vector<std::uint8_t>;

KeptSplits selectSplitsBestFirst(const GrownTree& fullTree, const KeptSplits& allowed,
                                 std::size_t maxLeafCount) {
    KeptSplits kept(fullTree.size());
    std::priority_queue<std::pair<double, std::uint32_t>> frontier;
    const auto pushIfAllowed = [&](std::uint32_t index) {
        if (allowed[index] != 0) {
            // Ties are broken by node index, whose order is the same in a deeper tree.
            frontier.emplace(fullTree[index].gain, index);
        }
    };
    pushIfAllowed(0);
    for (std::size_t leafCount = 1; leafCount < maxLeafCount && !frontier.empty(); ++leafCount) {
        const std::uint32_t index = frontier.top().second;
        frontier.pop();
        kept[index] = 1;
        pushIfAllowed(fullTree[index].leftChild);
        pushIfAllowed(fullTree[index].leftChild + 1);
    }
    return kept;
}

void pruneByCostComplexity(const GrownTree& fullTree, double leafPenalty, KeptSplits& kept) {
    std::vector<double> netGain(fullTree.size());
    for (std::size_t index = fullTree.size(); index-- > 0;) {
        if (const GrownNode& node = fullTree[index]; kept[index] != 0) {
            netGain[index] = std::max(0.0, node.gain - leafPenalty + netGain[node.leftChild] +
                                               netGain[node.leftChild + 1]);
            kept[index] = netGain[index] > 0 ? 1 : 0;
        }
    }
}

} // namespace

GrownTree pruneTree(const GrownTree& fullTree, const ImpurityCriterion& impurity,
                    const PruningSettings& pruning) {
    const double totalWeight = impurity.getWeight(fullTree.front().sums);
    KeptSplits kept(fullTree.size());
    std::ranges::transform(fullTree, kept.begin(), [&](const GrownNode& node) {
        return !node.isLeaf() && node.depth < pruning.maxDepth &&
               impurity.getRowCount(node.sums) >= pruning.minSamplesSplit &&
               node.gain >= pruning.minImpurityDecrease * totalWeight;
    });
    if (pruning.maxLeafCount > 0) {
        kept = selectSplitsBestFirst(fullTree, kept, pruning.maxLeafCount);
    }
    if (pruning.ccpAlpha > 0) {
        pruneByCostComplexity(fullTree, pruning.ccpAlpha * totalWeight, kept);
    }

    GrownTree tree;
    tree.reserve(fullTree.size());
    const auto appendNode = [&](std::uint32_t index) {
        GrownNode& node = tree.emplace_back(fullTree[index]);
        node.leftChild = kept[index] != 0 ? node.leftChild : 0;
        node.value = static_cast<float>(impurity.getWeight(node.sums, 1) / impurity.getWeight(node.sums));
    };
    appendNode(0);
    for (std::size_t next = 0; next < tree.size(); ++next) {
        if (const std::uint32_t leftChild = tree[next].leftChild; leftChild != 0) {
            tree[next].leftChild = static_cast<std::uint32_t>(tree.size());
            appendNode(leftChild);
            appendNode(leftChild + 1);
        }
    }
    return tree;
}

} // namespace attrition::ml
