#include "core/base/logistic.h"
#include "core/base/random.h"
#include "core/ml/metrics/calibration.h"
#include "core/ml/metrics/confidence_interval.h"
#include "core/ml/metrics/ranking.h"

#include <gtest/gtest.h>

namespace attrition::ml {
namespace {

// Positives score one standard deviation higher, so the true AUC is 0.7602 and the true log-odds have slope
// 1.
struct ScoredSample {
    std::vector<float> scores;
    std::vector<Label> labels;

    ScoredSample(std::size_t rowCount, Seed seed, double resolution = 1e-4) {
        Random random(seed);
        for (std::size_t row = 0; row < rowCount; ++row) {
            labels.push_back(row % 4 == 0 ? 1 : 0);
            scores.push_back(static_cast<float>(
                std::round((random.nextNormal() + labels.back()) / resolution) * resolution));
        }
    }
};

TEST(Ranking, AucEqualsFractionOfConcordantPairs) {
    for (Seed seed = 0; seed < 30; ++seed) {
        const ScoredSample sample(60, seed, 0.5);
        double concordantPairs = 0;
        for (std::size_t a = 0; a < 60; ++a) {
            for (std::size_t b = 0; b < 60; ++b) {
                if (sample.labels[a] > sample.labels[b]) {
                    concordantPairs += sample.scores[a] == sample.scores[b]  ? 0.5
                                       : sample.scores[a] > sample.scores[b] ? 1
                                                                             : 0;
                }
            }
        }
        EXPECT_NEAR(computeAuc(sample.scores, sample.labels), concordantPairs / (15 * 45), 1e-12);
        EXPECT_EQ(Ranking(sample.scores, sample.labels).getConfusionMatrix(0.5),
                  ConfusionMatrix::fromProbabilities(sample.scores, sample.labels, 0.5));
    }
}

TEST(Ranking, ComputesAveragePrecisionAndLift) {
    const Ranking ranking(std::vector{0.8F, 0.4F, 0.35F, 0.1F}, std::vector<Label>{1, 0, 1, 0});
    EXPECT_NEAR(ranking.computeAveragePrecision(), (1 + 2.0 / 3) / 2, 1e-12);
    EXPECT_NEAR(ranking.computeLift(0.25), 2, 1e-12);
    EXPECT_NEAR(Ranking(std::vector(4, 0.3F), std::vector<Label>{1, 0, 0, 0}).computeLift(0.1), 1, 1e-12);
}

TEST(Ranking, DownsampledRocCurvePreservesAuc) {
    const ScoredSample sample(20'000, 1);
    const Ranking ranking(sample.scores, sample.labels);
    const Curve curve = ranking.computeRocCurve();
    ASSERT_GT(curve.size(), 100U);
    ASSERT_LT(curve.size(), 500U);
    double area = 0;
    for (std::size_t i = 1; i < curve.size(); ++i) {
        area += (curve[i].x - curve[i - 1].x) * (curve[i].y + curve[i - 1].y) / 2;
    }
    EXPECT_NEAR(area, ranking.computeAuc(), 1e-3);
}

TEST(Calibrator, RecoversTheTrueLogOdds) {
    const ScoredSample sample(20'000, 2);
    const Calibrator calibrator = Calibrator::fit(sample.scores, sample.labels, false);
    EXPECT_NEAR(calibrator.slope, 1, 0.06);
    EXPECT_NEAR(calibrator.intercept, logit(0.25) - 0.5, 0.06);
    for (const CalibrationBin& bin :
         computeCalibrationBins(calibrator.predictProbabilities(sample.scores), sample.labels)) {
        EXPECT_NEAR(bin.meanProbability, bin.positiveFraction, 0.035);
    }
}

TEST(Calibrator, CorrectsOverestimatedProbabilities) {
    ScoredSample sample(8'000, 3);
    std::ranges::transform(sample.scores, sample.scores.begin(),
                           [](float score) { return sigmoid(2 * score); });
    const std::vector<float> probabilities =
        Calibrator::fit(sample.scores, sample.labels, true).predictProbabilities(sample.scores);
    EXPECT_NEAR(std::accumulate(probabilities.begin(), probabilities.end(), 0.0) / 8'000, 0.25, 0.005);
}

TEST(Calibrator, HasPositiveSlopeForInvertedOrConstantScores) {
    ScoredSample sample(400, 4);
    for (const float factor : {-1.0F, 0.0F}) {
        std::ranges::transform(sample.scores, sample.scores.begin(),
                               [&](float score) { return factor * score; });
        const Calibrator calibrator = Calibrator::fit(sample.scores, sample.labels, false);
        EXPECT_GT(calibrator.slope, 0);
        EXPECT_NEAR(calibrator.predictProbability(0), 0.25, 0.01);
    }
}

TEST(ConfidenceInterval, AucIntervalHas95PercentCoverage) {
    int coveredCount = 0;
    for (Seed seed = 0; seed < 400; ++seed) {
        const ScoredSample sample(200, seed);
        const ConfidenceInterval interval = computeLogitInterval(
            computeAuc(sample.scores, sample.labels),
            computeStandardError(computeAucInfluence(sample.scores, sample.labels), makeRowIndices(200)));
        coveredCount += interval.lower <= 0.7602 && 0.7602 <= interval.upper ? 1 : 0;
    }
    EXPECT_NEAR(coveredCount, 380, 14);
}

TEST(ConfidenceInterval, DuplicateRowsDoNotReduceStandardError) {
    const ScoredSample sample(200, 5);
    RowIndices triplicatedRows;
    for (RowIndex row = 0; row < 600; ++row) {
        triplicatedRows.push_back(row % 200);
    }
    EXPECT_NEAR(computeStandardError(computeAucInfluence(gatherRows(sample.scores, triplicatedRows),
                                                         gatherRows(sample.labels, triplicatedRows)),
                                     triplicatedRows),
                computeStandardError(computeAucInfluence(sample.scores, sample.labels), makeRowIndices(200)),
                1e-12);
}

TEST(ConfidenceInterval, WilsonIntervalMatchesReferenceValues) {
    const ConfidenceInterval interval = computeWilsonInterval(0.5, 10);
    EXPECT_NEAR(interval.lower, 0.2366, 1e-4);
    EXPECT_NEAR(interval.upper, 0.7634, 1e-4);
}

} // namespace
} // namespace attrition::ml
