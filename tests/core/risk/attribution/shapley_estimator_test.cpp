#include "tests/core/risk/attribution/brute_force_shapley.h"

#include <gmock/gmock.h>

namespace attrition::risk {
namespace {

using ::testing::DoubleNear;
using ::testing::Pointwise;

// Small integers, so that a row and a background row often have equal values in a column.
ml::Frame makeRandomIntegerFrame(std::size_t rowCount, std::size_t columnCount, Seed seed) {
    Random random(seed);
    ml::Frame frame{rowCount, std::vector<ml::FrameColumn>(columnCount)};
    for (ml::FrameColumn& column : frame.columns) {
        std::generate_n(std::back_inserter(column.values), rowCount, [&] { return random.nextBelow(4); });
    }
    return frame;
}

template <typename Formula>
ShapleyEstimator::ScoreFunction makeRowwiseFunction(Formula formula) {
    return [formula](const ml::Frame& frame) {
        ml::Scores scores(frame.rowCount);
        for (std::size_t row = 0; row < frame.rowCount; ++row) {
            scores[row] = static_cast<float>(
                formula([&](std::size_t column) { return frame.columns[column].values[row]; }));
        }
        return scores;
    };
}

const auto& getInteractionFunction() {
    static const auto interaction = makeRowwiseFunction(
        [](auto x) { return std::tanh(0.2 * x(0) * x(1) - 0.3 * x(2) * x(3) + 0.4 * x(4)) + 0.1 * x(5); });
    return interaction;
}

void expectMatchesBruteForce(const ShapleyEstimator::ScoreFunction& function, std::size_t evaluationBudget,
                             double tolerance) {
    const ml::Frame frame = makeRandomIntegerFrame(10, 7, 1);
    const ShapleyEstimator estimator(makeRandomIntegerFrame(16, 7, 2), evaluationBudget, 3);
    for (const RowIndex row : makeRowIndices(frame.rowCount)) {
        const std::vector<float> values = estimator.estimateValues(function, frame, row);
        EXPECT_THAT(std::vector<double>(values.begin(), values.end()),
                    Pointwise(DoubleNear(tolerance), test::computeBruteForceShapley(
                                                         function, frame, row, estimator.getBackground())));
        EXPECT_NEAR(values[6], 0, 1e-7) << "unused column 6 must have a zero Shapley value";
    }
}

TEST(Shapley, EnumerationMatchesTheDefinition) {
    expectMatchesBruteForce(getInteractionFunction(), 2048, 1e-5);
}

TEST(Shapley, MinimumSampleIsExactForPairwiseInteractions) {
    expectMatchesBruteForce(
        makeRowwiseFunction([](auto x) { return x(0) * x(1) - x(2) * x(3) + x(4) * x(4) * x(5); }), 0, 1e-4);
}

TEST(Shapley, MinimumSampleApproximatesHigherOrderInteractions) {
    expectMatchesBruteForce(getInteractionFunction(), 0, 0.06);
}

TEST(Shapley, SampledValuesSumToScoreMinusBackgroundMean) {
    const ml::Frame frame = makeRandomIntegerFrame(5, 30, 4);
    const ShapleyEstimator estimator(makeRandomIntegerFrame(8, 30, 5), 1000, 6);
    const ml::Scores backgroundScores = getInteractionFunction()(estimator.getBackground());
    for (const RowIndex row : makeRowIndices(frame.rowCount)) {
        const std::vector<float> values = estimator.estimateValues(getInteractionFunction(), frame, row);
        EXPECT_NEAR(std::accumulate(values.begin(), values.end(), 0.0),
                    getInteractionFunction()(frame)[row] -
                        std::accumulate(backgroundScores.begin(), backgroundScores.end(), 0.0) / 8,
                    1e-5);
    }
}

TEST(Shapley, RespectsEvaluationBudget) {
    std::size_t scoredRowCount = 0;
    const auto scoreAndCount = [&](const ml::Frame& frame) {
        scoredRowCount += frame.rowCount;
        return getInteractionFunction()(frame);
    };
    const std::vector<float> values = ShapleyEstimator(makeRandomIntegerFrame(8, 30, 5), 1000, 6)
                                          .estimateValues(scoreAndCount, makeRandomIntegerFrame(1, 30, 4), 0);
    EXPECT_EQ(values.size(), 30U);
    EXPECT_THAT(scoredRowCount, ::testing::AllOf(::testing::Gt(500U), ::testing::Le(1000U)));
}

TEST(Shapley, RowEqualToBackgroundHasZeroValues) {
    const ml::Frame frame = makeRandomIntegerFrame(1, 7, 1);
    EXPECT_THAT(ShapleyEstimator(frame, 100, 1).estimateValues(getInteractionFunction(), frame, 0),
                ::testing::Each(0));
}

} // namespace
} // namespace attrition::risk
