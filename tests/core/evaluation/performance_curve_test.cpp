#include "core/evaluation/performance_curve.h"

#include <gmock/gmock.h>

namespace attrition::evaluation {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

TEST(PerformanceCurve, OperatingPointHasTheRatesOfItsKind) {
    const ml::ConfusionMatrix counts{.tp = 3, .fp = 2, .fn = 1, .tn = 14};
    EXPECT_THAT(computeOperatingPoint(CurveKind::Roc, counts), FieldsAre(0.125, 0.75));
    EXPECT_THAT(computeOperatingPoint(CurveKind::Gains, counts), FieldsAre(0.25, 0.75));
    EXPECT_THAT(computeOperatingPoint(CurveKind::PrecisionRecall, counts), FieldsAre(0.75, 0.6));
}

TEST(PerformanceCurve, ContainsItsOperatingPoint) {
    const ml::Ranking ranking(std::vector{0.9F, 0.8F, 0.7F, 0.6F, 0.4F, 0.3F, 0.2F, 0.1F},
                              std::vector<Label>{1, 0, 0, 1, 0, 0, 1, 0});
    for (const CurveKind kind : {CurveKind::Roc, CurveKind::PrecisionRecall, CurveKind::Gains}) {
        const ml::CurvePoint point = computeOperatingPoint(kind, ranking.getConfusionMatrix(0.5));
        EXPECT_THAT(computePerformanceCurve(kind, ranking),
                    testing::Contains(FieldsAre(testing::DoubleEq(point.x), testing::DoubleEq(point.y))));
    }
}

TEST(PerformanceCurve, ChanceIsTheDiagonalOrThePositiveRate) {
    const ml::ConfusionMatrix counts{.tp = 3, .fp = 2, .fn = 1, .tn = 14};
    EXPECT_THAT(computeChanceCurve(CurveKind::Roc, counts), ElementsAre(FieldsAre(0, 0), FieldsAre(1, 1)));
    EXPECT_THAT(computeChanceCurve(CurveKind::Gains, counts), ElementsAre(FieldsAre(0, 0), FieldsAre(1, 1)));
    EXPECT_THAT(computeChanceCurve(CurveKind::PrecisionRecall, counts),
                ElementsAre(FieldsAre(0, 0.2), FieldsAre(1, 0.2)));
}

TEST(PerformanceCurve, ZeroCountsGiveTheOrigin) {
    for (const CurveKind kind : {CurveKind::Roc, CurveKind::PrecisionRecall, CurveKind::Gains}) {
        EXPECT_THAT(computeOperatingPoint(kind, {}), FieldsAre(0, 0));
    }
}

} // namespace
} // namespace attrition::evaluation
