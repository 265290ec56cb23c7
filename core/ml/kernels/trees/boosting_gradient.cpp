#include "core/ml/kernels/trees/boosting_gradient.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>
#include <numeric>

namespace attrition::ml::kernels {
namespace {

// e^-margin by a Taylor series around the nearest power of two; branchless, so that it vectorizes.
float computeNegativeClassOdds(float margin) {
    const std::int32_t magnitude =
        std::min(std::bit_cast<std::int32_t>(std::abs(margin)), std::bit_cast<std::int32_t>(40.0F));
    const float x = -std::copysign(std::bit_cast<float>(magnitude), margin);
    constexpr std::int32_t bias = 127;
    const auto exponent = static_cast<std::int32_t>(x * std::numbers::log2e_v<float> + (bias + 0.5F));
    const float remainder = x - static_cast<float>(exponent - bias) * std::numbers::ln2_v<float>;
    float series = 1.0F / 720;
    for (const float coefficient : {1.0F / 120, 1.0F / 24, 1.0F / 6, 0.5F, 1.0F, 1.0F}) {
        series = series * remainder + coefficient;
    }
    return series * std::bit_cast<float>(exponent << 23);
}

std::int32_t roundToInt32(float value) {
    return static_cast<std::int32_t>(value + std::copysign(0.5F, value));
}

} // namespace

void computeLogisticResiduals(std::span<const float> margins, std::span<const float> negativeWeights,
                              std::span<const float> positiveWeights, std::span<float> residuals,
                              std::span<float> hessians) {
    for (std::size_t row = 0; row < margins.size(); ++row) {
        const float odds = computeNegativeClassOdds(margins[row]);
        const float positiveProbability = 1 / (1 + odds);
        const float negativeProbability = odds * positiveProbability;
        const float negativeWeight = negativeWeights[row];
        const float positiveWeight = positiveWeights[row];
        residuals[row] = positiveWeight * negativeProbability - negativeWeight * positiveProbability;
        hessians[row] = (positiveWeight + negativeWeight) * positiveProbability * negativeProbability;
    }
}

float sumAbsoluteValues(std::span<const float> values) {
    std::array<float, 32> partialSums{};
    std::size_t processedCount = 0;
    for (; processedCount + partialSums.size() <= values.size(); processedCount += partialSums.size()) {
        for (std::size_t lane = 0; lane < partialSums.size(); ++lane) {
            partialSums[lane] += std::abs(values[processedCount + lane]);
        }
    }
    float remainder = 0;
    for (const float value : values.subspan(processedCount)) {
        remainder += std::abs(value);
    }
    return std::accumulate(partialSums.begin(), partialSums.end(), remainder);
}

void packResiduals(std::span<const float> residuals, float residualScale, std::span<const float> weights,
                   float weightScale, std::span<std::uint64_t> packed) {
    for (std::size_t row = 0; row < packed.size(); ++row) {
        const auto residual = static_cast<std::uint32_t>(roundToInt32(residuals[row] * residualScale));
        const std::int32_t minWeight = std::min(std::bit_cast<std::int32_t>(weights[row]), 1);
        const auto weight =
            static_cast<std::uint32_t>(std::max(roundToInt32(weights[row] * weightScale), minWeight));
        packed[row] = (std::uint64_t{residual} << 32U) | weight;
    }
}

} // namespace attrition::ml::kernels
