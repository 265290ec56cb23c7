#include "core/workforce/employment/split_groups.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/workforce/employment/id_keys.h"

#include <algorithm>
#include <limits>

namespace attrition::workforce {
namespace {

class DisjointSets {
public:
    explicit DisjointSets(std::span<const std::uint32_t> members)
        : parents_(makeRowIndices(members.size())), sizes_(members.size()) {
        for (const std::uint32_t member : members) {
            ++sizes_[member];
        }
    }

    std::uint32_t findRoot(std::uint32_t member) {
        while (parents_[member] != member) {
            member = parents_[member] = parents_[parents_[member]];
        }
        return member;
    }

    void mergeSets(std::uint32_t first, std::uint32_t second, std::size_t maxSetSize) {
        first = findRoot(first);
        second = findRoot(second);
        if (first != second && sizes_[first] + sizes_[second] <= maxSetSize) {
            parents_[second] = first;
            sizes_[first] += sizes_[second];
        }
    }

private:
    std::vector<std::uint32_t> parents_;
    std::vector<std::size_t> sizes_;
};

std::vector<std::pair<Seed, RowIndex>> computeSortedRowHashes(const data::Table& table,
                                                              const DatasetSchema& schema) {
    const std::vector<std::size_t> columns = getDuplicateKeyColumns(table, schema);
    std::vector<std::pair<Seed, RowIndex>> hashes(table.getRowCount());
    parallelForChunks(hashes.size(), 8192, [&](std::size_t begin, std::size_t end) {
        for (const std::size_t index : columns) {
            const data::Column& column = table.columns[index];
            for (std::size_t row = begin; row < end; ++row) {
                hashes[row].first = deriveSeed(hashes[row].first, static_cast<Seed>(column.getLevel(row)));
            }
        }
        for (std::size_t row = begin; row < end; ++row) {
            hashes[row].second = static_cast<RowIndex>(row);
        }
    });
    std::ranges::sort(hashes);
    return hashes;
}

// The expected number of rows equal to `row` if the columns were independent.
double computeExpectedMatchCount(const data::Table& table, const DatasetSchema& schema, RowIndex row) {
    const auto rowCount = static_cast<double>(table.getRowCount());
    double expectedCount = rowCount;
    for (const std::size_t index : getDuplicateKeyColumns(table, schema)) {
        const data::Column& column = table.columns[index];
        const auto matchCount = std::ranges::count_if(column.rawIndices, [&](std::uint32_t cell) {
            return column.levels[cell] == column.getLevel(row);
        });
        expectedCount *= static_cast<double>(matchCount) / rowCount;
    }
    return expectedCount;
}

// Rows of one ID that were assigned to different employees may still be one person. A placeholder ID is too
// frequent.
void mergeEmployeesById(DisjointSets& sets, std::span<const std::uint32_t> idIndices,
                        std::span<const std::uint32_t> employeeIndices) {
    constexpr std::size_t maxRowsPerId = 30;
    std::vector<std::size_t> rowCountById(idIndices.size());
    std::vector<std::uint32_t> employeeById(idIndices.size());
    for (const auto [id, employee] : std::views::zip(idIndices, employeeIndices)) {
        ++rowCountById[id];
        employeeById[id] = employee;
    }
    for (const auto [id, employee] : std::views::zip(idIndices, employeeIndices)) {
        if (rowCountById[id] <= maxRowsPerId) {
            sets.mergeSets(employeeById[id], employee, maxRowsPerId);
        }
    }
}

} // namespace

std::vector<std::size_t> getDuplicateKeyColumns(const data::Table& table, const DatasetSchema& schema) {
    std::vector<std::size_t> columns;
    for (std::size_t index = 0; index < schema.columns.size(); ++index) {
        const ColumnSchema& column = schema.columns[index];
        const bool isOutcome = schema.outcome && schema.outcome->columnId == table.columns[index].id;
        const bool isId = column.isIdentifier || column.encoding == ColumnEncoding::Id ||
                          schema.employeeIdColumn == table.columns[index].id;
        if (!isOutcome && !isId && column.leakageStatus != LeakageStatus::Confirmed) {
            columns.push_back(index);
        }
    }
    return columns;
}

SplitGroups findSplitGroups(const data::Table& table, const DatasetSchema& schema,
                            std::span<const std::uint32_t> employeeIndices) {
    // In a small table 1% is one or two rows, which would classify every duplicate as coincidental.
    const std::size_t maxDuplicateCount = std::max<std::size_t>(employeeIndices.size() / 100, 3);
    // A larger set is coincidental only if the columns have so few values that chance explains it.
    constexpr double maxChanceMatchCount = 0.5;
    // Chance matches between employees with many rows merge transitively, and a group that contains most rows
    // cannot be split.
    const std::size_t maxGroupSize = std::max<std::size_t>(employeeIndices.size() / 10, 30);
    const auto hashes = computeSortedRowHashes(table, schema);
    DisjointSets sets(employeeIndices);
    mergeEmployeesById(sets, assignIdIndices(table, schema.employeeIdColumn), employeeIndices);
    SplitGroups groups;
    for (std::size_t begin = 0, end = 0; begin < hashes.size(); begin = end) {
        end = begin + 1;
        while (end < hashes.size() && hashes[end].first == hashes[begin].first) {
            ++end;
        }
        // At most 100 sets are this large.
        if (end - begin > maxDuplicateCount &&
            computeExpectedMatchCount(table, schema, hashes[begin].second) > maxChanceMatchCount) {
            groups.coincidentalRowCount += end - begin;
            continue;
        }
        const std::uint32_t firstEmployee = employeeIndices[hashes[begin].second];
        for (std::size_t position = begin + 1; position < end; ++position) {
            const std::uint32_t employee = employeeIndices[hashes[position].second];
            groups.duplicateRowCount += employee != firstEmployee ? 1 : 0;
            if (schema.groupDuplicateRows) {
                sets.mergeSets(firstEmployee, employee, maxGroupSize);
            }
        }
    }
    for (const std::uint32_t employee : employeeIndices) {
        groups.groupByRow.push_back(sets.findRoot(employee));
    }
    return groups;
}

std::size_t renumberDensely(std::vector<std::uint32_t>& ids) {
    constexpr std::uint32_t unassigned = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> newIdByOldId(ids.empty() ? 0 : std::ranges::max(ids) + 1, unassigned);
    std::uint32_t count = 0;
    for (std::uint32_t& id : ids) {
        if (newIdByOldId[id] == unassigned) {
            newIdByOldId[id] = count++;
        }
        id = newIdByOldId[id];
    }
    return count;
}

} // namespace attrition::workforce
