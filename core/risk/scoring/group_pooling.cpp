#include "core/risk/scoring/group_pooling.h"

#include "core/base/privacy.h"
#include "core/base/suppression.h"

#include <algorithm>
#include <limits>

namespace attrition::risk {
namespace {

constexpr std::uint32_t noCell = std::numeric_limits<std::uint32_t>::max();

// The non-empty groups, numbered by their first employee so that every view breaks ties the same way.
struct GroupCells {
    std::vector<std::uint32_t> groupByCell;
    std::vector<std::uint32_t> cellByEmployee;
    std::vector<std::size_t> counts;

    GroupCells(std::span<const std::uint32_t> groupByEmployee, std::size_t groupCount) {
        std::vector<std::uint32_t> cellByGroup(groupCount, noCell);
        cellByEmployee.reserve(groupByEmployee.size());
        for (const std::uint32_t group : groupByEmployee) {
            if (cellByGroup[group] == noCell) {
                cellByGroup[group] = static_cast<std::uint32_t>(counts.size());
                groupByCell.push_back(group);
                counts.push_back(0);
            }
            cellByEmployee.push_back(cellByGroup[group]);
            ++counts[cellByGroup[group]];
        }
    }
};

// Each published group of `parents` that consists of whole cells is a subtotal. So are all other cells
// together.
SubtotalIndices findSubtotals(const GroupCells& cells, const GroupCells& parents) {
    const std::vector<bool> isParentPooled = selectSuppressedCells(parents.counts);
    const auto poolIndex = static_cast<std::uint32_t>(parents.counts.size());
    const auto getParent = [&](std::size_t employee) {
        const std::uint32_t parent = parents.cellByEmployee[employee];
        return isParentPooled[parent] ? poolIndex : parent;
    };
    SubtotalIndices parentByCell(cells.counts.size(), noCell);
    std::vector<bool> hasPartialCell(poolIndex + 1);
    for (std::size_t employee = 0; employee < cells.cellByEmployee.size(); ++employee) {
        std::uint32_t& parent = parentByCell[cells.cellByEmployee[employee]];
        if (parent == noCell) {
            parent = getParent(employee);
        } else if (parent != getParent(employee)) {
            hasPartialCell[parent] = true;
            hasPartialCell[getParent(employee)] = true;
        }
    }
    std::ranges::replace_if(
        parentByCell, [&](std::uint32_t parent) -> bool { return hasPartialCell[parent]; }, noCell);
    return parentByCell;
}

// Finest first, because the complement of a fine subtotal covers the coarser ones too.
std::vector<SubtotalIndices> findColumnSubtotals(const data::Table& table, RowSpan tableRows,
                                                 const GroupCells& cells) {
    RowIndices columns = makeRowIndices(table.columns.size());
    const auto getLevelCount = [&](RowIndex column) { return table.columns[column].getLevelCount(); };
    std::erase_if(columns, [&](RowIndex column) { return getLevelCount(column) >= cells.counts.size(); });
    std::ranges::stable_sort(columns, std::greater(), getLevelCount);
    std::vector<SubtotalIndices> subtotals;
    subtotals.reserve(columns.size());
    std::vector<std::uint32_t> levels(tableRows.size());
    for (const RowIndex column : columns) {
        std::ranges::transform(tableRows, levels.begin(), [&](RowIndex row) {
            return static_cast<std::uint32_t>(table.columns[column].getLevel(row) - data::noLevel);
        });
        subtotals.push_back(findSubtotals(cells, GroupCells(levels, getLevelCount(column) + 1)));
    }
    return subtotals;
}

void poolGroupsBeyondLimit(const GroupCells& cells, std::size_t maxGroupCount, std::vector<bool>& isPooled) {
    RowIndices cellsBySize = makeRowIndices(cells.counts.size());
    std::ranges::stable_sort(cellsBySize, {}, [&](RowIndex cell) { return cells.counts[cell]; });
    for (std::size_t rank = 0; cellsBySize.size() - rank > maxGroupCount; ++rank) {
        isPooled[cells.groupByCell[cellsBySize[rank]]] = true;
    }
}

void poolSuppressedGroups(const data::Table& table, RowSpan tableRows, const GroupCells& cells,
                          std::vector<bool>& isPooled) {
    const bool hasSmallGroup = std::ranges::any_of(cells.counts, isSmallGroup);
    const std::vector<bool> isSuppressed = selectSuppressedCells(
        cells.counts,
        hasSmallGroup ? findColumnSubtotals(table, tableRows, cells) : std::vector<SubtotalIndices>(),
        gatherRows(isPooled, cells.groupByCell));
    for (std::size_t cell = 0; cell < isSuppressed.size(); ++cell) {
        isPooled[cells.groupByCell[cell]] = isSuppressed[cell];
    }
}

} // namespace

GroupPooling poolSmallGroups(const data::Table& table, std::span<const GroupedEmployees> populations,
                             std::span<const Message> groupNames, std::size_t maxGroupCount) {
    GroupPooling pooling{std::vector<bool>(groupNames.size()), Message("People", "All others")};
    std::vector<std::size_t> reportableGroups;
    for (const GroupedEmployees& population : populations) {
        const GroupCells cells(population.groups, groupNames.size());
        if (&population == &populations.front()) {
            poolGroupsBeyondLimit(cells, maxGroupCount, pooling.isPooled);
        }
        poolSuppressedGroups(table, population.tableRows, cells, pooling.isPooled);
        reportableGroups.clear();
        for (std::size_t cell = 0; cell < cells.counts.size(); ++cell) {
            if (pooling.isPooled[cells.groupByCell[cell]] && !isSmallGroup(cells.counts[cell])) {
                reportableGroups.push_back(cells.groupByCell[cell]);
            }
        }
    }
    if (reportableGroups.size() == 1 && std::ranges::count(pooling.isPooled, true) > 1) {
        pooling.mainGroup = reportableGroups.front();
        pooling.poolName = Message("People", "%1 and small groups").arg(groupNames[*pooling.mainGroup]);
    }
    return pooling;
}

} // namespace attrition::risk
