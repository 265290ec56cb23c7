#pragma once

#include <algorithm>
#include <concepts>
#include <vector>

namespace attrition {

// For an even count, the mean of the two middle values. `values` must be non-empty and without NaN, and is
// reordered.
template <std::floating_point Real>
Real computeMedian(std::vector<Real>& values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.size() % 2 == 1 ? *middle : (*middle + *std::max_element(values.begin(), middle)) / 2;
}

} // namespace attrition
