#include "core/text/render.h"
#include "tests/ui/support/pdf_text.h"
#include "tests/ui/support/window_test.h"
#include "ui/pages/report/report_preview.h"
#include "ui/widgets/banner.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFile>
#include <QLineEdit>
#include <QTest>

namespace attrition::ui {
namespace {

using testing::HasSubstr;
using testing::Not;

class ReportPageTest : public WindowTest {
protected:
    void SetUp() override { showReport(); }

    void showReport() {
        trainUntunedModels();
        goToStep("report");
        ASSERT_TRUE(waitUntil([&] { return getPreviewPages() != nullptr; }));
    }
    [[nodiscard]] std::shared_ptr<const report::PaginatedDocument> getPreviewPages() const {
        return getWidget<pages::ReportPreview>("reportPreview")->getPages();
    }
    void toggleSection(const QString& section) const {
        QTest::keyClick(getWidget("section-" + section), Qt::Key_Space);
    }

    // Returns the text of the status banner.
    std::string saveReport(const QString& name) {
        fakeDialogs.pathToSave = getTempPath(name);
        clickWidget("next");
        EXPECT_TRUE(waitUntil([&] { return getWidget("next")->isEnabled(); }));
        return getWidget<widgets::Banner>("reportOutcome")->getText().toStdString();
    }
    [[nodiscard]] std::string readSavedText() const {
        return extractPdfPages(fakeDialogs.pathToSave).join(u' ').toStdString();
    }
};

TEST_F(ReportPageTest, SavedPdfMatchesPreview) {
    saveScreenshot("report");
    EXPECT_THAT(saveReport("report.pdf"), HasSubstr("saved"));
    EXPECT_EQ(extractPdfPages(fakeDialogs.pathToSave).size(), std::ssize(getPreviewPages()->pages));
    EXPECT_THAT(readSavedText(), HasSubstr("is recommended"));
    EXPECT_THAT(readSavedText(), Not(HasSubstr("Named people")));
}

TEST_F(ReportPageTest, SavedPdfIncludesPendingOptionChanges) {
    QImage logo(60, 20, QImage::Format_RGB32);
    logo.fill(Qt::darkCyan);
    fakeDialogs.pathToOpen = getTempPath("logo.png");
    ASSERT_TRUE(logo.save(fakeDialogs.pathToOpen));
    clickWidget("chooseLogo");
    typeText("reportTitle", "Board <b>paper</b>");
    typeText("reportCompany", "R&D Ltd");
    getWidget<QComboBox>("reportPaper")->setCurrentIndex(1);
    toggleSection("card");
    toggleSection("people");
    saveReport("report.pdf");
    saveScreenshot("report-saved");

    EXPECT_THAT(readSavedText(), testing::AllOf(HasSubstr("Board <b>paper</b>"), HasSubstr("R&D Ltd"),
                                                HasSubstr("Named people"), Not(HasSubstr("Model card"))));
    EXPECT_THAT(runPoppler("pdfinfo", {fakeDialogs.pathToSave}).toStdString(), HasSubstr("(letter)"));
    EXPECT_THAT(runPoppler("pdfimages", {"-list", fakeDialogs.pathToSave}).simplified().toStdString(),
                HasSubstr("image 60 20"));
}

TEST_F(ReportPageTest, PreviewUpdatesWhenSectionsChange) {
    const std::size_t initialPageCount = getPreviewPages()->pages.size();
    toggleSection("models");
    EXPECT_TRUE(waitUntil([&] { return getPreviewPages()->pages.size() < initialPageCount; }));
}

TEST_F(ReportPageTest, SettingsAreSavedWithTheStudyAndCanBeUndone) {
    typeText("reportCompany", "R&D Ltd");
    toggleSection("card");
    toggleSection("models");
    triggerAction("undo");
    EXPECT_TRUE(getWidget<QCheckBox>("section-models")->isChecked());
    getSession().saveToFile(getTempPath("study.attrition"));
    waitForSession();
    reopenWindow();
    openFile(getTempPath("study.attrition"));
    goToStep("report");
    EXPECT_EQ(getWidget<QLineEdit>("reportCompany")->text(), "R&D Ltd");
    EXPECT_FALSE(getWidget<QCheckBox>("section-card")->isChecked());
    EXPECT_FALSE(getSession().isModified());
}

TEST_F(ReportPageTest, PdfUsesTheSelectedModelAndNamesTheRecommendedOne) {
    const study::ModelPtr recommended = getSession().getSelectedModel();
    getSession().setSelectedModel(recommended->id == "lr" ? "cart" : "lr");
    processPendingEvents();
    saveReport("report.pdf");
    const study::ModelPtr selected = getSession().getSelectedModel();
    const QString text = QString::fromStdString(readSavedText()).simplified();
    EXPECT_THAT(text.toStdString(),
                HasSubstr(QString("The author selected %1 for this report, although %2 is recommended.")
                              .arg(text::renderText(selected->name), text::renderText(recommended->name))
                              .toStdString()));
    EXPECT_THAT(text.toStdString(),
                HasSubstr("These two charts show: " + text::renderText(selected->name).toStdString()));
}

TEST_F(ReportPageTest, InvalidLogoShowsInlineError) {
    fakeDialogs.pathToOpen = writeFile("logo.png", "not a picture");
    clickWidget("chooseLogo");
    ASSERT_TRUE(waitUntil([&] { return isWidgetVisible("logoProblem"); }));
    EXPECT_THAT(saveReport("report.pdf"), HasSubstr("saved"));
}

TEST_F(ReportPageTest, FailedSaveReportsFileNameAndAllowsRetry) {
    EXPECT_THAT(saveReport("no such folder/report.pdf"),
                testing::AllOf(HasSubstr("report.pdf"), Not(HasSubstr("was saved"))));
    EXPECT_THAT(saveReport("report.pdf"), HasSubstr("was saved"));
}

} // namespace
} // namespace attrition::ui
