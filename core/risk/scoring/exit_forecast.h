#pragma once

// The number of exits that a forecast expects within its horizon.

#include "core/study/study.h"

namespace attrition::risk {

constexpr double predictionIntervalCoverage = 0.9;

struct ExitForecast {
    double expectedCount = 0; // the sum of the current risks
    // The prediction interval. It covers sampling noise and the variation between past horizons.
    double lowerCount = 0;
    double upperCount = 0;
    bool isFromBaseRate = false; // no model beats chance, so everyone counts with the company's rate
};

// Requires the results of a forecast. May train: see refit.h.
ExitForecast forecastExits(const study::Study& study, const ml::TrainedModel& model,
                           const TaskContext& context = {});

} // namespace attrition::risk
