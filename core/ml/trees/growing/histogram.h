#pragma once

// All candidate splits of a large node: one slot per bin of each column, holding the sums of that split's
// left child. Only the smaller child of a split is accumulated; the larger one's histogram is its parent's
// minus its sibling's.

#include "core/ml/trees/growing/column_panels.h"

namespace attrition::ml {

// The kernels run fastest on whole vectors, so lists of candidates are padded with empty ones.
constexpr std::size_t padCandidateCount(std::size_t count) {
    return (count + 7) / 8 * 8;
}

using Histogram = std::vector<PackedSums>;

class HistogramBuilder {
public:
    explicit HistogramBuilder(const BinnedTable& table);

    // The slots of the other features stay empty.
    void restrictFeatures(std::span<const std::uint32_t> features);

    [[nodiscard]] Histogram build(RowSpan rows, std::span<const PackedSums> rowSums);
    // Returns the buffer to the pool for reuse.
    void recycle(Histogram&& histogram);

private:
    const BinnedTable& table_;
    ColumnPanels panels_;
    BundledPanels bundledPanels_;
    std::vector<PackedSums> slotMasks_; // by slot, all bits set or none; empty when every feature is used
    std::vector<Histogram> bufferPool_;
};

} // namespace attrition::ml
