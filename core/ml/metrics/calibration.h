#pragma once

// Platt scaling (Platt, 1999): an increasing sigmoid from raw scores to probabilities, fitted on out-of-fold
// scores.

#include "core/base/rows.h"

#include <span>
#include <vector>

namespace attrition::ml {

struct Calibrator {
    bool scoresAreProbabilities = false; // if so, they are first converted to log-odds
    double slope = 1;                    // positive, so calibration preserves the ranking
    double intercept = 0;
    double smoothing = 0.01; // added to p and 1 - p, so that 0 and 1 have finite log-odds

    static Calibrator fit(std::span<const float> scores, std::span<const Label> labels,
                          bool scoresAreProbabilities);

    [[nodiscard]] double computeLogOdds(float score) const;
    [[nodiscard]] float predictProbability(float score) const;
    [[nodiscard]] std::vector<float> predictProbabilities(std::span<const float> scores) const;
};

double computeBrierScore(std::span<const float> probabilities, std::span<const Label> labels);

struct CalibrationBin {
    double meanProbability = 0;
    double positiveFraction = 0;
    std::size_t rowCount = 0;
};
// Up to ten bins of about equal size, in ascending order of probability.
std::vector<CalibrationBin> computeCalibrationBins(std::span<const float> probabilities,
                                                   std::span<const Label> labels);

} // namespace attrition::ml
