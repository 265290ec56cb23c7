// Each choice is undoable, marks the document modified, and survives saving and reopening.

#include "tests/ui/pages/risk_page_fixture.h"

#include <QComboBox>
#include <QSlider>
#include <QSpinBox>

namespace attrition::ui {
namespace {

class StudyChoicesTest : public RiskPageTest {
protected:
    void SetUp() override {
        trainUntunedModels();
        saveStudy();
    }

    void saveStudy() const {
        getSession().saveToFile(getTempPath("choices.attrition"));
        waitForSession();
    }
    void saveAndReopen() {
        EXPECT_TRUE(getSession().isModified());
        saveStudy();
        reopenWindow();
        openFile(getTempPath("choices.attrition"));
    }
    void showResults() {
        goToStep("results");
        ASSERT_TRUE(waitUntil([this] { return isWidgetVisible("cutoffSlider"); }));
    }
    [[nodiscard]] QComboBox& getModelPicker() const { return *getWidget<QComboBox>("modelPicker"); }
};

TEST_F(StudyChoicesTest, SelectedModel) {
    showResults();
    const int recommendedIndex = getModelPicker().currentIndex();
    const int otherIndex = recommendedIndex == 0 ? 1 : 0;
    getModelPicker().setCurrentIndex(otherIndex);
    triggerAction("undo");
    EXPECT_EQ(getModelPicker().currentIndex(), recommendedIndex);
    triggerAction("redo");
    saveAndReopen();
    goToStep("people");
    EXPECT_EQ(getModelPicker().currentIndex(), otherIndex);
}

TEST_F(StudyChoicesTest, SliderStepsMergeAndTheCutoffSurvivesRetraining) {
    showResults();
    for (const int percent : {45, 40, 30}) {
        getWidget<QSlider>("cutoffSlider")->setValue(percent);
    }
    triggerAction("undo");
    EXPECT_EQ(getWidget<QSlider>("cutoffSlider")->value(), 50);
    EXPECT_FALSE(getSession().isModified());
    triggerAction("redo");
    trainUntunedModels({"nb"});
    saveAndReopen();
    showResults();
    EXPECT_EQ(getWidget<QSlider>("cutoffSlider")->value(), 30);
}

TEST_F(StudyChoicesTest, CapacityAndItsCutoffAreOneCommand) {
    showResults();
    getWidget<QSpinBox>("capacity")->setValue(40);
    ASSERT_TRUE(waitUntil([this] { return getStudy().decisions.cutoff.has_value(); }));
    triggerAction("undo");
    EXPECT_EQ(getStudy().decisions, study::DecisionSettings());
    EXPECT_EQ(getWidget<QSpinBox>("capacity")->value(), 25);
    triggerAction("redo");
    saveAndReopen();
    showResults();
    EXPECT_EQ(getWidget<QSpinBox>("capacity")->value(), 40);
}

TEST_F(StudyChoicesTest, UndoOfRetrainingShowsTheEarlierModels) {
    const study::ModelPtr earlierModel = getSession().getSelectedModel();
    trainUntunedModels({"nb"});
    goToStep("people");
    ASSERT_TRUE(waitForReasons());
    triggerAction("undo");
    EXPECT_EQ(getSession().getSelectedModel(), earlierModel);
    EXPECT_EQ(window->getCurrentStepId(), "people");
    ASSERT_TRUE(waitForReasons());
    EXPECT_EQ(getEmployeeModel().getRiskList()->risks,
              risk::scoreActiveEmployees(getStudy(), earlierModel).risks);
    triggerAction("redo");
    EXPECT_EQ(getModelPicker().currentData().toString(), "nb");
}

TEST_F(StudyChoicesTest, ListColumnsAndGroupColumn) {
    const auto waitForExtraColumnCount = [this](std::size_t count) {
        return waitForReasons() &&
               waitUntil([&] { return getEmployeeModel().getExtraColumns().size() == count; });
    };
    goToStep("people");
    ASSERT_TRUE(waitForReasons());
    getWidget<QComboBox>("groupColumn")->setCurrentText("Overtime");
    triggerMenuAction("extraColumnsMenu", "Salary");
    ASSERT_TRUE(waitForExtraColumnCount(1));
    triggerAction("undo");
    ASSERT_TRUE(waitForExtraColumnCount(0));
    triggerAction("redo");
    saveAndReopen();
    goToStep("people");
    EXPECT_TRUE(waitForExtraColumnCount(1));
    EXPECT_EQ(getWidget<QComboBox>("groupColumn")->currentText(), "Overtime");
}

TEST_F(StudyChoicesTest, ExtraMetrics) {
    showResults();
    window->findChild<QAction*>("brier")->trigger();
    saveAndReopen();
    showResults();
    EXPECT_TRUE(window->findChild<QAction*>("brier")->isChecked());
}

TEST_F(StudyChoicesTest, OptionsForTheNextRun) {
    goToStep("train");
    clickWidget("searchFull");
    saveAndReopen();
    goToStep("train");
    EXPECT_TRUE(getWidget<QAbstractButton>("searchFull")->isChecked());
    EXPECT_EQ(getStudy().training.searchDepth, ml::SearchDepth::None);
}

} // namespace
} // namespace attrition::ui
