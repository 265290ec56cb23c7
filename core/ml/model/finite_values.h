#pragma once

#include <algorithm>
#include <cmath>
#include <ranges>

namespace attrition::ml {

bool areAllFinite(const std::ranges::input_range auto& values) {
    return std::ranges::all_of(values, [](auto value) { return std::isfinite(value); });
}

} // namespace attrition::ml
