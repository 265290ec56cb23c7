#include "core/ml/kernels/trees/split_gain.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace attrition::ml::kernels {
namespace {

// Gains are non-negative, so their bit patterns order as integers, and an integer loop vectorizes without
// relaxed floating-point semantics. 0 marks an invalid split; a valid one with zero gain is 1.
std::int32_t computeSplitRank(float gain, std::int32_t leftSize, std::int32_t rightSize,
                              std::int32_t minLeafSize) {
    return (std::bit_cast<std::int32_t>(gain) | 1) &
           -static_cast<std::int32_t>(std::min(leftSize, rightSize) >= minLeafSize);
}

template <typename Rank>
int findFirstBestSplit(std::span<const std::uint64_t> candidates, Rank computeRank) {
    constexpr std::size_t batchSize = 256;
    std::array<std::int32_t, batchSize> ranks;
    std::int32_t bestRank = 0;
    int bestIndex = -1;
    for (std::size_t begin = 0; begin < candidates.size(); begin += batchSize) {
        const std::size_t count = std::min(batchSize, candidates.size() - begin);
        std::int32_t batchMaxRank = 0;
        for (std::size_t i = 0; i < count; ++i) {
            ranks[i] = computeRank(candidates[begin + i]);
            batchMaxRank = std::max(batchMaxRank, ranks[i]);
        }
        if (batchMaxRank > bestRank) {
            bestRank = batchMaxRank;
            std::uint32_t first = batchSize;
            for (std::uint32_t i = 0; i < static_cast<std::uint32_t>(count); ++i) {
                first = std::min(first, i | -static_cast<std::uint32_t>(ranks[i] != batchMaxRank));
            }
            bestIndex = static_cast<int>(begin + first);
        }
    }
    return bestIndex;
}

template <unsigned bits>
std::int32_t extractPackedField(std::uint64_t sums, unsigned fieldIndex) {
    return static_cast<std::int32_t>((sums >> (bits * fieldIndex)) & ((std::uint64_t{1} << bits) - 1));
}

template <unsigned bits>
int findBestPackedGiniSplit(std::span<const std::uint64_t> candidates, std::uint64_t total,
                            const GiniParams& params) {
    constexpr float scale = 0x1p-15F; // keeps fourth powers of counts within a float
    const float negativeScale = params.negativeWeight * scale;
    const float positiveScale = params.positiveWeight * scale;
    const std::int32_t minLeafSize = params.minLeafRows;
    const auto getRowCount = [](std::uint64_t sums) {
        if constexpr (bits == narrowFieldBits) {
            return extractPackedField<bits>(sums, 2);
        }
        return extractPackedField<bits>(sums, 0) + extractPackedField<bits>(sums, 1);
    };
    const std::int32_t totalNegatives = extractPackedField<bits>(total, 0);
    const std::int32_t totalPositives = extractPackedField<bits>(total, 1);
    const std::int32_t totalRows = getRowCount(total);
    return findFirstBestSplit(candidates, [=](std::uint64_t sums) {
        const float leftNegatives = negativeScale * static_cast<float>(extractPackedField<bits>(sums, 0));
        const float leftPositives = positiveScale * static_cast<float>(extractPackedField<bits>(sums, 1));
        const float rightNegatives =
            negativeScale * static_cast<float>(totalNegatives - extractPackedField<bits>(sums, 0));
        const float rightPositives =
            positiveScale * static_cast<float>(totalPositives - extractPackedField<bits>(sums, 1));
        const float contrast = leftPositives * rightNegatives - rightPositives * leftNegatives;
        const float gain =
            contrast * contrast / ((leftNegatives + leftPositives) * (rightNegatives + rightPositives));
        return computeSplitRank(gain, getRowCount(sums), totalRows - getRowCount(sums), minLeafSize);
    });
}

// Ranks by computeGain(left gradient, left weight, right gradient, right weight).
template <typename Gain>
int findBestGradientSplit(std::span<const std::uint64_t> candidates, std::uint64_t total,
                          std::int32_t minLeafSize, Gain computeGain) {
    const std::int32_t totalWeight = extractPackedField<32>(total, 0);
    const std::int32_t totalGradient = extractPackedField<32>(total, 1);
    return findFirstBestSplit(candidates, [=](std::uint64_t sums) {
        const std::int32_t weight = extractPackedField<32>(sums, 0);
        const std::int32_t gradient = extractPackedField<32>(sums, 1);
        return computeSplitRank(computeGain(static_cast<float>(gradient), static_cast<float>(weight),
                                            static_cast<float>(totalGradient - gradient),
                                            static_cast<float>(totalWeight - weight)),
                                weight, totalWeight - weight, minLeafSize);
    });
}

} // namespace

int findBestGiniSplit(std::span<const std::uint64_t> candidates, std::uint64_t total,
                      const GiniParams& params) {
    return params.hasNarrowFields ? findBestPackedGiniSplit<narrowFieldBits>(candidates, total, params)
                                  : findBestPackedGiniSplit<32>(candidates, total, params);
}

int findBestSquaredErrorSplit(std::span<const std::uint64_t> candidates, std::uint64_t total,
                              std::int32_t minLeafWeight) {
    return findBestGradientSplit(
        candidates, total, minLeafWeight,
        [](float leftGradient, float leftWeight, float rightGradient, float rightWeight) {
            const float contrast = leftGradient * rightWeight - rightGradient * leftWeight;
            return contrast * contrast / (leftWeight * rightWeight);
        });
}

int findBestSecondOrderSplit(std::span<const std::uint64_t> candidates, std::uint64_t total,
                             const SecondOrderParams& params) {
    const auto squareSoftThreshold = [alpha = params.alpha](float gradient) {
        const float excess = std::abs(gradient) - alpha;
        const float twiceExcess = excess + std::abs(excess); // 2 * max(excess, 0), branchless
        return twiceExcess * twiceExcess;
    };
    return findBestGradientSplit(
        candidates, total, params.minLeafHessian,
        [squareSoftThreshold, lambda = params.lambda](float leftGradient, float leftWeight,
                                                      float rightGradient, float rightWeight) {
            return squareSoftThreshold(leftGradient) / (leftWeight + lambda) +
                   squareSoftThreshold(rightGradient) / (rightWeight + lambda);
        });
}

} // namespace attrition::ml::kernels
