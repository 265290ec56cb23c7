#include "core/study/class_count_message.h"
#include "tests/support/user_error.h"

#include <gmock/gmock.h>

namespace attrition::study {
namespace {

TEST(ClassCountMessage, NamesTheClassThePartAndTheCounts) {
    using enum ml::ClassCountError::Check;
    const auto renderError = [](ml::ClassCountError::Check check, Label label) {
        return captureUserError(
            [&] { translateClassCountError([&] { throw ml::ClassCountError(check, label, 2, 9); }); });
    };
    EXPECT_THAT(renderError(ClassPresent, 1), testing::StartsWith("Nobody in the table has left"));
    EXPECT_THAT(renderError(ClassPresent, 0), testing::StartsWith("Everyone in the table has left"));
    for (const Label label : {0, 1}) {
        const std::string prefix = label == 1 ? "Too few leavers to " : "Too few stayers to ";
        EXPECT_EQ(renderError(AllRows, label),
                  prefix + "learn from: the table has 2, and training and testing need at least 9.");
        EXPECT_EQ(renderError(TrainingRows, label),
                  prefix + "train on: the training part has 2 and needs at least 9.");
        EXPECT_EQ(renderError(TestRows, label),
                  prefix + "test on: the test part has 2 and needs at least 9.");
        EXPECT_EQ(renderError(StratifiedFolds, label),
                  "There are too few leavers or stayers for this analysis.");
    }
}

} // namespace
} // namespace attrition::study
