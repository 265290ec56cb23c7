#pragma once

#include "core/base/message.h"
#include "core/data/table/column.h"

#include <memory>
#include <optional>
#include <vector>

namespace attrition::data {

struct History;

constexpr std::uint32_t noKey = std::numeric_limits<std::uint32_t>::max();

// A table that some columns were joined from.
struct JoinedTable {
    QString name;
    QStringList columnNames;             // as the combined table names them
    std::vector<std::uint32_t> keyByRow; // for each combined row; noKey if the joined table has no row for it
    QString targetColumnName;            // the column that its key matches
    bool isLookup = false;               // many entities share each key
    std::shared_ptr<const History> history; // null unless its rows are dated
};

// The first of the rows that were concatenated from one table.
struct RowOrigin {
    QString name;
    std::uint32_t firstRow = 0;
};

struct Table {
    std::vector<Column> columns;
    std::vector<std::uint32_t> lineNumbers; // of each row in its file, 1-based; may be empty
    std::vector<RowOrigin> rowOrigins;      // empty unless it is a concatenation
    std::vector<JoinedTable> joins;

    [[nodiscard]] std::size_t getRowCount() const {
        return columns.empty() ? 0 : columns.front().getRowCount();
    }

    // Null unless `column` was joined from another table.
    [[nodiscard]] const JoinedTable* findJoin(std::size_t column) const;
    // `name`, followed by `qualifier` if a column has that name.
    [[nodiscard]] QString makeUniqueName(const QString& name, const QString& qualifier) const;
    // Gives `column` an unused ID and name.
    const Column& appendColumn(Column column);
    // "line 18", "line 18 of second.csv", or "row 17" without line numbers.
    [[nodiscard]] Message describeRow(std::size_t row) const;
    // Ignores differences in case and whitespace.
    [[nodiscard]] std::optional<std::size_t> findColumn(const QString& name) const;

    [[nodiscard]] std::optional<std::size_t> findIndex(ColumnId id) const;
    // Both throw std::out_of_range if no column has `id`.
    [[nodiscard]] std::size_t getIndex(ColumnId id) const;
    [[nodiscard]] const Column& getColumn(ColumnId id) const { return columns[getIndex(id)]; }

    [[nodiscard]] std::optional<std::size_t> getIndex(std::optional<ColumnId> id) const {
        return id ? std::optional(getIndex(*id)) : std::nullopt;
    }
    [[nodiscard]] std::optional<ColumnId> getId(std::optional<std::size_t> index) const {
        return index ? std::optional(columns[*index].id) : std::nullopt;
    }
};

// Returns `table` with the IDs of the same-named columns of `previous`. Other columns get unused IDs.
Table inheritColumnIds(Table table, const Table& previous);

} // namespace attrition::data
