#include "core/analysis/descriptive_statistics/breakdown.h"
#include "tests/support/staff_file.h"

#include <gmock/gmock.h>

namespace attrition::analysis {
namespace {

constexpr std::size_t breakdownTeamColumn = 1;

// Sales has 60 employees with 30 leavers, Support 40 with 4, and Legal 2 with 2.
test::StaffFile makeThreeTeamFile() {
    test::StaffFile file(102);
    for (std::size_t row = 0; row < file.rows.size(); ++row) {
        file.getCell(row, "Team") = row < 60 ? "Sales" : row < 100 ? "Support" : "Legal";
        file.getCell(row, "Status") = row < 30 || row >= 96 ? "Left" : "Active";
    }
    return file;
}

study::Study makeStudyWithWorkforce(const test::StaffFile& file) {
    study::Study study = file.makeStudy();
    study.workforce = std::make_shared<const workforce::Workforce>(
        workforce::buildWorkforce(study.getTable(), study.schema));
    return study;
}

TEST(Breakdown, HasWilsonIntervalsAndPoolsASmallGroupWithItsComplement) {
    const AttritionBreakdown breakdown =
        computeAttritionBreakdown(makeStudyWithWorkforce(makeThreeTeamFile()), breakdownTeamColumn, 10);
    ASSERT_EQ(breakdown.groups.size(), 2U);
    EXPECT_THAT(breakdown.groups[0].headcount, testing::FieldsAre(30U, 30U));
    EXPECT_THAT(breakdown.groups[1].headcount, testing::FieldsAre(36U, 6U));
    EXPECT_NEAR(breakdown.groups[1].rateInterval.lower, 0.0672, 1e-4);
    EXPECT_NEAR(breakdown.groups[1].rateInterval.upper, 0.2784, 1e-4);
    EXPECT_TRUE(breakdown.grouping.hasPool);
    EXPECT_THAT(breakdown.total, testing::FieldsAre(66U, 36U));
}

TEST(Breakdown, HasOneRetentionCurvePerGroupIfTenureIsKnown) {
    test::StaffFile file = makeThreeTeamFile();
    EXPECT_FALSE(computeRetentionBreakdown(makeStudyWithWorkforce(file), std::nullopt, 5));
    file.addNumericColumn("Tenure", [](int row) { return 1 + row % 3; });
    const study::Study study = makeStudyWithWorkforce(file);
    EXPECT_EQ(computeRetentionBreakdown(study, std::nullopt, 5).value().curves.size(), 1U);
    const RetentionBreakdown byTeam = computeRetentionBreakdown(study, breakdownTeamColumn, 5).value();
    ASSERT_EQ(byTeam.curves.size(), 2U);
    EXPECT_DOUBLE_EQ(byTeam.curves[0].back().survivalProbability,
                     (1 - 10.0 / 60) * (1 - 10.0 / 40) * (1 - 10.0 / 20));
    EXPECT_DOUBLE_EQ(byTeam.curves[1].back().survivalProbability,
                     (1 - 2.0 / 42) * (1 - 2.0 / 28) * (1 - 2.0 / 14));
}

} // namespace
} // namespace attrition::analysis
