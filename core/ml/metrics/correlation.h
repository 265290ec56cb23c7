#pragma once

#include <span>

namespace attrition::ml {

// Uses the pairs in which neither value is NaN. Returns NaN for fewer than `minPairCount` pairs, or for zero
// variance.
double computePearsonCorrelation(std::span<const double> a, std::span<const double> b,
                                 std::size_t minPairCount = 2);

} // namespace attrition::ml
