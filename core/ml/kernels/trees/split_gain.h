#pragma once

// Selects the best candidate split of a tree node. Each candidate is the sums of its left child, packed in
// one integer (core/ml/trees/growing/criterion.h). Every function returns the index of the first best
// candidate, or -1 if none meets the minimum leaf size on both sides.

#include "core/ml/kernels/export.h"

#include <cstdint>
#include <span>

namespace attrition::ml::kernels {

// The field width when the integer holds three sums: negatives, positives and distinct rows, lowest first.
inline constexpr unsigned narrowFieldBits = 21;

struct GiniParams {
    bool hasNarrowFields = false; // otherwise 32 bits per class, and the row count is their sum
    float negativeWeight = 1;
    float positiveWeight = 1;
    std::int32_t minLeafRows = 1;
};
ATTRITION_KERNEL int findBestGiniSplit(std::span<const std::uint64_t> candidates, std::uint64_t total,
                                       const GiniParams& params);

// The high half is a signed sum of residuals, the low half a weight.
ATTRITION_KERNEL int findBestSquaredErrorSplit(std::span<const std::uint64_t> candidates, std::uint64_t total,
                                               std::int32_t minLeafWeight);

// The high half is a signed sum of gradients, the low half of Hessians. The penalties are in their units.
struct SecondOrderParams {
    float alpha = 0;
    float lambda = 0;
    std::int32_t minLeafHessian = 1;
};
ATTRITION_KERNEL int findBestSecondOrderSplit(std::span<const std::uint64_t> candidates, std::uint64_t total,
                                              const SecondOrderParams& params);

} // namespace attrition::ml::kernels
