#include "tests/ui/support/window_test.h"

#include <QFileInfo>
#include <QLabel>
#include <QProcess>

namespace attrition::ui {
namespace {

using testing::HasSubstr;

class EndToEndTest : public WindowTest {
protected:
    void clickNextUntil(const QString& stepId) {
        waitForSession();
        for (int clickCount = 0; clickCount < 10 && window->getCurrentStepId() != stepId; ++clickCount) {
            clickWidget("next");
            waitForSession();
        }
        ASSERT_EQ(window->getCurrentStepId(), stepId);
    }

    std::string saveAndReadReport() {
        fakeDialogs.pathToSave = getTempPath("report.pdf");
        clickWidget("next");
        EXPECT_TRUE(waitUntil([this] { return QFileInfo::exists(fakeDialogs.pathToSave); }));
        QProcess process;
        process.start("pdftotext", {fakeDialogs.pathToSave, "-"});
        EXPECT_TRUE(process.waitForFinished());
        return process.readAllStandardOutput().toStdString();
    }
};

TEST_F(EndToEndTest, FromLaunchToASavedPdfOnTheSampleTakesAtMostTenClicks) {
    clickWidget("trySample");
    ASSERT_NO_FATAL_FAILURE(clickNextUntil("results"));
    EXPECT_EQ(getStudy().results->models.size(), 9U);
    EXPECT_TRUE(getStudy().results->recommendedId);
    EXPECT_NE(getStudy().getForecast(), nullptr);
    goToStep("report");
    EXPECT_THAT(saveAndReadReport(), HasSubstr("is recommended"));
    // The dialog suggests a name, so it takes one click and no typing.
    const int totalClicks = clickCount + fakeDialogs.fileDialogCount;
    RecordProperty("clicks", totalClicks);
    EXPECT_LE(totalClicks, 10);
}

TEST_F(EndToEndTest, NextButtonNavigatesFromImportToPredictionAndPdf) {
    fakeDialogs.pathToOpen = writeFile("staff.csv", makeStaffCsv());
    clickWidget("openFile");
    ASSERT_NO_FATAL_FAILURE(clickNextUntil("train"));
    clickWidget("searchNone");
    ASSERT_NO_FATAL_FAILURE(clickNextUntil("predict"));
    EXPECT_TRUE(waitUntil([this] { return getWidget<QLabel>("riskBefore")->text().contains(u'%'); }));
    ASSERT_NO_FATAL_FAILURE(clickNextUntil("report"));
    const std::string report = saveAndReadReport();
    EXPECT_THAT(report, HasSubstr("staff.csv"));
    EXPECT_THAT(report, HasSubstr("Reason for leaving"));
    EXPECT_TRUE(fakeDialogs.errors.isEmpty());
    EXPECT_TRUE(fakeDialogs.questions.isEmpty());
}

} // namespace
} // namespace attrition::ui
