#include "core/ml/kernels/svm/kernel_function.h"

#include "core/ml/kernels/neighbors/distances.h"
#include "core/ml/kernels/simd.h"

#include <iterator>

namespace attrition::ml::kernels {

namespace {

// Clamped, so that sums of an outlier's kernel values stay finite.
simd::Floats computeClampedPower(simd::Floats base, int degree) {
    constexpr float bound = 1e18F;
    simd::Floats power = simd::broadcast(1);
    for (int i = 0; i < degree; ++i) {
        power *= base;
    }
    return simd::min(simd::max(power, simd::broadcast(-bound)), simd::broadcast(bound));
}

} // namespace

void convertToKernelValues(const SvmKernel& kernel, std::span<float> distances,
                           std::span<const float> squaredNorms, float querySquaredNorm) {
    const auto [kind, gamma, coef0, degree] = kernel;
    if (kind == SvmKernel::Kind::Rbf) {
        // Clamped at e^-40, so that no product with a weight is denormal and slow.
        const simd::Floats minExponent = simd::broadcast(-40);
        for (std::size_t i = 0; i < distances.size(); i += simd::laneCount) {
            simd::store(&distances[i], simd::exp(simd::max(simd::load(&distances[i]) * -gamma, minExponent)));
        }
        return;
    }
    for (std::size_t i = 0; i < distances.size(); i += simd::laneCount) {
        const simd::Floats twiceDotProduct =
            simd::load(&squaredNorms[i]) + querySquaredNorm - simd::load(&distances[i]);
        const simd::Floats base =
            simd::fma(twiceDotProduct, simd::broadcast(gamma / 2), simd::broadcast(coef0));
        simd::store(&distances[i],
                    kind == SvmKernel::Kind::Sigmoid ? simd::tanh(base) : computeClampedPower(base, degree));
    }
}

void addKernelValues(std::span<float> totals, std::span<const float> kernelValues, float weight) {
    for (std::size_t i = 0; i < totals.size(); i += simd::laneCount) {
        simd::store(&totals[i],
                    simd::fma(simd::load(&kernelValues[i]), simd::broadcast(weight), simd::load(&totals[i])));
    }
}

float sumKernelValues(std::span<const float> kernelValues, std::span<const float> weights) {
    simd::Floats totals[tileRows / simd::laneCount] = {};
    for (std::size_t tile = 0; tile < kernelValues.size(); tile += tileRows) {
        for (std::size_t part = 0; part < std::size(totals); ++part) {
            const std::size_t i = tile + part * simd::laneCount;
            totals[part] = simd::fma(simd::load(&kernelValues[i]), simd::load(&weights[i]), totals[part]);
        }
    }
    for (std::size_t part = 1; part < std::size(totals); ++part) {
        totals[0] += totals[part];
    }
    return simd::sum(totals[0]);
}

} // namespace attrition::ml::kernels
