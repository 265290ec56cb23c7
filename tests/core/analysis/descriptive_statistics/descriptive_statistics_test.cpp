#include "core/analysis/descriptive_statistics/correlation_matrix.h"
#include "core/analysis/descriptive_statistics/headcount.h"
#include "core/analysis/descriptive_statistics/retention_curve.h"
#include "core/analysis/fairness/fairness_audit.h"
#include "core/data/import/table_builder.h"
#include "core/text/render.h"
#include "core/workforce/schema_inference/schema_inference.h"

#include <gmock/gmock.h>

#include <cmath>

namespace attrition::analysis {
namespace {

using testing::ElementsAre;

// One employee for each element of `labels`.
workforce::Workforce makeWorkforceFromLabels(const std::vector<Label>& labels) {
    workforce::Workforce workforce;
    workforce.trainingRows.data.labels = labels;
    workforce.latestRows = makeRowIndices(labels.size());
    workforce.trainingRows.tableRows = workforce.latestRows;
    for (const RowIndex row : workforce.latestRows) {
        workforce.trainingRows.employeeIds.push_back(workforce::EmployeeId{row});
    }
    return workforce;
}

std::vector<std::string> renderGroupNames(const Grouping& grouping) {
    std::vector<std::string> names;
    names.reserve(grouping.groupNames.size());
    for (const Message& group : grouping.groupNames) {
        names.push_back(text::renderText(group).toStdString());
    }
    return names;
}

TEST(Grouping, BinsNumbersAtRoundEdges) {
    workforce::WorkforceColumn ages{{.isInteger = true}, {}};
    for (int employee = 0; employee < 400; ++employee) {
        ages.data.values.push_back(22 + employee % 40);
    }
    const workforce::Workforce workforce = makeWorkforceFromLabels(std::vector<Label>(400, 0));
    const Grouping grouping = groupEmployees({}, workforce, ages, {6});
    EXPECT_THAT(renderGroupNames(grouping), ElementsAre("Under 30", "30–39", "40–49", "50–59", "60 or more"));
    EXPECT_EQ(computeGroupHeadcounts(workforce, grouping)[1].getTotal(), 100U);
}

TEST(Grouping, PoolsGroupsOfFewerThanFiveEmployees) {
    const auto makeGrouping = [](std::size_t rareCount) {
        workforce::WorkforceColumn teams{
            {.encoding = workforce::ColumnEncoding::OneHot, .levels = {"a", "b", "c"}},
            {ml::FrameColumn::Kind::OneHot, 3, std::vector(20, 1.0)}};
        teams.data.values.resize(22, 0);
        teams.data.values.resize(22 + rareCount, 2);
        return groupEmployees({}, makeWorkforceFromLabels(std::vector<Label>(22 + rareCount, 0)), teams);
    };
    EXPECT_THAT(renderGroupNames(makeGrouping(2)), ElementsAre("b and small groups"));
    EXPECT_THAT(renderGroupNames(makeGrouping(3)), ElementsAre("b", "All others"));
}

TEST(Retention, IsTheKaplanMeierEstimate) {
    const workforce::Workforce workforce = makeWorkforceFromLabels({1, 1, 0, 1, 0, 0, 0, 0, 0, 1});
    const std::vector<double> tenure{1, 1, 2, 3, 4, 4, 4, 4, 4, 9};
    const std::vector<RetentionStep> curve =
        computeRetentionCurves(workforce, tenure, makeSingleGroup(workforce)).front();
    ASSERT_EQ(curve.size(), 4U);
    EXPECT_DOUBLE_EQ(curve[1].survivalProbability, 0.8);
    EXPECT_DOUBLE_EQ(curve[2].survivalProbability, 0.8 * 6 / 7);
    EXPECT_LT(curve[2].interval.lower, curve[2].survivalProbability);
    EXPECT_EQ(curve.back().tenureYears, 4) << "the risk set at tenure 9 has size 1 and must be suppressed";
}

TEST(Retention, LeftTruncatesAtTheFirstPeriod) {
    workforce::Workforce workforce;
    std::vector<double> tenure;
    for (RowIndex employee = 0; employee < 10; ++employee) {
        for (int period = 0; period < 2; ++period) {
            workforce.trainingRows.employeeIds.push_back(static_cast<workforce::EmployeeId>(employee));
            workforce.trainingRows.recordDates.push_back(fromDayNumber(365 * period));
            workforce.trainingRows.data.labels.push_back(employee == 0 && period == 1 ? 1 : 0);
            tenure.push_back((employee < 5 ? 0 : 20) + period);
        }
        workforce.latestRows.push_back(2 * employee + 1);
    }
    EXPECT_DOUBLE_EQ(
        computeRetentionCurves(workforce, tenure, makeSingleGroup(workforce)).front()[1].survivalProbability,
        0.8);
    EXPECT_EQ(computeHeadcount(workforce).getTotal(), 10U);
}

TEST(CorrelationMatrix, UsesPearsonWithPairwiseDeletion) {
    workforce::Workforce workforce = makeWorkforceFromLabels({0, 0, 1, 1, 1});
    workforce.trainingRows.data.frame.columns = {
        {.values = {7, 7, 7, 7, 7}}, {.values = {1e9 + 4, 1e9 + 3, 1e9 + 2, 1e9 + 1, std::nan("")}}};
    workforce.features.resize(2);
    const CorrelationMatrix matrix = computeCorrelationMatrix(workforce, 5);
    ASSERT_EQ(matrix.names.size(), 2U);
    EXPECT_NEAR(matrix.values[1], -2 / std::sqrt(5.0), 1e-6);
}

TEST(Fairness, ComparesFlagRatesRecallAndCalibrationOfAuditOnlyColumns) {
    std::vector<QStringList> rows;
    std::vector<float> risks;
    for (int employee = 0; employee < 103; ++employee) {
        const int indexInGroup = employee % 50;
        const bool isFemale = employee < 50;
        rows.push_back({QString::number(1000 + employee),
                        isFemale         ? "Female"
                        : employee < 100 ? "Male"
                                         : "Other",
                        QString::number(20 + employee % 7 * 5),
                        indexInGroup < 10 && employee < 100 ? "Left" : "Active"});
        risks.push_back(indexInGroup >= 5 && indexInGroup < (isFemale ? 20 : 15) ? 0.9F : 0.1F);
    }
    const data::Table table = data::buildTableFromText({"Employee ID", "Gender", "Age", "Status"}, rows);
    const workforce::DatasetSchema schema = workforce::inferSchema(table, workforce::inferOutcome(table));
    const workforce::Workforce workforce = workforce::buildWorkforce(table, schema);
    const std::vector<FairnessAudit> audits =
        auditFairness(table, schema, workforce,
                      {risks, makeRowIndices(risks.size()), 0.5,
                       gatherRows(risks, workforce.getCurrentEmployeeRows()), 0.5});
    ASSERT_EQ(audits.size(), 2U);
    EXPECT_FALSE(audits[0].isUsedByModels);
    EXPECT_TRUE(audits[1].isUsedByModels);
    ASSERT_EQ(audits[0].groups.size(), 2U);
    EXPECT_EQ(text::renderText(audits[0].groups[0].name), "Female and small groups");
    const GroupFairness& men = audits[0].groups[1];
    EXPECT_DOUBLE_EQ(men.flagRate->getFraction(), 5.0 / 40);
    EXPECT_DOUBLE_EQ(*men.impactRatio, (5.0 / 40) / (10.0 / 43));
    EXPECT_DOUBLE_EQ(men.recall->getFraction(), 0.5);
    EXPECT_NEAR(*men.meanRisk, 0.26, 1e-6);
    EXPECT_DOUBLE_EQ(*men.attritionRate, 0.2);
    EXPECT_EQ(audits[0].getSummary().code, "four-fifths");
}

} // namespace
} // namespace attrition::analysis
