#include "core/evaluation/metric_range.h"

#include <gtest/gtest.h>

namespace attrition::evaluation {
namespace {

TEST(MetricRange, NormalizesFromWorstToBestAndClamps) {
    for (const bool higherIsBetter : {true, false}) {
        MetricRange range(higherIsBetter);
        range.addValue(6);
        range.addValue(2);
        EXPECT_EQ(range.computeRelativeScore(3), higherIsBetter ? 0.25 : 0.75);
        EXPECT_EQ(range.computeRelativeScore(9), higherIsBetter ? 1 : 0);
    }
}

TEST(MetricRange, NeedsTwoDistinctFiniteValues) {
    MetricRange range(true);
    EXPECT_FALSE(range.computeRelativeScore(2));
    for (const double value : {2.0, 2.0, std::numeric_limits<double>::infinity()}) {
        range.addValue(value);
    }
    EXPECT_FALSE(range.computeRelativeScore(2));
}

} // namespace
} // namespace attrition::evaluation
