#pragma once

// The vector arithmetic of the optimizers. Every span's size is a multiple of a cache line (see
// aligned_allocator.h).

#include "core/ml/kernels/export.h"

#include <span>

namespace attrition::ml::kernels {

ATTRITION_KERNEL double dotProduct(std::span<const float> a, std::span<const float> b);
ATTRITION_KERNEL float computeMaxAbs(std::span<const float> values);

// out = a × x + b × y; `out` may be either of them.
ATTRITION_KERNEL void combineLinearly(float a, std::span<const float> x, float b, std::span<const float> y,
                                      std::span<float> out);

// Adds `factor` × `addend` to `target`, and returns the updated target's dot product with `other`.
ATTRITION_KERNEL double addScaledAndDot(std::span<float> target, float factor, std::span<const float> addend,
                                        std::span<const float> other);

// Both steps use the gradient `scale` × gradientSums + `weightDecay` × parameters, zero gradientSums for the
// next batch, and return the squared norm of the parameters before the update.
struct StochasticStep {
    std::span<float> parameters;
    std::span<float> gradientSums;
    std::span<float> velocity;
    float scale = 1;
    float weightDecay = 0;
    float learningRate = 0;
};

inline constexpr float adamBeta1 = 0.9F;
inline constexpr float adamBeta2 = 0.999F;

// `step.learningRate` must include the bias correction of the moment estimates.
ATTRITION_KERNEL double applyAdamStep(const StochasticStep& step, std::span<float> secondMoments);
ATTRITION_KERNEL double applyNesterovStep(const StochasticStep& step, float momentum);

} // namespace attrition::ml::kernels
