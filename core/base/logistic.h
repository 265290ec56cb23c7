#pragma once

#include <algorithm>
#include <cmath>

namespace attrition {

inline double sigmoid(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

inline double logit(double probability) {
    return std::log(probability / (1 - probability));
}

// log(1 + e^x) without overflow.
inline double softplus(double x) {
    return std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x)));
}

} // namespace attrition
