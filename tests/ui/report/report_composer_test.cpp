#include "core/analysis/clustering/segmentation.h"
#include "core/base/random.h"
#include "core/text/render.h"
#include "tests/support/staff_table_builder.h"
#include "tests/ui/support/pdf_text.h"
#include "tests/ui/support/window_test.h"
#include "ui/common/style.h"
#include "ui/presentation/model_tables.h"
#include "ui/report/pdf_printer.h"
#include "ui/report/report_composer.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QScopeGuard>

namespace attrition::ui {
namespace {

using testing::HasSubstr;
using testing::Not;

// 60 columns, including long names, one name that contains markup, and one column with 120 long categories.
QByteArray makeEdgeCaseCsv(bool withSignal) {
    const QString longName = QString("how the employee answered this long survey question ").repeated(2);
    QString csv = "Employee ID,Full name,<b>x</b>,Branch,Status";
    for (int column = 0; column < 55; ++column) {
        csv += QString(",Q%1 %2 tail%1").arg(column).arg(longName);
    }
    Random random(5);
    for (int row = 0; row < 1200; ++row) {
        const bool isHighRisk = random.nextBelow(2) == 1;
        const bool hasLeft = random.nextUniform() < (withSignal && isHighRisk ? 0.45 : 0.1);
        csv += QString("\nE%1,Person %1,%2,Branch%3 of the İzmir and Şanlıurfa regional directorate,%4")
                   .arg(10'000 + row)
                   .arg(isHighRisk ? "<i>a</i>" : "b&c")
                   .arg(row % 120)
                   .arg(hasLeft ? "Left" : "Active");
        for (int column = 0; column < 55; ++column) {
            csv += u',' + QString::number(random.nextBelow(50));
        }
    }
    return csv.toUtf8();
}

class ReportTest : public WindowTest {
protected:
    QStringList printPages(const report::ReportOptions& options = {}) {
        report::writePdf(report::ReportComposer(getStudy()).compose(options), path);
        return extractPdfPages(path);
    }
    std::string printText(const report::ReportOptions& options = {}) {
        return printPages(options).join(u' ').toStdString();
    }

    QString path = getTempPath("report.pdf");
};

TEST_F(ReportTest, FirstPageContainsSummary) {
    trainUntunedModels();
    const QStringList pages = printPages({.company = "Örnek A.Ş."});
    EXPECT_THAT(pages[0].toStdString(),
                testing::AllOf(HasSubstr("Örnek A.Ş."), HasSubstr("is recommended"),
                               HasSubstr("Of 100 people who left"), HasSubstr("Tenure")));
    EXPECT_TRUE(pages[1].startsWith("Contents"));
}

TEST_F(ReportTest, ScoresAndModelDetailsAreExtractableText) {
    trainUntunedModels();
    const std::string text = printText();
    for (const presentation::ScoreRow& row :
         presentation::makeScoreRows(getStudy(), evaluation::ModelComparison(*getStudy().results),
                                     presentation::getPrimaryMetrics())) {
        QStringList line{row.name};
        for (const presentation::ScoreCell& cell : row.cells) {
            line << cell.text;
        }
        EXPECT_THAT(text, HasSubstr(line.join(u' ').toStdString()));
    }
    for (const char* expectedText :
         {"ROC curve", "Confusion matrix", "Stayers wrongly flagged", "max_depth", "Reason for leaving"}) {
        EXPECT_THAT(text, HasSubstr(expectedText));
    }
    EXPECT_FALSE(runPoppler("pdfimages", {"-list", path}).contains("image"))
        << "the PDF contains a raster image; expected vector charts only";
}

TEST_F(ReportTest, ContainsWorkforceRiskAndFairnessSections) {
    trainUntunedModels();
    EXPECT_THAT(printText({.sectionIds = {"explore", "drivers", "groups", "fairness"}}),
                testing::AllOf(HasSubstr("Headcount by outcome"), HasSubstr("Share who left, by Gender"),
                               HasSubstr("How risk moves with Tenure"), HasSubstr("By Department"),
                               HasSubstr("Gender (hidden from the models)"), Not(HasSubstr("Better offer"))));
}

TEST_F(ReportTest, ModelCardContainsReproducibilityParameters) {
    trainUntunedModels();
    const QByteArray checksum = QCryptographicHash::hash(makeStaffCsv(), QCryptographicHash::Sha256).toHex();
    EXPECT_THAT(printText({.sectionIds = {"card"}}),
                testing::AllOf(HasSubstr(checksum.toStdString()), HasSubstr("Seed 1"), HasSubstr("Folds 3"),
                               HasSubstr(report::getProductName().toStdString()),
                               Not(HasSubstr("ROC curve"))));
}

TEST_F(ReportTest, PrintsLongColumnNamesAndListsEmployeesOnlyOnRequest) {
    openFile(writeFile("edge_cases.csv", makeEdgeCaseCsv(true)));
    trainUntunedModels({"cart", "lr"});
    const QStringList pages = printPages();
    const std::string text = pages.join(u' ').toStdString();
    EXPECT_TRUE(pages[1].startsWith("Contents")) << "the summary exceeds one page";
    EXPECT_THAT(text, testing::AllOf(HasSubstr("<b>x</b>"), HasSubstr("<i>a</i>"), HasSubstr("Şanlıurfa")));
    for (int column = 0; column < 55; ++column) {
        EXPECT_THAT(text, HasSubstr(QString("tail%1 ").arg(column).toStdString()));
    }
    EXPECT_THAT(text, Not(testing::ContainsRegex("E1[0-9]{4}|Person 1[0-9]{4}")));

    EXPECT_THAT(
        printText({.sectionIds = {"people"}}),
        testing::AllOf(testing::ContainsRegex("E1[0-9]{4}"), testing::ContainsRegex("Person 1[0-9]{4}")));
    EXPECT_FALSE(QFileInfo(path).permission(QFile::ReadOther));
}

TEST_F(ReportTest, DefaultReportQuotesNoCellNoExtremeAndNoManager) {
    const QStringList managers{"Zeynep Quill", "Omar Quill", "Inga Quill", "Ravi Quill"};
    StaffTableBuilder builder = StaffTableBuilder::makeEmpty(600);
    const auto generateCells = [&](int row, Random& random) -> QStringList {
        const int pay = row == 5   ? 93'417
                        : row == 6 ? 1'013
                                   : 3'001 + 2 * static_cast<int>(random.nextBelow(2000));
        const bool hasLeft = random.nextUniform() < (row % 4 == 0 ? 0.6 : 0.05) + (pay < 4'000 ? 0.3 : 0);
        return {QString("E%1").arg(row),
                managers[row % 4],
                QString::number(pay),
                row == 7 ? "chemotherapy" : QString::number(20 + random.nextBelow(20)),
                row == 8 ? "131" : QString::number(20 + random.nextBelow(40)),
                row == 9       ? "Witness protection"
                : row % 3 == 0 ? "North"
                               : "South",
                hasLeft ? "Left" : "Active"};
    };
    builder.addColumns(
        {{"Employee ID", "Vorgesetzter", "Pay", "Hours", "Age", "Site", "Status"}, 3, generateCells});
    openFile(writeFile("managers.csv", builder.toCsv()));
    trainUntunedModels();
    const auto segments = std::make_shared<const analysis::Segmentation>(
        analysis::findSegments(*getStudy().workforce, {.segmentCount = 8}));
    ASSERT_TRUE(getSession().setAnalyses(getStudy(), {.segments = segments}));

    const std::string text = printText();
    EXPECT_THAT(text, Not(testing::ContainsRegex("Quill|chemotherapy|Witness|93,?417|1,?013|age of 131")));
    EXPECT_THAT(text, Not(testing::ContainsRegex("(most|about|is|Mostly|to) [3-7],?[0-9][0-9][13579]")));
    EXPECT_THAT(text,
                testing::AllOf(HasSubstr("Share who left, by Vorgesetzter"), HasSubstr("Vorgesetzter is #"),
                               HasSubstr("In “Hours”, cells that cannot be read")));
    EXPECT_FALSE(QFileInfo(path).permission(QFile::ReadOther));
}

TEST_F(ReportTest, OmitsRiskSectionsWithoutRecommendedModel) {
    openFile(writeFile("noise.csv", makeEdgeCaseCsv(false)));
    trainUntunedModels({"lr"});
    ASSERT_FALSE(getStudy().results->recommendedId);
    EXPECT_THAT(printText({.sectionIds = {"summary", "drivers", "groups", "people"}}),
                testing::AllOf(HasSubstr("none is recommended"), Not(HasSubstr("Mean risk")),
                               Not(HasSubstr("Named people"))));
}

TEST_F(ReportTest, OutputIsIndependentOfTheme) {
    trainUntunedModels();
    const auto renderFirstPages = [&] {
        printPages({.palette = common::getPrintPalette(), .sectionIds = {"summary", "comparison"}});
        return runPoppler("pdftocairo", {"-svg", path, "-"});
    };
    const QString lightSvg = renderFirstPages();
    const auto restoreGuard = qScopeGuard([this, previousPalette = common::getActivePalette()] {
        common::applyStyle(previousPalette, *window);
    });
    common::applyStyle(common::Palette::fromTheme(common::Theme::Dark), *window);
    EXPECT_TRUE(renderFirstPages() == lightSvg);
}

TEST_F(ReportTest, ThrowsForStudyWithoutModels) {
    openStaffFile();
    EXPECT_THROW(report::ReportComposer{getStudy()}, UserError);
}

} // namespace
} // namespace attrition::ui
