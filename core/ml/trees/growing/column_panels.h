#pragma once

// Binned columns laid out for histogram accumulation: adjacent columns are stored row-major, so that a row's
// sums are loaded once for all of them.

#include "core/ml/trees/growing/binning.h"
#include "core/ml/trees/growing/criterion.h"

namespace attrition::ml {

class ColumnPanels {
public:
    explicit ColumnPanels(std::span<const BinnedColumn> columns);

    // Adds each row's sums to the slot of its bin in every column.
    void accumulateSums(RowSpan rows, std::span<const PackedSums> rowSums,
                        std::span<PackedSums> slotSums) const;

private:
    struct Panel {
        std::size_t firstSlot = 0;
        std::size_t width = 0;
        std::vector<std::uint16_t> slots;
    };
    void addPanel(std::span<const BinnedColumn> columns);

    std::vector<Panel> panels_;
};

// Accumulates several low-cardinality columns at once in a joint histogram. That saves work per row, at the
// fixed cost of marginalizing it afterwards.
class BundledPanels {
public:
    explicit BundledPanels(const BinnedTable& table);

    [[nodiscard]] bool isBeneficial(std::size_t rowCount) const;
    // Like ColumnPanels::accumulateSums over the table's columns; `slotSums` must be zero-initialized.
    void accumulateSums(RowSpan rows, std::span<const PackedSums> rowSums, std::span<PackedSums> slotSums);

private:
    struct Bundle {
        std::vector<const BinnedColumn*> members; // the first varies fastest
        std::uint32_t combinationCount = 1;
    };
    [[nodiscard]] std::vector<BinnedColumn> buildCombinedColumns(std::size_t rowCount) const;

    std::vector<Bundle> bundles_;
    std::size_t savedColumnCount_ = 0;
    std::vector<PackedSums> combinationSums_;
    std::optional<ColumnPanels> panels_; // absent if the table is too small to benefit
};

} // namespace attrition::ml
