#pragma once

// Complementary cell suppression (Cox 1980) for a table of one dimension. A cell with fewer than
// minReportedGroupSize members is suppressed. Further cells are suppressed with it, smallest first, until no
// total or subtotal minus its shown cells describes fewer than that many members.

#include <cstdint>
#include <span>
#include <vector>

namespace attrition {

// The subtotal that each cell belongs to, such as the department of each team or the year of each quarter.
using SubtotalIndices = std::vector<std::uint32_t>;

// Returns whether each cell is suppressed. The total is always assumed to be published. `isSuppressed`, if
// not empty, marks cells that are suppressed regardless of their count. Otherwise a cell with a count of 0 is
// never suppressed. Of cells with equal counts, the first is suppressed first.
std::vector<bool> selectSuppressedCells(std::span<const std::size_t> counts,
                                        std::span<const SubtotalIndices> subtotals = {},
                                        std::vector<bool> isSuppressed = {});

} // namespace attrition
