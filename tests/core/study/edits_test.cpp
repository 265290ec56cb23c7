#include "core/analysis/clustering/segmentation.h"
#include "core/analysis/feature_selection/feature_selection_analysis.h"
#include "core/analysis/learning_curve/learning_curve_analysis.h"
#include "core/study/edits.h"
#include "core/study/settings_transfer.h"
#include "core/study/source_edits.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "tests/support/simulated_company.h"
#include "tests/support/staff_file.h"

#include <gmock/gmock.h>

namespace attrition::study {
namespace {

// A trained study with every analysis, and a non-default value for each kind of choice.
class StudyEditsTest : public testing::Test {
protected:
    StudyEditsTest() {
        trained.analyses = {std::make_shared<const analysis::FeatureSelectionResult>(),
                            std::make_shared<const analysis::LearningCurveResult>(),
                            std::make_shared<const analysis::Segmentation>(),
                            std::make_shared<const AppliedFeatureSelection>()};
        trained = selectModel(trained, trained.results->getPreferredModel()->id == "lr" ? "cart" : "lr");
        trained = setDecisions(trained, {.cutoff = 0.3});
        trained = setViewSettings(trained, {.listColumnNames = {"Team"}});
        trained = setReportSettings(trained, {.title = "Board"});
    }

    void expectChoicesKept(const Study& edited) const {
        EXPECT_TRUE(edited.selectedModelId);
        EXPECT_EQ(edited.selectedModelId, trained.selectedModelId);
        EXPECT_EQ(edited.decisions, trained.decisions);
        EXPECT_EQ(edited.views, trained.views);
        EXPECT_EQ(edited.report, trained.report);
    }

    [[nodiscard]] workforce::DatasetSchema makeChangedSchema() const {
        return workforce::overrideSensitiveUse(trained.getTable(), trained.schema, true);
    }

    Study trained = test::makeTrainedStudy(test::StaffFile(300).makeStudy(), {"cart", "lr"});
};

TEST_F(StudyEditsTest, UnchangedValuesInvalidateNothing) {
    const Study edited = setWorkforce(setSchema(setOutcome(trained, trained.schema.outcome), trained.schema),
                                      trained.workforce);
    EXPECT_EQ(edited.results, trained.results);
    EXPECT_EQ(edited.analyses, trained.analyses);
}

TEST_F(StudyEditsTest, OutcomeInvalidatesEveryDerivedValue) {
    const Study edited =
        setOutcome(trained, workforce::makeOutcomeSchema(trained.getTable(), "Overtime", {"Yes"}));
    EXPECT_FALSE(edited.workforce || edited.results);
    EXPECT_EQ(edited.analyses, AnalysisResults());
    expectChoicesKept(edited);
}

TEST_F(StudyEditsTest, SchemaKeepsOnlyTheAppliedSelection) {
    const Study edited = setSchema(trained, makeChangedSchema());
    EXPECT_FALSE(edited.workforce || edited.results);
    EXPECT_EQ(edited.analyses, AnalysisResults{.appliedSelection = trained.analyses.appliedSelection});
    expectChoicesKept(edited);
}

TEST_F(StudyEditsTest, TrainingOptionsApplyToTheNextRun) {
    TrainingOptions options = trained.training;
    options.seed = 9;
    const Study edited = setTrainingOptions(trained, options);
    EXPECT_EQ(edited.results, trained.results);
    EXPECT_EQ(edited.training, trained.training);
    EXPECT_FALSE(setTrainingOptions(edited, trained.training).nextTraining);

    const Study retrained = evaluation::trainStudy(edited);
    EXPECT_EQ(retrained.results->experiment.seed, 9U);
    EXPECT_EQ(retrained.training, options);
    EXPECT_FALSE(retrained.nextTraining);
    EXPECT_FALSE(retrained.analyses.featureSelection || retrained.analyses.learningCurve);
    EXPECT_EQ(retrained.analyses.segments, trained.analyses.segments);
    expectChoicesKept(retrained);
}

TEST_F(StudyEditsTest, PublishingKeepsOptionsEditedDuringTheRun) {
    const Study edited = setTrainingOptions(beginTraining(trained), {.seed = 9});
    const Study published = publishTrainingResult(edited, trained.training, trained.results);
    EXPECT_EQ(published.training, trained.training);
    EXPECT_EQ(published.getNextTrainingOptions().seed, 9U);
}

TEST_F(StudyEditsTest, LaterResultsOfTheSameRunKeepTheAnalyses) {
    const auto laterResults = std::make_shared<const TrainingResult>(*trained.results);
    EXPECT_EQ(publishTrainingResult(trained, trained.training, laterResults).analyses, trained.analyses);
}

TEST_F(StudyEditsTest, StaleAnalysesAreIgnored) {
    Study retrained = evaluation::trainStudy(trained);
    retrained.analyses = {};
    EXPECT_EQ(setAnalyses(retrained, trained, trained.analyses).analyses,
              AnalysisResults{.segments = trained.analyses.segments});
    const Study rebuilt = buildWorkforce(setSchema(retrained, makeChangedSchema()));
    EXPECT_EQ(setAnalyses(rebuilt, trained, trained.analyses).analyses, AnalysisResults());
}

TEST_F(StudyEditsTest, SelectionFallsBackToThePreferredModel) {
    const ModelPtr preferred = trained.results->getPreferredModel();
    EXPECT_NE(trained.getSelectedModel(), preferred);
    EXPECT_FALSE(selectModel(trained, preferred->id).selectedModelId);
    EXPECT_EQ(selectModel(trained, "svm").getSelectedModel(), preferred);
    EXPECT_EQ(beginTraining(trained).getSelectedModel(), nullptr);
}

TEST_F(StudyEditsTest, TransferKeepsTheChoicesAndTheNextOptions) {
    const Study transferred =
        transferSettings(setTrainingOptions(trained, {.seed = 9}), test::StaffFile(200, 2).toImportResult());
    EXPECT_EQ(transferred.training.seed, 9U);
    EXPECT_FALSE(transferred.workforce || transferred.results);
    expectChoicesKept(transferred);
}

TEST_F(StudyEditsTest, TrainingDoesNotMutatePublishedModels) {
    TrainingOptions options = trained.training;
    options.learnerIds = {"knn", "rf", "svm", "lr"};
    options.threadCount = 1;
    std::vector<std::pair<ModelPtr, std::shared_ptr<const ml::FoldPipelines>>> publishedModels;
    const auto recordModels = [&](const std::shared_ptr<const TrainingResult>& results) {
        for (const ModelPtr& model : results->models) {
            publishedModels.emplace_back(model, model->foldCache->tryGet());
        }
    };
    (void)evaluation::trainStudy(setTrainingOptions(trained, options), {.onResults = recordModels});
    ASSERT_FALSE(publishedModels.empty());
    for (const auto& [model, pipelines] : publishedModels) {
        EXPECT_EQ(model->foldCache->tryGet(), pipelines) << model->id;
    }
}

TEST(Edits, DefaultFoldCountFollowsTheTaskAndAChosenOneStays) {
    const Study forecast =
        openSources({{{test::SimulatedCompany({.headcount = 100}).exportRoster().toImportResult()}}});
    const workforce::DatasetSchema classification = workforce::overrideForecastSettings(
        forecast.getTable(), forecast.schema, {.requestedTask = workforce::Task::Classification});
    EXPECT_EQ(forecast.training.foldCount, 5);
    EXPECT_EQ(setSchema(forecast, classification).training.foldCount, 10);
    EXPECT_EQ(setSchema(setTrainingOptions(forecast, {.foldCount = 7}), classification).training.foldCount,
              7);
}

} // namespace
} // namespace attrition::study
