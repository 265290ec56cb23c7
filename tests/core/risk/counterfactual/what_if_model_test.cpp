#include "core/risk/counterfactual/what_if_model.h"
#include "core/risk/feature_importance/permutation_importance.h"
#include "core/text/render.h"
#include "tests/support/staff_file.h"

#include <gmock/gmock.h>

namespace attrition::risk {
namespace {

class LinearModelRiskTest : public ::testing::Test {
protected:
    static const study::Study& getStudy() {
        static const study::Study trainedStudy =
            test::makeTrainedStudy(test::StaffFile(1500).makeStudy(), {"lr"});
        return trainedStudy;
    }
    static std::size_t findFeatureIndex(const QString& name) {
        return test::findFeatureIndex(getStudy(), name);
    }

    study::ModelPtr model = getStudy().results->getPreferredModel();
    RiskList list = scoreActiveEmployees(getStudy(), model);
    WhatIfModel whatIf{getStudy(), model};
    EmployeeProfile highestRiskEmployee = EmployeeProfile::fromRiskList(list, list.rankedRows.front());
};

TEST_F(LinearModelRiskTest, ReasonsUseSourceColumnNamesAndValues) {
    const RowIndex employee = list.rankedRows.front();
    const TopReasons reasons = computeReasons(list, RowIndices{employee}).front();
    const QString pay = list.getTable().columns[3].getText(list.tableRows[employee]);
    EXPECT_THAT(
        (std::vector{list.formatReason(employee, reasons[0]), list.formatReason(employee, reasons[1])}),
        ::testing::UnorderedElementsAre(QString("Overtime “Yes” raises it"), "Pay of " + pay + " raises it"));
}

TEST_F(LinearModelRiskTest, WaterfallStartsAtBaselineAndEndsAtRisk) {
    const Explanation explanation = whatIf.explainRisk(highestRiskEmployee);
    for (const std::size_t maxSteps : {3U, 10U}) {
        const std::vector<WaterfallStep> steps =
            whatIf.buildWaterfall(highestRiskEmployee, explanation, maxSteps);
        EXPECT_LE(steps.size(), maxSteps);
        EXPECT_EQ(steps.front().startRisk, explanation.baseline);
        EXPECT_NEAR(steps.back().endRisk, whatIf.predictRisk(highestRiskEmployee), 1e-5);
    }
}

TEST_F(LinearModelRiskTest, WaterfallStaysWithinUnitInterval) {
    Explanation explanation = whatIf.explainRisk(highestRiskEmployee);
    explanation.baseline = 0.1F;
    explanation.risk = 0.95F;
    std::ranges::fill(explanation.contributions, 0.0F);
    std::ranges::copy(std::array{0.6F, 0.45F, -0.2F}, explanation.contributions.begin());
    const std::vector<WaterfallStep> steps = whatIf.buildWaterfall(highestRiskEmployee, explanation, 10);
    ASSERT_EQ(steps.size(), 3U);
    EXPECT_NEAR(steps[1].endRisk, 0.5, 1e-6);
    EXPECT_NEAR(steps[2].endRisk, 0.95, 1e-6);
}

TEST_F(LinearModelRiskTest, CounterfactualsUseActionableColumnsAndMatchPredictedRisk) {
    EXPECT_TRUE(whatIf.suggestChanges(highestRiskEmployee, {}).empty());
    const std::vector<Counterfactual> counterfactuals = whatIf.suggestChanges(
        highestRiskEmployee, std::vector<data::ColumnId>{data::ColumnId{2}, data::ColumnId{3}});
    ASSERT_EQ(counterfactuals.size(), 2U);
    EXPECT_LE(counterfactuals[0].risk, counterfactuals[1].risk);
    for (const Counterfactual& counterfactual : counterfactuals) {
        EmployeeProfile changed = highestRiskEmployee;
        changed.inputs[counterfactual.featureIndex] = counterfactual.newValue;
        EXPECT_EQ(whatIf.predictRisk(changed), counterfactual.risk);
        EXPECT_LT(counterfactual.risk, whatIf.predictRisk(highestRiskEmployee));
    }
}

TEST(Counterfactuals, ExcludeAgeAndGenderEvenIfMarkedActionable) {
    test::StaffFile file(600);
    for (std::size_t row = 0; row < file.rows.size(); row += 2) {
        const bool isLeaver = file.getCell(row, "Status") == "Left";
        file.getCell(row, "Age") = isLeaver ? "24" : "55";
        file.getCell(row, "Gender") = isLeaver ? "Male" : "Female";
    }
    study::Study study = file.makeStudy();
    study.schema.columns[6].exclusion = workforce::ExclusionReason::None;
    study = test::makeTrainedStudy(study, {"lr"});
    const RiskList list = scoreActiveEmployees(study, study.results->getPreferredModel());
    EXPECT_TRUE(WhatIfModel(study, list.model)
                    .suggestChanges(EmployeeProfile::fromRiskList(list, list.rankedRows.front()),
                                    std::vector<data::ColumnId>{data::ColumnId{5}, data::ColumnId{6}})
                    .empty());
}

TEST_F(LinearModelRiskTest, ImportanceIsSignificantOnlyForInformativeFeatures) {
    const ImportanceResult result =
        computeFeatureImportance(*getStudy().workforce, *model, getStudy().results->experiment);
    for (const FeatureImportance& featureImportance : result.features) {
        const bool isInformative = featureImportance.featureIndex == findFeatureIndex("Pay") ||
                                   featureImportance.featureIndex == findFeatureIndex("Overtime");
        EXPECT_EQ(featureImportance.isSignificant(), isInformative) << featureImportance.featureIndex;
        EXPECT_EQ(featureImportance.importance > 0.03, isInformative) << featureImportance.featureIndex;
    }
    const FeatureImportance& pay =
        *std::ranges::find(result.features, findFeatureIndex("Pay"), &FeatureImportance::featureIndex);
    EXPECT_TRUE(
        std::ranges::is_sorted(pay.partialDependence, std::greater(), &FeatureImportance::Point::risk));
    EXPECT_GT(pay.partialDependence.front().risk - pay.partialDependence.back().risk, 0.3);
}

TEST(TopReasons, PreferTheSignOfTheRiskDifferenceAndSkipNoise) {
    const TopReasons reasons = selectTopReasons({0.2F, 0.4F, {-0.3F, 0.1F, 0.4F, 1e-5F}});
    EXPECT_THAT(reasons, ::testing::ElementsAre(Reason{2, 0.4F}, Reason{1, 0.1F}, Reason{0, -0.3F}));
    EXPECT_EQ(selectTopReasons({0.2F, 0.3F, {0.1F, 0}})[1].contribution, 0);
}

} // namespace
} // namespace attrition::risk
