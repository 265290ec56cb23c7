#include "tests/ui/support/window_test.h"
#include "tests/workbooks/xlsx_builder.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/table_view.h"

#include <QComboBox>
#include <QLabel>
#include <QTabWidget>
#include <QTest>

namespace attrition::ui {
namespace {

using testing::HasSubstr;

class DataPageTest : public WindowTest {
protected:
    [[nodiscard]] QString getCellText(const char* objectName, int row, int column) const {
        return getWidget<widgets::TableView>(objectName)->model()->index(row, column).data().toString();
    }

    void selectComboItem(const char* objectName, const QString& text) {
        auto* comboBox = getWidget<QComboBox>(objectName);
        ASSERT_TRUE(comboBox->isVisible() && comboBox->isEnabled() && comboBox->findText(text) >= 0);
        comboBox->setCurrentText(text);
        Q_EMIT comboBox->activated(comboBox->currentIndex());
        waitForSession();
    }
};

TEST_F(DataPageTest, OpensAFileAndShowsItsCellsAndTypes) {
    goToStep("data");
    saveScreenshot("data-empty");
    fakeDialogs.pathToOpen = writeFile("staff.csv", makeStaffCsv());
    clickWidget("openTable");
    waitForSession();
    const QAbstractItemModel* model = getWidget<widgets::TableView>("preview")->model();
    EXPECT_EQ(model->rowCount(), 300);
    EXPECT_EQ(model->headerData(3, Qt::Horizontal).toString(), "Age\nNumber");
    EXPECT_EQ(getCellText("preview", 299, 0), getStudy().getTable().columns[0].getText(299));
    EXPECT_FALSE(isWidgetVisible("encoding"));
    saveScreenshot("data");
}

TEST_F(DataPageTest, ShowsSkippedRowsAndOffersAlternativeDateFormat) {
    openFile(writeFile("report.csv",
                       "Staff list;;;;\nId;<b>x</b>;Hired;Age;Status\n001;Sales;03/04/2021;30;Active\n"
                       "002;Sales;05/06/2020;forty;Left\n003;Legal;07/08/2019;28;Active\n"
                       "004;Legal;01/02/2018;52;Active\nTotal;;;110;\n"));
    clickWidget("readingOptions");
    saveScreenshot("data-findings");
    EXPECT_EQ(getCellText("skippedRows", 1, 2), "Total | 110");
    EXPECT_THAT(getVisibleText(), HasSubstr("was read as 3 Apr 2021"));

    getWidget<QTabWidget>("previewTabs")->setCurrentIndex(2);
    auto* invalidCellsView = getWidget<widgets::TableView>("problemCells");
    invalidCellsView->setCurrentIndex(invalidCellsView->model()->index(0, 0));
    saveScreenshot("data-problems");
    QTest::keyClick(invalidCellsView, Qt::Key_Return);
    EXPECT_EQ(getWidget<widgets::TableView>("preview")->currentIndex().data().toString(), "forty");

    clickWidget("otherReading-Hired");
    waitForSession();
    EXPECT_THAT(getVisibleText(), HasSubstr("was read as 4 Mar 2021"));
    EXPECT_EQ(getStudy().source.columnDiagnostics[2].format.dateOrder, data::DateOrder::MonthFirst);
}

TEST_F(DataPageTest, AcceptsAndRevertsProposedRepair) {
    openFile(writeFile("survey.csv", "Team,Score\nSales,1\nSales,999\nLegal,3\nLegal,5\n"));
    clickWidget("repair-Score");
    waitForSession();
    EXPECT_TRUE(getStudy().getTable().columns[1].isMissing(1));
    EXPECT_FALSE(isWidgetVisible("notice-suspect-values"));
    clickWidget("repair-Score");
    waitForSession();
    EXPECT_EQ(getStudy().getTable().columns[1].getValue(1), 999);
}

TEST_F(DataPageTest, KeepsCurrentTableUntilMalformedRowsAreSkipped) {
    openStaffFile();
    openFile(writeFile("broken.csv", "Id,Team\n1,Sales\n2,Sales, North\n3,Legal\n"));
    EXPECT_THAT(getWidget<widgets::Banner>("importFailure")->getText().toStdString(), HasSubstr("Line 3"));
    EXPECT_EQ(getStudy().getTable().getRowCount(), 300U);
    saveScreenshot("data-broken");
    clickWidget("skipBrokenRows");
    waitForSession();
    EXPECT_EQ(getStudy().getTable().getRowCount(), 2U);
    EXPECT_FALSE(isWidgetVisible("importFailure"));
    EXPECT_TRUE(isWidgetVisible("notice-too-many-cells"));
}

TEST_F(DataPageTest, ReimportsWhenAnOptionChanges) {
    openFile(writeFile("staff.csv", "Id;City\n1;İzmir\n2;İzmir\n"));
    clickWidget("readingOptions");
    selectComboItem("readColumnAs", "Category");
    EXPECT_EQ(getStudy().getTable().columns[0].type, data::ColumnType::Category);
    selectComboItem("encoding", "Western European (WINDOWS-1252)");
    EXPECT_EQ(getCellText("preview", 0, 1), "Ä°zmir");
    selectComboItem("headerLine", "None");
    EXPECT_EQ(getCellText("preview", 0, 0), "Id");
    selectComboItem("delimiter", "Comma");
    EXPECT_EQ(getCellText("preview", 0, 0), "Id;City");
}

TEST_F(DataPageTest, RetriesFailedImportWithExplicitEncoding) {
    const QString text = "Id,Team\n1,Sales\n2,Legal\n";
    openFile(writeFile("wide.txt", QByteArray(reinterpret_cast<const char*>(text.utf16()), 2 * text.size())));
    ASSERT_TRUE(isWidgetVisible("importFailure"));
    clickWidget("readingOptions");
    selectComboItem("encoding", QSysInfo::ByteOrder == QSysInfo::LittleEndian ? "UTF-16LE" : "UTF-16BE");
    EXPECT_EQ(getCellText("preview", 1, 1), "Legal");
}

TEST_F(DataPageTest, OffersTheOtherSheetsOfAWorkbook) {
    openFile(writeFile("book.xlsx",
                       buildXlsx({{{"Teams", buildSheetData({{"Team", "Floor"}, {"Sales", "2"}})},
                                   {"Staff", buildSheetData({{"Age", "Status"}, {"30", "Left"}})}}})));
    EXPECT_EQ(getWidget<QComboBox>("sheet")->currentText(), "Staff");
    saveScreenshot("data-sheets");
    selectComboItem("sheet", "Teams");
    EXPECT_EQ(getCellText("preview", 0, 0), "Sales");
    clickWidget("addSheets");
    waitForSession();
    EXPECT_TRUE(isWidgetVisible("sourceRole-book.xlsx [Staff]"));
}

} // namespace
} // namespace attrition::ui
