#pragma once

// The feature columns as doubles, missing values included. Nothing here is fitted to the data: a Preprocessor
// does imputation, level pooling and scaling inside each fold.

#include "core/base/rows.h"

#include <cstdint>
#include <vector>

namespace attrition::ml {

struct FrameColumn {
    enum class Kind : std::uint8_t {
        Numeric,
        Ordinal, // label or ordinal encoding: the value is the level's index in its order
        OneHot,
    };
    Kind kind = Kind::Numeric;
    std::size_t levelCount = 0;
    // A number, or a level from 0 to levelCount - 1. NaN when missing. The value levelCount is a level that
    // is absent from the training table.
    std::vector<double> values;
};

struct Frame {
    std::size_t rowCount = 0;
    std::vector<FrameColumn> columns;

    [[nodiscard]] Frame selectRows(RowSpan rowIndices) const;
};

// A frame with labels: the complete input of training.
struct LabeledFrame {
    Frame frame;
    std::vector<Label> labels;
    // Zero-based group IDs. Rows of one entity, or duplicate rows, share a group, which no split separates.
    std::vector<std::uint32_t> groups;
};

} // namespace attrition::ml
