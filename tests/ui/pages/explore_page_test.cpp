#include "tests/ui/support/window_test.h"
#include "ui/charts/chart_view.h"
#include "ui/widgets/table_view.h"

#include <QComboBox>
#include <QTabWidget>

namespace attrition::ui {
namespace {

class WorkforcePagesTest : public WindowTest {
protected:
    [[nodiscard]] bool waitForChartTitle(const QString& objectName, const QString& title) const {
        return waitUntil([&] { return getWidget<charts::ChartView>(objectName)->getChart().title == title; });
    }
};

TEST_F(WorkforcePagesTest, ExplorePlotsColumnRetentionAndCorrelations) {
    openStaffFile();
    goToStep("explore");
    getWidget<QComboBox>("exploreColumn")->setCurrentText("Gender");
    ASSERT_TRUE(waitForChartTitle("leavingRateChart", "Share who left, by Gender"));
    const auto& headcountPlot =
        std::get<charts::BarPlot>(getWidget<charts::ChartView>("peopleChart")->getChart().plot);
    ASSERT_EQ(headcountPlot.categories.size(), 2);
    EXPECT_EQ(headcountPlot.sets[0].values[0] + headcountPlot.sets[0].values[1] +
                  headcountPlot.sets[1].values[0] + headcountPlot.sets[1].values[1],
              300);
    saveScreenshot("explore-column");

    getWidget<QTabWidget>("exploreTabs")->setCurrentIndex(1);
    getWidget<QComboBox>("retentionColumn")->setCurrentText("Overtime");
    ASSERT_TRUE(waitForChartTitle("retentionChart", "Who is still employed, by Overtime"));
    EXPECT_EQ(std::get<charts::XyPlot>(getWidget<charts::ChartView>("retentionChart")->getChart().plot)
                  .series.size(),
              2U);

    getWidget<QTabWidget>("exploreTabs")->setCurrentIndex(2);
    ASSERT_TRUE(waitForChartTitle("correlationChart", "Which columns move together"));
    EXPECT_THAT(getVisibleText(), testing::HasSubstr("Of 300 people"));
}

TEST_F(WorkforcePagesTest, FairnessAuditsGenderAndAge) {
    trainUntunedModels();
    goToStep("fairness");
    ASSERT_TRUE(waitUntil([&] { return isWidgetVisible("fairnessTable"); }));
    EXPECT_THAT(getVisibleText(), testing::HasSubstr("Gender (hidden from the models)"));
    EXPECT_THAT(getVisibleText(), testing::HasSubstr("Age (the models see it)"));
    EXPECT_THAT(getWidget<widgets::TableView>("fairnessTable")->formatTableAsTsv().toStdString(),
                testing::HasSubstr("Female"));
    saveScreenshot("fairness");
}

} // namespace
} // namespace attrition::ui
