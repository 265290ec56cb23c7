#include "core/workforce/employment/employee_assignment.h"

#include "core/base/random.h"
#include "core/workforce/employment/id_keys.h"
#include "core/workforce/employment/row_comparison.h"
#include "core/workforce/employment/split_groups.h"

#include <algorithm>
#include <map>

namespace attrition::workforce {
namespace {

// From this many IDs, conflicts are a property of the table rather than of single IDs.
constexpr std::size_t minSystematicConflictCount = 10;

Seed hashRowLevels(std::span<const data::Column* const> columns, RowIndex row, Seed hash) {
    for (const data::Column* column : columns) {
        hash = deriveSeed(hash, static_cast<Seed>(column->getLevel(row)));
    }
    return hash;
}

// A value for each row that is equal within a period. A year and a month column form the period together.
std::vector<Seed> computePeriodKeys(const data::Table& table, const DatasetSchema& schema) {
    std::vector<const data::Column*> columns;
    for (const auto [column, columnSchema] : std::views::zip(table.columns, schema.columns)) {
        if (columnSchema.exclusion == ExclusionReason::RecordDate && column.getLevelCount() > 1) {
            columns.push_back(&column);
        }
    }
    return {std::from_range, makeRowIndices(table.getRowCount()) | std::views::transform([&](RowIndex row) {
                                 return hashRowLevels(columns, row, 0);
                             })};
}

class EmployeeAssigner {
public:
    EmployeeAssigner(const data::Table& table, const DatasetSchema& schema, Timeline& timeline)
        : table_(table), schema_(schema), timeline_(timeline), indices_(timeline.employeeIndices),
          periodKeys_(computePeriodKeys(table, schema)),
          nextIndex_(static_cast<std::uint32_t>(indices_.size())) {}

    // Refines `timeline.employeeIndices`, which holds ID indices, and leaves it sparsely numbered.
    void splitSharedIds() {
        findConflicts();
        if (conflictPairs_.size() >= minSystematicConflictCount) {
            if (const data::Column* scopeColumn = comparator_->findSeparatingColumn(conflictPairs_)) {
                splitByColumn(*scopeColumn);
                findConflicts();
            }
        }
        if (std::ranges::adjacent_find(periodKeys_, std::not_equal_to()) != periodKeys_.end()) {
            splitPanelRows();
        } else if (conflictPairs_.size() >= minSystematicConflictCount &&
                   conflictPairs_.size() * 4 >= repeatedGroups_.size() * 3) {
            // The remaining rows agree by chance.
            std::ranges::for_each(repeatedGroups_, [&](RowSpan rows) { separateRows(rows); });
        } else {
            std::ranges::for_each(conflictGroups_, [&](RowSpan rows) { clusterRows(rows); });
        }
    }

private:
    // A conflict is two rows of different employees with the same index and period.
    void findConflicts() {
        sortedRows_ = makeRowIndices(indices_.size());
        std::ranges::sort(sortedRows_, {},
                          [&](RowIndex row) { return std::tuple(indices_[row], periodKeys_[row], row); });
        repeatedGroups_.clear();
        conflictGroups_.clear();
        conflictPairs_.clear();
        std::vector<RowPair> sameIdPairs;
        const auto hasSameIndex = [&](RowIndex a, RowIndex b) { return indices_[a] == indices_[b]; };
        for (const RowSpan rows : sortedRows_ | std::views::chunk_by(hasSameIndex)) {
            if (rows.size() > 1) {
                repeatedGroups_.push_back(rows);
                sameIdPairs.emplace_back(std::ranges::min(rows), std::ranges::max(rows));
            }
        }
        comparator_.emplace(table_, schema_, timeline_, sameIdPairs);
        for (const RowSpan rows : repeatedGroups_) {
            const auto conflict = std::ranges::adjacent_find(rows, [&](RowIndex a, RowIndex b) {
                return periodKeys_[a] == periodKeys_[b] && !comparator_->isSameEmployee({a, b});
            });
            if (conflict != rows.end()) {
                conflictGroups_.push_back(rows);
                conflictPairs_.emplace_back(conflict[0], conflict[1]);
            }
        }
    }

    template <typename Key>
    void assignIndexByKey(std::map<Key, std::uint32_t>& indexByKey, const Key& key, RowIndex row) {
        const auto [entry, isInserted] = indexByKey.try_emplace(key, nextIndex_);
        nextIndex_ += isInserted ? 1 : 0;
        indices_[row] = entry->second;
    }

    void splitByColumn(const data::Column& column) {
        for (const RowSpan rows : repeatedGroups_) {
            std::map<std::int32_t, std::uint32_t> indexByLevel;
            for (const RowIndex row : rows) {
                assignIndexByKey(indexByLevel, column.getLevel(row), row);
            }
        }
    }

    void separateRows(RowSpan rows) {
        for (const RowIndex row : rows) {
            indices_[row] = nextIndex_++;
        }
    }

    // Splits `rows` into two employees. An ID of three or more is a placeholder, whose rows agree only by
    // chance.
    void clusterRows(RowSpan rows) {
        RowIndices otherRows(std::from_range, rows);
        std::erase_if(otherRows,
                      [&](RowIndex row) { return comparator_->isSameEmployee({rows.front(), row}); });
        if (!std::ranges::all_of(otherRows, [&](RowIndex row) {
                return comparator_->isSameEmployee({otherRows.front(), row});
            })) {
            separateRows(rows);
            return;
        }
        for (const RowIndex row : otherRows) {
            indices_[row] = nextIndex_;
        }
        ++nextIndex_;
    }

    // Links the rows with a conflicting, rounded or missing ID across periods, by their static columns.
    void splitPanelRows() {
        const data::Column& idColumn = table_.getColumn(*schema_.employeeIdColumn);
        std::vector<const data::Column*> keyColumns = comparator_->getStaticColumns();
        RowIndices rows(std::from_range, conflictGroups_ | std::views::join);
        if (!keyColumns.empty()) {
            rows.append_range(makeRowIndices(indices_.size()) | std::views::filter([&](RowIndex row) {
                                  return makeIdKey(idColumn, row).isEmpty();
                              }));
        }
        std::map<std::pair<Seed, Seed>, std::size_t> rowCountByPeriod;
        std::map<std::pair<Seed, std::size_t>, std::uint32_t> indexByKey;
        for (const RowIndex row : rows) {
            const Seed hash = hashRowLevels(keyColumns, row, idColumn.rawIndices[row]);
            // Equal rows of one period are different employees.
            assignIndexByKey(indexByKey, {hash, rowCountByPeriod[{hash, periodKeys_[row]}]++}, row);
        }
    }

    const data::Table& table_;
    const DatasetSchema& schema_;
    const Timeline& timeline_;
    std::vector<std::uint32_t>& indices_;
    std::vector<Seed> periodKeys_;
    std::uint32_t nextIndex_;

    RowIndices sortedRows_;
    std::vector<RowSpan> repeatedGroups_; // into sortedRows_
    std::vector<RowSpan> conflictGroups_;
    std::vector<RowPair> conflictPairs_; // one for each of conflictGroups_
    std::optional<RowComparator> comparator_;
};

} // namespace

void assignEmployees(const data::Table& table, const DatasetSchema& schema, Timeline& timeline) {
    const std::vector<std::uint32_t> idIndices = assignIdIndices(table, schema.employeeIdColumn);
    timeline.employeeIndices = idIndices;
    const bool areIdsUnique = idIndices.empty() || idIndices.back() + 1 == idIndices.size();
    if (!schema.employeeIdColumn || (areIdsUnique && timeline.recordDates.empty())) {
        return;
    }
    EmployeeAssigner(table, schema, timeline).splitSharedIds();
    renumberDensely(timeline.employeeIndices);
    timeline.sharedIdRowCount = findRowsWithSharedIds(idIndices, timeline.employeeIndices).size();
}

RowIndices findRowsWithSharedIds(std::span<const std::uint32_t> idIndices,
                                 std::span<const std::uint32_t> employeeIndices) {
    std::vector<std::optional<std::uint32_t>> employeeById(idIndices.size());
    std::vector<bool> isIdShared(idIndices.size());
    for (const auto [id, employee] : std::views::zip(idIndices, employeeIndices)) {
        isIdShared[id] = isIdShared[id] || employeeById[id].value_or(employee) != employee;
        employeeById[id] = employee;
    }
    RowIndices rows = makeRowIndices(idIndices.size());
    std::erase_if(rows, [&](RowIndex row) { return !isIdShared[idIndices[row]]; });
    return rows;
}

} // namespace attrition::workforce
