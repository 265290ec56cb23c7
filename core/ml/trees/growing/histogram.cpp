#include "core/ml/trees/growing/histogram.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace attrition::ml {

HistogramBuilder::HistogramBuilder(const BinnedTable& table)
    : table_(table), panels_(table.columns), bundledPanels_(table) {}

void HistogramBuilder::restrictFeatures(std::span<const std::uint32_t> features) {
    slotMasks_.assign(table_.getSlotCount(), 0);
    for (const std::uint32_t feature : features) {
        const BinnedColumn& column = table_.columns[table_.featureToBlock[feature]];
        std::fill_n(slotMasks_.begin() + column.firstSlot + (feature - column.firstFeature),
                    column.isOneHot ? 1 : column.binCount, ~PackedSums{0});
    }
}

Histogram HistogramBuilder::build(RowSpan rows, std::span<const PackedSums> rowSums) {
    Histogram histogram;
    if (!bufferPool_.empty()) {
        histogram = std::move(bufferPool_.back());
        bufferPool_.pop_back();
    }
    histogram.clear();
    histogram.resize(padCandidateCount(table_.getSlotCount()));
    if (bundledPanels_.isBeneficial(rows.size())) {
        bundledPanels_.accumulateSums(rows, rowSums, histogram);
    } else {
        panels_.accumulateSums(rows, rowSums, histogram);
    }
    for (const BinnedColumn& column : table_.columns) {
        const std::span<PackedSums> columnSums(histogram.data() + column.firstSlot, column.binCount);
        if (column.isOneHot) {
            columnSums.back() = 0;
        } else {
            std::partial_sum(columnSums.begin(), columnSums.end(), columnSums.begin());
        }
    }
    std::transform(slotMasks_.begin(), slotMasks_.end(), histogram.begin(), histogram.begin(),
                   std::bit_and<>());
    return histogram;
}

void HistogramBuilder::recycle(Histogram&& histogram) {
    if (!histogram.empty()) {
        bufferPool_.push_back(std::move(histogram));
    }
}

} // namespace attrition::ml
