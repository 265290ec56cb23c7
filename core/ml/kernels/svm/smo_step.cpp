#include "core/ml/kernels/svm/smo_step.h"

#include "core/ml/kernels/simd_reduction.h"

namespace attrition::ml::kernels {

namespace {

constexpr std::int32_t rowTagMask = maxSmoRows - 1;

simd::Floats tagWithRowIndices(simd::Floats values, simd::Ints rows) {
    return std::bit_cast<simd::Floats>((std::bit_cast<simd::Ints>(values) & ~rowTagMask) | rows);
}

std::size_t findMaxTaggedRow(simd::Floats tagged) {
    return static_cast<std::size_t>(std::bit_cast<std::int32_t>(simd::reduceMax(tagged)) & rowTagMask);
}

} // namespace

SmoViolation applySmoStep(const SmoRows& rows, float step, std::span<const float> upKernelRow,
                          std::span<const float> downKernelRow) {
    const auto [residuals, upperBoundPenalties, lowerBoundPenalties, diagonal] = rows;
    simd::Floats maxima = simd::broadcast(-2 * smoBoundPenalty);
    simd::Floats minima = simd::broadcast(2 * smoBoundPenalty);
    simd::Ints rowIndices = simd::makeLaneIndices();
    for (std::size_t i = 0; i < residuals.size(); i += simd::laneCount, rowIndices += simd::laneCount) {
        const simd::Floats residual = simd::fma(simd::load(&downKernelRow[i]) - simd::load(&upKernelRow[i]),
                                                simd::broadcast(step), simd::load(&residuals[i]));
        simd::store(&residuals[i], residual);
        maxima =
            simd::max(maxima, tagWithRowIndices(residual - simd::load(&upperBoundPenalties[i]), rowIndices));
        minima = simd::min(minima, residual + simd::load(&lowerBoundPenalties[i]));
    }
    const std::size_t upIndex = findMaxTaggedRow(maxima);
    return {upIndex, residuals[upIndex] - upperBoundPenalties[upIndex] + simd::reduceMax(-minima)};
}

std::size_t selectSmoPartner(const SmoRows& rows, std::size_t upIndex, std::span<const float> kernelValues) {
    const auto [residuals, upperBoundPenalties, lowerBoundPenalties, diagonal] = rows;
    const float upResidual = residuals[upIndex];
    const float upDiagonal = diagonal[upIndex];
    simd::Floats bestGains = simd::broadcast(-1);
    simd::Ints rowIndices = simd::makeLaneIndices();
    for (std::size_t i = 0; i < residuals.size(); i += simd::laneCount, rowIndices += simd::laneCount) {
        const simd::Floats slope = simd::max(
            upResidual - simd::load(&residuals[i]) - simd::load(&lowerBoundPenalties[i]), simd::Floats{});
        const simd::Floats curvature = simd::fma(simd::load(&kernelValues[i]), simd::broadcast(-2),
                                                 simd::load(&diagonal[i]) + upDiagonal);
        const simd::Floats gain = slope * slope / simd::max(curvature, simd::broadcast(minSmoCurvature));
        bestGains = simd::max(
            bestGains, tagWithRowIndices(simd::min(gain, simd::broadcast(smoBoundPenalty)), rowIndices));
    }
    return findMaxTaggedRow(bestGains);
}

} // namespace attrition::ml::kernels
