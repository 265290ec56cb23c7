#include "core/data/table/table.h"

#include "core/text/case_folding.h"

#include <QHash>

#include <algorithm>
#include <ranges>
#include <stdexcept>
#include <utility>

namespace attrition::data {

std::optional<std::size_t> Table::findColumn(const QString& name) const {
    const QString foldedName = text::foldCase(name);
    for (std::size_t index = 0; index < columns.size(); ++index) {
        if (text::foldCase(columns[index].name) == foldedName) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> Table::findIndex(ColumnId id) const {
    // The importer numbers columns by position, so the search is usually not needed.
    if (const std::size_t index = std::to_underlying(id); index < columns.size() && columns[index].id == id) {
        return index;
    }
    const auto found = std::ranges::find(columns, id, &Column::id);
    return found != columns.end() ? std::optional<std::size_t>(found - columns.begin()) : std::nullopt;
}

std::size_t Table::getIndex(ColumnId id) const {
    if (const std::optional<std::size_t> index = findIndex(id)) {
        return *index;
    }
    throw std::out_of_range("no column has id " + std::to_string(std::to_underlying(id)));
}

const JoinedTable* Table::findJoin(std::size_t column) const {
    const auto found = std::ranges::find_if(
        joins, [&](const JoinedTable& join) { return join.columnNames.contains(columns[column].name); });
    return found == joins.end() ? nullptr : &*found;
}

QString Table::makeUniqueName(const QString& name, const QString& qualifier) const {
    QString uniqueName = name;
    while (findColumn(uniqueName)) {
        uniqueName += " (" + qualifier + u')';
    }
    return uniqueName;
}

const Column& Table::appendColumn(Column column) {
    column.name = makeUniqueName(column.name, QStringLiteral("2"));
    column.id = ColumnId{
        columns.empty()
            ? 0
            : std::to_underlying(std::ranges::max(columns | std::views::transform(&Column::id))) + 1};
    return columns.emplace_back(std::move(column));
}

Message Table::describeRow(std::size_t row) const {
    if (!rowOrigins.empty()) {
        return Message("Table", "line %1 of %2")
            .arg(std::to_string(lineNumbers[row]))
            .arg(std::prev(std::ranges::upper_bound(rowOrigins, row, {}, &RowOrigin::firstRow))->name);
    }
    // As text, so that no locale groups the digits.
    return lineNumbers.empty() ? Message("Table", "row %1").arg(std::to_string(row + 1))
                               : Message("Table", "line %1").arg(std::to_string(lineNumbers[row]));
}

Table inheritColumnIds(Table table, const Table& previous) {
    QHash<QString, ColumnId> idByName;
    std::uint32_t nextId = 0;
    for (const Column& column : previous.columns) {
        idByName.insert(text::foldCase(column.name), column.id);
        nextId = std::max(nextId, std::to_underlying(column.id) + 1);
    }
    for (Column& column : table.columns) {
        const auto found = idByName.constFind(text::foldCase(column.name));
        column.id = found != idByName.cend() ? *found : ColumnId{nextId++};
    }
    return table;
}

} // namespace attrition::data
