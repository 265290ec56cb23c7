#pragma once

#include "core/workforce/sampling/workforce.h"

#include <vector>

namespace attrition::risk {

// Returns up to `maxCount` representative values of a feature in ascending order: evenly spaced quantiles
// with the extremes trimmed, or the most frequent levels. A quantile that under five employees share is
// rounded, and such a level is excluded.
std::vector<double> buildValueGrid(const workforce::Workforce& workforce, std::size_t featureIndex,
                                   std::size_t maxCount);

} // namespace attrition::risk
