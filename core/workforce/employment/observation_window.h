#pragma once

// Exports keep leavers for some years only. Before that, everyone seems to have stayed.

#include "core/workforce/employment/spells.h"

namespace attrition::workforce {

struct MonthlyExits {
    Date monthStart;
    std::size_t headcount = 0; // employed at any time in the month
    std::size_t exitCount = 0; // without transfers
    std::size_t predictedExitCount = 0;
};

// For each month from the first start date, but at most 40 years back, to the as-of date.
std::vector<MonthlyExits> countMonthlyExits(const EmploymentHistory& history);

// The first snapshot, else the start of the month from which exits occur at a sustained rate.
Date inferWindowStart(const EmploymentHistory& history);

inline Date resolveWindowStart(const EmploymentHistory& history, const ForecastSettings& settings) {
    return settings.windowStart ? *settings.windowStart : inferWindowStart(history);
}

} // namespace attrition::workforce
