#include "core/evaluation/cutoff.h"
#include "core/text/render.h"
#include "tests/ui/support/window_test.h"
#include "ui/charts/chart_view.h"
#include "ui/pages/results/score_table.h"

#include <QAction>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTabWidget>
#include <QTest>

namespace attrition::ui {
namespace {

using testing::HasSubstr;

constexpr int recallColumn = 3;
constexpr int aucColumn = 5;

class ResultsPageTest : public WindowTest {
protected:
    void showResults(const std::vector<std::string>& models = {"lr", "cart", "rf"},
                     const std::map<std::string, ml::Grid>& overrides = {}) {
        openStaffFile();
        getSession().setTrainingOptions({.learnerIds = models,
                                         .searchDepth = ml::SearchDepth::None,
                                         .gridOverrides = overrides,
                                         .foldCount = 3});
        getSession().startTraining();
        waitForSession();
        goToStep("results");
        ASSERT_TRUE(waitUntil([&] { return isWidgetVisible("scoreTable"); }));
        processPendingEvents();
    }
    [[nodiscard]] pages::ScoreTable* getScoreTable() const {
        return getWidget<pages::ScoreTable>("scoreTable");
    }
    [[nodiscard]] const pages::ScoreTableModel& getScoreModel() const {
        return *static_cast<pages::ScoreTableModel*>(getScoreTable()->model());
    }
    [[nodiscard]] evaluation::ModelEvaluation getSelectedEvaluation() const {
        return {getStudy().results->experiment, getSession().getSelectedModel()};
    }
    template <typename Plot>
    [[nodiscard]] Plot getPlot(const QString& name) const {
        return std::get<Plot>(getWidget<charts::ChartView>(name)->getChart().plot);
    }
    [[nodiscard]] bool waitForCutoff(double cutoff) const {
        return waitUntil([&] { return getStudy().decisions.cutoff == cutoff; });
    }
    void enterText(const QString& field, const QString& text) const {
        typeText(field, text);
        QTest::keyClick(getWidget(field), Qt::Key_Return);
    }
    void clickHeader(int column) const {
        const QHeaderView* header = getScoreTable()->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(column) + 20, 10});
    }
};

TEST_F(ResultsPageTest, ShowsRecommendationModelRowsAndBaseline) {
    showResults();
    EXPECT_THAT(getVisibleText(),
                HasSubstr(text::renderText(getStudy().results->getPreferredModel()->name).toStdString() +
                          " is recommended"));
    EXPECT_EQ(getScoreModel().columnCount(), 6);
    const presentation::ScoreRow& lastRow = getScoreModel().getRow(getScoreModel().rowCount() - 1);
    EXPECT_EQ(lastRow.kind, presentation::ScoreRow::Kind::Baseline);
    EXPECT_EQ(lastRow.cells[recallColumn].value, 0.0);
    const presentation::ScoreRow& selectedRow = getScoreModel().getRow(getScoreTable()->currentIndex().row());
    EXPECT_EQ(selectedRow.status, presentation::ScoreRow::Status::Recommended);
    EXPECT_FALSE(selectedRow.cells[aucColumn].interval.isEmpty());
    EXPECT_THAT(getScoreTable()->formatTableAsTsv().toStdString(),
                HasSubstr((selectedRow.name + '\t' + selectedRow.cells[0].text).toStdString()));
}

TEST_F(ResultsPageTest, SliderUpdatesConfusionMatrixTableAndRocPoint) {
    showResults();
    const double recallBefore = getSelectedEvaluation().getConfusionMatrix(0.5).getRecall();
    for (int press = 0; press < 8; ++press) {
        QTest::keyClick(getWidget<QSlider>("cutoffSlider"), Qt::Key_PageDown);
    }
    processPendingEvents();
    const ml::ConfusionMatrix counts = getSelectedEvaluation().getConfusionMatrix(0.1);
    ASSERT_GT(counts.getRecall(), recallBefore);
    const auto matrix = getPlot<charts::ConfusionMatrixPlot>("confusionMatrix");
    EXPECT_EQ(ml::ConfusionMatrix(
                  {matrix.truePositives, matrix.falsePositives, matrix.falseNegatives, matrix.trueNegatives}),
              counts);
    EXPECT_EQ(matrix.leftName, "Left");
    EXPECT_EQ(getScoreModel().getRow(getScoreTable()->currentIndex().row()).cells[recallColumn].value,
              counts.getRecall());
    const QPointF point = getPlot<charts::XyPlot>("rocChart").marker->point;
    EXPECT_NEAR(point.x(), 1 - counts.getSpecificity(), 1e-12);
    EXPECT_EQ(point.y(), counts.getRecall());
}

TEST_F(ResultsPageTest, PresetsSetCutoffFromTheirParameters) {
    showResults({"lr"});
    clickWidget("presetBestF1");
    EXPECT_TRUE(waitForCutoff(evaluation::findMaxF1Cutoff(getSelectedEvaluation())));

    clickWidget("presetCapacity");
    enterText("capacity", "12");
    ASSERT_TRUE(
        waitForCutoff(evaluation::findCapacityCutoff(getStudy(), *getSession().getSelectedModel(), 12)));
    EXPECT_TRUE(waitUntil([&] { return getWidget<QLabel>("flaggedCount")->text().endsWith(": 12"); }));

    clickWidget("presetLeastCost");
    EXPECT_TRUE(
        waitForCutoff(evaluation::findMinCostCutoff(getSelectedEvaluation(), study::RetentionCosts())));
    enterText("interventionCost", "500");
    EXPECT_TRUE(
        waitForCutoff(evaluation::findMinCostCutoff(getSelectedEvaluation(), {.interventionCost = 500})));
    saveScreenshot("results-least-cost");
}

TEST_F(ResultsPageTest, LowFlagRateWarningOffersPresets) {
    showResults({"lr"});
    QTest::keyClick(getWidget<QSlider>("cutoffSlider"), Qt::Key_End);
    ASSERT_TRUE(waitUntil([&] { return isWidgetVisible("flags-almost-nobody"); }));
    saveScreenshot("results-almost-nobody");
    clickWidget("offeredPreset");
    EXPECT_TRUE(waitUntil([&] { return !isWidgetVisible("flags-almost-nobody"); }));
}

TEST_F(ResultsPageTest, SortingKeepsBaselineLastAndPreservesSelection) {
    showResults();
    const auto getAuc = [&](int row) { return *getScoreModel().getRow(row).cells[aucColumn].value; };
    clickHeader(aucColumn);
    EXPECT_TRUE(getAuc(0) >= getAuc(1) && getAuc(1) >= getAuc(2));
    EXPECT_EQ(getScoreModel().getRow(0).cells[aucColumn].relativeScore, 1.0);
    clickHeader(aucColumn);
    EXPECT_TRUE(getAuc(0) <= getAuc(1) && getAuc(1) <= getAuc(2));
    EXPECT_EQ(getScoreModel().getRow(0).cells[aucColumn].relativeScore, 0.0);
    EXPECT_EQ(getScoreModel().getRow(getScoreModel().rowCount() - 1).kind,
              presentation::ScoreRow::Kind::Baseline);
    EXPECT_EQ(getScoreModel().getRow(getScoreTable()->currentIndex().row()).id,
              getStudy().results->recommendedId);
}

TEST_F(ResultsPageTest, SelectingRowShowsItsModel) {
    showResults({"lr", "cart", "rf"}, {{"rf", ml::Grid{{"oob_score", {"true"}}}}});
    QTest::mouseClick(getScoreTable()->viewport(), Qt::LeftButton, {},
                      getScoreTable()->visualRect(getScoreModel().index(2, 0)).center());
    processPendingEvents();
    EXPECT_EQ(getSession().getSelectedModel()->id, "rf");
    EXPECT_TRUE(getWidget<QComboBox>("modelPicker")
                    ->currentText()
                    .startsWith(text::renderText(getSession().getSelectedModel()->name)));
    EXPECT_EQ(getPlot<charts::ConfusionMatrixPlot>("confusionMatrix").truePositives,
              getSelectedEvaluation().getConfusionMatrix(0.5).tp);
    EXPECT_THAT(getWidget<widgets::TableView>("settingsTable")->formatTableAsTsv().toStdString(),
                HasSubstr("n_estimators\t100"));
    EXPECT_THAT(getWidget<QLabel>("fitNotes")->text().toStdString(), HasSubstr("Out-of-bag"));
}

TEST_F(ResultsPageTest, MenuAddsExtraMetricColumn) {
    showResults();
    window->findChild<QAction*>("brier")->trigger();
    ASSERT_EQ(getScoreModel().columnCount(), 7);
    EXPECT_EQ(getScoreModel().getRow(getScoreTable()->currentIndex().row()).cells[6].value,
              getSelectedEvaluation().estimateMetric(evaluation::Metric::Brier, 0.5).value);
    saveScreenshot("results-more");
}

TEST_F(ResultsPageTest, TreeSplitsUseSourceColumnNames) {
    showResults();
    EXPECT_THAT(getPlot<charts::TreeDiagram>("treeChart").nodes.front().condition.toStdString(),
                testing::AnyOf(HasSubstr("Tenure"), HasSubstr("Overtime")));
}

TEST_F(ResultsPageTest, ReportsFailedModelAndShowsRemainingModels) {
    const ml::Grid oversizedGrid{{"hidden_layer_sizes", {ml::ParamValue(std::vector<int>(10, 2000))}}};
    showResults({"lr", "mlp"}, {{"mlp", oversizedGrid}});
    EXPECT_THAT(getVisibleText(), HasSubstr("Neural network could not be trained"));
    EXPECT_EQ(getScoreModel().rowCount(), 2);
}

TEST_F(ResultsPageTest, AllEightModelsFitASmallScreenOnEveryTab) {
    showResults({"lr", "knn", "svm", "cart", "rf", "gbm", "mlp", "xgb"});
    EXPECT_EQ(getScoreTable()->verticalScrollBar()->maximum(), 0);
    EXPECT_EQ(getScoreTable()->horizontalScrollBar()->maximum(), 0);
    EXPECT_GE(getPlot<charts::XyPlot>("allRocChart").series.size(), 9);
    auto* tabs = getWidget<QTabWidget>("resultTabs");
    for (int tab = 0; tab < tabs->count(); ++tab) {
        tabs->setCurrentIndex(tab);
        processPendingEvents();
        EXPECT_EQ(getWidget<QScrollArea>("pageScroller")->horizontalScrollBar()->maximum(), 0);
        EXPECT_EQ(getWidget<QScrollArea>("pageScroller")->verticalScrollBar()->maximum(), 0);
        saveScreenshot("results-" + QString::number(tab));
    }
}

} // namespace
} // namespace attrition::ui
