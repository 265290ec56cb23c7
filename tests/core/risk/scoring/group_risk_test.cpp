#include "core/risk/scoring/group_risk.h"
#include "core/risk/scoring/risk_band.h"

#include <gmock/gmock.h>

#include <cmath>

namespace attrition::risk {
namespace {

// All employees in a group have the same risk.
RiskSummary summarizeUniformGroups(const std::vector<std::pair<std::size_t, float>>& sizesAndRisks,
                                   const std::optional<ExitAssumptions>& scenario = {}) {
    std::vector<float> risks;
    std::vector<std::uint32_t> groups;
    std::vector<Message> names;
    for (const auto& [size, risk] : sizesAndRisks) {
        risks.resize(risks.size() + size, risk);
        groups.resize(risks.size(), static_cast<std::uint32_t>(names.size()));
        names.push_back(Message::fromVerbatim(std::to_string(names.size())));
    }
    const GroupPooling pooling =
        poolSmallGroups({}, std::vector<GroupedEmployees>{{{}, groups}}, names, names.size());
    return summarizeRisks(risks, groups, names, pooling, 0.5, scenario);
}

TEST(GroupRisk, ReportsCountsAndMeanByDescendingRisk) {
    const RiskSummary summary = summarizeUniformGroups({{15, 0.1F}, {5, 0.5F}});
    ASSERT_EQ(summary.groups.size(), 2U);
    EXPECT_EQ(summary.groups[0].name, Message::fromVerbatim("1"));
    EXPECT_EQ(summary.groups[0].flaggedCount, 5U);
    EXPECT_EQ(summary.groups[1].employeeCount, 15U);
    EXPECT_NEAR(summary.total.value().meanRisk, 0.2, 1e-6);
}

TEST(GroupRisk, PoolsSmallGroups) {
    const RiskSummary summary = summarizeUniformGroups({{4, 0.9F}, {10, 0.1F}, {3, 0.8F}});
    ASSERT_EQ(summary.groups.size(), 2U);
    EXPECT_EQ(summary.groups.back().employeeCount, 7U);
    EXPECT_EQ(summary.groups.back().name.source, "All others");
}

TEST(GroupRisk, PoolsALoneSmallGroupWithTheNextSmallest) {
    const RiskSummary summary = summarizeUniformGroups({{4, 0.9F}, {20, 0.1F}, {10, 0.1F}});
    ASSERT_EQ(summary.groups.size(), 2U);
    EXPECT_EQ(summary.groups.back().employeeCount, 14U);
    EXPECT_EQ(summary.total.value().employeeCount, 34U);
}

TEST(GroupRisk, ScenarioMatchesRateAndBoundsLeaversByGroupSize) {
    for (const double rate : {0.01, 0.12, 0.6, 1.0}) {
        const RiskSummary summary =
            summarizeUniformGroups({{10, 0.9F}, {90, 0.02F}}, ExitAssumptions{rate, 1000});
        EXPECT_NEAR(summary.total.value().expectedLeavers, 100 * rate, 1e-3);
        EXPECT_NEAR(summary.total.value().expectedCost, 100'000 * rate, 1);
        EXPECT_LE(summary.groups.front().expectedLeavers, 10);
    }
}

TEST(GroupRisk, ForecastExpectsTheSumOfTheRisks) {
    const RiskSummary summary =
        summarizeUniformGroups({{10, 0.3F}, {90, 0.1F}}, ExitAssumptions{std::nullopt, 1000, 6});
    EXPECT_NEAR(summary.groups.front().expectedLeavers, 3, 1e-5);
    EXPECT_NEAR(summary.total.value().expectedCost, 12'000, 0.1);
}

TEST(RiskBands, ARoundedRiskIsInTheBandOfTheDisplayedThresholds) {
    for (const double baseRate : {0.004, 0.0449, 0.0902, 0.0922, 0.1, 0.3333}) {
        const RiskBandThresholds bands{baseRate, baseRate, 2 * baseRate, true};
        const RiskBandThresholds displayed{baseRate, std::round(1000 * baseRate) / 1000,
                                           std::round(2000 * baseRate) / 1000};
        for (int step = 0; step <= 10'000; ++step) {
            const double risk = step / 10'000.0;
            const Percent rounded = bands.roundRisk(risk);
            ASSERT_EQ(displayed.classifyRisk(rounded.fraction), bands.classifyRisk(risk))
                << baseRate << ' ' << risk;
            ASSERT_NEAR(rounded.fraction, risk, rounded.decimalPlaces == 0 ? 0.00501 : 0.00151);
        }
    }
    EXPECT_EQ(RiskBandThresholds{0.2}.roundRisk(0.374), (Percent{0.37}));
    EXPECT_EQ(RiskBandThresholds{0.2}.roundRisk(0.4999), (Percent{0.499, 1}));
}

TEST(RiskBands, ThresholdsAreOneHalfAndTheBaseRate) {
    const RiskBandThresholds bands{0.25};
    EXPECT_EQ(bands.classifyRisk(0.249), RiskBand::Low);
    EXPECT_EQ(bands.classifyRisk(0.25), RiskBand::Raised);
    EXPECT_EQ(bands.classifyRisk(0.5), RiskBand::High);
    EXPECT_EQ(RiskBandThresholds{0.7}.classifyRisk(0.6), RiskBand::High);
}

} // namespace
} // namespace attrition::risk
