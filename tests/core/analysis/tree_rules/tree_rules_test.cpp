#include "core/analysis/tree_rules/tree_rules.h"

#include <gmock/gmock.h>

namespace attrition::analysis {
namespace {

TEST(TreeRules, SuppressSplitsWithAChildOfFewerThanFiveRows) {
    const Message condition = Message::fromVerbatim("condition");
    const std::vector<RuleNode> rules = suppressSmallSplits(
        {{condition, 25, 0.2, 1, 2}, {{}, 5, 0}, {condition, 20, 0.25, 3, 4}, {{}, 16, 0.125}, {{}, 4, 0.75}},
        5);
    using testing::_;
    EXPECT_THAT(rules[0], testing::FieldsAre(_, 25U, 0.2, 1, 2, false, _));
    EXPECT_THAT(rules[1], testing::FieldsAre(_, 5U, 0, -1, -1, false, _));
    EXPECT_THAT(rules[2], testing::FieldsAre(_, 20U, 0.25, -1, -1, true, _));
    EXPECT_FALSE(rules[0].condition.source.empty());
    EXPECT_TRUE(rules[2].condition.source.empty());
}

} // namespace
} // namespace attrition::analysis
