#include "core/ml/learners/catalog.h"
#include "core/text/render.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "tests/support/simulated_company.h"
#include "tests/ui/support/window_test.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <latch>

namespace attrition::ui {
namespace {

using testing::HasSubstr;

class TrainPageTest : public WindowTest {
protected:
    TrainPageTest() {
        openStaffFile();
        goToStep("train");
    }

    void uncheckAllExcept(const std::string& keptId) {
        for (const std::string& id : ml::getDefaultLearnerIds()) {
            if (id != keptId) {
                clickWidget("model-" + QString::fromStdString(id));
            }
        }
    }

    void showModelSettings(const QString& id) {
        clickWidget("advanced");
        auto* comboBox = getWidget<QComboBox>("settingsModel");
        comboBox->setCurrentIndex(comboBox->findData(id));
        processPendingEvents();
    }

    // Returns once the tree is published. The run then blocks until it is cancelled.
    void startBlockedTraining() {
        getSession().setTrainingFunction(
            [](study::Study study, const evaluation::TrainingObserver& observer,
               const std::stop_token& stopToken) -> std::shared_ptr<const study::TrainingResult> {
                study.training.learnerIds = {"cart"};
                observer.onResults(evaluation::trainModels(study, {}, stopToken));
                std::latch cancellation(1);
                const std::stop_callback onStop(stopToken, [&] { cancellation.count_down(); });
                cancellation.wait();
                throw CancelledError();
            });
        getSession().setTrainingOptions(
            {.learnerIds = {"cart", "mlp"}, .searchDepth = ml::SearchDepth::None, .foldCount = 3});
        clickWidget("next");
        ASSERT_TRUE(waitUntil([this] { return getSession().getStage() == session::Stage::Results; }));
        processPendingEvents();
        ASSERT_TRUE(getSession().isTraining());
    }
};

TEST_F(TrainPageTest, TrainsCheckedModelsAndAdvancesToResults) {
    uncheckAllExcept("cart");
    clickWidget("model-nb");
    clickWidget("searchNone");
    clickWidget("next");
    waitForSession();
    ASSERT_EQ(getStudy().results->models.size(), 2U);
    EXPECT_TRUE(getStudy().results->findModel("nb"));
    EXPECT_EQ(getStudy().results->findModel("cart")->candidates.size(), 1U);
    EXPECT_EQ(window->getCurrentStepId(), "results");
}

TEST_F(TrainPageTest, NeedsAtLeastOneModel) {
    uncheckAllExcept("");
    EXPECT_FALSE(getWidget("next")->isEnabled());
    EXPECT_THAT(getVisibleText(), HasSubstr("Tick at least one model."));
}

TEST_F(TrainPageTest, CancellingMidTrainingKeepsTheFinishedModels) {
    ASSERT_NO_FATAL_FAILURE(startBlockedTraining());
    EXPECT_THAT(getWidget<QLabel>("status-cart")->text().toStdString(), HasSubstr("Done"));
    EXPECT_TRUE(isWidgetVisible("progress-mlp"));
    saveScreenshot("train-running");
    clickWidget("cancelTraining");
    EXPECT_FALSE(getSession().isTraining());
    EXPECT_EQ(getStudy().results->models.size(), 1U);
    EXPECT_EQ(window->getCurrentStepId(), "train");
    EXPECT_THAT(getVisibleText(), HasSubstr("stopped early"));
}

TEST_F(TrainPageTest, SchemaChangeStopsTrainingAndUndoRestoresTheFinishedModels) {
    ASSERT_NO_FATAL_FAILURE(startBlockedTraining());
    goToStep("results");
    getSession().setSchema(workforce::overrideSensitiveUse(getStudy().getTable(), getStudy().schema, true));
    waitForSession();
    EXPECT_TRUE(fakeDialogs.questions.isEmpty());
    EXPECT_EQ(getStudy().results, nullptr);
    EXPECT_FALSE(getWidget("step-results")->isEnabled());
    EXPECT_NE(window->getCurrentStepId(), "results");

    triggerAction("undo");
    ASSERT_EQ(getSession().getStage(), session::Stage::Results);
    goToStep("train");
    EXPECT_THAT(getVisibleText(), HasSubstr("stopped early"));
}

TEST_F(TrainPageTest, UndoOfAnotherEditKeepsTrainingAndUndoOfTrainingStopsIt) {
    ASSERT_NO_FATAL_FAILURE(startBlockedTraining());
    getSession().setDecisions({.cutoff = 0.3});
    triggerAction("undo");
    EXPECT_TRUE(getSession().isTraining());
    EXPECT_EQ(getSession().getStage(), session::Stage::Results);
    triggerAction("undo");
    EXPECT_FALSE(getSession().isTraining());
    EXPECT_EQ(getStudy().results, nullptr);
}

TEST_F(TrainPageTest, UndoRestoresTheControls) {
    clickWidget("model-cart");
    clickWidget("advanced");
    typeText("seed", "789");
    triggerAction("undo");
    EXPECT_EQ(getWidget<QLineEdit>("seed")->text(), "1");
    triggerAction("undo");
    EXPECT_TRUE(getWidget<QAbstractButton>("model-cart")->isChecked());
    EXPECT_FALSE(getSession().isModified());
}

TEST_F(TrainPageTest, ClosingWhileTrainingCanSaveTheFinishedModels) {
    ASSERT_NO_FATAL_FAILURE(startBlockedTraining());
    fakeDialogs.saveChoice = common::SaveChoice::Cancel;
    EXPECT_FALSE(window->close());
    EXPECT_TRUE(getSession().isTraining());
    fakeDialogs.saveChoice = common::SaveChoice::Save;
    fakeDialogs.pathToSave = getTempPath("partial.attrition");
    EXPECT_TRUE(window->close());
    reopenWindow();
    openFile(fakeDialogs.pathToSave);
    ASSERT_EQ(getSession().getStage(), session::Stage::Results);
    EXPECT_TRUE(getStudy().results->findModel("cart"));
}

TEST_F(TrainPageTest, AdvancedSettingsFixOneParameterAndSearchAnother) {
    uncheckAllExcept("cart");
    clickWidget("searchNone");
    showModelSettings("cart");
    typeText("param-max_depth", "2; 3; 4");
    typeText("param-criterion", "entropy");
    typeText("folds", "4");
    typeText("seed", "7");
    getWidget<QComboBox>("tuningMetric")->setCurrentIndex(static_cast<int>(ml::TuningMetric::F1));
    clickWidget("next");
    waitForSession();
    const study::ModelPtr tree = getStudy().results->findModel("cart");
    EXPECT_EQ(tree->candidates.size(), 3U);
    EXPECT_EQ(tree->params.getKeyword("criterion"), "entropy");
    EXPECT_EQ(getStudy().results->experiment.split.foldCount, 4);
    EXPECT_EQ(getStudy().training.seed, 7U);
    EXPECT_EQ(getStudy().training.metric, ml::TuningMetric::F1);
}

TEST_F(TrainPageTest, InvalidParameterShowsInlineErrorAndDisablesTraining) {
    showModelSettings("cart");
    for (const char* invalidText : {"deep", "-1", "1 2", "1,2"}) {
        typeText("param-max_depth", invalidText);
        EXPECT_FALSE(getWidget("next")->isEnabled()) << invalidText;
        EXPECT_EQ(getWidget("note-max_depth")->property("look"), "error") << invalidText;
    }
    EXPECT_THAT(getWidget<QLabel>("note-max_depth")->text().toStdString(), HasSubstr("a whole number"));
    clickWidget("resetSettings");
    EXPECT_TRUE(getWidget("next")->isEnabled());
}

TEST_F(TrainPageTest, ParsesDecimalCommaInTurkish) {
    triggerAction("turkish");
    showModelSettings("lr");
    typeText("param-C", "0,5; 2.5");
    EXPECT_EQ(getSession().getTrainingOptions().gridOverrides.at("lr"), (ml::Grid{{"C", {0.5, 2.5}}}));
}

TEST_F(TrainPageTest, EveryParameterOfEveryModelHasAField) {
    clickWidget("advanced");
    auto* comboBox = getWidget<QComboBox>("settingsModel");
    for (const ml::CatalogEntry& entry : ml::getLearnerCatalog()) {
        comboBox->setCurrentIndex(comboBox->findData(QString::fromStdString(entry.learner->getInfo().id)));
        processPendingEvents();
        for (const ml::ParamSpec& spec : entry.learner->getInfo().params) {
            EXPECT_TRUE(isWidgetVisible("param-" + QString::fromStdString(spec.name))) << spec.name;
        }
    }
}

TEST_F(TrainPageTest, ShowsErrorWhenTableIsTooSmallToTrain) {
    openStaffFile(14);
    goToStep("train");
    clickWidget("next");
    waitForSession();
    EXPECT_FALSE(getSession().getTrainingError().empty());
    EXPECT_THAT(getVisibleText(), HasSubstr(text::renderText(getSession().getTrainingError()).toStdString()));
}

TEST_F(TrainPageTest, StatusMessageDoesNotMoveTheModelList) {
    trainUntunedModels();
    goToStep("train");
    const QPoint position = getWidget("model-nb")->mapTo(window.get(), QPoint());
    clickWidget("model-nb");
    EXPECT_THAT(getVisibleText(), HasSubstr("earlier choices"));
    EXPECT_EQ(getWidget("model-nb")->mapTo(window.get(), QPoint()), position);
}

class ForecastTrainPageTest : public WindowTest {
protected:
    ForecastTrainPageTest() {
        openFile(writeFile("staff.csv", test::SimulatedCompany({.headcount = 400}).exportStaff().toCsv()));
        goToStep("train");
    }
};

TEST_F(ForecastTrainPageTest, ExplainsTheBacktestAndDisablesTheTestShare) {
    saveScreenshot("train-forecast");
    clickWidget("advanced");
    EXPECT_THAT(getVisibleText(), HasSubstr("The back-test: each model learns only from what was known on"));
    EXPECT_FALSE(getWidget("testShare")->isEnabled());
}

TEST_F(ForecastTrainPageTest, ShowsAndCancelsTheRefit) {
    getSession().setTrainingFunction([](const study::Study& study, evaluation::TrainingObserver observer,
                                        const std::stop_token& stopToken) {
        // Blocks between the only model and its refit until the run is cancelled.
        observer.onResults = [&stopToken, publish = observer.onResults](const auto& results) {
            publish(results);
            std::latch cancellation(1);
            const std::stop_callback onStop(stopToken, [&] { cancellation.count_down(); });
            cancellation.wait();
        };
        return evaluation::trainModels(study, observer, stopToken);
    });
    getSession().setTrainingOptions(
        {.learnerIds = {"lr"}, .searchDepth = ml::SearchDepth::None, .foldCount = 3});
    clickWidget("next");
    ASSERT_TRUE(
        waitUntil([this] { return getWidget<QLabel>("trainingPhase")->text().contains("all the data"); }));
    clickWidget("cancelTraining");
    EXPECT_FALSE(getSession().isTraining());
    EXPECT_EQ(getSession().getStage(), session::Stage::Results);
    EXPECT_THAT(getVisibleText(), HasSubstr("stopped before its last step"));
}

} // namespace
} // namespace attrition::ui
