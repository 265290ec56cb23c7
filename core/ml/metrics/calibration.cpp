#include "core/ml/metrics/calibration.h"

#include "core/base/argsort.h"
#include "core/base/logistic.h"

#include <algorithm>
#include <limits>

namespace attrition::ml {
namespace {

struct PlattCoefficients {
    double slope = 0;
    double intercept = 0;
    double loss = 0;
};

// The cross-entropy at the given coefficients, with its gradient and Hessian.
struct PlattLoss {
    double loss = 0;
    double slopeGradient = 0;
    double interceptGradient = 0;
    double slopeHessian = 1e-9;
    double mixedHessian = 0;
    double interceptHessian = 1e-9;

    PlattLoss(std::span<const double> inputs, std::span<const double> targets,
              const PlattCoefficients& coefficients) {
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            const double z = coefficients.slope * inputs[i] + coefficients.intercept;
            const double probability = sigmoid(z);
            const double curvature = probability * (1 - probability);
            loss += std::max(z, 0.0) - std::log(std::max(probability, 1 - probability)) - targets[i] * z;
            slopeGradient += (probability - targets[i]) * inputs[i];
            interceptGradient += probability - targets[i];
            slopeHessian += curvature * inputs[i] * inputs[i];
            mixedHessian += curvature * inputs[i];
            interceptHessian += curvature;
        }
    }
};

// Newton's method with step halving, starting from the intercept-only model.
PlattCoefficients fitPlattCoefficients(std::vector<double> inputs, std::span<const double> targets) {
    const auto count = static_cast<double>(inputs.size());
    const double mean = std::reduce(inputs.begin(), inputs.end()) / count;
    double sumOfSquares = 0;
    for (double& input : inputs) {
        input -= mean;
        sumOfSquares += input * input;
    }
    const double standardDeviation = sumOfSquares > 1e-20 ? std::sqrt(sumOfSquares / count) : 1;
    const PlattCoefficients interceptOnly{0, logit(std::reduce(targets.begin(), targets.end()) / count)};
    PlattCoefficients coefficients = interceptOnly;
    PlattLoss currentLoss(inputs, targets, coefficients);
    double stepSize = 1;
    for (int iteration = 0; iteration < 100; ++iteration) {
        const double determinant = currentLoss.slopeHessian * currentLoss.interceptHessian -
                                   currentLoss.mixedHessian * currentLoss.mixedHessian;
        const double slopeDelta = (currentLoss.interceptHessian * currentLoss.slopeGradient -
                                   currentLoss.mixedHessian * currentLoss.interceptGradient) /
                                  determinant;
        const double interceptDelta = (currentLoss.slopeHessian * currentLoss.interceptGradient -
                                       currentLoss.mixedHessian * currentLoss.slopeGradient) /
                                      determinant;
        if (!(slopeDelta * currentLoss.slopeGradient + interceptDelta * currentLoss.interceptGradient >
              1e-9 * count)) {
            break;
        }
        const PlattCoefficients candidate{coefficients.slope - stepSize * slopeDelta,
                                          coefficients.intercept - stepSize * interceptDelta};
        const PlattLoss candidateLoss(inputs, targets, candidate);
        if (candidateLoss.loss < currentLoss.loss) {
            coefficients = candidate;
            currentLoss = candidateLoss;
            stepSize = 1;
        } else {
            stepSize /= 2;
        }
    }
    // Uninformative or inverted scores map to about the base rate, but keep their ranking.
    if (const double minSlope = 0.01 / standardDeviation; coefficients.slope < minSlope) {
        coefficients = {minSlope, interceptOnly.intercept};
    }
    return {coefficients.slope, coefficients.intercept - coefficients.slope * mean, currentLoss.loss};
}

} // namespace

Calibrator Calibrator::fit(std::span<const float> scores, std::span<const Label> labels,
                           bool scoresAreProbabilities) {
    // Enough rows to fit two coefficients. An odd stride avoids aliasing with periodic row orders.
    constexpr std::size_t targetSampleSize = 100'000;
    const std::size_t stride = (scores.size() / targetSampleSize) | 1U;
    const auto positiveCount = static_cast<double>(std::ranges::count(labels, Label{1}));
    const double negativeCount = static_cast<double>(labels.size()) - positiveCount;

    Calibrator best;
    double bestLoss = std::numeric_limits<double>::infinity();
    for (const double smoothing :
         scoresAreProbabilities ? std::vector{0.002, 0.015, 0.1, 1.0} : std::vector{0.0}) {
        const Calibrator identity{scoresAreProbabilities, 1, 0, smoothing};
        std::vector<double> inputs;
        std::vector<double> targets;
        for (std::size_t row = 0; row < scores.size(); row += stride) {
            inputs.push_back(identity.computeLogOdds(scores[row]));
            // Platt's smoothed targets keep the slope finite when the classes are separable.
            targets.push_back(labels[row] != 0 ? (positiveCount + 1) / (positiveCount + 2)
                                               : 1 / (negativeCount + 2));
        }
        if (const PlattCoefficients coefficients = fitPlattCoefficients(std::move(inputs), targets);
            coefficients.loss < bestLoss) {
            best = {scoresAreProbabilities, coefficients.slope, coefficients.intercept, smoothing};
            bestLoss = coefficients.loss;
        }
    }
    return best;
}

double Calibrator::computeLogOdds(float score) const {
    const double probability = std::clamp(static_cast<double>(score), 0.0, 1.0);
    return slope * (scoresAreProbabilities
                        ? std::log((probability + smoothing) / (1 - probability + smoothing))
                        : score) +
           intercept;
}

float Calibrator::predictProbability(float score) const {
    return static_cast<float>(sigmoid(computeLogOdds(score)));
}

std::vector<float> Calibrator::predictProbabilities(std::span<const float> scores) const {
    std::vector<float> values(scores.size());
    std::ranges::transform(scores, values.begin(), [this](float score) { return predictProbability(score); });
    return values;
}

double computeBrierScore(std::span<const float> probabilities, std::span<const Label> labels) {
    double sum = 0;
    for (std::size_t row = 0; row < probabilities.size(); ++row) {
        sum += std::pow(static_cast<double>(probabilities[row]) - labels[row], 2);
    }
    return probabilities.empty() ? 0 : sum / static_cast<double>(probabilities.size());
}

std::vector<CalibrationBin> computeCalibrationBins(std::span<const float> probabilities,
                                                   std::span<const Label> labels) {
    constexpr std::size_t minRowsPerBin = 25;
    const std::size_t targetBinSize = std::max(minRowsPerBin, probabilities.size() / 10);
    const RowIndices order = argsortAscending(probabilities);

    std::vector<CalibrationBin> bins;
    for (std::size_t i = 0; i < order.size(); ++i) {
        if (i == 0 || (bins.back().rowCount >= targetBinSize && order.size() - i >= targetBinSize &&
                       probabilities[order[i]] != probabilities[order[i - 1]])) {
            bins.emplace_back();
        }
        CalibrationBin& bin = bins.back();
        const auto rowCount = static_cast<double>(++bin.rowCount);
        bin.meanProbability += (probabilities[order[i]] - bin.meanProbability) / rowCount;
        bin.positiveFraction += (labels[order[i]] - bin.positiveFraction) / rowCount;
    }
    return bins;
}

} // namespace attrition::ml
