#pragma once

// The logistic loss and its derivatives with respect to the margin. Internal to the kernels library.

#include "core/ml/kernels/simd.h"

namespace attrition::ml::kernels {

struct LogLossTerms {
    simd::Floats loss;
    simd::Floats gradient;
    simd::Floats hessian;
};

// `target` is the positive fraction. Keeps relative precision for confident correct predictions.
inline LogLossTerms computeLogLossTerms(simd::Floats margin, simd::Floats target, simd::Floats weight) {
    const simd::Floats odds = simd::exp(-simd::abs(margin));
    const simd::Floats maxProbability = 1.0F / (1.0F + odds);
    const simd::Floats minProbability = odds * maxProbability;
    const simd::Floats misclassifiedFraction = margin > 0 ? 1.0F - target : target;
    const simd::Floats residual = misclassifiedFraction - minProbability;
    return {weight * simd::fma(simd::abs(margin), misclassifiedFraction, simd::log1p(odds)),
            weight * (margin > 0 ? residual : -residual), weight * minProbability * maxProbability};
}

} // namespace attrition::ml::kernels
