#pragma once

// The per-row arithmetic of one round of boosting under the logistic loss.

#include "core/ml/kernels/export.h"

#include <cstdint>
#include <span>

namespace attrition::ml::kernels {

// Each row has a weight of negatives and a weight of positives that share a margin. Writes the loss's
// negative gradient and its Hessian. Margins are clamped to ±40, so no weighted row has a Hessian of 0.
ATTRITION_KERNEL void computeLogisticResiduals(std::span<const float> margins,
                                               std::span<const float> negativeWeights,
                                               std::span<const float> positiveWeights,
                                               std::span<float> residuals, std::span<float> hessians);

ATTRITION_KERNEL float sumAbsoluteValues(std::span<const float> values);

// Quantizes both to integers and packs them: the residual in the high half, the weight in the low half. A
// positive weight never rounds to 0.
ATTRITION_KERNEL void packResiduals(std::span<const float> residuals, float residualScale,
                                    std::span<const float> weights, float weightScale,
                                    std::span<std::uint64_t> packed);

} // namespace attrition::ml::kernels
