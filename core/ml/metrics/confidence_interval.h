#pragma once

// 95% confidence intervals. The rows of one group (an entity, or duplicates) count as one observation.

#include "core/base/rows.h"

#include <cstdint>
#include <span>
#include <vector>

namespace attrition::ml {

constexpr double z95 = 1.959964;

struct ConfidenceInterval {
    double lower = 0;
    double upper = 0;
};

// Wilson's score interval for a `proportion` observed in `trialCount` independent trials.
ConfidenceInterval computeWilsonInterval(double proportion, double trialCount);

// Each row's influence on the AUC (DeLong, DeLong and Clarke-Pearson, 1988). The difference between two
// models' influence values gives the standard error of the difference between their AUCs.
std::vector<double> computeAucInfluence(std::span<const float> scores, std::span<const Label> labels);

// The standard error of a statistic from each row's `influence`, clustered by `groups`.
double computeStandardError(std::span<const double> influence, std::span<const std::uint32_t> groups);

// Symmetric on the log-odds scale, so it stays within 0 and 1.
ConfidenceInterval computeLogitInterval(double estimate, double standardError);

} // namespace attrition::ml
