#pragma once

#include <cstddef>

namespace attrition::ml::kernels {

constexpr std::size_t divideRoundingUp(std::size_t dividend, std::size_t divisor) {
    return (dividend + divisor - 1) / divisor;
}

constexpr std::size_t roundUpToMultiple(std::size_t count, std::size_t multiple) {
    return divideRoundingUp(count, multiple) * multiple;
}

} // namespace attrition::ml::kernels
