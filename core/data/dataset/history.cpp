#include "core/data/dataset/history.h"

#include "core/data/dataset/column_operations.h"

#include <algorithm>

namespace attrition::data {

std::optional<ColumnHistory> findJoinedHistory(const Table& table, std::size_t column) {
    const JoinedTable* join = table.findJoin(column);
    if (join == nullptr || !join->history) {
        return std::nullopt;
    }
    const History& history = *join->history;
    return ColumnHistory{&history.columns[join->columnNames.indexOf(table.columns[column].name)],
                         &history.index, join->keyByRow, history.periodMonths, history.isEventLog};
}

RowIndex findLatestFilledRow(const Column& column, std::span<const DatedRow> rows) {
    const auto found =
        std::ranges::find_last_if(rows, [&](const DatedRow& entry) { return !column.isMissing(entry.row); });
    return found.empty() ? noRow : found.front().row;
}

} // namespace attrition::data
