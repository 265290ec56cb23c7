#pragma once

#include <cmath>

namespace attrition::risk {

// Equality of frame cells, with NaN (missing) equal to NaN.
inline bool areCellsEqual(double a, double b) {
    return a == b || (std::isnan(a) && std::isnan(b));
}

} // namespace attrition::risk
