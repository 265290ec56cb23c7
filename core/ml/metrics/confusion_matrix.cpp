#include "core/ml/metrics/confusion_matrix.h"

namespace attrition::ml {
namespace {

double divideOrZero(std::size_t numerator, std::size_t denominator) {
    return denominator == 0 ? 0 : static_cast<double>(numerator) / static_cast<double>(denominator);
}

} // namespace

ConfusionMatrix ConfusionMatrix::fromProbabilities(std::span<const float> probabilities,
                                                   std::span<const Label> labels, double cutoff) {
    ConfusionMatrix counts;
    for (std::size_t row = 0; row < probabilities.size(); ++row) {
        const bool isPredictedPositive = probabilities[row] >= cutoff;
        ++(labels[row] != 0 ? (isPredictedPositive ? counts.tp : counts.fn)
                            : (isPredictedPositive ? counts.fp : counts.tn));
    }
    return counts;
}

double ConfusionMatrix::getAccuracy() const {
    return divideOrZero(tp + tn, getTotalCount());
}

double ConfusionMatrix::getPrecision() const {
    return divideOrZero(tp, getPredictedPositiveCount());
}

double ConfusionMatrix::getRecall() const {
    return divideOrZero(tp, getPositiveCount());
}

double ConfusionMatrix::getF1Score() const {
    return divideOrZero(2 * tp, getPredictedPositiveCount() + getPositiveCount());
}

} // namespace attrition::ml
