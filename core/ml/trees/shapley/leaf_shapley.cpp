#include "core/ml/trees/shapley/leaf_shapley.h"

#include "core/base/parallel.h"
#include "core/ml/trees/shapley/shapley_weights.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace attrition::ml {
namespace {

// A bit for each distinct block on the path to a node, set if the row violates a condition on it.
using MismatchMask = std::uint16_t;
constexpr std::size_t maxPathBlocks = 16;
constexpr std::size_t maxExplainedDepth = 64;
constexpr std::size_t leafShapleyChunkSize = 16 * KeyedRows::tileRows;

// The distinct blocks tested on the path to a node.
struct BlockPath {
    std::array<std::uint32_t, maxPathBlocks + 1> blocks{};
    std::size_t size = 0;

    // Returns the block's bit index, appending the block if it is new.
    std::size_t insertBlock(std::uint32_t block) {
        blocks[size] = block;
        const auto bit = static_cast<std::size_t>(std::ranges::find(blocks, block) - blocks.begin());
        size = std::max(size, bit + 1);
        return bit;
    }
};

// The cost of one tree per row, in traversal steps of a prediction.
struct LeafShapleyCost {
    double shapleyCost = 0;
    double scoringCost = 0;
    bool isFeasible = true;

    void addSubtree(const Tree& tree, std::uint32_t index, BlockPath path, std::size_t depth,
                    double backgroundRowCount) {
        const Tree::Node& node = tree.getNodes()[index];
        isFeasible = isFeasible && path.size <= maxPathBlocks && depth < maxExplainedDepth;
        if (!isFeasible) {
            return;
        }
        if (node.isLeaf()) {
            const double cacheMissRate =
                std::min(1.0, std::ldexp(1.0, static_cast<int>(path.size)) / leafShapleyChunkSize);
            shapleyCost += 0.5 * static_cast<double>(path.size + 2) + 2 * cacheMissRate * backgroundRowCount;
            scoringCost = std::max(scoringCost, static_cast<double>(depth + 1));
            return;
        }
        path.insertBlock(node.getBlockIndex());
        addSubtree(tree, node.leftChild, path, depth + 1, backgroundRowCount);
        addSubtree(tree, node.leftChild + 1, path, depth + 1, backgroundRowCount);
    }
};

class LeafShapleyExplainer {
public:
    LeafShapleyExplainer(const KeyedRows& rows, const KeyedRows& background, std::size_t blockCount)
        : rows_(rows), background_(background), totals_(blockCount * rows.getRowCount()),
          rowOffsets_(rows.getRowCount()) {
        mismatches_[0].resize(rows.getRowCount() + background.getRowCount());
    }

    void addSubtree(const Tree& tree, std::uint32_t index = 0, BlockPath path = {}, std::size_t depth = 0) {
        const Tree::Node& node = tree.getNodes()[index];
        if (node.isLeaf()) {
            if (node.getLeafValue() != 0 && path.size > 0) {
                addLeaf(node.getLeafValue(), path, mismatches_[depth]);
            }
            return;
        }
        const auto bit = static_cast<MismatchMask>(1U << path.insertBlock(node.getBlockIndex()));
        const std::span<const MismatchMask> parentMasks = mismatches_[depth];
        std::vector<MismatchMask>& childMasks = mismatches_[depth + 1];
        childMasks.resize(parentMasks.size());
        for (const bool isRightChild : {false, true}) {
            markMismatches(node, isRightChild, bit, rows_, parentMasks.data(), childMasks.data());
            markMismatches(node, isRightChild, bit, background_, parentMasks.data() + rows_.getRowCount(),
                           childMasks.data() + rows_.getRowCount());
            addSubtree(tree, node.leftChild + (isRightChild ? 1 : 0), path, depth + 1);
        }
    }

    // Summed over the background and the trees.
    [[nodiscard]] float getTotal(std::size_t row, std::size_t block) const {
        return totals_[block * rows_.getRowCount() + row];
    }

private:
    static void markMismatches(Tree::Node node, bool isRightChild, MismatchMask bit, const KeyedRows& rows,
                               const MismatchMask* parentMasks, MismatchMask* childMasks) {
        const MismatchMask bitIfRight = isRightChild ? 0 : bit;
        const MismatchMask bitIfLeft = isRightChild ? bit : 0;
        for (std::size_t first = 0; first < rows.getRowCount(); first += KeyedRows::tileRows) {
            const std::uint32_t* keys = rows.getKeys(first) + node.offset;
            const std::size_t count = std::min(KeyedRows::tileRows, rows.getRowCount() - first);
            for (std::size_t row = 0; row < count; ++row) {
                childMasks[first + row] =
                    parentMasks[first + row] | (node.isRoutedRight(keys[row]) ? bitIfRight : bitIfLeft);
            }
        }
    }

    void addLeaf(float value, const BlockPath& path, std::span<const MismatchMask> mismatches) {
        const std::size_t count = rows_.getRowCount();
        patternOffsets_.resize(std::max(patternOffsets_.size(), std::size_t{1} << path.size));
        contributions_.assign(1, 0); // reserves offset 0 for "not yet computed"
        patterns_.clear();
        for (std::size_t row = 0; row < count; ++row) {
            std::uint32_t& offset = patternOffsets_[mismatches[row]];
            if (offset == 0) {
                offset = static_cast<std::uint32_t>(contributions_.size());
                patterns_.push_back(mismatches[row]);
                appendContributions(value, path.size, mismatches[row], mismatches.subspan(count));
            }
            rowOffsets_[row] = offset;
        }
        for (std::size_t bit = 0; bit < path.size; ++bit) {
            float* totals = totals_.data() + path.blocks[bit] * count;
            const float* contributions = contributions_.data() + bit;
            for (std::size_t row = 0; row < count; ++row) {
                totals[row] += contributions[rowOffsets_[row]];
            }
        }
        for (const MismatchMask pattern : patterns_) {
            patternOffsets_[pattern] = 0;
        }
    }

    // A hybrid of the two rows reaches the leaf when it takes from each the blocks that the other mismatches.
    void appendContributions(float value, std::size_t bitCount, MismatchMask rowMask,
                             std::span<const MismatchMask> background) {
        std::array<double, maxPathBlocks> contributions{};
        const auto addToBlocks = [&](unsigned blockMask, double contribution) {
            for (; blockMask != 0; blockMask &= blockMask - 1) {
                contributions[static_cast<std::size_t>(std::countr_zero(blockMask))] += contribution;
            }
        };
        const auto excludedCount = static_cast<std::size_t>(std::popcount(rowMask));
        double excludedWeight = 0;
        for (const MismatchMask backgroundMask : background) {
            if ((rowMask & backgroundMask) == 0) {
                const auto requiredCount = static_cast<std::size_t>(std::popcount(backgroundMask));
                addToBlocks(backgroundMask,
                            requiredCount > 0
                                ? shapleyWeightTable<maxPathBlocks>[requiredCount - 1][excludedCount]
                                : 0);
                excludedWeight += excludedCount > 0
                                      ? shapleyWeightTable<maxPathBlocks>[requiredCount][excludedCount - 1]
                                      : 0;
            }
        }
        addToBlocks(rowMask, -excludedWeight);
        for (std::size_t bit = 0; bit < bitCount; ++bit) {
            contributions_.push_back(static_cast<float>(value * contributions[bit]));
        }
    }

    const KeyedRows& rows_;
    const KeyedRows& background_;
    std::vector<float> totals_; // by block and then row
    std::array<std::vector<MismatchMask>, maxExplainedDepth>
        mismatches_;                            // by depth: the rows, then the background
    std::vector<std::uint32_t> patternOffsets_; // by pattern, its offset in contributions_
    std::vector<std::uint32_t> rowOffsets_;     // the same by row
    std::vector<MismatchMask> patterns_;
    std::vector<float> contributions_;
};

} // namespace

bool isLeafShapleyTractable(const Ensemble& ensemble, std::size_t backgroundRowCount) {
    constexpr double maxCostRatio = 300;
    double remainingBudget = 0;
    for (const Tree& tree : ensemble.trees) {
        LeafShapleyCost cost;
        cost.addSubtree(tree, 0, {}, 0, static_cast<double>(backgroundRowCount));
        if (!cost.isFeasible) {
            return false;
        }
        remainingBudget += maxCostRatio * cost.scoringCost - cost.shapleyCost;
    }
    return backgroundRowCount > 0 && remainingBudget >= 0;
}

std::vector<float> computeLeafShapley(const Ensemble& ensemble, const FeatureMatrix& rows,
                                      const FeatureMatrix& background, const TaskContext& context) {
    const std::size_t blockCount = rows.columns.size();
    const KeyedRows keyedBackground(background);
    const float divisor = ensemble.divisor * static_cast<float>(background.rowCount);
    std::vector<float> values(rows.rowCount * blockCount);
    parallelForChunks(rows.rowCount, leafShapleyChunkSize, [&](std::size_t begin, std::size_t end) {
        const KeyedRows keyedRows(rows, begin, end);
        LeafShapleyExplainer explainer(keyedRows, keyedBackground, blockCount);
        for (const Tree& tree : ensemble.trees) {
            context.throwIfCancelled();
            explainer.addSubtree(tree);
        }
        for (std::size_t row = begin; row < end; ++row) {
            for (std::size_t block = 0; block < blockCount; ++block) {
                values[row * blockCount + block] = explainer.getTotal(row - begin, block) / divisor;
            }
        }
    });
    return values;
}

} // namespace attrition::ml
