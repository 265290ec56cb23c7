#pragma once

// Chooses the horizon and the landmark dates of a forecast, or explains why the data allow none.

#include "core/workforce/employment/spells.h"
#include "core/workforce/sampling/forecast_period.h"

#include <expected>

namespace attrition::workforce {

struct ForecastPlan {
    ForecastPeriod period;
    std::vector<Date> landmarkDates; // in ascending order; each horizon has ended
    std::vector<Notice> notices;     // on a shortened horizon or a missing back-test
};

struct ForecastProblem {
    Message description; // ends with the nearest valid option
    // That option, if a change of the settings provides one, and a label for its button.
    std::optional<ForecastSettings> alternative;
    Message alternativeLabel;
};

std::expected<ForecastPlan, ForecastProblem> planForecast(const EmploymentHistory& history,
                                                          const ForecastSettings& settings);

} // namespace attrition::workforce
