#include "core/ml/trees/tree.h"

#include "core/base/ordered_key.h"
#include "core/ml/kernels/rounding.h"

#include <algorithm>
#include <array>

namespace attrition::ml {
namespace {

// Traverses `laneCount` adjacent rows to their leaves.
template <std::size_t laneCount>
void traverseToLeaves(const Tree::Node* nodes, int depth, const std::uint32_t* keys, float* totals) {
    std::array<std::uint32_t, laneCount> nodeIndices{};
    const auto advanceLevel = [&] {
        for (std::size_t lane = 0; lane < laneCount; ++lane) {
            const Tree::Node& node = nodes[nodeIndices[lane]];
            nodeIndices[lane] = node.leftChild + (node.isRoutedRight(keys[node.offset + lane]) ? 1 : 0);
        }
    };
    constexpr int uncheckedLevelCount = 8; // levels before testing whether all rows are at leaves
    for (int level = std::min(depth, uncheckedLevelCount); level > 0; --level) {
        advanceLevel();
    }
    if (depth > uncheckedLevelCount) {
        const auto areAllAtLeaves = [&] {
            std::uint32_t combinedRanges = ~std::uint32_t{0};
            for (const std::uint32_t index : nodeIndices) {
                combinedRanges &= nodes[index].keyRange;
            }
            return Tree::Node{.keyRange = combinedRanges}.isLeaf();
        };
        while (!areAllAtLeaves()) {
            advanceLevel();
            advanceLevel();
        }
    }
    for (std::size_t lane = 0; lane < laneCount; ++lane) {
        totals[lane] += nodes[nodeIndices[lane]].getLeafValue();
    }
}

} // namespace

KeyedRows::KeyedRows(const FeatureMatrix& matrix, std::size_t begin, std::size_t end)
    : rowCount_(end - begin), tileSize_(tileRows * std::max<std::size_t>(1, matrix.columns.size())),
      keys_(kernels::divideRoundingUp(rowCount_, tileRows) * tileSize_) {
    for (std::size_t first = 0; first < rowCount_; first += tileRows) {
        const std::size_t count = std::min(tileRows, rowCount_ - first);
        std::uint32_t* target = keys_.data() + getOffset(first);
        for (const FeatureMatrix::Column& column : matrix.columns) {
            if (column.levels.empty()) {
                std::ranges::transform(std::span(column.numbers).subspan(begin + first, count), target,
                                       encodeOrderedKey);
            } else {
                std::copy_n(column.levels.data() + begin + first, count, target);
            }
            target += tileRows;
        }
    }
}

SplitCondition Tree::getSplitCondition(const Node& node) {
    const bool isOneHot = node.keyRange == 0;
    return {node.getBlockIndex(), isOneHot,
            isOneHot ? static_cast<float>(node.minKey) : decodeOrderedKey(node.keyRange)};
}

Tree::Tree(const GrownTree& grownTree) : nodes_(grownTree.size()) {
    for (std::uint32_t index = 0; index < grownTree.size(); ++index) {
        const GrownNode& node = grownTree[index];
        const SplitCondition& condition = node.condition;
        const auto offset = static_cast<std::uint32_t>(condition.block * KeyedRows::tileRows);
        if (node.isLeaf()) {
            nodes_[index] = {0, std::bit_cast<std::uint32_t>(node.value), ~std::uint32_t{0}, index};
        } else if (condition.isOneHot) {
            nodes_[index] = {offset, static_cast<std::uint32_t>(condition.value), 0, node.leftChild};
        } else {
            nodes_[index] = {offset, 0, encodeOrderedKey(condition.value), node.leftChild};
        }
        depth_ = std::max(depth_, node.depth);
    }
}

void Tree::addLeafValues(std::span<float> totals, const KeyedRows& rows) const {
    constexpr std::size_t laneCount = 8;
    std::size_t row = 0;
    // One traversal step costs about as much as evaluating ten splits, given enough rows to vectorize.
    if (depth_ > 0 && depth_ <= 32 && nodes_.size() / 2 <= 10 * static_cast<std::size_t>(depth_)) {
        while (row + 4 * laneCount <= rows.getRowCount()) {
            const std::size_t count = std::min(KeyedRows::tileRows, rows.getRowCount() - row);
            kernels::addSmallTreeScores(nodes_, rows.getKeys(row), totals.subspan(row, count));
            row += count;
        }
    }
    for (; row + laneCount <= rows.getRowCount(); row += laneCount) {
        traverseToLeaves<laneCount>(nodes_.data(), depth_, rows.getKeys(row), &totals[row]);
    }
    for (; row < rows.getRowCount(); ++row) {
        traverseToLeaves<1>(nodes_.data(), depth_, rows.getKeys(row), &totals[row]);
    }
}

} // namespace attrition::ml
