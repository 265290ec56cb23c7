#pragma once

#include <algorithm>
#include <cmath>

namespace attrition::ml {

// The proximal operator of an L1 penalty: moves `value` towards 0 by `threshold`, without crossing it.
inline double applySoftThreshold(double value, double threshold) {
    return std::copysign(std::max(std::abs(value) - threshold, 0.0), value);
}

} // namespace attrition::ml
