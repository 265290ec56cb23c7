#include "core/analysis/clustering/segmentation.h"
#include "core/analysis/feature_selection/feature_selection_analysis.h"
#include "tests/ui/support/window_test.h"
#include "ui/report/report_composer.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QScrollArea>
#include <QTabWidget>
#include <QTableView>

namespace attrition::ui {
namespace {

using testing::HasSubstr;

QByteArray appendNoiseColumns(const QByteArray& csv) {
    Random random(5);
    QByteArray extendedCsv;
    for (const QByteArray& line : csv.trimmed().split('\n')) {
        const bool isHeader = extendedCsv.isEmpty();
        extendedCsv += line.trimmed();
        for (int column = 1; column <= 12; ++column) {
            extendedCsv += isHeader ? ",Survey <b>answer</b> " + QByteArray::number(column)
                                    : "," + QByteArray::number(random.nextBelow(50));
        }
        extendedCsv += '\n';
    }
    return extendedCsv;
}

class AnalysisPagesTest : public WindowTest {
protected:
    void showAnalysisPage(const QString& step) {
        goToStep(step);
        ASSERT_TRUE(waitUntil([&] { return isWidgetVisible("findingReading"); }));
        processPendingEvents();
        saveScreenshot(step);
    }

    [[nodiscard]] int getRowCount(const QString& objectName) const {
        return getWidget<QTableView>(objectName)->model()->rowCount();
    }

    // The subheadings of the report's "further" section.
    [[nodiscard]] QStringList getReportHeadings() const {
        QStringList headings;
        for (const report::Section& section :
             report::ReportComposer(getStudy()).compose({.sectionIds = {"further"}}).sections) {
            for (const report::Block& block : section.blocks) {
                const auto* paragraph = std::get_if<report::Paragraph>(&block);
                if (paragraph != nullptr &&
                    paragraph->style == report::Paragraph::Style::ContentsSubheading) {
                    headings << paragraph->text;
                }
            }
        }
        return headings;
    }
};

TEST_F(AnalysisPagesTest, SelectedValidationSchemeAppearsInResults) {
    trainUntunedModels();
    EXPECT_TRUE(getReportHeadings().isEmpty());
    goToStep("train");
    clickWidget("advanced");
    auto* scheme = getWidget<QComboBox>("validationScheme");
    scheme->setCurrentText("Latest period");
    processPendingEvents();
    EXPECT_THAT(getVisibleText(), HasSubstr("needs a record date or a hire date"));
    EXPECT_FALSE(getWidget("next")->isEnabled());
    getWidget("page-train")->findChild<QScrollArea*>("pageScroller")->ensureWidgetVisible(scheme);
    saveScreenshot("validation-setting");
    scheme->setCurrentText("Repeated k-fold");
    clickWidget("next");
    ASSERT_TRUE(waitUntil([&] { return getVisibleText().contains("Repeated k-fold: AUC"); }));
    getWidget<QTabWidget>("resultTabs")->setCurrentIndex(2);
    processPendingEvents();
    EXPECT_TRUE(isWidgetVisible("validationTable"));
    EXPECT_GE(getRowCount("validationTable"), 2);
    saveScreenshot("validation");
    EXPECT_EQ(getReportHeadings(), QStringList{"Repeated k-fold"});
}

TEST_F(AnalysisPagesTest, RetrainsOnSelectedFeatures) {
    openFile(writeFile("staff.csv", appendNoiseColumns(makeStaffCsv(900))));
    trainUntunedModels({"lr"});
    const std::size_t featureCount = getStudy().workforce->features.size();
    showAnalysisPage("fewer-columns");
    EXPECT_THAT(getVisibleText(), HasSubstr("You need only"));
    clickWidget("retrainOnFewer");
    ASSERT_TRUE(waitUntil([&] { return isWidgetVisible("columns-chosen"); }));
    waitForSession();
    saveScreenshot("retrained");
    EXPECT_LT(getStudy().workforce->features.size(), featureCount);
    EXPECT_EQ(getReportHeadings(), QStringList{"Which columns do we really need?"});
    goToStep("fewer-columns");
    processPendingEvents();
    EXPECT_TRUE(isWidgetVisible("alreadyNarrowed"));
    EXPECT_FALSE(isWidgetVisible("retrainOnFewer"));

    triggerAction("undo");
    EXPECT_EQ(getStudy().workforce->features.size(), featureCount);
    EXPECT_FALSE(getStudy().analyses.appliedSelection);
    EXPECT_TRUE(isWidgetVisible("retrainOnFewer"));
}

TEST_F(AnalysisPagesTest, RetrainingInvalidatesLearningCurve) {
    trainUntunedModels();
    showAnalysisPage("more-data");
    EXPECT_THAT(getVisibleText(), HasSubstr("overfitting"));
    EXPECT_EQ(getReportHeadings(), QStringList{"Would more data help?"});
    trainUntunedModels({"cart"});
    EXPECT_FALSE(getStudy().analyses.learningCurve);
}

TEST_F(AnalysisPagesTest, ClusteringNeedsNoModelAndRestartsAfterCancellation) {
    openStaffFile();
    showAnalysisPage("segments");
    EXPECT_EQ(getRowCount("findingTable"), static_cast<int>(getStudy().analyses.segments->recommendedCount));
    getWidget<QComboBox>("segmentCount")->setCurrentText("5 segments");
    // Job results arrive through the event loop, so this cancellation always precedes them.
    getWidget("page-segments")->findChild<QAbstractButton*>("cancelJob")->click();
    clickWidget("runFinding");
    ASSERT_TRUE(waitUntil([&] { return isWidgetVisible("findingReading"); }));
    EXPECT_EQ(getRowCount("findingTable"), 5);
    trainUntunedModels();
    EXPECT_EQ(getReportHeadings(), QStringList{"Segments"});
}

} // namespace
} // namespace attrition::ui
