#include "tests/ui/pages/risk_page_fixture.h"
#include "ui/charts/chart_view.h"
#include "ui/widgets/banner.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QTabWidget>
#include <QTest>

namespace attrition::ui {
namespace {

class PeoplePageTest : public RiskPageTest {
protected:
    void SetUp() override {
        trainUntunedModels();
        goToStep("people");
        ASSERT_TRUE(waitForReasons());
    }
};

TEST_F(PeoplePageTest, RanksEveryCurrentEmployeeWithReasons) {
    EXPECT_EQ(getEmployeeModel().getEmployees().size(),
              getStudy().workforce->getCurrentEmployeeRows().size());
    EXPECT_TRUE(std::ranges::is_sorted(
        gatherRows(getEmployeeModel().getRiskList()->risks, getEmployeeModel().getEmployees()),
        std::greater()));
    EXPECT_THAT(getCellText(0, 3).toStdString(), testing::EndsWith("raises it"));
    EXPECT_FALSE(isWidgetVisible("chanceWarning"));
    saveScreenshot("people");
}

TEST_F(PeoplePageTest, AnAddedColumnIsSearchedSortedAndExported) {
    const int totalRowCount = getEmployeeModel().rowCount();
    triggerMenuAction("extraColumnsMenu", "Gender");
    ASSERT_TRUE(waitUntil([&] { return getEmployeeModel().getRiskColumn() == 2; }));
    typeText("peopleSearch", "FEMALE");
    ASSERT_TRUE(waitUntil([&] { return getEmployeeModel().rowCount() < totalRowCount; }));

    QHeaderView* header = getEmployeeTable().horizontalHeader();
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionSize(0) / 2, 10});
    ASSERT_TRUE(waitUntil([&] { return std::ranges::is_sorted(getEmployeeModel().getEmployees()); }));

    fakeDialogs.pathToSave = getTempPath("risks.xlsx");
    clickWidget("exportPeople");
    ASSERT_TRUE(waitUntil(
        [&] { return getWidget<widgets::Banner>("peopleBanner")->getText().startsWith("Exported"); }));
    const data::Table exported = *data::importFile(fakeDialogs.pathToSave).table;
    EXPECT_EQ(exported.getRowCount(), getEmployeeModel().getEmployees().size());
    EXPECT_EQ(exported.columns[0].getText(0), getCellText(0, 0));
    EXPECT_EQ(exported.columns[1].getLevelCount(), 1U);
    EXPECT_EQ(exported.columns[1].getText(0), "Female");
}

TEST_F(PeoplePageTest, ExportedReasonsQuoteValuesOnlyOnRequest) {
    const auto exportFirstReason = [&](const QString& fileName) {
        fakeDialogs.pathToSave = getTempPath(fileName);
        clickWidget("exportPeople");
        EXPECT_TRUE(waitUntil([&] { return QFileInfo::exists(fakeDialogs.pathToSave); }));
        const data::Table table = *data::importFile(fakeDialogs.pathToSave).table;
        return table.columns[table.findColumn("reason_1").value()].getText(0);
    };
    EXPECT_THAT(exportFirstReason("default.csv").toStdString(),
                testing::MatchesRegex("(Low|High|Their) [A-Za-z]+ raises it"));
    getWidget<QCheckBox>("exportExactValues")->setChecked(true);
    EXPECT_EQ(exportFirstReason("exact.csv"), getCellText(0, 3));
}

TEST_F(PeoplePageTest, FailedExportShowsError) {
    fakeDialogs.pathToSave = getTempPath("missing/risks.csv");
    clickWidget("exportPeople");
    ASSERT_TRUE(waitUntil([&] { return isWidgetVisible("peopleBanner"); }));
    EXPECT_FALSE(getWidget<widgets::Banner>("peopleBanner")->getText().startsWith("Exported"));
}

TEST_F(PeoplePageTest, AttritionRateAddsLabeledScenarioToSummary) {
    getWidget<QTabWidget>("riskTabs")->setCurrentIndex(1);
    const QAbstractItemModel& groupModel = *getWidget<QTableView>("groupTable")->model();
    ASSERT_TRUE(waitUntil([&] { return groupModel.columnCount() == 4; }));
    EXPECT_EQ(getWidget<QComboBox>("groupColumn")->currentText(), "Department");
    getWidget<QDoubleSpinBox>("yearlyRate")->setValue(10);
    ASSERT_TRUE(waitUntil([&] { return groupModel.columnCount() == 6; }));
    EXPECT_NEAR(groupModel.index(groupModel.rowCount() - 1, 4).data().toDouble(),
                getEmployeeModel().rowCount() / 10.0, 0.06);
    EXPECT_THAT(getVisibleText(), testing::HasSubstr("a scenario, not a forecast"));
    saveScreenshot("people-groups");
}

TEST_F(PeoplePageTest, EmployeeOpensInPredictPageWithSameRisk) {
    const QString id = getCellText(2, 0);
    const QString risk = getCellText(2, 1);
    getEmployeeTable().selectRow(2);
    clickWidget("openPerson");
    ASSERT_TRUE(waitUntil([&] { return isWidgetVisible("waterfall"); }));
    EXPECT_EQ(getLabelText("riskBefore"), risk);
    EXPECT_THAT(getVisibleText(), testing::HasSubstr("Employee ID " + id.toStdString()));
}

TEST_F(PeoplePageTest, ChangingModelRecomputesRiskList) {
    const study::ModelPtr initialModel = getEmployeeModel().getRiskList()->model;
    auto* comboBox = getWidget<QComboBox>("modelPicker");
    comboBox->setCurrentIndex(comboBox->currentIndex() == 0 ? 1 : 0);
    ASSERT_TRUE(waitUntil([&] {
        return getEmployeeModel().getRiskList() && getEmployeeModel().getRiskList()->model != initialModel;
    }));
    EXPECT_TRUE(waitForReasons());
}

using DriversPageTest = RiskPageTest;

TEST_F(DriversPageTest, RanksFeaturesAndPlotsSelectedEffect) {
    openStaffFile(800);
    trainUntunedModels({"lr"});
    goToStep("drivers");
    ASSERT_TRUE(waitUntil([&] { return isWidgetVisible("importanceChart"); }));
    EXPECT_THAT(std::get<charts::BarPlot>(getWidget<charts::ChartView>("importanceChart")->getChart().plot)
                    .categories.mid(0, 2),
                testing::UnorderedElementsAre(QString("Tenure"), QString("Overtime")));
    EXPECT_THAT(getVisibleText(), testing::HasSubstr("associations, not causes"));
    saveScreenshot("drivers");
    getWidget<QComboBox>("driverColumn")->setCurrentText("Overtime");
    EXPECT_THAT(getLabelText("effectNote").toStdString(), testing::HasSubstr("when Overtime is No"));
}

using ChanceTest = RiskPageTest;

TEST_F(ChanceTest, EveryRiskPageWarnsWhenNoModelIsRecommended) {
    QByteArray csv = "Employee ID,Commute,Status\n";
    for (int row = 0; row < 300; ++row) {
        csv += QStringLiteral("E%1,%2,%3\n")
                   .arg(row)
                   .arg(row / 3)
                   .arg(row % 3 == 0 ? "Left" : "Active")
                   .toUtf8();
    }
    openFile(writeFile("noise.csv", csv));
    trainUntunedModels({"lr"});
    ASSERT_FALSE(getStudy().results->recommendedId);
    for (const char* step : {"drivers", "people", "predict", "score"}) {
        goToStep(step);
        EXPECT_THAT(getVisibleText(), testing::HasSubstr("No model did better than chance")) << step;
    }
}

} // namespace
} // namespace attrition::ui
