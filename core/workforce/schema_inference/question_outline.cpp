#include "core/workforce/schema_inference/question_outline.h"

#include "core/workforce/lexicon/column_name_patterns.h"
#include "core/workforce/schema_inference/exit_reason_inference.h"

#include <algorithm>

namespace attrition::workforce {

ForecastOutline outlineForecast(const data::Table& table, const DatasetSchema& schema) {
    const EmploymentHistory history = buildEmploymentHistory(table, schema);
    ForecastOutline outline{.asOfDate = history.asOfDate,
                            .latestDataDate = history.latestDataDate,
                            .windowStart = resolveWindowStart(history, schema.forecast),
                            .inferredWindowStart = inferWindowStart(history),
                            .months = countMonthlyExits(history),
                            .plan = planForecast(history, schema.forecast),
                            .notices = history.notices};
    const Date firstMonth = getMonthStart(
        addMonths(std::min({outline.windowStart, outline.inferredWindowStart, outline.asOfDate}), -12));
    std::erase_if(outline.months, [&](const MonthlyExits& month) { return month.monthStart < firstMonth; });
    for (const EmploymentSpell& spell : history.spells) {
        if (!spell.exitDate) {
            ++outline.currentEmployeeCount;
        } else if (spell.exitDate >= outline.windowStart) {
            outline.predictedExitCount += spell.isPredictedExit ? 1 : 0;
            if (spell.reasonIndex) {
                ++outline.exitCountByReason[schema.forecast.reasons[*spell.reasonIndex].value];
            }
        }
    }
    return outline;
}

bool isOutcomeAmbiguous(const data::Table& table, const DatasetSchema& schema) {
    if (!schema.outcome || !schema.outcome->isComplete()) {
        return true;
    }
    const TokenizedText name(table.getColumn(schema.outcome->columnId).name);
    return names::matchesTargetName(name) && !names::matchesExitName(name);
}

std::vector<std::size_t> listReasonColumnCandidates(const data::Table& table, const DatasetSchema& schema) {
    std::vector<std::size_t> candidates;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const data::Column& column = table.columns[index];
        if (column.id == schema.forecast.reasonColumn ||
            (column.type != data::ColumnType::Date && !schema.columns[index].isIdentifier &&
             column.getLevelCount() > 0 && column.getLevelCount() <= maxReasonCount)) {
            candidates.push_back(index);
        }
    }
    return candidates;
}

std::vector<TemporalKind> getValidTemporalKinds(const ColumnSchema& column) {
    using enum ExclusionReason;
    if (!std::ranges::contains(std::array{None, TargetLeakage, Sensitive, UserChoice, LatestValueOnly},
                               column.exclusion)) {
        return {};
    }
    // Only the data can provide a date to derive from, or a history.
    return {isKnownAtPastDates(column.temporalKind) ? column.temporalKind : TemporalKind::Static,
            TemporalKind::LatestValueOnly, TemporalKind::PostExit};
}

} // namespace attrition::workforce
