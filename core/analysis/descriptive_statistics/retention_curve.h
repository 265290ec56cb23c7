#pragma once

// The Kaplan-Meier estimate (1958) of retention by years of tenure, with Greenwood's interval. Current
// employees are right-censored at their tenure. In panel data an employee enters the risk set at the tenure
// of their first row (left truncation), since exits before the observation window are not recorded. With one
// row per employee that correction is impossible, so the curve overestimates retention if early leavers are
// missing.

#include "core/analysis/descriptive_statistics/grouping.h"
#include "core/ml/metrics/confidence_interval.h"

namespace attrition::analysis {

struct RetentionStep {
    double tenureYears = 0;
    double survivalProbability = 1;
    ml::ConfidenceInterval interval{1, 1};
};

// One curve for each group, from 0 years to the last tenure with a reportable risk set. `tenure` holds years
// for each row of `workforce`.
std::vector<std::vector<RetentionStep>> computeRetentionCurves(const workforce::Workforce& workforce,
                                                               std::span<const double> tenure,
                                                               const Grouping& grouping);

} // namespace attrition::analysis
