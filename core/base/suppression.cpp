#include "core/base/suppression.h"

#include "core/base/privacy.h"

#include <map>
#include <optional>

namespace attrition {
namespace {

// Suppresses one more cell of each subtotal whose suppressed count is too small.
void addComplementaryCells(std::span<const std::size_t> counts, const SubtotalIndices& subtotalByCell,
                           std::vector<bool>& isSuppressed) {
    struct Subtotal {
        std::size_t suppressedCount = 0;
        std::optional<std::size_t> smallestShownCell;
    };
    std::map<std::uint32_t, Subtotal> subtotals;
    for (std::size_t cell = 0; cell < counts.size(); ++cell) {
        auto& [suppressedCount, smallestShownCell] = subtotals[subtotalByCell[cell]];
        if (isSuppressed[cell]) {
            suppressedCount += counts[cell];
        } else if (counts[cell] > 0 && (!smallestShownCell || counts[cell] < counts[*smallestShownCell])) {
            smallestShownCell = cell;
        }
    }
    for (const auto& [index, subtotal] : subtotals) {
        if (isSmallGroup(subtotal.suppressedCount) && subtotal.smallestShownCell) {
            isSuppressed[*subtotal.smallestShownCell] = true;
        }
    }
}

} // namespace

std::vector<bool> selectSuppressedCells(std::span<const std::size_t> counts,
                                        std::span<const SubtotalIndices> subtotals,
                                        std::vector<bool> isSuppressed) {
    isSuppressed.resize(counts.size());
    for (std::size_t cell = 0; cell < counts.size(); ++cell) {
        isSuppressed[cell] = isSuppressed[cell] || isSmallGroup(counts[cell]);
    }
    // A complementary cell has a reportable count, so it never makes another subtotal too small and one pass
    // suffices. The total comes last, because a subtotal's complement covers it too.
    for (const SubtotalIndices& subtotalByCell : subtotals) {
        addComplementaryCells(counts, subtotalByCell, isSuppressed);
    }
    addComplementaryCells(counts, SubtotalIndices(counts.size()), isSuppressed);
    return isSuppressed;
}

} // namespace attrition
