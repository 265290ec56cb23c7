#include "core/workforce/sources/joined_columns.h"

#include "core/base/median.h"
#include "core/data/dataset/column_operations.h"
#include "core/data/dataset/history.h"
#include "core/workforce/column_profiling/column_classification.h"
#include "core/workforce/column_profiling/personal_identifiers.h"
#include "core/workforce/lexicon/temporal_names.h"

#include <QFileInfo>

namespace attrition::workforce {
namespace {

// The columns of `side` that say something new. A history's own dates and identifiers are not features.
std::vector<data::Column> selectValueColumns(const data::Table& table, const SideTable& side) {
    std::vector<data::Column> columns;
    for (std::size_t index = 0; index < side.table.columns.size(); ++index) {
        const data::Column& column = side.table.columns[index];
        const TokenizedText name(column.name);
        const bool isHistory = side.role == SourceRole::History;
        const bool isIdentifier = names::matchesPersonalName(name) || names::matchesRowCounterName(name) ||
                                  isPersonalIdentifier(column);
        const bool describesRow =
            isHistory &&
            (isIdentifier || column.type == data::ColumnType::Date || names::matchesPeriodName(name) ||
             names::matchesAgeName(name) || names::matchesTenureName(name));
        // A leavers' list repeats the roster's columns, as they were at the exit.
        const std::optional<std::size_t> namesake = table.findColumn(column.name);
        const bool isDate = column.type == data::ColumnType::Date;
        const bool isRepeated =
            !isHistory && namesake && table.columns[*namesake].getLevelCount() > 0 &&
            (side.role == SourceRole::Exits ? !(isDate && names::matchesExitDateName(name))
                                            : isIdentifier || isDate);
        if (index != side.keyColumn && index != side.dateColumn && !describesRow && !isRepeated) {
            columns.push_back(column);
        }
    }
    return columns;
}

// The row of each key. Of conflicting rows, an exit keeps the latest, and other roles keep none.
std::optional<RowIndices> findRowByKey(const SideTable& side, std::span<const data::Column> columns) {
    const auto exitDateColumn = side.profile->schema.findColumnBySemanticType(SemanticType::ExitDate);
    RowIndices rowByKey(side.keyCount, data::noRow);
    std::vector<bool> hasConflict(side.keyCount);
    std::optional<RowIndex> exampleRow;
    for (RowIndex row = 0; row < side.keys.size(); ++row) {
        if (side.keys[row] == data::noKey) {
            continue;
        }
        RowIndex& keptRow = rowByKey[side.keys[row]];
        if (keptRow != data::noRow && std::ranges::any_of(columns, [&](const data::Column& column) {
                return column.getLevel(row) != column.getLevel(keptRow);
            })) {
            hasConflict[side.keys[row]] = true;
            exampleRow = exampleRow.value_or(row);
        }
        if (keptRow == data::noRow ||
            (exitDateColumn && side.table.columns[*exitDateColumn].getDate(row) >
                                   side.table.columns[*exitDateColumn].getDate(keptRow))) {
            keptRow = row;
        }
    }
    if (!exampleRow) {
        return rowByKey;
    }
    const auto conflictCount = static_cast<std::size_t>(std::ranges::count(hasConflict, true));
    const bool isExits = side.role == SourceRole::Exits;
    const bool isUsable = isExits || conflictCount * 5 <= side.keyCount;
    side.profile->addWarning(
        "duplicate-keys",
        Message("Sources", "Values of “%2” that have several different rows in “%1”: %3, such as on %4. %5"),
        side.table.columns[side.keyColumn].name, conflictCount, side.table.describeRow(*exampleRow),
        isExits    ? Message("Sources", "The latest exit of each counts.")
        : isUsable ? Message("Sources", "They get blanks in its columns.")
                   : Message("Sources", "Without a date the rows cannot be told apart, so the table takes no "
                                        "part. Choose its date column."));
    for (std::size_t key = 0; key < side.keyCount && !isExits; ++key) {
        rowByKey[key] = hasConflict[key] ? data::noRow : rowByKey[key];
    }
    return isUsable ? std::optional(std::move(rowByKey)) : std::nullopt;
}

// The interval, if nearly all consecutive rows of a key are the same number of months apart; else 0.
int findHistoryPeriod(const data::PointInTimeIndex& index) {
    std::vector<double> gaps;
    for (std::uint32_t key = 0; key < index.getKeyCount() && gaps.size() < 20'000; ++key) {
        for (const auto [earlier, later] : index.getRows(key) | std::views::pairwise) {
            gaps.push_back(countMonthsBetween(earlier.date, later.date));
        }
    }
    const double usualGap = gaps.empty() ? 0 : computeMedian(gaps);
    return std::cmp_greater_equal(std::ranges::count(gaps, usualGap) * 10, gaps.size() * 9)
               ? static_cast<int>(usualGap)
               : 0;
}

std::shared_ptr<data::History> buildHistory(const SideTable& side, std::vector<data::Column> columns) {
    std::vector<std::uint32_t> keys = side.keys;
    std::vector<OptionalDate> dates = side.dates;
    RowIndices undatedRows;
    for (RowIndex row = 0; row < keys.size(); ++row) {
        if (!dates[row] || keys[row] == data::noKey) {
            undatedRows.push_back(row);
            dates[row].reset();
            keys[row] = 0;
        }
    }
    if (!undatedRows.empty()) {
        side.profile->addWarning(
            "undated-rows",
            Message("Sources", "Rows of “%1” without a key or a date: %2, such as %3. They take no part."),
            undatedRows.size(), side.table.describeRow(undatedRows.front()));
    }
    auto history = std::make_shared<data::History>(std::move(columns), data::PointInTimeIndex(keys, dates));
    history->periodMonths = findHistoryPeriod(history->index);
    const auto isNumber = [](const data::Column& column) { return column.type == data::ColumnType::Number; };
    const auto isAmountThatOccurred = [](const data::Column& column) {
        return names::matchesOccurrenceName(TokenizedText(column.name));
    };
    auto numberColumns = history->columns | std::views::filter(isNumber);
    history->isEventLog =
        history->columns.empty() || (history->periodMonths == 0 && numberColumns &&
                                     std::ranges::all_of(numberColumns, isAmountThatOccurred));
    if (history->columns.empty()) {
        const data::ImportResult& file = side.profile->source->file;
        history->columns.push_back(data::makeConstantColumn(
            file.sheetNames.size() > 1 ? file.sheetName : QFileInfo(file.fileName).completeBaseName(),
            keys.size(), "1", 1));
    }
    return history;
}

// The rows of the joined table for the rows of the combined one.
RowIndices expandToTableRows(RowSpan rowByKey, std::span<const std::uint32_t> keyByRow) {
    RowIndices rows(keyByRow.size());
    std::ranges::transform(keyByRow, rows.begin(), [&](std::uint32_t key) {
        return key == data::noKey ? data::noRow : rowByKey[key];
    });
    return rows;
}

data::Column joinLatestValues(const data::Column& column, const data::History& history, const SideTable& side,
                              std::span<const std::uint32_t> keyByRow) {
    RowIndices rowByKey(side.keyCount);
    for (std::uint32_t key = 0; key < rowByKey.size(); ++key) {
        rowByKey[key] = data::findLatestFilledRow(column, history.index.getRows(key));
    }
    RowIndices rows = expandToTableRows(rowByKey, keyByRow);
    // A category keeps the levels that only earlier rows have, so that its order covers them.
    std::vector<bool> isAdded(column.hasNumericValues() ? 0 : column.getLevelCount());
    for (RowIndex row = 0; !isAdded.empty() && row < column.getRowCount(); ++row) {
        if (!column.isMissing(row) && !isAdded[column.getLevel(row)]) {
            isAdded[column.getLevel(row)] = true;
            rows.push_back(row);
        }
    }
    data::Column latest = data::selectRows(column, rows);
    latest.rawIndices.resize(keyByRow.size());
    return latest;
}

} // namespace

bool appendJoinedColumns(data::Table& table, data::JoinedTable join, const SideTable& side) {
    std::vector<data::Column> columns = selectValueColumns(table, side);
    if (side.role == SourceRole::History) {
        join.history = buildHistory(side, std::exchange(columns, {}));
        for (const data::Column& column : join.history->columns) {
            columns.push_back(joinLatestValues(column, *join.history, side, join.keyByRow));
        }
    } else if (const std::optional<RowIndices> rowByKey = findRowByKey(side, columns)) {
        const RowIndices rows = expandToTableRows(*rowByKey, join.keyByRow);
        std::ranges::transform(columns, columns.begin(),
                               [&](const data::Column& column) { return data::selectRows(column, rows); });
    } else {
        return false;
    }
    const bool coversNearlyAll =
        std::cmp_less(std::ranges::count(join.keyByRow, data::noKey) * 10, join.keyByRow.size());
    for (data::Column& column : columns) {
        const std::optional<std::size_t> namesake = table.findColumn(column.name);
        // A history supersedes the latest value in the staff list, and an exit fills an empty column.
        if (namesake && table.findJoin(*namesake) == nullptr &&
            ((join.history && coversNearlyAll) || table.columns[*namesake].getLevelCount() == 0)) {
            column.id = table.columns[*namesake].id;
            join.columnNames.push_back((table.columns[*namesake] = std::move(column)).name);
        } else {
            column.name = table.makeUniqueName(column.name, join.name);
            join.columnNames.push_back(table.appendColumn(std::move(column)).name);
        }
    }
    if (side.role != SourceRole::Exits) {
        table.joins.push_back(std::move(join));
    }
    return true;
}

} // namespace attrition::workforce
