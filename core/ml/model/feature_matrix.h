#pragma once

// A learner's input: column-major, with no missing values. Each source column is one block. A numeric block
// is one feature. A one-hot block counts as one 0/1 feature per level, but is stored as one code per row, so
// that trees, distances and products can treat it as one column.

#include "core/base/rows.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace attrition::ml {

using LevelCode = std::uint16_t;

struct FeatureLayout {
    struct Block {
        bool isOneHot = false;
        std::size_t firstFeature = 0;
        std::size_t width = 1; // features; for a one-hot block, its levels
    };
    std::vector<Block> blocks;
    // By feature. Trees read raw values; all other learners read standardized ones.
    std::vector<float> center;
    std::vector<float> scale;

    // Each appends a block with identity scaling: center 0, scale 1.
    void addNumericBlock() { addBlock(false, 1); }
    void addOneHotBlock(std::size_t levelCount) { addBlock(true, levelCount); }

    [[nodiscard]] std::size_t getFeatureCount() const { return center.size(); }

    // Clamped, so that an outlier in the scoring data cannot overflow a model.
    [[nodiscard]] float standardizeValue(std::size_t feature, float rawValue) const {
        constexpr float bound = 1e4F;
        return std::clamp((rawValue - center[feature]) * scale[feature], -bound, bound);
    }

private:
    void addBlock(bool isOneHot, std::size_t width);
};

struct FeatureMatrix {
    struct Column {
        std::vector<float> numbers; // of a numeric block: finite, in the source units
        // Of a one-hot block. A code equal to the block's width is an unseen level, encoded as all zeros.
        std::vector<LevelCode> levels;
    };
    std::shared_ptr<const FeatureLayout> layout;
    std::size_t rowCount = 0;
    std::vector<Column> columns; // one for each block

    [[nodiscard]] FeatureMatrix selectRows(RowSpan rowIndices) const;

    // Writes rows [begin, end) as standardized features, row-major, `stride` floats apart.
    void writeDense(std::size_t begin, std::size_t end, std::span<float> out, std::size_t stride) const;
    // All rows, getFeatureCount() floats each.
    [[nodiscard]] std::vector<float> toDense() const;
};

struct TrainingSet {
    FeatureMatrix features;
    std::vector<Label> labels; // both classes are present

    [[nodiscard]] std::size_t getRowCount() const { return labels.size(); }
    [[nodiscard]] std::size_t countPositives() const;
    [[nodiscard]] TrainingSet selectRows(RowSpan rowIndices) const;
};

// Rows deduplicated by their features, in order of first occurrence.
struct DistinctRows {
    RowIndices firstRows;      // for each distinct row, the index of its first occurrence
    RowIndices inverseIndices; // for each row, its index in `firstRows`
};
DistinctRows findDistinctRows(const FeatureMatrix& features);

} // namespace attrition::ml
