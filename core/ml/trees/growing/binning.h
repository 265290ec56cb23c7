#pragma once

// A binned training set, the tree grower's input. Identical rows are merged, and each block becomes one
// column of small codes: a numeric bin or a one-hot level. A numeric column with at most 255 distinct values
// has a bin for each, so its splits are exact; any other has 255 quantile bins, as in LightGBM (Ke and
// others, 2017).

#include "core/base/task_context.h"
#include "core/ml/model/feature_matrix.h"

#include <cstdint>
#include <vector>

namespace attrition::ml {

using Bin = std::uint16_t;
inline constexpr std::size_t maxNumericBins = 255;

struct BinnedColumn {
    bool isOneHot = false;
    std::uint32_t firstFeature = 0;
    std::uint32_t firstSlot = 0;  // the offset of its bins among those of all columns
    std::uint32_t binCount = 0;   // a one-hot block's last bin is for unseen levels
    std::vector<Bin> bins;        // by merged row
    std::vector<float> binMinima; // by bin, for a numeric column
    std::vector<float> binMaxima;
};

struct BinnedTable {
    BinnedTable(const TrainingSet& train, const TaskContext& context);

    std::size_t rowCount = 0; // after merging
    // For each training row, 2 * its merged row index + its label.
    std::vector<std::uint32_t> rowLabelCodes;
    std::vector<BinnedColumn> columns;
    std::vector<std::uint32_t> slotToBlock;
    std::vector<std::uint32_t> featureToBlock;

    [[nodiscard]] std::size_t getSlotCount() const { return slotToBlock.size(); }
};

} // namespace attrition::ml
