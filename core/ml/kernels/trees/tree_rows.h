#pragma once

// The hot loops of growing and scoring a tree. All give identical results on every instruction set.

#include "core/ml/kernels/export.h"

#include <bit>
#include <cstdint>
#include <span>

namespace attrition::ml::kernels {

// Rows whose bin equals `bin` (or, unless `isEqualityTest`, is below it) fill `target` from the front, and
// the others from the back. Returns the count at the front.
ATTRITION_KERNEL std::size_t partitionRows(std::span<const std::uint32_t> rows,
                                           std::span<const std::uint16_t> bins, std::uint16_t bin,
                                           bool isEqualityTest, std::span<std::uint32_t> target);

ATTRITION_KERNEL void subtractSums(std::span<std::uint64_t> minuend,
                                   std::span<const std::uint64_t> subtrahend);

// Rows are scored in tiles, which hold this many keys per block, block-major.
inline constexpr std::size_t keyTileRows = 256;

struct TreeNode {
    std::uint32_t offset = 0; // of its block in a tile
    std::uint32_t minKey = 0; // keys in [minKey, minKey + keyRange] go left; a leaf stores its value here
    std::uint32_t keyRange = 0;
    std::uint32_t leftChild = 0; // the right child follows it; a leaf points to itself

    [[nodiscard]] bool isLeaf() const { return keyRange == ~std::uint32_t{0}; }
    [[nodiscard]] bool isRoutedRight(std::uint32_t key) const { return key - minKey > keyRange; }
    [[nodiscard]] float getLeafValue() const { return std::bit_cast<float>(minKey); }
    [[nodiscard]] std::uint32_t getBlockIndex() const { return offset / keyTileRows; }
};

// Adds the leaf values of the first rows of a tile to `totals`, by evaluating every split on every row. For a
// small tree that is faster than traversing each row's path. The root must not be a leaf.
ATTRITION_KERNEL void addSmallTreeScores(std::span<const TreeNode> nodes, const std::uint32_t* tile,
                                         std::span<float> totals);

} // namespace attrition::ml::kernels
