#include "core/base/random.h"
#include "tests/ui/support/pdf_text.h"
#include "tests/ui/support/window_test.h"
#include "ui/charts/chart_style.h"
#include "ui/charts/text_layout.h"
#include "ui/report/layout/pagination.h"
#include "ui/report/pdf_printer.h"

#include <QRegularExpression>

namespace attrition::ui {
namespace {

QString makeRandomText(Random& random, int maxWords) {
    QStringList words;
    for (auto remainingWords = 1 + random.nextBelow(maxWords); remainingWords > 0; --remainingWords) {
        words << QString(static_cast<qsizetype>(1 + random.nextBelow(random.nextBelow(20) == 0 ? 90 : 9)),
                         u'm');
    }
    return words.join(u' ');
}

report::Document makeRandomDocument(Seed seed) {
    Random random(seed);
    report::Document document{makeRandomText(random, 10), makeRandomText(random, 5), "Subtitle"};
    document.paper = seed % 2 == 0 ? study::PaperFormat::A4 : study::PaperFormat::Letter;
    for (int s = 0; s < 4; ++s) {
        report::Section section{QString("Part%1").arg(s), {}, s == 0};
        section.addParagraph(makeRandomText(random, 200));
        section.addSubheading(makeRandomText(random, 12));
        report::DocumentTable table{{{"Name"}, {makeRandomText(random, 8)}, {"Count", true}}};
        for (auto remainingRows = random.nextBelow(40); remainingRows > 0; --remainingRows) {
            table.addRow({makeRandomText(random, 30), makeRandomText(random, 60), "1,234,567"});
        }
        section.addTable(table);
        section.addChartRow(
            {{makeRandomText(random, 20), charts::ConfusionMatrixPlot(), makeRandomText(random, 30)}});
        document.sections.push_back(section);
    }
    return document;
}

// Returns the bounding boxes of the text and chart elements, and checks that each text fits its box.
std::vector<QRectF> collectContentBoxes(const report::PageElements& page) {
    std::vector<QRectF> boxes;
    for (const report::PageElement& element : page) {
        if (const auto* text = std::get_if<report::TextElement>(&element)) {
            EXPECT_LE(charts::measureMaxTextWidth(
                          text->lines, charts::makeDrawingFont(text->format.pixelSize, text->format.isBold)),
                      text->box.width() + 1);
            boxes.push_back(text->box.adjusted(0.1, 0.1, -0.1, -0.1));
        } else if (const auto* chart = std::get_if<report::ChartElement>(&element)) {
            boxes.push_back(chart->box);
        }
    }
    return boxes;
}

class PaginationTest : public testing::Test {
protected:
    QStringList printPages(const report::Document& document) {
        report::writePdf(document, directory.filePath("document.pdf"));
        return extractPdfPages(directory.filePath("document.pdf"));
    }
    QTemporaryDir directory;
};

TEST_F(PaginationTest, ElementsStayInPrintableAreaWithoutOverlap) {
    for (Seed seed = 1; seed <= 6; ++seed) {
        const report::PaginatedDocument pages = report::paginateDocument(makeRandomDocument(seed));
        const QRectF printableArea = QRectF({}, report::getPaperSize(pages.paper)).adjusted(24, 24, -24, -24);
        for (const report::PageElements& page : pages.pages) {
            const std::vector<QRectF> boxes = collectContentBoxes(page);
            for (std::size_t i = 0; i < boxes.size(); ++i) {
                ASSERT_TRUE(printableArea.contains(boxes[i])) << "seed " << seed;
                for (std::size_t j = 0; j < i; ++j) {
                    ASSERT_FALSE(boxes[i].intersects(boxes[j])) << "seed " << seed;
                }
            }
        }
    }
}

TEST_F(PaginationTest, ContentsAndFootersHaveCorrectPageNumbers) {
    const QStringList pages = printPages(makeRandomDocument(3));
    const QString contents = pages.filter("Contents").value(0);
    for (const QString title : {"Part0", "Part1", "Part2", "Part3"}) {
        const int page = QRegularExpression(title + " (\\d+)").match(contents).captured(1).toInt();
        ASSERT_GT(page, 0);
        EXPECT_TRUE(pages[page - 1].contains(title + " m")) << title.toStdString();
    }
    for (qsizetype i = 0; i < pages.size(); ++i) {
        EXPECT_TRUE(pages[i].endsWith(QString("Page %1 of %2").arg(i + 1).arg(pages.size())));
    }
}

TEST_F(PaginationTest, LongTableRepeatsHeaderWithoutSplittingRows) {
    report::DocumentTable table{{{"Heading"}}};
    for (int row = 0; row < 120; ++row) {
        table.addRow({QString("begin%1 %2 end%1").arg(row).arg(QString("filler ").repeated(row % 7 * 12))});
    }
    const QStringList pages = printPages({.sections = {{"Table", {table}}}});
    ASSERT_GT(pages.size(), 3);
    for (const QString& page : pages) {
        EXPECT_EQ(page.count("Heading"), 1);
        EXPECT_EQ(page.count("begin"), page.count("end"));
    }
    EXPECT_EQ(pages.join(u' ').count("begin"), 120);
}

TEST_F(PaginationTest, LongBarChartSpansPagesWithAllLabels) {
    charts::BarPlot plot{.sets = {charts::BarSet()}, .isHorizontal = true};
    for (int i = 0; i < 120; ++i) {
        plot.categories << QString("Branch%1 %2 last%1").arg(i).arg(QString("long ").repeated(i % 5 * 8));
        plot.sets[0].values.push_back(i);
    }
    const QString text =
        printPages({.sections = {{"Bars", {report::ChartRow{{{"Headcount", plot}}}}}}}).join(u' ');
    EXPECT_EQ(text.count("Branch"), 120);
    EXPECT_EQ(text.count("last"), 120);
}

TEST_F(PaginationTest, SinglePageDocumentFitsOnePageForAnyLength) {
    for (const int bulletCount : {8, 60, 120}) {
        report::Section section;
        for (int i = 0; i < bulletCount; ++i) {
            section.addBullet(QString("Column%1: İzmir").arg(i));
        }
        const QStringList pages = printPages({.title = "0042", .isSinglePage = true, .sections = {section}});
        ASSERT_EQ(pages.size(), 1);
        EXPECT_EQ(pages[0].count("Column"), bulletCount);
        EXPECT_TRUE(pages[0].contains("0042") && pages[0].contains("İzmir"));
    }
}

} // namespace
} // namespace attrition::ui
