#pragma once

// The tree representations for growing and for scoring. For scoring, numbers and levels both become unsigned
// keys, so that either kind of condition is one range test, and a leaf points to itself. Several rows then
// traverse the tree in lockstep without branches.

#include "core/ml/kernels/trees/tree_rows.h"
#include "core/ml/model/feature_matrix.h"

#include <cstdint>
#include <span>
#include <vector>

namespace attrition::ml {

// A row goes left if its number is at most `value`, or if its one-hot level equals `value`.
struct SplitCondition {
    std::uint32_t block = 0;
    bool isOneHot = false;
    float value = 0;
};

struct GrownNode {
    std::uint64_t sums = 0;
    std::uint32_t begin = 0; // its range in the grower's row buffer
    std::uint32_t end = 0;
    int depth = 0;
    std::uint32_t leftChild = 0; // the right child follows it; 0 in a leaf
    SplitCondition condition;
    float value = 0; // of a leaf
    double gain = 0;

    [[nodiscard]] bool isLeaf() const { return leftChild == 0; }
};
// The root comes first, and children after their parent.
using GrownTree = std::vector<GrownNode>;

// A range of matrix rows as keys, in block-major tiles.
class KeyedRows {
public:
    static constexpr std::size_t tileRows = kernels::keyTileRows;

    KeyedRows(const FeatureMatrix& matrix, std::size_t begin, std::size_t end);
    explicit KeyedRows(const FeatureMatrix& matrix) : KeyedRows(matrix, 0, matrix.rowCount) {}

    [[nodiscard]] std::size_t getRowCount() const { return rowCount_; }
    // Points to the key of `row` in block 0. Blocks are tileRows apart, and a tile's rows are contiguous.
    [[nodiscard]] const std::uint32_t* getKeys(std::size_t row) const {
        return keys_.data() + getOffset(row);
    }

private:
    [[nodiscard]] std::size_t getOffset(std::size_t row) const {
        return row / tileRows * tileSize_ + row % tileRows;
    }

    std::size_t rowCount_;
    std::size_t tileSize_;
    std::vector<std::uint32_t> keys_;
};

class Tree {
public:
    using Node = kernels::TreeNode;
    static SplitCondition getSplitCondition(const Node& node);

    Tree() = default;
    explicit Tree(const GrownTree& grownTree);

    // In the order of the grown tree.
    [[nodiscard]] std::span<const Node> getNodes() const { return nodes_; }
    [[nodiscard]] int getDepth() const { return depth_; }
    // Adds each row's leaf value to its total.
    void addLeafValues(std::span<float> totals, const KeyedRows& rows) const;

private:
    std::vector<Node> nodes_;
    int depth_ = 0;
};

} // namespace attrition::ml
