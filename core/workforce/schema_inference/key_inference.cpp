#include "core/workforce/schema_inference/key_inference.h"

#include "core/base/parallel.h"
#include "core/workforce/column_profiling/association.h"
#include "core/workforce/column_profiling/column_classification.h"
#include "core/workforce/employment/dates.h"
#include "core/workforce/employment/id_keys.h"
#include "core/workforce/employment/timeline.h"
#include "core/workforce/lexicon/column_name_patterns.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace attrition::workforce {
namespace {

constexpr std::size_t keySampleRowCount = 5000;

// Samples keys and returns all of their rows, so that repeated keys stay repeated in the sample.
template <typename KeyFunction>
RowIndices sampleRowsByKey(std::size_t rowCount, const KeyFunction& getKey) {
    const std::size_t stride = rowCount / keySampleRowCount + 1;
    RowIndices rows = makeRowIndices(rowCount);
    std::erase_if(rows, [&](RowIndex row) { return static_cast<std::size_t>(getKey(row)) % stride != 0; });
    return rows;
}

// Detects a repeated ID whose name is not in the lexicon: it functionally determines most other columns.
bool isRepeatedIdColumn(const data::Table& table, std::size_t index) {
    const data::Column& column = table.columns[index];
    if (column.type == data::ColumnType::Date || column.getLevelCount() < 30 ||
        column.getLevelCount() * 3 > column.getRowCount() * 2 ||
        column.getLevelCount() * 150 < column.getRowCount() ||
        names::matchesAmountName(TokenizedText(column.name))) {
        return false;
    }
    const RowIndices rows =
        sampleRowsByKey(column.getRowCount(), [&](RowIndex row) { return column.getLevel(row); });
    constexpr std::size_t maxComparedColumns = 40;
    std::size_t nonConstantCount = 0;
    std::size_t determinedCount = 0;
    for (std::size_t otherIndex = 0; otherIndex < std::min(table.columns.size(), maxComparedColumns);
         ++otherIndex) {
        if (otherIndex != index && table.columns[otherIndex].getLevelCount() > 1) {
            ++nonConstantCount;
            determinedCount +=
                computeGoodmanKruskalLambda(column, table.columns[otherIndex], rows) >= 0.99 ? 1 : 0;
        }
    }
    return determinedCount >= 3 && determinedCount * 2 >= nonConstantCount;
}

// Whether each value of `column` occurs in several periods but once per period, far beyond chance.
bool isUniquePerPeriod(const data::Column& column, const data::Column& periodColumn) {
    RowIndices rows =
        sampleRowsByKey(column.getRowCount(), [&](RowIndex row) { return column.getLevel(row); });
    std::erase_if(rows, [&](RowIndex row) { return column.isMissing(row) || periodColumn.isMissing(row); });
    const auto countEqualPairs = [&](const auto& getKey) {
        std::ranges::sort(rows, {}, getKey);
        double pairCount = 0;
        for (std::size_t position = 1, runLength = 0; position < rows.size(); ++position) {
            runLength = getKey(rows[position]) == getKey(rows[position - 1]) ? runLength + 1 : 0;
            pairCount += static_cast<double>(runLength);
        }
        return pairCount;
    };
    const double expectedCount = countEqualPairs([&](RowIndex row) { return column.getLevel(row); }) *
                                 countEqualPairs([&](RowIndex row) { return periodColumn.getLevel(row); }) /
                                 std::max(1.0, countEqualPairs([](RowIndex) { return 0; }));
    const double collisionCount = countEqualPairs(
        [&](RowIndex row) { return std::pair(column.getLevel(row), periodColumn.getLevel(row)); });
    return expectedCount >= 12 && collisionCount * 20 <= expectedCount;
}

// In a table with a row per employee per period, the column that forms a key with the period.
std::optional<std::size_t> findPanelIdColumn(const data::Table& table, const DatasetSchema& schema) {
    std::vector<const data::Column*> periodColumns;
    for (const data::Column& column : table.columns) {
        if (column.getLevelCount() > 1 && column.getLevelCount() * 10 <= column.getRowCount() &&
            (column.type == data::ColumnType::Date || names::matchesPeriodName(TokenizedText(column.name)))) {
            periodColumns.push_back(&column);
        }
    }
    std::optional<std::size_t> bestColumn;
    std::tuple<bool, bool, std::size_t> bestScore;
    for (std::size_t index = 0; index < table.columns.size() && !periodColumns.empty(); ++index) {
        const data::Column& column = table.columns[index];
        const TokenizedText name(column.name);
        if (column.getLevelCount() < 20 || column.getLevelCount() * 5 > column.getRowCount() * 4 ||
            (column.hasNumericValues() && !isIntegerColumn(column)) || names::matchesAmountName(name) ||
            schema.columns[index].semanticType != SemanticType::None ||
            std::ranges::none_of(periodColumns, [&](const data::Column* period) {
                return isUniquePerPeriod(column, *period);
            })) {
            continue;
        }
        if (const std::tuple score{!names::matchesOtherEntityName(name), names::matchesCodeName(name),
                                   column.getLevelCount()};
            !bestColumn || score > bestScore) {
            bestColumn = index;
            bestScore = score;
        }
    }
    return bestColumn;
}

// Large, nearly unique integers. In the first column, these are an ID with a few duplicates.
bool isNearUniqueNumericId(const data::Column& column) {
    if (column.type != data::ColumnType::Number || column.getLevelCount() < 100 ||
        column.getLevelCount() * 10 < column.getRowCount() * 8 ||
        names::matchesAmountName(TokenizedText(column.name))) {
        return false;
    }
    return isIntegerColumn(column) && column.getLevelValue(column.getLevelCount() / 2) >= 1e6;
}

bool containsFullNames(const data::Column& column) {
    const RowIndices sample = sampleEvenly(column.levelRawIndices, 100);
    const auto multiWordCount = std::ranges::count_if(
        sample, [&](RowIndex index) { return column.getRawValue(index).trimmed().contains(u' '); });
    return static_cast<std::size_t>(multiWordCount) * 10 >= sample.size() * 9;
}

// Among the rows after each employee's first, the fraction with a value that is new for that employee.
double computeValueChangeRate(const data::Column& column, std::span<const std::uint32_t> employeeIndices,
                              RowSpan rows) {
    std::vector<std::pair<std::uint32_t, std::int32_t>> pairs;
    for (const RowIndex row : rows) {
        pairs.emplace_back(employeeIndices[row], column.getLevel(row));
    }
    std::ranges::sort(pairs);
    double repeatCount = 0;
    double changeCount = 0;
    for (std::size_t position = 1; position < pairs.size(); ++position) {
        if (pairs[position].first == pairs[position - 1].first) {
            ++repeatCount;
            changeCount += pairs[position].second != pairs[position - 1].second ? 1 : 0;
        }
    }
    return repeatCount > 0 ? changeCount / repeatCount : 0;
}

bool isRecordDateCandidate(const data::Column& column, const ColumnSchema& columnSchema) {
    return columnSchema.exclusion != ExclusionReason::Outcome &&
           columnSchema.exclusion != ExclusionReason::Empty && !columnSchema.isIdentifier &&
           (columnSchema.semanticType == SemanticType::None ||
            columnSchema.semanticType == SemanticType::ReviewDate) &&
           (column.type == data::ColumnType::Date || names::matchesPeriodName(TokenizedText(column.name)));
}

std::optional<std::size_t> findRecordDateColumn(const data::Table& table, const DatasetSchema& schema,
                                                std::span<const std::uint32_t> employeeIndices,
                                                bool isPanelData) {
    const RowIndices rows =
        sampleRowsByKey(employeeIndices.size(), [&](RowIndex row) { return employeeIndices[row]; });
    std::optional<std::size_t> bestColumn;
    std::tuple<bool, bool, double> bestScore;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const data::Column& column = table.columns[index];
        if (!isRecordDateCandidate(column, schema.columns[index])) {
            continue;
        }
        const bool matchesName = names::matchesRecordDateName(TokenizedText(column.name));
        const double changeRate = computeValueChangeRate(column, employeeIndices, rows);
        // With one row per employee, many rows share a record date; a near-unique date is not one.
        const bool isPlausible =
            isPanelData ? changeRate >= (matchesName ? 0.02 : 0.9)
                        : matchesName && column.type == data::ColumnType::Date &&
                              (changeRate >= 0.9 || column.getLevelCount() * 10 <= column.getRowCount());
        if (!isPlausible) {
            continue;
        }
        const bool hasValidDates = findLatestDate(parseRecordDates(column)).has_value();
        if (const std::tuple candidateScore{hasValidDates, matchesName, changeRate};
            !bestColumn || candidateScore > bestScore) {
            bestColumn = index;
            bestScore = candidateScore;
        }
    }
    return bestColumn;
}

} // namespace

std::optional<std::size_t> inferEmployeeIdColumn(const data::Table& table, const DatasetSchema& schema) {
    std::optional<std::size_t> bestColumn;
    IdKind bestKind = IdKind::RowCounter;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        if (schema.columns[index].exclusion == ExclusionReason::Id) {
            if (const IdKind kind = inferIdKind(table.columns[index]); kind > bestKind) {
                bestColumn = index;
                bestKind = kind;
            }
        }
    }
    if (bestKind == IdKind::EmployeeId) {
        return bestColumn;
    }
    const bool hasRepeatedId = bestColumn && table.columns[*bestColumn].getLevelCount() < table.getRowCount();
    if (const auto panelIdColumn = hasRepeatedId ? std::nullopt : findPanelIdColumn(table, schema)) {
        return panelIdColumn;
    }
    constexpr std::size_t leadingColumnCount = 3;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const data::Column& column = table.columns[index];
        const bool isFullName = schema.columns[index].exclusion == ExclusionReason::Name &&
                                containsFullNames(column) &&
                                names::matchesPersonalName(TokenizedText(column.name));
        if ((isFullName && !bestColumn && column.getLevelCount() == column.getRowCount()) ||
            (!hasRepeatedId && (isFullName || (!bestColumn && index < leadingColumnCount)) &&
             schema.columns[index].exclusion != ExclusionReason::Outcome &&
             isRepeatedIdColumn(table, index))) {
            return index;
        }
    }
    return !bestColumn && !table.columns.empty() && schema.columns[0].isUsed() &&
                   isNearUniqueNumericId(table.columns[0])
               ? 0
               : bestColumn;
}

void inferPeriodColumns(const data::Table& table, DatasetSchema& schema) {
    const std::vector<std::uint32_t> employeeIndices = assignIdIndices(table, schema.employeeIdColumn);
    const std::size_t employeeCount = employeeIndices.empty() ? 0 : std::ranges::max(employeeIndices) + 1;
    const auto isPanelCount = [&](std::size_t count) { return count * 5 <= employeeIndices.size() * 4; };
    const bool isPanelData = isPanelCount(employeeCount);
    const auto recordDateColumn = findRecordDateColumn(table, schema, employeeIndices, isPanelData);
    if (!recordDateColumn) {
        return;
    }
    // Any date differs between two employees who share an ID, so an unshared date needs other evidence of a
    // panel.
    if (const data::Column& column = table.columns[*recordDateColumn];
        column.getLevelCount() * 5 > column.getRowCount() &&
        !names::matchesRecordDateName(TokenizedText(column.name)) &&
        !isPanelCount(buildTimeline(table, schema).latestRows.size())) {
        return;
    }
    schema.columns[*recordDateColumn].semanticType = SemanticType::RecordDate;
    excludeColumn(
        schema.columns[*recordDateColumn], ExclusionReason::RecordDate,
        Message("Profile", "It says when a row was recorded: it orders a person’s rows and never predicts."));
    if (!isPanelData) {
        return;
    }
    const RowIndices rows = sampleEvenly(makeRowIndices(table.getRowCount()), keySampleRowCount);
    parallelFor(table.columns.size(), [&](std::size_t index) {
        const data::Column& column = table.columns[index];
        if (schema.columns[index].isUsed() &&
            (names::matchesPeriodName(TokenizedText(column.name)) ||
             computeGoodmanKruskalLambda(table.columns[*recordDateColumn], column, rows) >= 0.98)) {
            excludeColumn(schema.columns[index], ExclusionReason::RecordDate,
                          Message("Profile", "Like “%1”, it only says when a row was recorded.")
                              .arg(table.columns[*recordDateColumn].name));
        }
    });
}

} // namespace attrition::workforce
