#pragma once

// The dated rows of a joined table. The table that they are joined to holds only each key's latest value.

#include "core/data/dataset/point_in_time_index.h"
#include "core/data/table/table.h"

namespace attrition::data {

struct History {
    std::vector<Column> columns; // parallel to JoinedTable::columnNames
    PointInTimeIndex index;
    int periodMonths = 0;    // set if each key has a row in every period
    bool isEventLog = false; // a row is an amount that occurred, so a period without rows counts as zero
};

// The past values of one column of a table. It refers to data that must outlive it.
struct ColumnHistory {
    const Column* values = nullptr;
    const PointInTimeIndex* index = nullptr;
    std::span<const std::uint32_t> keyByRow; // for each row of the table
    int periodMonths = 0;
    bool isEventLog = false;

    // Rows of `values`, oldest first.
    [[nodiscard]] std::span<const DatedRow> getRowsAsOf(RowIndex tableRow, Date date) const {
        return index->getRowsAsOf(keyByRow[tableRow], date);
    }
};

// Returns nullopt unless `column` was joined from dated rows.
std::optional<ColumnHistory> findJoinedHistory(const Table& table, std::size_t column);

// The last of `rows` in which `column` is not missing; noRow if there is none.
RowIndex findLatestFilledRow(const Column& column, std::span<const DatedRow> rows);

} // namespace attrition::data
