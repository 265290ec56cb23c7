#include "core/ml/trees/shapley/path_shapley.h"

#include "core/base/parallel.h"
#include "core/ml/trees/shapley/shapley_weights.h"

#include <algorithm>
#include <bit>

namespace attrition::ml {
namespace {

// A bit for each background row.
using BackgroundMask = std::uint32_t;
constexpr std::size_t maxMaskedBackgroundRows = 32;
constexpr std::size_t maxPathDivergences = 64; // per path, so bounded by its block count and its length
constexpr int maxTraversalDepth = 1000;

template <typename Action>
void forEachSetBit(BackgroundMask mask, Action action) {
    for (; mask != 0; mask &= mask - 1) {
        action(static_cast<std::size_t>(std::countr_zero(mask)));
    }
}

// Traverses a tree with one foreground row and all background rows at once.
class JointTraversal {
public:
    explicit JointTraversal(const FeatureMatrix& background)
        : background_(background), assignments_(background.columns.size()) {}

    void setTree(const Tree& tree) {
        nodes_ = tree.getNodes().data();
        rightMasks_.resize(tree.getNodes().size());
        std::ranges::transform(tree.getNodes(), rightMasks_.begin(), [&](const Tree::Node& node) {
            const std::uint32_t* keys = background_.getKeys(0) + node.offset;
            BackgroundMask mask = 0;
            for (std::size_t row = 0; !node.isLeaf() && row < background_.getRowCount(); ++row) {
                mask |= BackgroundMask{node.isRoutedRight(keys[row])} << row;
            }
            return mask;
        });
    }

    // Adds the row's Shapley values in this tree, summed over the background, to `totals`.
    void addContributions(const std::uint32_t* keys, double* totals) {
        keys_ = keys;
        totals_ = totals;
        pairs_ = {};
        visitNode(0, static_cast<BackgroundMask>((std::uint64_t{1} << background_.getRowCount()) - 1));
    }

    [[nodiscard]] std::size_t getVisitedLeafCount() const { return visitedLeafCount_; }

private:
    // The hybrids of the foreground row and one background row that reach the current node.
    struct PairState {
        std::uint32_t foregroundCount = 0; // blocks that must come from the foreground row
        std::uint32_t backgroundCount = 0; // blocks that must come from the background row
        double foregroundSum = 0;          // added to each foreground block by the leaves visited so far
        double backgroundSum = 0;          // subtracted from each background block
    };
    struct BlockAssignment {
        BackgroundMask foregroundMask = 0;
        BackgroundMask backgroundMask = 0;
    };

    void visitNode(std::uint32_t index, BackgroundMask activeMask) {
        while (!nodes_[index].isLeaf()) {
            const Tree::Node& node = nodes_[index];
            BlockAssignment& assignment = assignments_[node.getBlockIndex()];
            const std::uint32_t direction = node.isRoutedRight(keys_[node.offset]) ? 1 : 0;
            const BackgroundMask divergingMask =
                (rightMasks_[index] ^ (0U - direction)) & activeMask & ~assignment.foregroundMask;
            const BackgroundMask followingMask = activeMask & ~(divergingMask & assignment.backgroundMask);
            if (divergingMask != 0 && followingMask != 0) {
                visitBothChildren(node, direction, followingMask, divergingMask);
                return;
            }
            index = node.leftChild + (direction ^ (divergingMask != 0 ? 1U : 0U));
        }
        visitLeaf(nodes_[index].getLeafValue(), activeMask);
    }

    void visitBothChildren(const Tree::Node& node, std::uint32_t direction, BackgroundMask followingMask,
                           BackgroundMask divergingMask) {
        BlockAssignment& assignment = assignments_[node.getBlockIndex()];
        const BackgroundMask branchingMask = followingMask & divergingMask;
        double contribution = 0;
        forEachSetBit(branchingMask, [&](std::size_t row) {
            ++pairs_[row].foregroundCount;
            contribution -= pairs_[row].foregroundSum;
        });
        assignment.foregroundMask ^= branchingMask;
        visitNode(node.leftChild + direction, followingMask);
        assignment.foregroundMask ^= branchingMask;
        forEachSetBit(branchingMask, [&](std::size_t row) {
            --pairs_[row].foregroundCount;
            ++pairs_[row].backgroundCount;
            contribution += pairs_[row].foregroundSum + pairs_[row].backgroundSum;
        });
        assignment.backgroundMask ^= branchingMask;
        visitNode(node.leftChild + (direction ^ 1U), divergingMask);
        assignment.backgroundMask ^= branchingMask;
        forEachSetBit(branchingMask, [&](std::size_t row) {
            --pairs_[row].backgroundCount;
            contribution -= pairs_[row].backgroundSum;
        });
        totals_[node.getBlockIndex()] += contribution;
    }

    void visitLeaf(double value, BackgroundMask activeMask) {
        ++visitedLeafCount_;
        const auto& weights = shapleyWeightTable<maxPathDivergences>;
        forEachSetBit(value != 0 ? activeMask : 0, [&](std::size_t row) {
            // If a count is 0, its sum is not read until the traversal has left this leaf.
            PairState& pair = pairs_[row];
            pair.foregroundSum +=
                value * weights[std::max(pair.foregroundCount, 1U) - 1][pair.backgroundCount];
            pair.backgroundSum +=
                value * weights[pair.foregroundCount][std::max(pair.backgroundCount, 1U) - 1];
        });
    }

    KeyedRows background_;
    std::vector<BlockAssignment> assignments_; // by block
    const Tree::Node* nodes_ = nullptr;
    std::vector<BackgroundMask> rightMasks_; // by node
    const std::uint32_t* keys_ = nullptr;
    double* totals_ = nullptr;
    std::array<PairState, maxMaskedBackgroundRows> pairs_;
    std::size_t visitedLeafCount_ = 0;
};

} // namespace

bool isPathShapleyTractable(const Ensemble& ensemble, const FeatureMatrix& background) {
    const std::size_t blockCount = background.columns.size();
    const auto isTraversable = [&](const Tree& tree) {
        return tree.getDepth() <= maxTraversalDepth &&
               std::min(blockCount, static_cast<std::size_t>(tree.getDepth())) <= maxPathDivergences;
    };
    if (background.rowCount == 0 || background.rowCount > maxMaskedBackgroundRows || ensemble.trees.empty() ||
        !std::ranges::all_of(ensemble.trees, isTraversable)) {
        return false;
    }
    // Estimates the cost from the first tree, with the background rows as foreground rows.
    const KeyedRows keyedRows(background);
    std::vector<double> totals(blockCount);
    JointTraversal traversal(background);
    traversal.setTree(ensemble.trees.front());
    for (std::size_t row = 0; row < keyedRows.getRowCount(); ++row) {
        traversal.addContributions(keyedRows.getKeys(row), totals.data());
    }
    // Sampling scores at least two hybrids per block and pair of rows, and one scoring costs as much as two
    // leaf visits.
    const std::size_t minSamplingCost = 2 * blockCount * background.rowCount * background.rowCount;
    return traversal.getVisitedLeafCount() <= 2 * minSamplingCost;
}

std::vector<float> computePathShapley(const Ensemble& ensemble, const FeatureMatrix& rows,
                                      const FeatureMatrix& background, const TaskContext& context) {
    constexpr std::size_t chunkSize = 128;
    const std::size_t blockCount = rows.columns.size();
    const double divisor = double{ensemble.divisor} * static_cast<double>(background.rowCount);
    std::vector<float> values(rows.rowCount * blockCount);
    parallelForChunks(rows.rowCount, chunkSize, [&](std::size_t begin, std::size_t end) {
        const KeyedRows keyedRows(rows, begin, end);
        std::vector<double> totals(keyedRows.getRowCount() * blockCount);
        JointTraversal traversal(background);
        for (const Tree& tree : ensemble.trees) {
            traversal.setTree(tree);
            for (std::size_t row = 0; row < keyedRows.getRowCount(); ++row) {
                context.throwIfCancelled();
                traversal.addContributions(keyedRows.getKeys(row), &totals[row * blockCount]);
            }
        }
        std::ranges::transform(totals, &values[begin * blockCount],
                               [&](double total) { return static_cast<float>(total / divisor); });
    });
    return values;
}

} // namespace attrition::ml
