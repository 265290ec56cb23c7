#include "core/analysis/tree_rules/tree_rules.h"
#include "core/evaluation/cutoff.h"
#include "core/evaluation/model_evaluation.h"
#include "core/evaluation/training.h"
#include "core/text/render.h"
#include "tests/support/staff_file.h"

#include <gmock/gmock.h>

namespace attrition::evaluation {
namespace {

using testing::Contains;
using testing::Field;

const study::Study& getTrainedStaffStudy() {
    static const study::Study study =
        test::makeTrainedStudy(test::StaffFile(900).makeStudy(), {"lr", "cart", "knn"});
    return study;
}

TEST(Training, PublishesEachFinishedModelAndCompletesProgress) {
    std::vector<std::size_t> publishedModelCounts;
    double fraction = 0;
    (void)trainModels(getTrainedStaffStudy(),
                      {[&](const TrainingProgress& progress) {
                           EXPECT_GE(progress.fraction, fraction);
                           fraction = progress.fraction;
                       },
                       [&](const std::shared_ptr<const study::TrainingResult>& results) {
                           publishedModelCounts.push_back(results->models.size());
                       }});
    EXPECT_THAT(publishedModelCounts, testing::ElementsAre(1, 2, 3));
    EXPECT_DOUBLE_EQ(fraction, 1);
}

TEST(Training, ContinuesWhenOneModelFails) {
    study::Study study = getTrainedStaffStudy();
    study.training.gridOverrides["cart"] = {{"no_such_setting", {1.0}}};
    const auto results = trainModels(study);
    EXPECT_EQ(results->models.size(), 2U);
    study.results = results;
    EXPECT_THAT(buildVerdict(study, ModelComparison(*results)).notices,
                Contains(Field(&Notice::code, "model-failed")));
}

TEST(Training, StopsWhenCancelled) {
    const std::stop_source source;
    EXPECT_THROW((void)trainModels(getTrainedStaffStudy(),
                                   {[&](const TrainingProgress&) { source.request_stop(); }},
                                   source.get_token()),
                 CancelledError);
}

TEST(Training, DuplicateRowsDoNotInflateTestAuc) {
    test::StaffFile file(300, 2, 1000, 0);
    for (std::size_t row = 0; row < 600; ++row) {
        file.rows.push_back(file.rows[row]);
        file.getCell(300 + row, "Employee ID") = QString::number(5000 + row);
    }
    study::Study study = file.makeStudy();
    const auto computeTestAuc = [&] {
        return ModelComparison(*test::makeTrainedStudy(study, {"rf"}).results)
            .models[0]
            .getTestRanking()
            .computeAuc();
    };
    EXPECT_LT(computeTestAuc(), 0.7);
    study.schema.groupDuplicateRows = false;
    EXPECT_GT(computeTestAuc(), 0.9);
}

TEST(ModelEvaluation, CountsLeaversAsPositivesAndIntervalsContainEstimates) {
    const ModelComparison comparison(*getTrainedStaffStudy().results);
    const ModelEvaluation& lr = *comparison.findEvaluation("lr");
    EXPECT_LT(lr.getConfusionMatrix(0.5).getPositiveCount(), lr.getConfusionMatrix(0.5).getNegativeCount());
    EXPECT_GT(lr.getConfusionMatrix(0.2).getRecall(), lr.getConfusionMatrix(0.5).getRecall());
    for (const MetricInfo& info : getMetrics()) {
        EXPECT_EQ(&getMetricInfo(info.metric), &info);
        const MetricEstimate estimate = lr.estimateMetric(info.metric, 0.5);
        ASSERT_TRUE(estimate.value && (estimate.interval || !info.isPrimary)) << info.key;
        if (estimate.interval) {
            EXPECT_LT(estimate.interval->lower, *estimate.value) << info.key;
            EXPECT_GT(estimate.interval->upper, *estimate.value) << info.key;
        }
    }
}

TEST(ModelEvaluation, BaselineFlagsNoRowAtAnyCutoff) {
    const ModelEvaluation baseline(getTrainedStaffStudy().results->experiment);
    EXPECT_EQ(baseline.getConfusionMatrix(0).getPredictedPositiveCount(), 0U);
    EXPECT_EQ(baseline.estimateMetric(Metric::Auc, 0.5).value, 0.5);
    EXPECT_FALSE(baseline.estimateMetric(Metric::Precision, 0.5).value);
}

TEST(Verdict, ReportsRecallAndWarnsWhenItIsLow) {
    study::Study study = getTrainedStaffStudy();
    const ModelComparison comparison(*study.results);
    const Verdict verdict = buildVerdict(study, comparison);
    EXPECT_EQ(text::renderText(verdict.headline).toStdString(), "Logistic regression is recommended.");
    EXPECT_THAT(text::renderText(verdict.detail).toStdString(),
                testing::HasSubstr(std::to_string(std::lround(
                    100 * comparison.findEvaluation("lr")->getConfusionMatrix(0.5).getRecall()))));
    EXPECT_THAT(verdict.notices, testing::Not(Contains(Field(&Notice::code, "flags-almost-nobody"))));
    study.decisions.cutoff = 0.95;
    EXPECT_THAT(buildVerdict(study, comparison).notices,
                Contains(Field(&Notice::code, "flags-almost-nobody")));
}

TEST(Verdict, RecommendsNoneWhenOutcomesAreRandom) {
    const study::Study study =
        test::makeTrainedStudy(test::StaffFile(600, 3, 1000, 0).makeStudy(), {"lr", "cart", "knn"});
    EXPECT_FALSE(study.results->recommendedId);
    EXPECT_FALSE(study.results->blend);
    EXPECT_THAT(buildVerdict(study, ModelComparison(*study.results)).headline.source,
                testing::HasSubstr("chance"));
}

TEST(Cutoff, PresetsComeFromOutOfFoldScores) {
    const ModelEvaluation lr(getTrainedStaffStudy().results->experiment,
                             getTrainedStaffStudy().results->findModel("lr"));
    const double bestF1 = lr.getOutOfFoldRanking().getConfusionMatrix(findMaxF1Cutoff(lr)).getF1Score();
    for (int percent = 0; percent <= 100; ++percent) {
        EXPECT_GE(bestF1, lr.getOutOfFoldRanking().getConfusionMatrix(percent / 100.0).getF1Score());
    }
    const auto computeSaving = [&](double cutoff) {
        const ml::ConfusionMatrix counts = lr.getOutOfFoldRanking().getConfusionMatrix(cutoff);
        return 500 * static_cast<double>(counts.tp) -
               100 * static_cast<double>(counts.getPredictedPositiveCount());
    };
    const double minCostCutoff =
        findMinCostCutoff(lr, {.exitCost = 1000, .interventionCost = 100, .successRate = 0.5});
    for (int percent = 0; percent <= 100; ++percent) {
        EXPECT_GE(computeSaving(minCostCutoff), computeSaving(percent / 100.0));
    }
    EXPECT_EQ(findMinCostCutoff(lr, {.exitCost = 1000, .interventionCost = 600, .successRate = 0.5}), 1);
}

TEST(Cutoff, FlaggedCountNeverExceedsCapacity) {
    for (const study::ModelPtr& model : getTrainedStaffStudy().results->models) {
        const std::size_t flaggedCount = countFlaggedEmployees(
            getTrainedStaffStudy(), *model, findCapacityCutoff(getTrainedStaffStudy(), *model, 25));
        EXPECT_LE(flaggedCount, 25U);
        EXPECT_TRUE(flaggedCount == 25 || model->id != "lr");
    }
}

TEST(TreeRules, UseSourceColumnNamesAndValues) {
    const std::vector<analysis::RuleNode> rules = analysis::extractTreeRules(
        getTrainedStaffStudy(), *getTrainedStaffStudy().results->findModel("cart"), 2);
    ASSERT_EQ(rules.size(), 7U);
    EXPECT_EQ(text::renderText(rules[0].condition).toStdString(), "Overtime is No");
    EXPECT_LT(rules[rules[0].trueChild].leaverFraction, rules[rules[0].falseChild].leaverFraction);
    EXPECT_THAT(text::renderText(rules[rules[0].falseChild].condition).toStdString(),
                testing::StartsWith("Pay is at most "));
    EXPECT_THAT(analysis::extractTreeRules(getTrainedStaffStudy(),
                                           *getTrainedStaffStudy().results->findModel("lr"), 2),
                testing::IsEmpty());
}

} // namespace
} // namespace attrition::evaluation
