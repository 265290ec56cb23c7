#include "core/ml/trees/growing/column_panels.h"

#include "core/ml/kernels/rounding.h"

#include <algorithm>
#include <utility>

namespace attrition::ml {
namespace {

constexpr std::size_t maxPanelWidth = 16;
constexpr std::size_t maxPanelSlots = 65'536;
constexpr std::size_t maxBundleCombinations = 256;

void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address);
#endif
}

template <std::size_t width>
void accumulatePanel(const std::uint16_t* slots, RowSpan rows, std::span<const PackedSums> rowSums,
                     PackedSums* slotSums) {
    const auto accumulateRow = [=](std::size_t row) {
        const PackedSums sums = rowSums[row];
        for (std::size_t column = 0; column < width; ++column) {
            slotSums[slots[row * width + column]] += sums;
        }
    };
    // In a table larger than the cache, a node's rows are too scattered for the hardware prefetcher.
    constexpr std::size_t maxCachedRows = 20'000;
    constexpr std::size_t prefetchDistance = 24;
    if (rowSums.size() > maxCachedRows) {
        for (; rows.size() > prefetchDistance; rows = rows.subspan(1)) {
            prefetch(&rowSums[rows[prefetchDistance]]);
            prefetch(slots + rows[prefetchDistance] * width);
            prefetch(slots + rows[prefetchDistance] * width + width - 1);
            accumulateRow(rows.front());
        }
    }
    for (const RowIndex row : rows) {
        accumulateRow(row);
    }
}

// One unrolled loop for each width.
constexpr auto panelAccumulators = []<std::size_t... widthIndex>(std::index_sequence<widthIndex...>) {
    return std::array{&accumulatePanel<widthIndex + 1>...};
}(std::make_index_sequence<maxPanelWidth>());

// Writes the marginal sums of the slowest-varying column, and returns the joint sums of the other columns.
std::span<PackedSums> marginalizeLastColumn(std::span<PackedSums> combinations,
                                            std::span<PackedSums> binSums) {
    const std::span<PackedSums> marginalSums = combinations.first(combinations.size() / binSums.size());
    binSums[0] = std::accumulate(marginalSums.begin(), marginalSums.end(), PackedSums{0});
    for (std::size_t bin = 1; bin < binSums.size(); ++bin) {
        const PackedSums* slice = combinations.data() + bin * marginalSums.size();
        PackedSums total = 0;
        for (std::size_t other = 0; other < marginalSums.size(); ++other) {
            total += slice[other];
            marginalSums[other] += slice[other];
        }
        binSums[bin] = total;
    }
    return marginalSums;
}

} // namespace

ColumnPanels::ColumnPanels(std::span<const BinnedColumn> columns) {
    while (!columns.empty()) {
        const std::size_t remainingPanels = kernels::divideRoundingUp(columns.size(), maxPanelWidth);
        std::size_t width = columns.size() / remainingPanels;
        while (columns[width - 1].firstSlot + columns[width - 1].binCount - columns[0].firstSlot >
               maxPanelSlots) {
            --width;
        }
        addPanel(columns.first(width));
        columns = columns.subspan(width);
    }
}

void ColumnPanels::addPanel(std::span<const BinnedColumn> columns) {
    const std::size_t rowCount = columns[0].bins.size();
    Panel panel{columns[0].firstSlot, columns.size(), std::vector<std::uint16_t>(rowCount * columns.size())};
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const std::size_t offset = columns[index].firstSlot - panel.firstSlot;
        for (std::size_t row = 0; row < rowCount; ++row) {
            panel.slots[row * panel.width + index] =
                static_cast<std::uint16_t>(offset + columns[index].bins[row]);
        }
    }
    panels_.push_back(std::move(panel));
}

void ColumnPanels::accumulateSums(RowSpan rows, std::span<const PackedSums> rowSums,
                                  std::span<PackedSums> slotSums) const {
    for (const Panel& panel : panels_) {
        panelAccumulators[panel.width - 1](panel.slots.data(), rows, rowSums, &slotSums[panel.firstSlot]);
    }
}

BundledPanels::BundledPanels(const BinnedTable& table) {
    RowIndices columnOrder = makeRowIndices(table.columns.size());
    std::ranges::stable_sort(columnOrder, std::greater(),
                             [&](RowIndex index) { return table.columns[index].binCount; });
    for (const RowIndex index : columnOrder) {
        const BinnedColumn& column = table.columns[index];
        const auto fittingBundle = std::ranges::find_if(bundles_, [&](const Bundle& bundle) {
            return std::size_t{bundle.combinationCount} * column.binCount <= maxBundleCombinations;
        });
        Bundle& bundle = fittingBundle != bundles_.end() ? *fittingBundle : bundles_.emplace_back();
        bundle.members.push_back(&column);
        bundle.combinationCount *= column.binCount;
    }
    savedColumnCount_ = table.columns.size() - bundles_.size();
    for (const Bundle& bundle : bundles_) {
        combinationSums_.resize(combinationSums_.size() + bundle.combinationCount);
    }
    if (isBeneficial(table.rowCount / 2)) {
        panels_.emplace(buildCombinedColumns(table.rowCount));
    } else {
        savedColumnCount_ = 0;
    }
}

bool BundledPanels::isBeneficial(std::size_t rowCount) const {
    return rowCount * savedColumnCount_ > 2 * combinationSums_.size();
}

std::vector<BinnedColumn> BundledPanels::buildCombinedColumns(std::size_t rowCount) const {
    std::vector<BinnedColumn> combined;
    std::uint32_t firstSlot = 0;
    for (const Bundle& bundle : bundles_) {
        BinnedColumn column{.firstSlot = firstSlot, .binCount = 1, .bins = std::vector<Bin>(rowCount)};
        for (const BinnedColumn* member : bundle.members) {
            for (std::size_t row = 0; row < rowCount; ++row) {
                column.bins[row] = static_cast<Bin>(column.bins[row] + column.binCount * member->bins[row]);
            }
            column.binCount *= member->binCount;
        }
        firstSlot += column.binCount;
        combined.push_back(std::move(column));
    }
    return combined;
}

void BundledPanels::accumulateSums(RowSpan rows, std::span<const PackedSums> rowSums,
                                   std::span<PackedSums> slotSums) {
    std::ranges::fill(combinationSums_, 0);
    panels_->accumulateSums(rows, rowSums, combinationSums_);
    std::span<PackedSums> remainingSums = combinationSums_;
    for (const Bundle& bundle : bundles_) {
        std::span<PackedSums> bundleSums = remainingSums.first(bundle.combinationCount);
        remainingSums = remainingSums.subspan(bundleSums.size());
        for (const BinnedColumn* member : bundle.members | std::views::drop(1) | std::views::reverse) {
            bundleSums =
                marginalizeLastColumn(bundleSums, slotSums.subspan(member->firstSlot, member->binCount));
        }
        std::ranges::copy(bundleSums, &slotSums[bundle.members.front()->firstSlot]);
    }
}

} // namespace attrition::ml
