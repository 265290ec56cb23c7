#include "core/workforce/schema_inference/date_inference.h"

#include "core/workforce/column_profiling/column_classification.h"
#include "core/workforce/employment/dates.h"
#include "core/workforce/employment/timeline.h"
#include "core/workforce/lexicon/column_name_patterns.h"

#include <algorithm>
#include <tuple>

namespace attrition::workforce {
namespace {

// The fraction of `rows` that have a date; 0 if `rows` is empty.
double computeFillRate(std::span<const OptionalDate> dates, RowSpan rows) {
    const auto count = std::ranges::count_if(rows, [&](RowIndex row) { return dates[row].has_value(); });
    return static_cast<double>(count) / static_cast<double>(std::max<std::size_t>(rows.size(), 1));
}

// Greater for a likelier hire date. A job or a team is joined on or after the hire date.
std::tuple<bool, bool, bool, double> scoreHireDateColumn(const data::Column& column) {
    double daySum = 0;
    std::size_t dateCount = 0;
    for (std::size_t row = 0; row < column.getRowCount(); ++row) {
        if (const OptionalDate date = column.getDate(row)) {
            daySum += toDayNumber(date);
            ++dateCount;
        }
    }
    const TokenizedText name(column.name);
    return {dateCount * 10 >= column.getRowCount() * 8, !names::matchesOtherTenureName(name),
            names::matchesExplicitHireDateName(name),
            -daySum / static_cast<double>(std::max<std::size_t>(dateCount, 1))};
}

std::size_t selectHireDateColumn(const data::Table& table, std::span<const std::size_t> candidates) {
    return std::ranges::max(candidates, {},
                            [&](std::size_t index) { return scoreHireDateColumn(table.columns[index]); });
}

bool precedesExitsByATenure(const data::Column& column, std::span<const OptionalDate> exitDates) {
    std::vector<double> tenureYears;
    for (std::size_t row = 0; row < exitDates.size(); ++row) {
        if (exitDates[row] && column.getDate(row)) {
            tenureYears.push_back((toDayNumber(exitDates[row]) - toDayNumber(column.getDate(row))) /
                                  daysPerYear);
        }
    }
    if (tenureYears.size() < 10) {
        return false;
    }
    std::ranges::sort(tenureYears);
    // A birth date precedes every exit by many years, and a last payment or login by a few weeks.
    const double shortTenure = tenureYears[tenureYears.size() / 50];
    const double longTenure = tenureYears[tenureYears.size() * 9 / 10];
    return shortTenure >= 0 && shortTenure < 10 && longTenure > 1.25;
}

} // namespace

void excludeExtraDateColumns(const data::Table& table, DatasetSchema& schema) {
    for (const SemanticType semanticType : {SemanticType::HireDate, SemanticType::BirthDate}) {
        std::vector<std::size_t> candidates;
        for (std::size_t index = 0; index < schema.columns.size(); ++index) {
            if (schema.columns[index].semanticType == semanticType) {
                candidates.push_back(index);
            }
        }
        if (candidates.size() < 2) {
            continue;
        }
        const std::size_t selected = semanticType == SemanticType::HireDate
                                         ? selectHireDateColumn(table, candidates)
                                         : candidates.front();
        std::erase(candidates, selected);
        for (const std::size_t index : candidates) {
            schema.columns[index].semanticType = SemanticType::None;
            excludeColumn(schema.columns[index], ExclusionReason::Date,
                          Message("Profile", "“%1” already holds this kind of date.")
                              .arg(table.columns[selected].name));
        }
    }
}

void inferExitDateColumn(const data::Table& table, DatasetSchema& schema) {
    if (!schema.outcome ||
        !std::ranges::contains(table.columns, data::ColumnType::Date, &data::Column::type)) {
        return;
    }
    const Timeline timeline = buildTimeline(table, schema, std::nullopt);
    const auto selectRows = [&](OutcomeLabel label) {
        RowIndices rows = timeline.latestRows;
        std::erase_if(rows, [&](RowIndex row) { return timeline.outcomeLabels[row] != label; });
        return rows;
    };
    const RowIndices leaverRows = selectRows(OutcomeLabel::Left);
    const RowIndices stayerRows = selectRows(OutcomeLabel::Stayed);
    std::optional<std::size_t> bestColumn;
    std::pair<bool, double> bestScore;
    for (std::size_t index = 0; index < table.columns.size() && !leaverRows.empty(); ++index) {
        const SemanticType semanticType = schema.columns[index].semanticType;
        if (table.columns[index].type != data::ColumnType::Date ||
            (semanticType != SemanticType::None && semanticType != SemanticType::ExitDate)) {
            continue;
        }
        const std::vector<OptionalDate> dates = readExitDates(table.columns[index]);
        const double fillRateDifference =
            computeFillRate(dates, leaverRows) - computeFillRate(dates, stayerRows);
        const std::pair candidateScore{semanticType == SemanticType::ExitDate ||
                                           table.columns[index].id == schema.outcome->columnId,
                                       fillRateDifference};
        if ((candidateScore.first || fillRateDifference >= 0.9) &&
            (!bestColumn || candidateScore > bestScore)) {
            bestColumn = index;
            bestScore = candidateScore;
        }
    }
    for (std::size_t index = 0; bestColumn && index < schema.columns.size(); ++index) {
        if (index == *bestColumn || schema.columns[index].semanticType == SemanticType::ExitDate) {
            schema.columns[index].semanticType =
                index == *bestColumn ? SemanticType::ExitDate : SemanticType::None;
        }
    }
}

void inferHireDateColumn(const data::Table& table, DatasetSchema& schema) {
    const auto exitDateColumn = schema.findColumnBySemanticType(SemanticType::ExitDate);
    if (!exitDateColumn || schema.findColumnBySemanticType(SemanticType::HireDate)) {
        return;
    }
    const std::vector<OptionalDate> exitDates = readExitDates(table.columns[*exitDateColumn]);
    const RowIndices rows = makeRowIndices(table.getRowCount());
    std::vector<std::size_t> candidates;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const data::Column& column = table.columns[index];
        if (schema.columns[index].exclusion == ExclusionReason::Date &&
            schema.columns[index].semanticType == SemanticType::None &&
            !names::matchesOtherEventName(TokenizedText(column.name)) &&
            computeFillRate(parseRecordDates(column), rows) >= 0.95 &&
            precedesExitsByATenure(column, exitDates)) {
            candidates.push_back(index);
        }
    }
    if (!candidates.empty()) {
        schema.columns[selectHireDateColumn(table, candidates)] = {
            .encoding = ColumnEncoding::Date,
            .semanticType = SemanticType::HireDate,
            .reason =
                Message("Profile", "Everyone has this date and it precedes each exit, so it is taken as "
                                   "the hire date.")};
    }
}

} // namespace attrition::workforce
