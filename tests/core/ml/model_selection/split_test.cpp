#include "core/ml/model_selection/class_count_error.h"
#include "core/ml/model_selection/estimator.h"
#include "core/ml/model_selection/split.h"
#include "tests/support/synthetic.h"

#include <gmock/gmock.h>

#include <map>

namespace attrition::ml {
namespace {

double countPositivesInRows(const LabeledFrame& data, RowSpan rows) {
    return static_cast<double>(std::ranges::count(gatherRows(data.labels, rows), Label{1}));
}

TEST(Split, IsStratifiedWithinOneRow) {
    for (Seed seed = 0; seed < 20; ++seed) {
        const LabeledFrame data = test::makeSyntheticFrame({.rowCount = 100 + 37 * seed}, seed);
        const Split split = makeSplit(data, 0.3, 10, seed);
        const double positiveCount = countPositivesInRows(data, makeRowIndices(data.labels.size()));
        EXPECT_NEAR(static_cast<double>(split.getTestRows().size()),
                    0.3 * static_cast<double>(data.labels.size()), 1.5);
        EXPECT_NEAR(countPositivesInRows(data, split.getTestRows()), 0.3 * positiveCount, 1);
        for (FoldIndex fold = 0; fold < 10; ++fold) {
            EXPECT_NEAR(countPositivesInRows(data, split.getFoldRows(fold)), 0.07 * positiveCount, 1.1);
        }
    }
}

TEST(Split, KeepsEachGroupInOneFold) {
    for (Seed seed = 0; seed < 20; ++seed) {
        LabeledFrame data = test::makeSyntheticFrame({.rowCount = 600}, seed);
        Random random(seed);
        std::ranges::generate(data.groups, [&] { return random.nextBelow(150); });
        const Split split = makeSplit(data, 0.3, 5, seed);
        std::map<std::uint32_t, FoldIndex> foldByGroup;
        for (RowIndex row = 0; row < 600; ++row) {
            EXPECT_EQ(foldByGroup.emplace(data.groups[row], split.foldByRow[row]).first->second,
                      split.foldByRow[row]);
        }
    }
}

TEST(Split, TakesGivenTestRowsExactly) {
    const RowIndices expected = makeRowIndices(50);
    EXPECT_EQ(makeSplit(test::makeSyntheticFrame({}, 1), expected, 4, 1).getTestRows(), expected);
}

// 100 single-row groups, of which the first `positiveCount` are positive.
LabeledFrame makeFrameWithPositives(std::size_t positiveCount) {
    LabeledFrame data = test::makeSyntheticFrame({.rowCount = 100}, 1);
    std::ranges::fill(data.labels, 0);
    std::fill_n(data.labels.begin(), positiveCount, 1);
    return data;
}

auto throwsClassCountError(ClassCountError::Check check, Label label, std::size_t groupCount,
                           std::size_t minGroupCount) {
    return testing::Throws<ClassCountError>(testing::AllOf(
        testing::Field(&ClassCountError::check, check), testing::Field(&ClassCountError::label, label),
        testing::Field(&ClassCountError::groupCount, groupCount),
        testing::Field(&ClassCountError::minGroupCount, minGroupCount)));
}

TEST(Split, ReportsWhichClassIsTooSmall) {
    using enum ClassCountError::Check;
    const auto bindSplit = [](std::size_t positiveCount) {
        return [=] { return makeSplit(makeFrameWithPositives(positiveCount), 0.3, 10, 1); };
    };
    EXPECT_THAT(bindSplit(0), throwsClassCountError(ClassPresent, 1, 0, 1));
    EXPECT_THAT(bindSplit(100), throwsClassCountError(ClassPresent, 0, 0, 1));
    EXPECT_THAT(bindSplit(14), throwsClassCountError(AllRows, 1, 14, 15));
    EXPECT_THAT(bindSplit(95), throwsClassCountError(AllRows, 0, 5, 15));
    EXPECT_NO_THROW(bindSplit(15)());
}

TEST(Split, ReportsWhichPartIsTooSmall) {
    using enum ClassCountError::Check;
    const LabeledFrame data = makeFrameWithPositives(12);
    EXPECT_THAT([&] { makeSplit(data, RowIndices{0, 1, 2, 97, 98, 99}, 5, 1); },
                throwsClassCountError(TrainingRows, 1, 9, 10));
    EXPECT_THAT([&] { makeSplit(data, RowIndices{0, 1, 99}, 5, 1); },
                throwsClassCountError(TestRows, 0, 1, 3));
    EXPECT_THAT([&] { makeStratifiedFolds(data, RowIndices{97, 98, 99}, 5, 1); },
                throwsClassCountError(StratifiedFolds, 1, 0, 2));
}

} // namespace
} // namespace attrition::ml
