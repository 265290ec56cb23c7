#include "core/base/random.h"
#include "tests/core/data/import_helpers.h"
#include "tests/workbooks/xls_builder.h"

namespace attrition::data {
namespace {

using testing::HasSubstr;

QByteArray makeCellRecord(int type, int row, int column, const QByteArray& value, int style = 0) {
    return makeBiffRecord(type, encodeUint16({row, column, style}) + value);
}

QByteArray encodeBiffString(const QString& text) {
    return encodeUint16({text.size()}) + '\1' + encodeUtf16(text);
}

QByteArray makeLabelRecord(int row, int column, const QString& text) {
    return makeCellRecord(0x204, row, column, encodeBiffString(text));
}

QByteArray makeNumberRecord(int row, int column, double value, int style = 0) {
    return makeCellRecord(0x203, row, column, encodeDouble(value), style);
}

QByteArray makeFormulaRecord(int row, int column, const QByteArray& result, int style = 0) {
    return makeCellRecord(0x06, row, column, result + encodeUint16({0, 0, 0, 3}) + '\x1e' + encodeUint16({2}),
                          style);
}

QByteArray makeHeaderRecords(const QStringList& names) {
    QByteArray cells;
    for (int column = 0; column < names.size(); ++column) {
        cells += makeLabelRecord(0, column, names[column]);
    }
    return cells;
}

// General, a built-in date format and a custom percentage format.
QByteArray makeStyleRecords() {
    QByteArray records = makeBiffRecord(0x41e, encodeUint16({164}) + encodeBiffString("0.0%"));
    for (const int format : {0, 14, 164}) {
        records += makeBiffRecord(0xe0, encodeUint16({0, format}).leftJustified(20, '\0'));
    }
    return records;
}

std::string getXlsError(const QByteArray& bytes) {
    return captureUserError([&] { importBytes(bytes); });
}

TEST(XlsReader, ReadsTextNumbersAndDates) {
    const ImportResult result = importBytes(
        buildXls(makeStyleRecords(), makeHeaderRecords({"Şehir", "Score", "Start", "Bonus", "Left"}) +
                                         makeLabelRecord(1, 0, "İzmir") + makeNumberRecord(1, 1, 1.234) +
                                         makeNumberRecord(1, 2, 44259, 1) + makeNumberRecord(1, 3, 0.125, 2) +
                                         makeCellRecord(0x205, 1, 4, encodeUint16({1}))));
    EXPECT_EQ(result.sheetName, "Staff");
    EXPECT_EQ(getColumnNames(result), (Strings{"Şehir", "Score", "Start", "Bonus", "Left"}));
    EXPECT_EQ(formatRows(result), Strings{"İzmir|1.234|2021-03-04|0.125|TRUE"});
    EXPECT_TRUE(result.notices.empty());
}

TEST(XlsReader, Supports1904Epoch) {
    const QByteArray globals = makeStyleRecords() + makeBiffRecord(0x22, encodeUint16({1}));
    EXPECT_EQ(formatRows(importBytes(
                  buildXls(globals, makeHeaderRecords({"Start"}) + makeNumberRecord(1, 0, 42797, 1)))),
              Strings{"2021-03-04"});
}

TEST(XlsReader, DecodesAllRkNumberTypes) {
    const auto encodeRkEntry = [](std::int64_t bits) { return encodeUint16({0}) + encodeUint32({bits}); };
    const QByteArray mulRkBody = encodeUint16({1, 1}) + encodeRkEntry(1234 * 4 + 3) +
                                 encodeRkEntry(0x3ff80000) + encodeRkEntry(0x3ff80001) + encodeUint16({3});
    const QByteArray cells = makeHeaderRecords({"A", "B", "C", "D"}) +
                             makeCellRecord(0x27e, 1, 0, encodeUint32({-7 * 4 + 2})) +
                             makeBiffRecord(0xbd, mulRkBody);
    EXPECT_EQ(formatRows(importBytes(buildXls({}, cells))), Strings{"-7|12.34|1.5|0.015"});
}

TEST(XlsReader, ReadsCachedFormulaResults) {
    const auto encodeFormulaResult = [](int kind, int value = 0) {
        return encodeUint16({kind, value, 0, 0xffff});
    };
    const QByteArray sharedFormula = makeBiffRecord(0x4bc, QByteArray(10, '\0'));
    const QByteArray cells =
        makeHeaderRecords({"Tenure", "Start", "Status", "Left", "Ratio", "Note"}) +
        makeFormulaRecord(1, 0, encodeDouble(2.5)) + makeFormulaRecord(1, 1, encodeDouble(44259), 1) +
        makeFormulaRecord(1, 2, encodeFormulaResult(0)) + sharedFormula +
        makeBiffRecord(0x207, encodeBiffString("Ayrıldı")) +
        makeFormulaRecord(1, 3, encodeFormulaResult(1, 1)) +
        makeFormulaRecord(1, 4, encodeFormulaResult(2, 7)) + makeFormulaRecord(1, 5, encodeFormulaResult(3));
    const ImportResult result = importBytes(buildXls(makeStyleRecords(), cells));
    EXPECT_EQ(formatRows(result), Strings{"2.5|2021-03-04|Ayrıldı|TRUE||"});
    EXPECT_EQ(result.table->columns[4].getText(0), "#DIV/0!");
}

TEST(XlsReader, FillsMergedCells) {
    const QByteArray cells = makeHeaderRecords({"Id", "Unit"}) + makeNumberRecord(1, 0, 1) +
                             makeLabelRecord(1, 1, "Sales") + makeNumberRecord(2, 0, 2) +
                             makeNumberRecord(3, 0, 3) + makeLabelRecord(3, 1, "Legal") +
                             makeBiffRecord(0xe5, encodeUint16({1, 1, 2, 1, 1}));
    EXPECT_EQ(formatRows(importBytes(buildXls({}, cells))), (Strings{"1|Sales", "2|Sales", "3|Legal"}));
}

TEST(XlsReader, ReadsSharedStringsAcrossContinueRecords) {
    const QByteArray richString =
        encodeUint16({4}) + '\x0c' + encodeUint16({1}) + encodeUint32({3}) + "Unit" + "....";
    const QByteArray globals = makeBiffRecord(0xfc, encodeUint32({3, 9}) + richString) +
                               makeBiffRecord(0x3c, "..." + encodeUint16({5}) + '\0' + "Sat") +
                               makeBiffRecord(0x3c, '\1' + encodeUtf16("ış")) +
                               makeBiffRecord(0x3c, encodeUint16({4}) + '\0' + "Caf\xe9");
    QByteArray cells;
    for (int row = 0; row < 3; ++row) {
        cells += makeCellRecord(0xfd, row, 0, encodeUint32({row}));
    }
    const ImportResult result = importBytes(buildXls(globals, cells));
    EXPECT_EQ(getColumnNames(result), Strings{"Unit"});
    EXPECT_EQ(formatRows(result), (Strings{"Satış", "Café"}));
    EXPECT_THAT(getXlsError(buildXls(globals, cells + makeCellRecord(0xfd, 3, 0, encodeUint32({3})))),
                HasSubstr("damaged"));
}

TEST(XlsReader, AcceptsUnorderedCellsAndSkipsCharts) {
    const QByteArray chart = makeBiffRecord(0x809, encodeUint16({0x600, 0x20})) + makeNumberRecord(1, 0, 99) +
                             makeBiffRecord(0x0a, {});
    const QByteArray cells = makeNumberRecord(2, 1, 0) + makeNumberRecord(2, 0, 3) +
                             makeNumberRecord(1, 1, 2) + makeNumberRecord(1, 0, 1) + chart +
                             makeNumberRecord(2, 1, 4) + makeHeaderRecords({"A", "B"});
    EXPECT_EQ(formatRows(importBytes(buildXls({}, cells))), (Strings{"1|2", "3|4"}));
}

TEST(XlsReader, DecodesExcel95CodePage) {
    const QByteArray cells =
        makeCellRecord(0x204, 0, 0, encodeUint16({4}) + "Maa\xfe") + makeNumberRecord(1, 0, 5);
    const ImportResult result =
        importBytes(buildXls(makeBiffRecord(0x42, encodeUint16({1254})), cells, XlsVersion::Excel95));
    EXPECT_EQ(result.sheetName, "Staff");
    EXPECT_EQ(getColumnNames(result), Strings{"Maaş"});
}

TEST(XlsReader, ReportsEncryptedWorkbook) {
    EXPECT_THAT(
        getXlsError(buildXls(makeBiffRecord(0x2f, encodeUint16({1, 1, 1})), makeHeaderRecords({"Id"}))),
        HasSubstr("password"));
    EXPECT_THAT(getXlsError(buildCompoundFile("EncryptedPackage", "secret")), HasSubstr("password"));
    EXPECT_THAT(getXlsError(buildCompoundFile("WordDocument", "a letter")), HasSubstr("not a workbook"));
}

TEST(XlsReader, RejectsTruncatedFileAndHandlesRandomCorruption) {
    QByteArray cells = makeHeaderRecords({"Id", "Unit"});
    for (int row = 1; row <= 20; ++row) {
        cells += makeNumberRecord(row, 0, row) + makeLabelRecord(row, 1, "Sales");
    }
    const QByteArray validFile = buildXls(makeStyleRecords(), cells);
    const qsizetype middleOffset = validFile.indexOf(makeNumberRecord(10, 0, 10));
    EXPECT_THAT(getXlsError(validFile.first(middleOffset)), HasSubstr("damaged"));
    EXPECT_THAT(getXlsError(validFile.first(middleOffset).leftJustified(validFile.size(), '\0')),
                HasSubstr("damaged"));

    Random random(1);
    for (int iteration = 0; iteration < 300; ++iteration) {
        QByteArray bytes = validFile;
        for (int mutation = 0; mutation < 4; ++mutation) {
            bytes[8 + random.nextBelow(2 * middleOffset)] = static_cast<char>(random.nextBelow(256));
        }
        try {
            EXPECT_GT(importBytes(bytes).table->getRowCount(), 0U);
        } catch (const UserError& error) {
            EXPECT_FALSE(error.message().empty());
        }
    }
}

TEST(XlsReader, ReportsWriteProtectionAndExcel4) {
    EXPECT_THAT(getXlsError(buildXls(makeBiffRecord(0x86, {}) + makeBiffRecord(0x2f, encodeUint16({1})), {})),
                HasSubstr("write-protected"));
    EXPECT_THAT(getXlsError(makeBiffRecord(0x409, encodeUint16({0, 0x10, 0}))), HasSubstr("Excel 4"));
}

TEST(XlsReader, ReadsStreamWithoutCompoundFile) {
    const QByteArray file = buildXls({}, makeHeaderRecords({"Id"}) + makeNumberRecord(1, 0, 7));
    EXPECT_EQ(formatRows(importBytes(file.sliced(file.indexOf("\x09\x08")))), Strings{"7"});
}

TEST(XlsReader, ReportsUncalculatedFormulas) {
    const QByteArray cells = makeHeaderRecords({"Id", "Gross"}) + makeNumberRecord(1, 0, 1) +
                             makeCellRecord(0x06, 1, 1, encodeDouble(0) + encodeUint16({2}));
    EXPECT_EQ(getImportNoticeCodes(importBytes(buildXls({}, cells))), Strings{"formulas"});
    EXPECT_EQ(formatRows(importBytes(buildXls({}, cells + makeFormulaRecord(1, 0, encodeDouble(5))))),
              Strings{"5|0"});
}

} // namespace
} // namespace attrition::data
