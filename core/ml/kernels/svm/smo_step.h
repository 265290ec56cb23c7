#pragma once

// The two passes of one step of sequential minimal optimization, with the second-order working set selection
// of Fan, Chen and Lin (2005). A step increases one coefficient and decreases another equally. Each pass
// stores the row index in the low mantissa bits, so the selected row is only within 0.03% of the optimum.

#include "core/ml/kernels/export.h"

#include <cstddef>
#include <span>

namespace attrition::ml::kernels {

inline constexpr std::size_t maxSmoRows = 2048;
inline constexpr float smoBoundPenalty = 1e30F;
inline constexpr float minSmoCurvature = 1e-9F;

// Each span fills whole tiles (see distances.h), and has at most maxSmoRows entries.
struct SmoRows {
    std::span<float> residuals;
    std::span<const float> upperBoundPenalties; // 0 if the coefficient can increase, else smoBoundPenalty
    std::span<const float> lowerBoundPenalties; // 0 if it can decrease, else smoBoundPenalty
    std::span<const float> diagonal;            // of the kernel matrix
};

struct SmoViolation {
    std::size_t upIndex = 0; // the row of maximum residual among those that can increase
    float gap = 0;           // its residual minus the minimum among those that can decrease
};

// Subtracts step * (upKernelRow - downKernelRow) from the residuals; returns the maximum remaining violation.
ATTRITION_KERNEL SmoViolation applySmoStep(const SmoRows& rows, float step,
                                           std::span<const float> upKernelRow,
                                           std::span<const float> downKernelRow);

// The row to decrease for the largest gain when `upIndex` increases. `kernelValues` is the row of `upIndex`.
ATTRITION_KERNEL std::size_t selectSmoPartner(const SmoRows& rows, std::size_t upIndex,
                                              std::span<const float> kernelValues);

} // namespace attrition::ml::kernels
