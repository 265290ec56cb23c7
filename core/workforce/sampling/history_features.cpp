#include "core/workforce/sampling/history_features.h"

#include "core/data/dataset/column_operations.h"
#include "core/workforce/employment/dates.h"
#include "core/workforce/lexicon/temporal_names.h"
#include "core/workforce/sampling/team_features.h"

namespace attrition::workforce {
namespace {

using DatedRows = std::span<const data::DatedRow>;

// A history starts somewhere, so longer intervals are known only at late landmarks.
constexpr double maxMonthsSinceChange = 48;

double findLatestValue(const data::Column& column, DatedRows rows) {
    const RowIndex row = data::findLatestFilledRow(column, rows);
    return row == data::noRow ? unknownValue : column.getValue(row);
}

// Per row; for an event log, per month of employment.
double computeRecentMean(const data::ColumnHistory& history, DatedRows rows, Date date, OptionalDate hireDate,
                         int monthCount) {
    const Date startDate = addMonths(date, -monthCount);
    double sum = 0;
    double count = 0;
    for (auto entry = rows.rbegin(); entry != rows.rend() && entry->date > startDate; ++entry) {
        if (!history.values->isMissing(entry->row)) {
            sum += history.values->getValue(entry->row);
            ++count;
        }
    }
    if (history.isEventLog) {
        return sum / std::max(1.0, 12 * computeYearsBetween(std::max(startDate, hireDate.value_or(startDate)),
                                                            date));
    }
    return count > 0 ? sum / count : unknownValue;
}

// The date of the first of the latest rows that hold one value; nullopt if no earlier value is known.
OptionalDate findLastChangeDate(const data::Column& column, DatedRows rows) {
    std::optional<data::DatedRow> later;
    for (const data::DatedRow& entry : rows | std::views::reverse) {
        if (column.isMissing(entry.row)) {
            continue;
        }
        if (later && column.getLevel(entry.row) != column.getLevel(later->row)) {
            return later->date;
        }
        later = entry;
    }
    return std::nullopt;
}

bool hasAnyChange(const data::ColumnHistory& history, Date asOfDate) {
    return std::ranges::any_of(
        std::views::iota(0U, static_cast<std::uint32_t>(history.index->getKeyCount())),
        [&](std::uint32_t key) {
            return findLastChangeDate(*history.values, history.index->getRowsAsOf(key, asOfDate)).has_value();
        });
}

double computeHistoryValue(const data::ColumnHistory& history, DatedRows rows, Date date,
                           OptionalDate hireDate, FeatureTransform transform) {
    const data::Column& column = *history.values;
    const auto findValueAYearAgo = [&] {
        return findLatestValue(column, data::PointInTimeIndex::truncateAfter(rows, addMonths(date, -12)));
    };
    switch (transform) {
    case FeatureTransform::MeanOf3Months:
        return computeRecentMean(history, rows, date, hireDate, 3);
    case FeatureTransform::MeanOf12Months:
        return computeRecentMean(history, rows, date, hireDate, 12);
    case FeatureTransform::Change:
        return findLatestValue(column, rows) - findValueAYearAgo();
    case FeatureTransform::PayRise: {
        const double earlierPay = findValueAYearAgo();
        return earlierPay > 0 ? 100 * (findLatestValue(column, rows) / earlierPay - 1) : unknownValue;
    }
    case FeatureTransform::MonthsSinceChange: {
        if (rows.empty() && !(history.isEventLog && hireDate)) {
            return unknownValue;
        }
        const OptionalDate changeDate =
            history.isEventLog && !rows.empty() ? rows.back().date : findLastChangeDate(column, rows);
        const Date startDate = changeDate ? *changeDate : hireDate ? *hireDate : rows.front().date;
        return std::clamp(std::round(12 * computeYearsBetween(startDate, date)), 0.0, maxMonthsSinceChange);
    }
    case FeatureTransform::Value:
    case FeatureTransform::RelativePay:
    case FeatureTransform::TeamSize:
    case FeatureTransform::TeamExitRate:
        break;
    }
    return findLatestValue(column, rows);
}

} // namespace

std::vector<FeatureTransform> chooseTransforms(const data::Table& table, const DatasetSchema& schema,
                                               const EmploymentHistory& history, std::size_t column) {
    using enum FeatureTransform;
    const ColumnSchema& columnSchema = schema.columns[column];
    const TokenizedText name(table.columns[column].name);
    const bool isNumber = columnSchema.encoding == ColumnEncoding::Number;
    const bool hasHistory = columnSchema.getTemporalKind() == TemporalKind::TimeVarying;
    const data::ColumnHistory columnHistory = getColumnHistory(table, history, column);
    if (hasHistory && isNumber && columnHistory.isEventLog) {
        return {columnHistory.values->getLevelCount() == 1 ? MonthsSinceChange : MeanOf3Months,
                MeanOf12Months};
    }
    if (isNumber && names::matchesPayName(name)) {
        return hasHistory ? std::vector{RelativePay, PayRise} : std::vector{RelativePay};
    }
    if (hasHistory && names::matchesGradeName(name)) {
        // Without a single promotion, the interval would be tenure under another name.
        return hasAnyChange(columnHistory, history.asOfDate) ? std::vector{Value, MonthsSinceChange}
                                                             : std::vector{Value};
    }
    if (!hasHistory || !isNumber) {
        return {Value};
    }
    // A monthly amount is noisy, so its means matter; for a rating, its change does.
    if (columnHistory.periodMonths == 1 &&
        (names::matchesActivityName(name) || table.findJoin(column) != nullptr ||
         history.computeChangeRate(table.columns[column]) >= 0.4)) {
        return {Value, MeanOf3Months, MeanOf12Months};
    }
    return {Value, Change};
}

Message describeTransform(const data::Column& column, FeatureTransform transform) {
    switch (transform) {
    case FeatureTransform::RelativePay:
        return Message("Forecast", "%1 against peers").arg(column.name);
    case FeatureTransform::PayRise:
        return Message("Forecast", "%1: yearly rise above the usual one (%)").arg(column.name);
    case FeatureTransform::Change:
        return Message("Forecast", "%1: change in a year").arg(column.name);
    case FeatureTransform::MonthsSinceChange:
        return column.getLevelCount() == 1
                   ? Message("Forecast", "%1: months since the last").arg(column.name)
                   : Message("Forecast", "Months since hire or promotion (%1)").arg(column.name);
    case FeatureTransform::TeamSize:
        return Message("Forecast", "%1: headcount").arg(column.name);
    case FeatureTransform::TeamExitRate:
        return Message("Forecast", "%1: last year’s exits against the company’s").arg(column.name);
    case FeatureTransform::MeanOf3Months:
        return Message("Forecast", "%1: 3-month average").arg(column.name);
    case FeatureTransform::MeanOf12Months:
        return Message("Forecast", "%1: 12-month average").arg(column.name);
    case FeatureTransform::Value:
        break;
    }
    return Message::fromVerbatim(column.name.toStdString());
}

data::ColumnHistory getColumnHistory(const data::Table& table, const EmploymentHistory& history,
                                     std::size_t column) {
    return data::findJoinedHistory(table, column)
        .value_or(data::ColumnHistory{&table.columns[column], &history.records, history.employeeIndices,
                                      history.periodMonths});
}

JoinedColumnAsOf::JoinedColumnAsOf(const data::Table& combinedTable, const DatasetSchema& combinedSchema,
                                   const EmployeeSamples& samples, std::size_t column)
    : schema{.columns = {combinedSchema.columns[column]}} {
    const data::ColumnHistory history = data::findJoinedHistory(combinedTable, column).value();
    RowIndices rows(samples.size());
    for (const auto [row, tableRow, date] : std::views::zip(rows, samples.tableRows, samples.dates)) {
        row = data::findLatestFilledRow(*history.values, history.getRowsAsOf(tableRow, *date));
    }
    data::Column& values = table.columns.emplace_back(data::selectRows(*history.values, rows));
    values.id = combinedTable.columns[column].id;
    values.name = combinedTable.columns[column].name;
}

ColumnReader JoinedColumnAsOf::makeReader() const {
    return {table, schema, makeRowIndices(table.getRowCount()), {}, {}, std::nullopt};
}

std::vector<double> readHistoryFeature(const data::Table& table, const DatasetSchema& schema,
                                       const EmploymentHistory& history, const EmployeeSamples& samples,
                                       std::size_t column, FeatureTransform transform) {
    if (isTeamTransform(transform)) {
        return readTeamFeature(table.columns[column], history, samples, transform);
    }
    const data::ColumnHistory columnHistory = getColumnHistory(table, history, column);
    const bool isOwnColumn = columnHistory.values == &table.columns[column];
    const auto hireDateColumn = schema.findColumnBySemanticType(SemanticType::HireDate);
    std::vector<double> values(samples.size(), unknownValue);
    if (transform != FeatureTransform::MonthsSinceChange && !columnHistory.values->hasNumericValues()) {
        return values;
    }
    for (std::size_t sample = 0; sample < values.size(); ++sample) {
        const RowIndex row = samples.tableRows[sample];
        const data::DatedRow onlyRow{samples.dates[sample].value(), row};
        const DatedRows rows = columnHistory.getRowsAsOf(row, onlyRow.date);
        values[sample] = computeHistoryValue(
            columnHistory, rows.empty() && isOwnColumn ? DatedRows(&onlyRow, 1) : rows, onlyRow.date,
            hireDateColumn ? table.columns[*hireDateColumn].getDate(row) : std::nullopt, transform);
    }
    return values;
}

void rewindDurations(std::span<double> values, const data::Table& table, const DatasetSchema& schema,
                     const EmploymentHistory& history, const EmployeeSamples& samples, std::size_t column) {
    const ColumnSchema& columnSchema = schema.columns[column];
    if (columnSchema.encoding != ColumnEncoding::Number ||
        columnSchema.getTemporalKind() != TemporalKind::DerivedFromDate) {
        return;
    }
    const auto exitDateColumn = schema.findColumnBySemanticType(SemanticType::ExitDate);
    const Date exportDate = std::max(history.asOfDate, history.latestDataDate);
    for (std::size_t sample = 0; sample < values.size(); ++sample) {
        const RowIndex row = samples.tableRows[sample];
        const Date date = samples.dates[sample].value();
        Date valueDate = exportDate;
        if (!history.records.empty()) {
            const DatedRows rows = history.records.getRowsAsOf(history.employeeIndices[row], date);
            valueDate = rows.empty() ? date : rows.back().date;
        } else if (exitDateColumn && columnSchema.isFrozenAtExit) {
            valueDate =
                std::min(exportDate, table.columns[*exitDateColumn].getDate(row).value_or(exportDate));
        }
        // Unrounded, only leavers would have fractions, which a tree can find.
        values[sample] =
            std::round(values[sample] - computeYearsBetween(date, valueDate) * columnSchema.unitsPerYear);
    }
}

} // namespace attrition::workforce
