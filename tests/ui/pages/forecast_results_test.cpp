// The pages and the report that show the results of a forecast.

#include "core/evaluation/forecast_summary.h"
#include "core/text/render.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "tests/support/simulated_company.h"
#include "tests/ui/pages/risk_page_fixture.h"
#include "tests/ui/support/pdf_text.h"
#include "ui/pages/results/confusion_matrix_view.h"
#include "ui/report/pdf_printer.h"
#include "ui/report/report_composer.h"

#include <QComboBox>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTabWidget>
#include <QTest>

namespace attrition::ui {
namespace {

using testing::HasSubstr;
using testing::Not;

class ForecastResultsTest : public RiskPageTest {
protected:
    void openCompany(const StaffTableBuilder& table = test::SimulatedCompany().exportStaff()) const {
        openFile(writeFile("company.csv", table.toCsv()));
    }
    void trainForecast(const StaffTableBuilder& table = test::SimulatedCompany().exportStaff()) const {
        openCompany(table);
        trainUntunedModels();
    }
    [[nodiscard]] bool waitForText(const std::string& text) const {
        return waitUntil([&] { return getVisibleText().contains(text); });
    }
    void showForecastResults() {
        goToStep("results");
        ASSERT_TRUE(waitForText("In the next 12 months expect"));
        processPendingEvents();
    }
    [[nodiscard]] const charts::Chart& getChart(const QString& name) const {
        return getWidget<charts::ChartView>(name)->getChart();
    }
    [[nodiscard]] charts::ConfusionMatrixPlot getMatrix() const {
        return std::get<charts::ConfusionMatrixPlot>(getChart("confusionMatrix").plot);
    }
    [[nodiscard]] bool waitForCaseCount(std::size_t count) const {
        return waitUntil([&] {
            return std::cmp_equal(getWidget<QTableView>("testCaseTable")->model()->rowCount(), count);
        });
    }
    [[nodiscard]] std::string formatBacktestDate() const {
        return text::renderText(getStudy().getForecast()->period.getBacktestDate()).toStdString();
    }
    [[nodiscard]] QStringList printReportPages() const {
        report::writePdf(report::ReportComposer(getStudy()).compose({}), getTempPath("report.pdf"));
        return extractPdfPages(getTempPath("report.pdf"));
    }
};

TEST_F(ForecastResultsTest, ResultsOpenWithTheBacktestOfTheSelectedModel) {
    trainForecast();
    showForecastResults();
    EXPECT_THAT(getVisibleText(), HasSubstr("ranked the staff of " + formatBacktestDate()));
    for (const QString name : {"confusionMatrix", "rocChart", "allRocChart", "calibrationChart"}) {
        EXPECT_THAT(getChart(name).title.toStdString(), HasSubstr("back-test from " + formatBacktestDate()));
    }
    for (const std::string id : {"cart", "lr"}) {
        getSession().setSelectedModel(id);
        processPendingEvents();
        const evaluation::ModelEvaluation evaluation(getStudy().results->experiment,
                                                     getStudy().getSelectedModel(), true);
        const ml::ConfusionMatrix counts = evaluation.getConfusionMatrix(std::nullopt);
        EXPECT_EQ(getMatrix().falsePositives, counts.fp);
        EXPECT_TRUE(waitForText("would have flagged " + std::to_string(counts.getPredictedPositiveCount())));
    }
}

TEST_F(ForecastResultsTest, TopDecileIsTheDefaultPresetAndCanBeRestored) {
    trainForecast();
    showForecastResults();
    const auto* preset = getWidget<QPushButton>("presetTopDecile");
    EXPECT_TRUE(preset->isChecked());
    EXPECT_GE(preset->width(), preset->sizeHint().width());
    const charts::ConfusionMatrixPlot defaultMatrix = getMatrix();
    getWidget<QSlider>("cutoffSlider")->setValue(3);
    ASSERT_TRUE(waitUntil([&] { return getMatrix() != defaultMatrix; }));
    EXPECT_FALSE(preset->isChecked());
    clickWidget("presetTopDecile");
    ASSERT_TRUE(waitUntil([&] { return getMatrix() == defaultMatrix; }));
    EXPECT_EQ(getStudy().decisions.cutoff, std::nullopt);
    EXPECT_TRUE(preset->isChecked());
    getSession().undo();
    EXPECT_TRUE(waitUntil([&] { return !preset->isChecked(); }));
    EXPECT_EQ(getStudy().decisions.cutoff, 0.03);
}

TEST_F(ForecastResultsTest, AMatrixCellListsItsEmployeesByMouseAndByKeyboard) {
    trainForecast();
    showForecastResults();
    auto* view = getWidget<pages::ConfusionMatrixView>("confusionMatrix");
    QTest::mouseClick(view, Qt::LeftButton, {},
                      view->getCellRect(evaluation::ConfusionCell::FalseNegative).center().toPoint());
    ASSERT_TRUE(waitForCaseCount(getMatrix().falseNegatives));
    const QAbstractItemModel* cases = getWidget<QTableView>("testCaseTable")->model();
    EXPECT_EQ(cases->index(0, 2).data().toString(), "Resignation");
    EXPECT_FALSE(cases->index(0, 3).data().toString().isEmpty());
    saveScreenshot("forecast-matrix-cell");
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Left, Qt::Key_Return}) {
        QTest::keyClick(view, key);
    }
    EXPECT_TRUE(waitForCaseCount(getMatrix().falsePositives));
}

TEST_F(ForecastResultsTest, WithoutSignalTheCountComesFromTheBaseRate) {
    trainForecast(test::SimulatedCompany({.signal = 0}).exportStaff());
    showForecastResults();
    EXPECT_THAT(getVisibleText(),
                testing::AllOf(HasSubstr("better than chance"), HasSubstr("past rate alone")));
    EXPECT_THAT(printReportPages()[0].toStdString(), HasSubstr("past rate alone"));
    saveScreenshot("forecast-no-signal");
}

TEST_F(ForecastResultsTest, OptimisticScoresAreMarkedInTheWindowAndTheReport) {
    openCompany();
    getSession().setSchema(workforce::includeColumn(getStudy().getTable(), getStudy().schema,
                                                    *getStudy().getTable().findColumn("Engagement")));
    waitForSession();
    trainUntunedModels();
    showForecastResults();
    EXPECT_TRUE(isWidgetVisible("optimistic-scores"));
    const QString score = getWidget<QTableView>("scoreTable")->model()->index(0, 5).data().toString();
    EXPECT_TRUE(score.endsWith(u'*'));
    EXPECT_TRUE(getChart("rocChart").title.endsWith("(optimistic)"));
    saveScreenshot("forecast-optimistic");
    goToStep("people");
    EXPECT_TRUE(waitUntil([&] { return isWidgetVisible("optimismWarning"); }));
    const QStringList pages = printReportPages();
    EXPECT_THAT(pages[0].toStdString(), HasSubstr("is optimistic"));
    EXPECT_THAT(pages.join(u' ').toStdString(),
                testing::AllOf(HasSubstr(score.toStdString()), HasSubstr("* Optimistic")));
}

TEST_F(ForecastResultsTest, PeopleNameTheHorizonAndNoFlaggedEmployeeIsLow) {
    trainForecast();
    goToStep("people");
    ASSERT_TRUE(waitForReasons());
    EXPECT_EQ(getEmployeeModel().headerData(1, Qt::Horizontal, Qt::DisplayRole).toString(),
              "Risk in 12 months");
    const double cutoff = getStudy().workforce->getBaseRate() * 0.7;
    getSession().setDecisions({.cutoff = cutoff});
    processPendingEvents();
    ASSERT_TRUE(waitForReasons());
    const risk::RiskList& list = *getEmployeeModel().getRiskList();
    for (const RowIndex employee : list.rankedRows) {
        ASSERT_EQ(list.getBand(employee) == risk::RiskBand::Low, list.risks[employee] < cutoff);
    }
}

TEST_F(ForecastResultsTest, GroupsExpectTheSumOfTheRisksWithoutAScenario) {
    trainForecast();
    goToStep("people");
    ASSERT_TRUE(waitForReasons());
    getWidget<QTabWidget>("riskTabs")->setCurrentIndex(1);
    ASSERT_TRUE(waitForText("sum of a group’s risks"));
    EXPECT_FALSE(isWidgetVisible("yearlyRate"));
    const QAbstractItemModel* groups = getWidget<QTableView>("groupTable")->model();
    EXPECT_EQ(groups->index(groups->rowCount() - 1, 4).data().toString(),
              text::renderText(
                  Decimal{risk::forecastExits(getStudy(), *getStudy().getSelectedModel()).expectedCount, 1}));
    saveScreenshot("forecast-groups");
}

TEST_F(ForecastResultsTest, DriversListEveryFeatureOfAColumn) {
    trainForecast(test::SimulatedCompany({.headcount = 400, .historyYears = 4}).exportMonthlyRows());
    const std::vector<workforce::FeatureSpec>& features = getStudy().workforce->features;
    ASSERT_GT(std::ranges::count(features, QString("Monthly pay"), &workforce::FeatureSpec::columnName), 1);
    goToStep("drivers");
    ASSERT_TRUE(waitForText("in the back-test from " + formatBacktestDate()));
    auto* featureBox = getWidget<QComboBox>("driverColumn");
    for (const workforce::FeatureSpec& feature : features) {
        featureBox->setCurrentText(text::renderText(feature.displayName));
        EXPECT_TRUE(getChart("effectChart").title.endsWith(text::renderText(feature.displayName)));
    }
    EXPECT_EQ(printReportPages().join(u' ').count("People by Monthly pay"), 1);
}

TEST_F(ForecastResultsTest, ExploreOffersColumnsThatTheForecastExcludes) {
    openCompany();
    goToStep("explore");
    ASSERT_TRUE(waitForText("not yearly turnover"));
    EXPECT_GE(getWidget<QComboBox>("exploreColumn")->findText("Engagement"), 0);
}

TEST_F(ForecastResultsTest, ReportDescribesTheQuestionTheWindowAndTheLandmarks) {
    trainForecast();
    const QStringList pages = printReportPages();
    EXPECT_THAT(pages[0].toStdString(),
                testing::AllOf(HasSubstr("Who will resign within 12 months"),
                               HasSubstr("A year ago this method"), HasSubstr("resignations expected"),
                               HasSubstr(formatBacktestDate())));
    EXPECT_THAT(pages.join(u' ').toStdString(),
                testing::AllOf(HasSubstr("Observation window"), HasSubstr("Over time"),
                               HasSubstr("landmarks from"), HasSubstr("Expected to leave"),
                               Not(HasSubstr("Test share")), Not(HasSubstr("scenario")),
                               Not(HasSubstr("Expected cost"))));
}

TEST_F(ForecastResultsTest, StepsFit1366PixelsInBothLanguages) {
    trainForecast();
    for (const common::Language language : {common::Language::Turkish, common::Language::English}) {
        window->setAppearance({language});
        for (const QString step : {"explore", "results", "drivers", "people", "fairness"}) {
            goToStep(step);
            ASSERT_TRUE(waitUntil([&] {
                processPendingEvents();
                return std::ranges::none_of(window->findChildren<common::Job*>(), &common::Job::isRunning);
            }));
            saveScreenshot("forecast-" + step + u'-' + common::getLanguageCode(language));
            EXPECT_EQ(getWidget<QScrollArea>("pageScroller")->horizontalScrollBar()->maximum(), 0)
                << step.toStdString();
        }
    }
}

TEST_F(ForecastResultsTest, ClassificationSaysThatItsScoresDescribeThePast) {
    trainUntunedModels();
    for (const QString step : {"people", "results"}) {
        goToStep(step);
        EXPECT_TRUE(waitForText("These scores describe the past"));
    }
    EXPECT_FALSE(isWidgetVisible("presetTopDecile"));
    EXPECT_THAT(printReportPages()[0].toStdString(), HasSubstr("scores describe the past"));
}

} // namespace
} // namespace attrition::ui
