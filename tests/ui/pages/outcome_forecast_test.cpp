// The Outcome page on a table with employment dates.

#include "core/text/date_conversion.h"
#include "tests/support/simulated_company.h"
#include "tests/ui/support/window_test.h"
#include "ui/charts/chart_view.h"
#include "ui/widgets/banner.h"

#include <QComboBox>
#include <QDateEdit>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QTableView>
#include <QTest>

namespace attrition::ui {
namespace {

using testing::HasSubstr;

class OutcomeForecastTest : public WindowTest {
protected:
    void
    openCompany(const StaffTableBuilder& staff = test::SimulatedCompany({.headcount = 500}).exportStaff()) {
        staff_ = staff;
        openFile(writeFile("staff.csv", staff.toCsv()));
        goToStep("outcome");
        waitForPage();
    }

    void waitForPage() const {
        waitForSession();
        ASSERT_TRUE(waitUntil([this] { return getWidget("outcomeQuestion")->isEnabled(); }));
        processPendingEvents();
    }

    void selectItem(const QString& objectName, const QString& text) const {
        auto* comboBox = getWidget<QComboBox>(objectName);
        ASSERT_GE(comboBox->findText(text), 0);
        comboBox->setCurrentText(text);
        Q_EMIT comboBox->activated(comboBox->currentIndex());
        waitForPage();
    }

    void clickAndWait(const QString& objectName) {
        clickWidget(objectName);
        waitForPage();
    }

    void setDate(const QString& objectName, QDate date) const {
        getWidget<QDateEdit>(objectName)->setDate(date);
        waitForPage();
    }

    // Clicks the left edge of a cell, where the first column has its check box.
    void clickReasonCell(int row, int column) const {
        auto* view = getWidget<QTableView>("reasonList");
        const QRect cell = view->visualRect(view->model()->index(row, column));
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, {cell.left() + 10, cell.center().y()});
        waitForPage();
    }

    [[nodiscard]] const workforce::ForecastSettings& getSettings() const {
        return getStudy().schema.forecast;
    }
    [[nodiscard]] int findReasonRow(workforce::ExitType type) const {
        const auto& reasons = getSettings().reasons;
        return static_cast<int>(std::ranges::find(reasons, type, &workforce::ExitReason::type) -
                                reasons.begin());
    }
    [[nodiscard]] QString getReasonCell(int row, int column) const {
        return getWidget<QTableView>("reasonList")->model()->index(row, column).data().toString();
    }
    [[nodiscard]] std::size_t countRows(const QString& columnName, const QString& value) const {
        return std::ranges::count(staff_.rows, value, [&](const QStringList& row) {
            return row[staff_.header.indexOf(columnName)];
        });
    }
    [[nodiscard]] std::string getStatus() const {
        return getWidget<widgets::Banner>("outcomeQuestion")->getText().toStdString();
    }
    [[nodiscard]] const charts::TimelinePlot& getTimeline() const {
        return std::get<charts::TimelinePlot>(getWidget<charts::ChartView>("exitTimeline")->getChart().plot);
    }
    [[nodiscard]] double countPlottedExits(std::size_t setIndex) const {
        return std::ranges::fold_left(getTimeline().sets[setIndex].values, 0.0, std::plus());
    }
    [[nodiscard]] QPoint getPosition(const QString& objectName) const {
        return getWidget(objectName)->mapTo(window.get(), QPoint());
    }
    [[nodiscard]] bool isNextEnabled() const { return getWidget("next")->isEnabled(); }

private:
    StaffTableBuilder staff_;
};

TEST_F(OutcomeForecastTest, StatesTheInferredQuestionWithItsPeriodsAndReasons) {
    openCompany();
    saveScreenshot("outcome-forecast");
    const workforce::ForecastPeriod& period = getStudy().getForecast()->period;
    EXPECT_EQ(getWidget<QComboBox>("exitScope")->currentText(), "resign");
    EXPECT_EQ(getWidget<QComboBox>("horizon")->currentText(), "12 months");
    EXPECT_EQ(getWidget<QDateEdit>("forecastDate")->date(), text::toQDate(period.asOfDate));
    EXPECT_EQ(getWidget<QDateEdit>("windowStart")->date(), text::toQDate(period.windowStart));
    EXPECT_FALSE(isWidgetVisible("outcomeColumn"));
    EXPECT_TRUE(isNextEnabled());

    ASSERT_EQ(getTimeline().periods.size(), 4U);
    EXPECT_EQ(getTimeline().periods[1].end, period.getBacktestDate());
    EXPECT_EQ(getTimeline().periods[2].start, period.getBacktestDate());
    EXPECT_EQ(countPlottedExits(0) + countPlottedExits(1),
              getStudy().getTable().getRowCount() - countRows("Exit date", {}));
    EXPECT_EQ(getReasonCell(0, 1).toULong(), countRows("Exit reason", getReasonCell(0, 0)));
    EXPECT_EQ(getReasonCell(0, 2), "Resignation");
}

TEST_F(OutcomeForecastTest, SentenceFollowsTheWordOrderOfTheLanguage) {
    openCompany();
    EXPECT_LT(getPosition("exitScope").x(), getPosition("horizon").x());
    EXPECT_LT(getPosition("horizon").x(), getPosition("forecastDate").x());
    window->setAppearance({common::Language::Turkish});
    waitForPage();
    setDate("forecastDate", {2024, 12, 31});
    saveScreenshot("outcome-forecast-tr");
    EXPECT_EQ(getWidget<QScrollArea>("pageScroller")->horizontalScrollBar()->maximum(), 0);
    EXPECT_LT(getPosition("forecastDate").x(), getPosition("horizon").x());
    EXPECT_LT(getPosition("horizon").x(), getPosition("exitScope").x());
}

TEST_F(OutcomeForecastTest, EachPartOfTheQuestionIsOneUndoStep) {
    openCompany();
    const workforce::DatasetSchema inferredSchema = getStudy().schema;
    selectItem("horizon", "6 months");
    selectItem("exitScope", "leave for any reason");
    setDate("forecastDate", {2024, 12, 31});
    setDate("windowStart", {2022, 1, 1});
    const workforce::Forecast& forecast = *getStudy().getForecast();
    EXPECT_EQ(forecast.period.horizonMonths, 6);
    EXPECT_EQ(forecast.scope, workforce::ExitScope::AllExits);
    EXPECT_EQ(text::toQDate(forecast.period.asOfDate), QDate(2024, 12, 31));
    EXPECT_EQ(text::toQDate(forecast.period.windowStart), QDate(2022, 1, 1));
    clickAndWait("windowStartReset");
    EXPECT_FALSE(getSettings().windowStart);
    for (int step = 0; step < 5; ++step) {
        EXPECT_NE(getStudy().schema, inferredSchema);
        triggerAction("undo");
    }
    waitForPage();
    EXPECT_EQ(getStudy().schema, inferredSchema);
    EXPECT_EQ(getWidget<QComboBox>("horizon")->currentText(), "12 months");
}

TEST_F(OutcomeForecastTest, SelectsAllExitsOrAnySetOfReasons) {
    openCompany();
    const double resignationCount = countPlottedExits(0);
    clickAndWait("toggleExitScope");
    EXPECT_EQ(getStudy().getForecast()->scope, workforce::ExitScope::AllExits);
    EXPECT_EQ(countPlottedExits(1), 0);
    clickAndWait("toggleExitScope");
    clickReasonCell(0, 0);
    EXPECT_EQ(getWidget<QComboBox>("exitScope")->currentText(), "leave for a ticked reason");
    EXPECT_EQ(countPlottedExits(0), resignationCount - getReasonCell(0, 1).toDouble());
    clickReasonCell(0, 0);
    EXPECT_EQ(getStudy().getForecast()->scope, workforce::ExitScope::Resignations);
}

TEST_F(OutcomeForecastTest, ChangesTheTypeOfAReason) {
    openCompany();
    const double resignationCount = countPlottedExits(0);
    const int row = findReasonRow(workforce::ExitType::Dismissal);
    clickReasonCell(row, 2);
    auto* menu = getWidget<QMenu>("exitTypeMenu");
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().front()).center());
    waitForPage();
    EXPECT_EQ(getReasonCell(row, 2), "Resignation");
    EXPECT_EQ(countPlottedExits(0), resignationCount + getReasonCell(row, 1).toDouble());
}

TEST_F(OutcomeForecastTest, ChangesTheReasonColumn) {
    openCompany();
    selectItem("reasonColumn", "No column");
    EXPECT_EQ(getStudy().getForecast()->scope, workforce::ExitScope::AllExits);
    EXPECT_THAT(getVisibleText(), HasSubstr("every exit counts"));
    selectItem("reasonColumn", "Exit reason");
    EXPECT_EQ(getStudy().getForecast()->scope, workforce::ExitScope::Resignations);
    EXPECT_TRUE(isWidgetVisible("reasonList"));
}

TEST_F(OutcomeForecastTest, ReasonColumnAsOutcomeGivesTheSameForecast) {
    openCompany();
    const auto workforce = getStudy().workforce;
    clickWidget("outcomeSection");
    selectItem("outcomeColumn", "Exit reason");
    saveScreenshot("outcome-reason-column");
    ASSERT_TRUE(isNextEnabled());
    EXPECT_EQ(getStudy().workforce->getCurrentEmployeeCount(), countRows("Exit reason", {}));
    EXPECT_EQ(getStudy().workforce->trainingRows.data.labels, workforce->trainingRows.data.labels);
    EXPECT_EQ(getStudy().workforce->features.size(), workforce->features.size());

    const QPoint position = getPosition("mark-out-");
    clickAndWait("mark-out-");
    EXPECT_THAT(getStatus(), HasSubstr("Nobody counts as having stayed"));
    EXPECT_FALSE(isNextEnabled());
    EXPECT_EQ(getPosition("mark-out-"), position);
}

TEST_F(OutcomeForecastTest, ShortWindowNamesTheHorizonAndTheTest) {
    openCompany(test::SimulatedCompany({.headcount = 800, .historyYears = 1}).exportStaff());
    EXPECT_NE(getWidget<QComboBox>("horizon")->currentText(), "12 months");
    EXPECT_THAT(getStatus(), HasSubstr("a longer one could not be tested"));
    selectItem("horizon", "12 months");
    EXPECT_THAT(getStatus(), HasSubstr("tested on other people"));
    EXPECT_EQ(getTimeline().periods.size(), 3U);
    EXPECT_TRUE(isNextEnabled());
}

TEST_F(OutcomeForecastTest, ProblemBlocksNextAndOffersItsAlternativeWithoutMovingControls) {
    openCompany(test::SimulatedCompany({.headcount = 800}).exportStaff());
    selectItem("horizon", "6 months");
    selectItem("horizon", "12 months");
    const auto getPositions = [this] {
        return std::array{getPosition("horizon"), getPosition("windowStart"), getPosition("reasonList"),
                          getPosition("toggleExitScope"), getPosition("taskForecast")};
    };
    const auto positions = getPositions();
    setDate("windowStart", {2025, 1, 1});
    saveScreenshot("outcome-problem");
    EXPECT_THAT(getStatus(), HasSubstr("months is possible"));
    EXPECT_FALSE(isNextEnabled());
    EXPECT_EQ(getPositions(), positions);
    clickAndWait("forecastAlternative");
    EXPECT_LT(getStudy().getForecast()->period.horizonMonths, 12);
    EXPECT_TRUE(isNextEnabled());
    EXPECT_EQ(getPositions(), positions);
}

TEST_F(OutcomeForecastTest, DatesOutsideTheDataBlockNextUntilTheyAreReset) {
    openCompany();
    for (const QDate date : {QDate(1800, 1, 1), QDate(2030, 1, 1), QDate(9999, 1, 1)}) {
        setDate("forecastDate", date);
        EXPECT_FALSE(isNextEnabled()) << date.year();
        clickAndWait("useLatestDate");
        EXPECT_TRUE(isNextEnabled()) << date.year();
    }
    setDate("windowStart", {2030, 1, 1});
    EXPECT_FALSE(isNextEnabled());
    clickAndWait("windowStartReset");
    EXPECT_TRUE(isNextEnabled());
}

TEST_F(OutcomeForecastTest, ShowsTheNoticesOfTheSpells) {
    StaffTableBuilder staff = test::SimulatedCompany({.headcount = 500}).exportStaff();
    std::size_t leaverRow = 0;
    while (staff.getCell(leaverRow, "Exit date").isEmpty()) {
        ++leaverRow;
    }
    std::swap(staff.getCell(leaverRow, "Exit date"), staff.getCell(leaverRow, "Hire date"));
    openCompany(staff);
    saveScreenshot("outcome-notice");
    EXPECT_THAT(getVisibleText(), HasSubstr("Rows with an exit before the hire: 1"));
    EXPECT_TRUE(isNextEnabled());
}

TEST_F(OutcomeForecastTest, SwitchesToClassificationAndBackInOneClickEach) {
    openCompany();
    const std::vector<workforce::ColumnSchema> columns = getStudy().schema.columns;
    clickAndWait("taskClassification");
    EXPECT_EQ(getStudy().getForecast(), nullptr);
    EXPECT_THAT(getStatus(), HasSubstr("describes the past"));
    EXPECT_FALSE(isWidgetVisible("exitTimeline"));
    getSession().setTrainingOptions({.splitColumn = getStudy().getTable().columns[1].id});
    clickAndWait("taskForecast");
    EXPECT_NE(getStudy().getForecast(), nullptr);
    EXPECT_EQ(getStudy().schema.columns, columns);
    EXPECT_FALSE(getSession().getTrainingOptions().splitColumn);
}

TEST_F(OutcomeForecastTest, WithoutDatesSaysWhatAForecastNeeds) {
    openCompany(StaffTableBuilder::makeDefault());
    saveScreenshot("outcome-classification");
    EXPECT_THAT(getStatus(), HasSubstr("describes the past"));
    EXPECT_THAT(getStatus(), HasSubstr("A forecast needs"));
    EXPECT_FALSE(getWidget("taskForecast")->isEnabled());
    EXPECT_TRUE(isNextEnabled());
}

} // namespace
} // namespace attrition::ui
