#pragma once

// The kernel functions of a support vector machine, and sums over rows of their values. Every span of floats
// here fills whole tiles (see distances.h).

#include "core/ml/kernels/export.h"

#include <cstdint>
#include <span>

namespace attrition::ml::kernels {

struct SvmKernel {
    // Serialized models store these values.
    enum class Kind : std::uint8_t { Rbf = 0, Polynomial = 1, Sigmoid = 2 };
    Kind kind = Kind::Rbf;
    float gamma = 1;
    float coef0 = 0;
    int degree = 3;
};

// Converts squared distances to kernel values; x·y is (|x|² + |y|² - |x - y|²) / 2. All results are finite.
ATTRITION_KERNEL void convertToKernelValues(const SvmKernel& kernel, std::span<float> distances,
                                            std::span<const float> squaredNorms, float querySquaredNorm);

ATTRITION_KERNEL void addKernelValues(std::span<float> totals, std::span<const float> kernelValues,
                                      float weight);

ATTRITION_KERNEL float sumKernelValues(std::span<const float> kernelValues, std::span<const float> weights);

} // namespace attrition::ml::kernels
