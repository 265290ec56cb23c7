#include "core/data/import/table_layout.h"

#include "core/base/error.h"
#include "core/data/formats/import_limits.h"
#include "core/data/parsing/cell_text.h"
#include "core/data/parsing/date_parser.h"
#include "core/data/parsing/number_parser.h"

#include <map>
#include <set>

namespace attrition::data {
namespace {

constexpr std::size_t maxHeaderRows = 4;

struct ColumnSample {
    std::size_t nonMissingCount = 0;
    std::size_t numericCount = 0;
    std::size_t yearCount = 0;
    std::map<std::string_view, std::size_t> textCounts;

    [[nodiscard]] bool isNumeric() const { return numericCount > 0 && numericCount * 2 >= nonMissingCount; }
    [[nodiscard]] bool isCategorical() const {
        return !isNumeric() && textCounts.size() * 2 <= nonMissingCount;
    }
};

// Longer text is no number, date or marker, and is not worth normalizing.
constexpr std::size_t maxValueBytes = 256;

bool isMissingMarker(std::string_view cell) {
    return cell.size() <= maxValueBytes &&
           classifyMissingMarker(normalizeCellText(cell)) != MissingMarker::None;
}

bool isYear(std::string_view cell) {
    return cell.size() == 4 && (cell.starts_with("19") || cell.starts_with("20")) &&
           std::ranges::all_of(cell, isDigit);
}

bool haveEqualCells(const RawRow& left, const RawRow& right) {
    return left.size() == right.size() && left.getExcerpt() == right.getExcerpt();
}

// Samples the rows below `topRow`, excluding duplicates of that row.
std::vector<ColumnSample> sampleColumnsBelow(std::span<const RawRow> rows, std::size_t topRow) {
    std::vector<ColumnSample> columns(std::ranges::max(rows, {}, &RawRow::size).size());
    for (const RawRow& row : rows.subspan(topRow + 1)) {
        if (row.hasUnclosedQuote || (row[0] == rows[topRow][0] && haveEqualCells(row, rows[topRow]))) {
            continue;
        }
        for (std::size_t index = 0; index < row.size(); ++index) {
            ColumnSample& column = columns[index];
            if (isNumberOrDate(row[index])) {
                ++column.nonMissingCount;
                ++column.numericCount;
                column.yearCount += isYear(row[index]) ? 1 : 0;
            } else if (!isMissingMarker(row[index])) {
                ++column.nonMissingCount;
                ++column.textCounts[row[index]];
            }
        }
    }
    return columns;
}

struct HeaderVotes {
    std::size_t dataVotes = 0;
    std::size_t textOverNumericVotes = 0;
    std::size_t unseenTextVotes = 0;

    [[nodiscard]] bool isDataRow() const { return dataVotes > textOverNumericVotes + unseenTextVotes; }
    [[nodiscard]] bool isHeaderRow() const { return dataVotes == 0 && textOverNumericVotes > 0; }
};

// `selfCount` is 1 if `row` itself is in the sample.
HeaderVotes countHeaderVotes(const RawRow& row, const std::vector<ColumnSample>& columns,
                             std::size_t selfCount) {
    HeaderVotes votes;
    for (std::size_t index = 0; index < row.size(); ++index) {
        const std::string_view cell = row[index];
        const ColumnSample& column = columns[index];
        if (column.nonMissingCount == 0 || isMissingMarker(cell)) {
            continue;
        }
        const auto found = column.textCounts.find(cell);
        if (isNumberOrDate(cell)) {
            // A year can be the name of a column of annual values.
            const bool isYearHeader = isYear(cell) && column.yearCount * 2 < column.numericCount;
            votes.dataVotes += column.isNumeric() && !isYearHeader ? 1 : 0;
        } else if (found != column.textCounts.end() && found->second > selfCount) {
            ++votes.dataVotes;
        } else if (column.isNumeric()) {
            ++votes.textOverNumericVotes;
        } else if (column.isCategorical()) {
            ++votes.unseenTextVotes;
        }
    }
    return votes;
}

std::size_t countDistinctCells(const RawRow& row) {
    std::set<std::string_view> cells{{}};
    for (std::size_t index = 0; index < row.size(); ++index) {
        cells.insert(row[index]);
    }
    return cells.size() - 1;
}

std::size_t computeRowMedian(std::span<const RawRow> rows, const auto& projection) {
    std::vector<std::size_t> values;
    for (const RawRow& row : rows) {
        values.push_back(std::invoke(projection, row));
    }
    std::ranges::sort(values);
    return values[values.size() / 2];
}

// Title and metadata rows have few non-empty cells.
std::size_t findFirstWideRow(std::span<const RawRow> rows) {
    const std::size_t medianCount = computeRowMedian(rows, &RawRow::getNonEmptyCount);
    const auto isWide = [&](const RawRow& row) { return row.getNonEmptyCount() * 2 > medianCount; };
    return static_cast<std::size_t>(std::ranges::find_if(rows, isWide) - rows.begin());
}

// Metadata rows ("Printed on", a date) can be as wide as a narrow table, but a wider header row follows them.
std::size_t skipPreamble(std::span<const RawRow> rows, std::size_t topRow) {
    constexpr std::size_t maxPreambleRows = 20;
    for (std::size_t nextRow = topRow + 1; nextRow + 1 < std::min(rows.size(), topRow + maxPreambleRows);
         ++nextRow) {
        if (rows[nextRow].getNonEmptyCount() > rows[topRow].getNonEmptyCount()) {
            const bool isHeader =
                countDistinctCells(rows[nextRow]) == rows[nextRow].getNonEmptyCount() &&
                countHeaderVotes(rows[nextRow], sampleColumnsBelow(rows, nextRow), 0).isHeaderRow();
            return isHeader ? nextRow : topRow;
        }
    }
    return topRow;
}

// In a multi-row header (group names, names, units), the row with the most distinct cells holds the names.
void findHeader(std::span<const RawRow> rows, std::size_t topRow, const std::vector<ColumnSample>& columns,
                TableLayout& layout) {
    layout.headerRow = topRow;
    for (layout.firstDataRow = topRow + 1;
         layout.firstDataRow + 1 < std::min(rows.size(), topRow + maxHeaderRows + 1); ++layout.firstDataRow) {
        const RawRow& row = rows[layout.firstDataRow];
        if (row.hasUnclosedQuote || !countHeaderVotes(row, columns, 1).isHeaderRow()) {
            break;
        }
        if (countDistinctCells(row) > countDistinctCells(rows[*layout.headerRow])) {
            layout.headerRow = layout.firstDataRow;
        }
    }
}

std::size_t findRowByLine(std::span<const RawRow> rows, std::uint32_t line) {
    const auto found = std::ranges::find(rows, line, &RawRow::line);
    if (found == rows.end()) {
        throw UserError(Message("Import", "Line %1 cannot be the header: it is empty, or not among the first "
                                          "%2 rows.")
                            .arg(std::to_string(line))
                            .arg(layoutSampleSize));
    }
    return static_cast<std::size_t>(found - rows.begin());
}

// A name in a cell merged across two rows is stored in the upper row.
QString readColumnName(std::span<const RawRow> rows, std::size_t headerRow, std::size_t column) {
    const bool isMerged = headerRow > 0 && rows[headerRow - 1].line + 1 == rows[headerRow].line &&
                          rows[headerRow - 1].getNonEmptyCount() > 1 && rows[headerRow][column].empty();
    return toQString(normalizeCellText(rows[isMerged ? headerRow - 1 : headerRow][column]));
}

void fillLayoutColumns(std::span<const RawRow> rows, const std::vector<ColumnSample>& columns,
                       TableLayout& layout) {
    const auto dataRows = rows.subspan(layout.firstDataRow);
    const std::size_t medianCount = dataRows.empty() ? 0 : computeRowMedian(dataRows, &RawRow::fieldCount);
    const std::size_t headerFieldCount = layout.headerRow ? rows[*layout.headerRow].fieldCount : medianCount;
    layout.fieldCount = std::max(headerFieldCount, medianCount);
    const std::size_t columnCount =
        headerFieldCount > 0 ? std::min(headerFieldCount, limits::maxColumns) : columns.size();
    for (std::size_t index = 0; index < columnCount; ++index) {
        const auto nonEmptyCount = static_cast<std::size_t>(
            std::ranges::count_if(dataRows, [&](const RawRow& row) { return !row[index].empty(); }));
        layout.columnNames.append(layout.headerRow ? readColumnName(rows, *layout.headerRow, index)
                                                   : QString());
        layout.holdsValues.push_back(index < columns.size() && columns[index].isNumeric());
        layout.isDense.push_back(
            nonEmptyCount > 0 &&
            dataRows.size() - nonEmptyCount <=
                std::max(dataRows.size() / 20, std::min<std::size_t>(nonEmptyCount / 2, 2)));
    }
}

} // namespace

bool isNumberOrDate(std::string_view cell) {
    const std::string text =
        cell.size() <= maxValueBytes && hasDigit(cell) ? normalizeCellText(cell) : std::string();
    return parseNumber(text) || parseDate(text);
}

TableLayout detectTableLayout(std::span<const RawRow> rows, std::optional<std::uint32_t> headerLine) {
    const bool hasHeaderOverride = headerLine.value_or(0) > 0;
    const std::size_t topRow =
        hasHeaderOverride ? findRowByLine(rows, *headerLine) : skipPreamble(rows, findFirstWideRow(rows));
    const std::vector<ColumnSample> columns = sampleColumnsBelow(rows, topRow);
    TableLayout layout{.firstDataRow = topRow};
    if (hasHeaderOverride) {
        layout = {.headerRow = topRow, .firstDataRow = topRow + 1};
    } else if (!headerLine && !countHeaderVotes(rows[topRow], columns, 0).isDataRow()) {
        findHeader(rows, topRow, columns, layout);
    }
    fillLayoutColumns(rows, columns, layout);
    return layout;
}

} // namespace attrition::data
