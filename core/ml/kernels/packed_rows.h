#pragma once

// Standardized rows for products with weights. Features are renumbered as slots: first the numeric ones, then
// the levels of all one-hot blocks. A standardized level is its `inactiveValues` entry, plus its
// `activeDeltas` entry in the rows that have it, so a product with a block is one lookup and a constant.

#include "core/ml/kernels/aligned_allocator.h"

#include <cstdint>
#include <vector>

namespace attrition::ml::kernels {

struct PackedRows {
    std::size_t rowCount = 0;
    std::size_t numericCount = 0;
    std::size_t oneHotCount = 0; // in blocks
    std::size_t levelCount = 0;

    AlignedFloats values;                    // getStride() per row: the numeric features, a 1, then zeros
    std::vector<std::uint32_t> levelIndices; // `oneHotCount` per row; `levelCount` denotes an unseen level
    std::vector<float> inactiveValues;       // by level
    std::vector<float> activeDeltas;         // by level, then 0 for an unseen one

    [[nodiscard]] std::size_t getStride() const { return (numericCount + 8) / 8 * 8; }
    [[nodiscard]] std::size_t getSlotCount() const { return numericCount + levelCount; }
};

} // namespace attrition::ml::kernels
