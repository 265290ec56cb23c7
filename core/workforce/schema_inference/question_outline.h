#pragma once

// What the user needs to judge the question that a schema asks, before any row is sampled.

#include "core/workforce/employment/observation_window.h"
#include "core/workforce/sampling/forecast_plan.h"

#include <QHash>

namespace attrition::workforce {

struct ForecastOutline {
    Date asOfDate;
    Date latestDataDate; // the as-of date without the user's override
    Date windowStart;
    Date inferredWindowStart;
    std::vector<MonthlyExits> months; // from a year before the earlier window start; never empty
    std::size_t currentEmployeeCount = 0;
    // These count the exits in the observation window.
    std::size_t predictedExitCount = 0;
    QHash<QString, std::size_t> exitCountByReason; // by ExitReason::value

    std::expected<ForecastPlan, ForecastProblem> plan;
    std::vector<Notice> notices; // of the spells
};

// Requires `schema.allowsForecast`. Scans the table.
ForecastOutline outlineForecast(const data::Table& table, const DatasetSchema& schema);

// Whether the outcome is missing, is incomplete, or rests only on a column name such as "Target".
bool isOutcomeAmbiguous(const data::Table& table, const DatasetSchema& schema);

// The indices of the columns that can be ForecastSettings::reasonColumn.
std::vector<std::size_t> listReasonColumnCandidates(const data::Table& table, const DatasetSchema& schema);

// The kinds that the user may assign to `column` in a forecast. Empty if no kind would make it a feature.
std::vector<TemporalKind> getValidTemporalKinds(const ColumnSchema& column);

} // namespace attrition::workforce
