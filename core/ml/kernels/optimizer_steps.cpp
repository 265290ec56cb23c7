#include "core/ml/kernels/optimizer_steps.h"

#include "core/ml/kernels/simd.h"

#include <algorithm>

namespace attrition::ml::kernels {
namespace {

// The sum of computeTerm(i) over the vectors of an array, in four accumulators.
template <typename Term>
double sumVectorTerms(std::size_t size, Term computeTerm) {
    const simd::FlushDenormalsGuard flushGuard;
    simd::Floats accumulators[4]{};
    std::size_t i = 0;
    for (; i + 4 * simd::laneCount <= size; i += 4 * simd::laneCount) {
#pragma GCC unroll 4
        for (std::size_t accumulatorIndex = 0; accumulatorIndex < 4; ++accumulatorIndex) {
            accumulators[accumulatorIndex] += computeTerm(i + accumulatorIndex * simd::laneCount);
        }
    }
    for (; i < size; i += simd::laneCount) {
        accumulators[0] += computeTerm(i);
    }
    double total = 0;
    for (std::size_t lane = 0; lane < simd::laneCount; ++lane) {
        total += double{accumulators[0][lane]} + accumulators[1][lane] + accumulators[2][lane] +
                 accumulators[3][lane];
    }
    return total;
}

// computeUpdate(i, gradient) returns the change of the parameters at offset i.
template <typename Update>
double applyStochasticStep(const StochasticStep& step, Update computeUpdate) {
    return sumVectorTerms(step.parameters.size(), [step, computeUpdate](std::size_t i) {
        const simd::Floats value = simd::load(&step.parameters[i]);
        const simd::Floats gradient =
            step.scale * simd::load(&step.gradientSums[i]) + step.weightDecay * value;
        simd::store(&step.gradientSums[i], simd::Floats{});
        simd::store(&step.parameters[i], value + computeUpdate(i, gradient));
        return value * value;
    });
}

} // namespace

double dotProduct(std::span<const float> a, std::span<const float> b) {
    return sumVectorTerms(a.size(), [=](std::size_t i) { return simd::load(&a[i]) * simd::load(&b[i]); });
}

float computeMaxAbs(std::span<const float> values) {
    simd::Floats maxima{};
    for (std::size_t i = 0; i < values.size(); i += simd::laneCount) {
        maxima = simd::max(maxima, simd::abs(simd::load(&values[i])));
    }
    float result = 0;
    for (std::size_t lane = 0; lane < simd::laneCount; ++lane) {
        result = std::max(result, float{maxima[lane]});
    }
    return result;
}

void combineLinearly(float a, std::span<const float> x, float b, std::span<const float> y,
                     std::span<float> out) {
    const simd::FlushDenormalsGuard flushGuard;
    for (std::size_t i = 0; i < out.size(); i += simd::laneCount) {
        simd::store(&out[i], a * simd::load(&x[i]) + b * simd::load(&y[i]));
    }
}

double addScaledAndDot(std::span<float> target, float factor, std::span<const float> addend,
                       std::span<const float> other) {
    return sumVectorTerms(target.size(), [=](std::size_t i) {
        const simd::Floats value = simd::load(&target[i]) + factor * simd::load(&addend[i]);
        simd::store(&target[i], value);
        return value * simd::load(&other[i]);
    });
}

double applyAdamStep(const StochasticStep& step, std::span<float> secondMoments) {
    return applyStochasticStep(step, [step, secondMoments](std::size_t i, simd::Floats gradient) {
        constexpr float epsilon = 1e-8F;
        const simd::Floats firstMoment =
            adamBeta1 * simd::load(&step.velocity[i]) + (1 - adamBeta1) * gradient;
        const simd::Floats secondMoment =
            adamBeta2 * simd::load(&secondMoments[i]) + (1 - adamBeta2) * gradient * gradient;
        simd::store(&step.velocity[i], firstMoment);
        simd::store(&secondMoments[i], secondMoment);
        return -step.learningRate * firstMoment / (simd::sqrt(secondMoment) + epsilon);
    });
}

double applyNesterovStep(const StochasticStep& step, float momentum) {
    return applyStochasticStep(step, [step, momentum](std::size_t i, simd::Floats gradient) {
        const simd::Floats velocity = momentum * simd::load(&step.velocity[i]) - step.learningRate * gradient;
        simd::store(&step.velocity[i], velocity);
        return momentum * velocity - step.learningRate * gradient;
    });
}

} // namespace attrition::ml::kernels
