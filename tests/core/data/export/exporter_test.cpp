#include "core/data/export/exporter.h"
#include "core/data/file_io/atomic_file.h"
#include "core/data/formats/xlsx/xlsx_package.h"
#include "tests/core/data/import_helpers.h"
#include "tests/support/read_file.h"

#include <QDir>
#include <QFile>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <clocale>
#include <cmath>

namespace attrition::data {
namespace {

using testing::HasSubstr;

ExportSheet makeExampleSheet() {
    const std::vector<std::vector<ExportCell>> rows{
        {QString("007"), Decimal{1234.5}, Percent{0.125, 1}, QString("=1+1")},
        {QString("008"), Decimal{NAN}, {}, QString("İki, \"üç\"")},
        {QString("009"), Decimal{-2, 2}, Percent{1}, QString("<r>x</r>")}};
    return {
        "People", {"Id", "Pay", "Risk", "@Note"}, rows.size(), [rows](std::size_t row) { return rows[row]; }};
}

class ExportTest : public testing::Test {
protected:
    QTemporaryDir directory;
};

TEST_F(ExportTest, PreservesRowOrderAcrossBatches) {
    const ExportSheet sheet{"Many", {"Place"}, 9000, [](std::size_t row) {
                                return std::vector<ExportCell>{Decimal{static_cast<double>(row)}};
                            }};
    for (const char* name : {"many.csv", "many.xlsx"}) {
        exportSheet(directory.filePath(name), sheet);
        const ImportResult result = importFile(directory.filePath(name));
        ASSERT_EQ(result.table->getRowCount(), sheet.rowCount);
        for (std::size_t row = 0; row < sheet.rowCount; ++row) {
            ASSERT_EQ(result.table->columns.front().getValue(row), row) << name;
        }
    }
}

TEST_F(ExportTest, CsvHasByteOrderMarkAndEscapesFormulas) {
    exportSheet(directory.filePath("a.csv"), makeExampleSheet());
    EXPECT_EQ(test::readFile(directory.filePath("a.csv")).toStdString(), "\xEF\xBB\xBFId,Pay,Risk,'@Note\r\n"
                                                                         "007,1234.5,0.125000,'=1+1\r\n"
                                                                         "008,,,\"İki, \"\"üç\"\"\"\r\n"
                                                                         "009,-2.00,1.000000,<r>x</r>\r\n");
}

TEST_F(ExportTest, WorkbookRoundTrips) {
    exportSheet(directory.filePath("a.XLSX"), makeExampleSheet());
    const ImportResult result = importFile(directory.filePath("a.XLSX"));
    EXPECT_EQ(result.sheetName, "People");
    EXPECT_EQ(result.table->columns[0].getText(0), "007");
    EXPECT_EQ(formatRows(result), (Strings{"7|1234.5|0.125|=1+1", "8|||İki, \"üç\"", "9|-2|1|<r>x</r>"}));
}

TEST_F(ExportTest, SetsOwnerOnlyPermissionsOnOverwrite) {
    const QString path = directory.filePath("a.csv");
    writeFileAtomically({path}, "PK earlier");
    QFile::setPermissions(path, QFile::permissions(path) | QFile::ReadOther);
    exportSheet(path, makeExampleSheet());
    EXPECT_FALSE(QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
}

TEST_F(ExportTest, FailurePreservesExistingFileAndLeavesNoTemporaryFile) {
    for (const char* name : {"a.csv", "a.xlsx"}) {
        const QString path = directory.filePath(name);
        writeFileAtomically({path}, "PK earlier");
        ExportSheet sheet = makeExampleSheet();
        sheet.makeRow = [](std::size_t) -> std::vector<ExportCell> { throw CancelledError(); };
        EXPECT_THROW(exportSheet(path, sheet), CancelledError);
        EXPECT_EQ(test::readFile(path), "PK earlier");
    }
    EXPECT_EQ(QDir(directory.path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
}

TEST_F(ExportTest, ReportsInvalidOutputPath) {
    const auto getExportError = [&](const char* name) {
        return captureUserError([&] { exportSheet(directory.filePath(name), makeExampleSheet()); });
    };
    EXPECT_THAT(getExportError("a.txt"), HasSubstr(".csv or .xlsx"));
    EXPECT_THAT(getExportError("nowhere/a.csv"), HasSubstr("does not exist"));
    QDir(directory.path()).mkdir("taken.csv");
    EXPECT_THAT(getExportError("taken.csv"), HasSubstr("has that name"));
}

// CTest runs this under tr_TR.UTF-8 too.
TEST_F(ExportTest, WorkbookNumbersIgnoreTheProcessLocale) {
    std::setlocale(LC_ALL, "");
    const auto restoreLocale = qScopeGuard([] { std::setlocale(LC_ALL, "C"); });
    exportSheet(directory.filePath("a.xlsx"), makeExampleSheet());
    const QByteArray workbook = test::readFile(directory.filePath("a.xlsx"));
    QStringList values;
    XlsxPackage(workbook).visitElements("xl/worksheets/sheet1.xml", {}, [&](QXmlStreamReader& xml) {
        if (xml.name() == u"v") {
            values << xml.readElementText();
        }
        return true;
    });
    EXPECT_EQ(values, (QStringList{"1234.5", "0.125", "-2", "1"}));
}

TEST_F(ExportTest, WorkbookTextRoundTripsEscapesAndNoncharacters) {
    const QStringList texts{"_x0041_",
                            "_x005F_x0041_",
                            "a_x000D_b",
                            QString("a") + QChar(0xFFFF) + "b",
                            QString("a") + QChar(0xFFFE) + "b",
                            "<r><t>x</t></r>"};
    exportSheet(directory.filePath("a.xlsx"), {"Sheet", texts, 0, {}});
    EXPECT_EQ(readExportHeader(directory.filePath("a.xlsx")), texts);
}

} // namespace
} // namespace attrition::data
