#pragma once

// Limited-memory BFGS (Nocedal and Wright, Numerical Optimization, chapters 3 and 7), in floats. Its memory,
// first step, Wolfe constants and stopping rules are those of SciPy's L-BFGS-B, which scikit-learn uses, so
// that `tol` and `max_iter` mean the same. The orthant-wise form (Andrew and Gao, 2007) adds an L1 penalty.

#include "core/ml/kernels/aligned_allocator.h"

#include <cstdint>
#include <functional>
#include <span>

namespace attrition::ml {

struct ConvergenceCriteria {
    std::int64_t maxIterations = 100;
    double tolerance = 1e-4;
};

// Returns the value at a point and writes the gradient there.
using SmoothObjective = std::function<double(std::span<const float> point, std::span<float> gradient)>;

// Both update `point`, whose size is a multiple of the cache line, and return false at the iteration limit.
bool minimizeLbfgs(const SmoothObjective& objective, kernels::AlignedFloats& point,
                   const ConvergenceCriteria& criteria);
// Adds `l1` times the L1 norm of the first `penalizedCount` coordinates.
bool minimizeOrthantWise(const SmoothObjective& objective, float l1, std::size_t penalizedCount,
                         kernels::AlignedFloats& point, const ConvergenceCriteria& criteria);

// The derivative, at `value`, of a function plus l1 × abs(value); at zero, the minimum-norm subgradient.
template <typename Real>
Real computePseudoGradient(Real slope, Real value, Real l1) {
    if (value > 0 || (value == 0 && slope < -l1)) {
        return slope + l1;
    }
    return value < 0 || slope > l1 ? slope - l1 : 0;
}

} // namespace attrition::ml
