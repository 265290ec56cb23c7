#pragma once

// Detects distribution shift between a new file and the training data with the population stability index
// over ten bins plus a missing-value bin. A feature has drifted when the index is both large and
// statistically significant for the file size. The test is univariate, so it misses changes in the dependence
// between features.

#include "core/workforce/sampling/workforce.h"

#include <vector>

namespace attrition::risk {

struct FeatureDrift {
    std::size_t featureIndex = 0;
    double stabilityIndex = 0;
    Message description; // describes the largest change
};

// Sorted by descending stability index. A roster contains no past leavers, so a feature that matches either
// the whole training table or its active employees has not drifted. In a forecast, neither has a
// tenure or an age that has only grown by the `elapsedYears` between the files.
std::vector<FeatureDrift> detectDrift(const workforce::Workforce& workforce, const ml::Frame& newFrame,
                                      double elapsedYears);

} // namespace attrition::risk
