#include "core/ml/preprocessing/preprocessor.h"

#include <gmock/gmock.h>

#include <cmath>

namespace attrition::ml {
namespace {

using Kind = FrameColumn::Kind;
const double missingValue = std::nan("");

Frame makeSingleColumnFrame(Kind kind, std::size_t levelCount,
                            const std::vector<std::pair<double, std::size_t>>& runs) {
    Frame frame{0, {{kind, levelCount, {}}}};
    for (const auto& [value, rowCount] : runs) {
        frame.rowCount += rowCount;
        frame.columns[0].values.resize(frame.rowCount, value);
    }
    return frame;
}

TEST(Preprocessor, FitsImputationAndScalingOnTrainingRowsOnly) {
    const Frame frame =
        makeSingleColumnFrame(Kind::Numeric, 0, {{1, 2}, {7, 1}, {1000, 1}, {missingValue, 1}});
    const Preprocessor preprocessor = Preprocessor::fit(frame, makeRowIndices(3), NumericImputation::Mean);
    EXPECT_THAT(preprocessor.transform(frame).columns[0].numbers, testing::ElementsAre(1, 1, 7, 1000, 3));
    EXPECT_FLOAT_EQ(preprocessor.layout->center[0], 3);
    EXPECT_FLOAT_EQ(preprocessor.layout->scale[0], 1 / std::sqrt(8.0F));
    EXPECT_EQ(Preprocessor::fit(frame, makeRowIndices(3), NumericImputation::Median)
                  .transform(frame)
                  .columns[0]
                  .numbers.back(),
              1);
}

TEST(Preprocessor, PoolsRareAndUnseenLevelsButNotMissingValues) {
    const Frame frame =
        makeSingleColumnFrame(Kind::OneHot, 3, {{0, 6}, {1, 1}, {2, 1}, {missingValue, 5}, {3, 1}});
    const FeatureMatrix features = Preprocessor::fit(frame, makeRowIndices(13), NumericImputation::Mean)
                                       .transform(frame, RowIndices{0, 6, 7, 8, 13});
    EXPECT_THAT(features.columns[0].levels, testing::ElementsAre(0, 2, 2, 1, 2));
    EXPECT_EQ(features.layout->getFeatureCount(), 3U);
}

TEST(Preprocessor, EncodesUnseenLevelAsZerosWithoutPooledLevel) {
    const Frame frame = makeSingleColumnFrame(Kind::OneHot, 2, {{0, 5}, {1, 5}, {2, 1}});
    const FeatureMatrix features = Preprocessor::fit(frame, makeRowIndices(10), NumericImputation::Mean)
                                       .transform(frame, RowIndices{0, 10});
    EXPECT_THAT(features.toDense(), testing::ElementsAre(1, -1, -1, -1));
}

TEST(Preprocessor, KeepsOrdinalEncodingUnlessMissingValuesAreFrequent) {
    for (const std::size_t missingCount : {2, 40}) {
        const Frame frame = makeSingleColumnFrame(Kind::Ordinal, 3,
                                                  {{0, 50}, {1, 50}, {2, 50}, {missingValue, missingCount}});
        EXPECT_EQ(Preprocessor::fit(frame, makeRowIndices(frame.rowCount), NumericImputation::Mean)
                      .layout->blocks[0]
                      .isOneHot,
                  missingCount == 40);
    }
}

TEST(Preprocessor, ProducesFiniteFeaturesForEmptyConstantAndExtremeColumns) {
    for (const Frame& frame :
         {makeSingleColumnFrame(Kind::Numeric, 0, {{missingValue, 4}}),
          makeSingleColumnFrame(Kind::Numeric, 0, {{0.1, 4}}),
          makeSingleColumnFrame(Kind::Numeric, 0, {{1e300, 2}, {-1e300, 1}, {missingValue, 1}}),
          makeSingleColumnFrame(Kind::OneHot, 0, {{missingValue, 4}})}) {
        for (const float value : Preprocessor::fit(frame, makeRowIndices(4), NumericImputation::Mean)
                                     .transform(frame)
                                     .toDense()) {
            EXPECT_LT(std::abs(value), 3);
        }
    }
}

} // namespace
} // namespace attrition::ml
