// The Predict and Score pages and the further analyses, for a forecast.

#include "tests/support/forecast_study.h"
#include "tests/ui/pages/risk_page_fixture.h"
#include "tests/ui/support/pdf_text.h"
#include "ui/session/what_if_state.h"

#include <QDateEdit>
#include <QDoubleSpinBox>
#include <QTabBar>

namespace attrition::ui {
namespace {

class ForecastFormTest : public RiskPageTest {
protected:
    void trainOnTable(const StaffTableBuilder& table) {
        openFile(writeFile("company.csv", table.toCsv()));
        trainUntunedModels();
    }
    void openFirstEmployee() {
        goToStep("people");
        clickWidget("openPerson");
        ASSERT_TRUE(waitUntil([&] { return isWidgetVisible("waterfall"); }));
    }
    [[nodiscard]] bool waitForLabel(const QString& objectName, const QString& expectedPart) const {
        return waitUntil([&] { return getLabelText(objectName).contains(expectedPart); });
    }
    std::string savePdfText() {
        fakeDialogs.pathToSave = getTempPath("person.pdf");
        clickWidget("savePersonPdf");
        EXPECT_TRUE(waitUntil([&] { return isWidgetVisible("predictBanner"); }));
        return extractPdfPages(fakeDialogs.pathToSave).join(u' ').toStdString();
    }
};

TEST_F(ForecastFormTest, TakesDatesAndSaysWhichColumnsAreUnused) {
    trainOnTable(test::getSmallCompany().exportStaff());
    openFirstEmployee();
    EXPECT_THAT(getVisibleText(), testing::HasSubstr("Risk of resigning within 12 months of"));
    EXPECT_THAT(getVisibleText(),
                testing::ContainsRegex("Monthly pay: [0-9]+\nNot used by the model[^\n]*history"));
    EXPECT_FALSE(isWidgetVisible("formTabs"));
    getWidget<QDateEdit>("field:Hire date")->setDate({2020, 3, 31});
    EXPECT_TRUE(waitForLabel("derived:Hire date", "5.5 years"));
    EXPECT_TRUE(waitForLabel("riskAfter", "%"));
    saveScreenshot("predict-forecast");
    EXPECT_THAT(savePdfText(),
                testing::ContainsRegex("resigning within 12 months.*Hire date from.*Not used by the model"));
}

TEST_F(ForecastFormTest, TakesPayInMoneyAndShowsTheHistory) {
    trainOnTable(test::getSmallCompany().exportMonthlyRows());
    openFirstEmployee();
    const std::size_t payIndex = test::findFeatureIndex(getStudy(), "Monthly pay");
    const double peerPay = session::WhatIfState::getOrCreate(getSession()).getEdited().findPeerPay(payIndex);
    getWidget<QDoubleSpinBox>("field:Monthly pay")->setValue(0.75 * peerPay);
    EXPECT_TRUE(waitForLabel("derived:Monthly pay", "against peers: 0.75"));
    clickWidget("chooseChangeable");
    EXPECT_EQ(getMenuTexts("changeableMenu").filter("pay"), QStringList{"Monthly pay"});
    triggerMenuAction("changeableMenu", "Monthly pay");
    ASSERT_TRUE(waitUntil([&] { return isWidgetVisible("suggestion"); }));
    saveScreenshot("predict-history-values");
    clickWidget("trySuggestion");
    EXPECT_GT(getWidget<QDoubleSpinBox>("field:Monthly pay")->value(), 0.76 * peerPay);

    getWidget<QTabBar>("formTabs")->setCurrentIndex(1);
    EXPECT_TRUE(isWidgetVisible("employeeHistory"));
    EXPECT_GT(getWidget<QTableView>("employeeHistory")->model()->rowCount(), 0);
    saveScreenshot("predict-history");
    EXPECT_THAT(savePdfText(), testing::HasSubstr("Recent history"));
}

TEST_F(ForecastFormTest, RefitsAnotherModelInAJobAndKeepsTheEmployee) {
    trainOnTable(test::getSmallCompany().exportStaff());
    openFirstEmployee();
    const QString label = session::WhatIfState::getOrCreate(getSession()).getEdited().label;
    getSession().setSelectedModel(getSession().getSelectedModel()->id == "lr" ? "cart" : "lr");
    ASSERT_TRUE(waitUntil([&] {
        return getStudy().results->refits.at(getSession().getSelectedModel()->id)->tryGet() &&
               isWidgetVisible("waterfall");
    }));
    EXPECT_THAT(getVisibleText(), testing::HasSubstr(label.toStdString()));
}

TEST_F(ForecastFormTest, ScoresALaterFileAndRunsTheFurtherAnalyses) {
    trainOnTable(test::getSmallCompany().exportStaff(addMonths(test::SimulatedCompany::endDate, -6)));
    goToStep("score");
    fakeDialogs.pathToOpen = writeFile("later.csv", test::getSmallCompany().exportStaff().toCsv());
    clickWidget("chooseScoreFile");
    ASSERT_TRUE(waitForReasons());
    EXPECT_THAT(getLabelText("scoredFile").toStdString(), testing::HasSubstr("resigns within 12 months"));
    saveScreenshot("score-forecast");
    clickWidget("showFindings");
    EXPECT_TRUE(waitForLabel("trackReport", "over 6 of the forecast’s 12 months"));
    saveScreenshot("score-forecast-findings");

    for (const auto& [step, expectedText] : {std::pair{"segments", "neither yearly rates"},
                                             {"more-data", "adds people, not years"},
                                             {"fewer-columns", "AUC"}}) {
        goToStep(step);
        EXPECT_TRUE(waitUntil([&] { return getVisibleText().contains(expectedText); })) << step;
        saveScreenshot(QString(step) + "-forecast");
    }
}

} // namespace
} // namespace attrition::ui
