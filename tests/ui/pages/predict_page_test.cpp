#include "core/risk/counterfactual/what_if_model.h"
#include "tests/ui/pages/risk_page_fixture.h"
#include "ui/charts/chart_view.h"
#include "ui/presentation/risk_figures.h"
#include "ui/session/what_if_state.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFile>
#include <QTest>

#include <cmath>

namespace attrition::ui {
namespace {

class PredictPageTest : public RiskPageTest {
protected:
    void SetUp() override {
        trainUntunedModels({"lr"});
        goToStep("predict");
        ASSERT_TRUE(waitUntil([&] { return isWidgetVisible("waterfall"); }));
    }

    [[nodiscard]] const risk::EmployeeProfile& getEmployee() const {
        return session::WhatIfState::getOrCreate(getSession()).getEdited();
    }
    [[nodiscard]] float computeRisk() const {
        return risk::WhatIfModel(getStudy(), getSession().getSelectedModel()).predictRisk(getEmployee());
    }
    [[nodiscard]] bool waitForEdit() const {
        return waitUntil([&] {
            return getLabelText("riskAfter") ==
                   presentation::formatRisk(computeRisk(), risk::RiskBandThresholds::fromStudy(getStudy()));
        });
    }
};

TEST_F(PredictPageTest, EditUpdatesRiskAndWaterfall) {
    const float baselineRisk = computeRisk();
    getWidget<QComboBox>("field:Overtime")->setCurrentText("Yes");
    ASSERT_TRUE(waitForEdit());
    EXPECT_GT(computeRisk(), baselineRisk);
    EXPECT_EQ(getLabelText("riskBefore"),
              presentation::formatRisk(baselineRisk, risk::RiskBandThresholds::fromStudy(getStudy())));
    EXPECT_TRUE(waitUntil([&] {
        const auto& plot =
            std::get<charts::Waterfall>(getWidget<charts::ChartView>("waterfall")->getChart().plot);
        double cumulativeRisk = plot.startValue;
        for (const charts::Waterfall::Step& step : plot.steps) {
            cumulativeRisk += step.change;
        }
        return std::abs(cumulativeRisk - computeRisk()) < 1e-4;
    }));
    clickWidget("undoChanges");
    EXPECT_EQ(computeRisk(), baselineRisk);
    EXPECT_EQ(getWidget<QComboBox>("field:Overtime")->currentText(), "No");
}

TEST_F(PredictPageTest, WarnsOnOutOfRangeValueAndAcceptsMissingValue) {
    auto* tenure = getWidget<QDoubleSpinBox>("field:Tenure");
    tenure->setValue(tenure->maximum());
    EXPECT_THAT(getVisibleText(), testing::HasSubstr("outside what the model has seen"));
    clickWidget("unknown:Tenure");
    EXPECT_FALSE(isWidgetVisible("note:Tenure"));
    EXPECT_EQ(std::ranges::count_if(getEmployee().inputs, [](double value) { return std::isnan(value); }), 1);
    EXPECT_TRUE(waitForEdit());
}

TEST_F(PredictPageTest, AppliesSuggestionAndExcludesAgeAndTenure) {
    getWidget<QComboBox>("field:Overtime")->setCurrentText("Yes");
    clickWidget("chooseChangeable");
    EXPECT_EQ(getMenuTexts("changeableMenu"), (QStringList{"Department", "Overtime", "Salary"}));
    triggerMenuAction("changeableMenu", "Overtime");
    ASSERT_TRUE(waitUntil([&] { return isWidgetVisible("suggestion"); }));
    EXPECT_EQ(getLabelText("suggestion"), "Overtime from Yes to No");
    saveScreenshot("predict");
    clickWidget("trySuggestion");
    EXPECT_EQ(getWidget<QComboBox>("field:Overtime")->currentText(), "No");
}

TEST_F(PredictPageTest, EveryColumnOfAWideTableGetsAFieldInTabOrder) {
    constexpr int extraColumnCount = 45;
    Random random(1);
    QByteArrayList lines = makeStaffCsv().trimmed().split('\n');
    for (int column = 0; column < extraColumnCount; ++column) {
        for (QByteArray& line : lines) {
            const bool isHeader = &line == &lines.front();
            line += isHeader ? ",Score " + QByteArray::number(column)
                             : ',' + QByteArray::number(random.nextNormal());
        }
    }
    openFile(writeFile("wide.csv", lines.join('\n')));
    trainUntunedModels({"lr"});
    goToStep("predict");
    ASSERT_TRUE(waitUntil([&] { return isWidgetVisible("field:Score 44"); }));
    EXPECT_NEAR(getWidget<QDoubleSpinBox>("field:Score 44")->value(), getEmployee().inputs.back(), 0.01);

    getWidget("field:Score 0")->setFocus();
    for (int tabStop = 2; tabStop < 2 * extraColumnCount; ++tabStop) {
        QTest::keyClick(window->focusWidget(), Qt::Key_Tab);
    }
    EXPECT_EQ(window->focusWidget()->objectName(), "field:Score 44");
}

TEST_F(PredictPageTest, SavesOnePageAsPdf) {
    fakeDialogs.pathToSave = getTempPath("person.pdf");
    clickWidget("savePersonPdf");
    ASSERT_TRUE(waitUntil([&] { return isWidgetVisible("predictBanner"); }));
    QFile file(fakeDialogs.pathToSave);
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    EXPECT_EQ(file.readAll().count("/Type /Page\n"), 1);
}

TEST_F(PredictPageTest, ResetsEmployeeWhenFoldsAreReassigned) {
    goToStep("people");
    clickWidget("openPerson");
    ASSERT_FALSE(getEmployee().label.isEmpty());
    study::TrainingOptions options = getSession().getTrainingOptions();
    ++options.seed;
    getSession().setTrainingOptions(options);
    ASSERT_TRUE(getSession().startTraining());
    waitForSession();
    goToStep("predict");
    EXPECT_THAT(getVisibleText(), testing::HasSubstr("A typical employee"));
}

} // namespace
} // namespace attrition::ui
