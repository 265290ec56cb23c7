#include "core/analysis/clustering/segmentation.h"
#include "core/analysis/feature_selection/feature_selection_analysis.h"
#include "core/analysis/learning_curve/learning_curve_analysis.h"
#include "core/analysis/tree_rules/tree_rules.h"
#include "core/evaluation/validation.h"
#include "core/evaluation/validation_plan.h"
#include "core/study/edits.h"
#include "core/text/render.h"
#include "tests/support/forecast_study.h"

#include <gmock/gmock.h>

#include <set>

namespace attrition::test {
namespace {

using testing::HasSubstr;

constexpr std::array forecastSchemes{study::ValidationScheme::Holdout, study::ValidationScheme::RepeatedKFold,
                                     study::ValidationScheme::Bootstrap,
                                     study::ValidationScheme::LatestPeriod};

TEST(ForecastAnalyses, FewerColumnsKeepsWholeColumnsTheirPeersAndTheBacktest) {
    study::Study study = getMonthlyForecast();
    study.analyses.featureSelection =
        std::make_shared<const analysis::FeatureSelectionResult>(analysis::runFeatureSelection(
            study, *study.getSelectedModel(), ml::SelectionMethod::Elimination, {}));
    const analysis::FeatureSelectionResult& result = *study.analyses.featureSelection;
    const auto getUsedNames = [](const study::Study& source) {
        return std::set(std::from_range, source.workforce->features |
                                             std::views::transform(&workforce::FeatureSpec::columnName));
    };
    const auto getPointNames = [&](const ml::FeatureSelectionCurve::Point& point) {
        return std::set(std::from_range, point.columns | std::views::transform([&](std::uint32_t column) {
                                             return text::renderText(result.columnNames[column]);
                                         }));
    };
    EXPECT_EQ(getPointNames(result.curve.points.back()), getUsedNames(study));
    for (const ml::FeatureSelectionCurve::Point& point : result.curve.points) {
        EXPECT_TRUE(!getPointNames(point).contains("Monthly pay") || getPointNames(point).contains("Grade"));
    }

    ASSERT_TRUE(result.hasSufficientSubset());
    study::Study reduced = evaluation::trainStudy(analysis::applyFeatureSelection(study, {}));
    EXPECT_EQ(getUsedNames(reduced),
              getPointNames(result.curve.points[result.curve.sufficientIndex.value()]));
    EXPECT_EQ(reduced.results->experiment.split.getTestRows(), study.results->experiment.split.getTestRows());
    const auto getBiasText = [&] {
        return findNoticeText({analysis::getSelectionBiasNotice(reduced).value()}, "columns-chosen");
    };
    EXPECT_THAT(getBiasText(), HasSubstr("back-test stays fair"));

    // An earlier back-test covers exits that the selection saw.
    reduced.schema.asOfDate = addMonths(SimulatedCompany::endDate, -6);
    reduced = study::buildWorkforce(reduced, {});
    EXPECT_THAT(getBiasText(), HasSubstr("the test scores too"));
}

TEST(ForecastAnalyses, LearningCurveCountsPeopleWithTrainingRows) {
    const study::Study& study = getStaffForecast();
    const analysis::LearningCurveResult result =
        analysis::analyzeLearningCurve(study, *study.getSelectedModel(), {});
    const std::set employeeIds(std::from_range, study.workforce->trainingRows.employeeIds);
    EXPECT_NEAR(result.getEmployeeCount(result.curve.points.back()),
                0.8 * static_cast<double>(employeeIds.size()), 2);
    EXPECT_THAT(findNoticeText(result.notices, "same-years"), HasSubstr("back-test"));
}

TEST(ForecastAnalyses, SegmentsCountEachPersonOnceAndIgnorePayOfEarlierYears) {
    const workforce::Workforce& workforce = *getMonthlyForecast().workforce;
    const analysis::Segmentation result = analysis::findSegments(workforce, {.segmentCount = 4});
    std::size_t employeeCount = 0;
    for (const analysis::Segment& segment : result.segments) {
        employeeCount += segment.employeeCount;
        EXPECT_FALSE(text::renderText(segment.description).contains("Monthly pay"));
    }
    EXPECT_EQ(employeeCount, workforce.getEmployeeCount());
    EXPECT_THAT(findNoticeText(result.notices, "pay-omitted"), HasSubstr("Monthly pay"));
    EXPECT_THAT(findNoticeText(result.notices, "not-a-rate"), HasSubstr("neither yearly rates"));
}

TEST(ForecastAnalyses, TreeRulesNameTheExitTypeAndTheHorizon) {
    const study::Study study = makeTrainedStudy(getStaffForecast(), {"cart"});
    for (const analysis::RuleNode& rule : analysis::extractTreeRules(study, *study.getSelectedModel(), 2)) {
        EXPECT_THAT(text::renderText(rule.outcome).toStdString(), testing::EndsWith("resigned in 12 months"));
    }
    EXPECT_NEAR(analysis::extractTreeRules(study, *study.getSelectedModel(), 2).at(0).leaverFraction,
                study.workforce->getBaseRate(), 0.03);
}

TEST(ForecastAnalyses, NoValidationSplitTrainsOnItsTestPeriodOrItsTestEmployees) {
    study::Study study = getStaffForecast();
    const workforce::TrainingRows& rows = study.workforce->trainingRows;
    for (const study::ValidationScheme scheme : forecastSchemes) {
        study.training.validation = scheme;
        study.training.validationRepeats = 2;
        const std::vector<ml::FoldRows> splits = evaluation::planValidation(study, 1).makeSplits(0);
        ASSERT_FALSE(splits.empty());
        for (const ml::FoldRows& split : splits) {
            EXPECT_LE(study.getForecast()->period.getHorizonEnd(
                          std::ranges::max(gatherRows(rows.recordDates, split.training)).value()),
                      std::ranges::min(gatherRows(rows.recordDates, split.heldOut)).value());
            const std::set trainingIds(std::from_range, gatherRows(rows.employeeIds, split.training));
            EXPECT_TRUE(std::ranges::none_of(
                split.heldOut, [&](RowIndex row) { return trainingIds.contains(rows.employeeIds[row]); }));
        }
        const evaluation::ValidatedModel model =
            evaluation::runValidation(study, *study.results, {}).models.at(0);
        EXPECT_GT(model.auc, 0.55);
        EXPECT_GT(model.f1, 0.1);
    }
}

TEST(ForecastAnalyses, InapplicableValidationSchemesAreRefusedByName) {
    study::Study study = getStaffForecast();
    const auto getProblem = [&](study::ValidationScheme scheme) {
        return text::renderText(evaluation::checkValidationScheme(scheme, study).value_or(Message()));
    };
    EXPECT_TRUE(
        getProblem(study::ValidationScheme::LeaveOneOut).startsWith(u"“Leave-one-out” does not apply"));

    study.schema.forecast.horizonMonths = 12;
    study.schema.forecast.windowStart = addMonths(SimulatedCompany::endDate, -18);
    study = study::buildWorkforce(study, {});
    ASSERT_FALSE(study.getForecast()->period.hasBacktest);
    for (const study::ValidationScheme scheme : forecastSchemes) {
        EXPECT_TRUE(
            getProblem(scheme).contains(text::renderText(evaluation::getValidationSchemeInfo(scheme).name)));
    }
    EXPECT_TRUE(getProblem(study::ValidationScheme::None).isEmpty());
}

} // namespace
} // namespace attrition::test
