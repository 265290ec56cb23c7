#include "tests/ui/pages/risk_page_fixture.h"
#include "ui/widgets/banner.h"

#include <QComboBox>

namespace attrition::ui {
namespace {

class ScorePageTest : public RiskPageTest {
protected:
    void SetUp() override { trainUntunedModels(); }

    void scoreCsv(const QByteArray& csv) {
        goToStep("score");
        fakeDialogs.pathToOpen = writeFile("next.csv", csv);
        clickWidget(isWidgetVisible("chooseScoreFile") ? "chooseScoreFile" : "chooseAnotherScoreFile");
    }

    [[nodiscard]] std::size_t getScoredRowCount() const {
        return getEmployeeModel().getRiskList() ? getEmployeeModel().getRiskList()->size() : 0;
    }
};

TEST_F(ScorePageTest, FormerEmployeesAreListedOnlyOnRequest) {
    scoreCsv(makeStaffCsv());
    ASSERT_TRUE(waitForReasons());
    const auto currentCount = static_cast<int>(getStudy().workforce->getCurrentEmployeeCount());
    EXPECT_EQ(getEmployeeModel().rowCount(), currentCount);
    auto* filterBox = getWidget<QComboBox>("peopleFilter");
    filterBox->setCurrentIndex(filterBox->findText("Former employees", Qt::MatchStartsWith));
    ASSERT_TRUE(waitUntil([&] { return getEmployeeModel().rowCount() == 300 - currentCount; }));
    EXPECT_THAT(getLabelText("peopleCount").toStdString(), testing::Not(testing::HasSubstr("High risk")));
}

TEST_F(ScorePageTest, OffersConversionOfAnotherScaleAndSavesItWithTheStudy) {
    QByteArrayList lines = makeStaffCsv().trimmed().split('\n');
    for (QByteArray& line : lines | std::views::drop(1)) {
        constexpr int salaryColumn = 6;
        QByteArrayList cells = line.split(',');
        cells[salaryColumn] = QByteArray::number(12 * cells[salaryColumn].toInt());
        line = cells.join(',');
    }
    scoreCsv(lines.join('\n'));
    ASSERT_TRUE(waitUntil([&] { return isWidgetVisible("scoreProblem"); }));
    EXPECT_THAT(getWidget<widgets::Banner>("scoreProblem")->getText().toStdString(),
                testing::HasSubstr("“Salary” is about 12 times as large"));
    saveScreenshot("score-scale");
    clickWidget("convertScale");
    ASSERT_TRUE(waitForReasons());

    getSession().saveToFile(getTempPath("month.attrition"));
    waitForSession();
    reopenWindow();
    openFile(getTempPath("month.attrition"));
    goToStep("score");
    ASSERT_TRUE(waitForReasons());
    const risk::RiskList expected = risk::scoreActiveEmployees(getStudy(), getSession().getSelectedModel());
    EXPECT_THAT(gatherRows(getEmployeeModel().getRiskList()->risks, expected.tableRows),
                testing::Pointwise(testing::FloatNear(1e-5F), expected.risks));
}

TEST_F(ScorePageTest, ReloadedStudyReproducesRisksOfKnownEmployees) {
    const risk::RiskList expectedRisks =
        risk::scoreActiveEmployees(getStudy(), getSession().getSelectedModel());
    getSession().saveToFile(getTempPath("month.attrition"));
    ASSERT_TRUE(waitUntil([&] { return !getSession().isModified(); }));
    reopenWindow();
    openFile(getTempPath("month.attrition"));
    scoreCsv(makeStaffCsv());
    ASSERT_TRUE(waitForReasons());
    saveScreenshot("score");

    fakeDialogs.pathToSave = getTempPath("risks.csv");
    clickWidget("exportPeople");
    ASSERT_TRUE(waitUntil([&] { return isWidgetVisible("peopleBanner"); }));
    EXPECT_EQ(data::importFile(fakeDialogs.pathToSave).table->getRowCount(), expectedRisks.size());
    EXPECT_THAT(gatherRows(getEmployeeModel().getRiskList()->risks, expectedRisks.tableRows),
                testing::Pointwise(testing::FloatNear(1e-5F), expectedRisks.risks));
}

TEST_F(ScorePageTest, ReportsMissingColumnAndKeepsPreviousFile) {
    scoreCsv(makeStaffCsv(40));
    ASSERT_TRUE(waitForReasons());
    scoreCsv(makeStaffCsv(60).replace("Salary", "Wage"));
    ASSERT_TRUE(waitUntil([&] { return isWidgetVisible("scoreProblem"); }));
    EXPECT_THAT(getWidget<widgets::Banner>("scoreProblem")->getText().toStdString(),
                testing::HasSubstr("Salary"));
    EXPECT_EQ(getScoredRowCount(), 40U);
}

TEST_F(ScorePageTest, ScoredFileIsSavedWithTheStudyAndCanBeUndone) {
    scoreCsv(makeStaffCsv(40));
    ASSERT_TRUE(waitForReasons());
    scoreCsv(makeStaffCsv(60));
    ASSERT_TRUE(waitUntil([&] { return getScoredRowCount() == 60; }));
    triggerAction("undo");
    ASSERT_TRUE(waitUntil([&] { return getScoredRowCount() == 40; }));
    const std::vector<float> expectedRisks = getEmployeeModel().getRiskList()->risks;

    getSession().saveToFile(getTempPath("month.attrition"));
    waitForSession();
    reopenWindow();
    openFile(getTempPath("month.attrition"));
    goToStep("score");
    ASSERT_TRUE(waitForReasons());
    EXPECT_EQ(getEmployeeModel().getRiskList()->risks, expectedRisks);
    EXPECT_FALSE(getSession().isModified());

    clickWidget("removeScoreFile");
    EXPECT_TRUE(isWidgetVisible("chooseScoreFile"));
    EXPECT_TRUE(getSession().isModified());
}

TEST_F(ScorePageTest, ReportsDriftAndRealizedPerformance) {
    scoreCsv(makeStaffCsv(300, 2).replace(",No,", ",Yes,"));
    ASSERT_TRUE(waitForReasons());
    EXPECT_THAT(getVisibleText(), testing::HasSubstr("This file differs"));
    clickWidget("showFindings");
    EXPECT_THAT(getLabelText("driftReport").toStdString(), testing::HasSubstr("Overtime is “Yes” in 100%"));
    EXPECT_THAT(getLabelText("trackReport").toStdString(), testing::HasSubstr("given a risk earlier"));
    saveScreenshot("score-findings");
}

} // namespace
} // namespace attrition::ui
