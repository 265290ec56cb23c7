#include "tests/core/data/import_helpers.h"
#include "tests/workbooks/xlsx_builder.h"

namespace attrition::data {
namespace {

using testing::HasSubstr;

ImportResult importXlsxRows(const std::vector<QByteArrayList>& rows, TestWorkbook workbook = {}) {
    workbook.sheets.push_back({"Staff", buildSheetData(rows)});
    return importBytes(buildXlsx(workbook));
}

std::string getXlsxError(const QByteArray& bytes, const ImportOptions& options = {}) {
    return captureUserError([&] { importBytes(bytes, options); });
}

QByteArray makeNumericSheet(const QByteArrayList& header, int rowCount) {
    std::vector<QByteArrayList> rows{header};
    for (int row = 0; row < rowCount; ++row) {
        rows.emplace_back(header.size(), QByteArray::number(row));
    }
    return buildSheetData(rows);
}

// `format` is a format code or the ID of a built-in format.
std::string readFormattedNumber(const QByteArray& format, const QByteArray& value) {
    const QByteArray formatId = format.toInt() > 0 ? format : "164";
    const QByteArray styles = "<numFmt numFmtId='164' formatCode='" + format +
                              "'/><cellXfs><xf/><xf numFmtId='" + formatId + "'/></cellXfs>";
    return formatRows(importXlsxRows({{"Value"}, {"<c s='1'><v>" + value + "</v></c>"}}, {.styles = styles}))
        .at(0);
}

TEST(XlsxReader, ReadsAllCellTypes) {
    const ImportResult result = importXlsxRows(
        {{"Shared", "Inline", "Formula", "Truth", "Error", "Gap", "Last"},
         {R"(<c t="s"><v>0</v></c>)", "a_x000A_b &amp; c", R"(<c t="str"><f>A1</f><v>Left</v></c>)",
          R"(<c t="b"><v>1</v></c>)", R"(<c t="e"><v>#N/A</v></c>)",
          R"(<c r="G2"><v>0.30000000000000004</v></c>)"}},
        {.sharedStrings =
             "<si><r><rPr><b/></rPr><t>İz</t></r><r><t>mir</t></r><rPh><t>sound</t></rPh></si>"});
    EXPECT_EQ(formatRows(result), Strings{"İzmir|a b & c|Left|TRUE|||0.3"});
}

TEST(XlsxReader, AppliesNumberFormats) {
    const QByteArray styles = R"(<numFmts><numFmt numFmtId="164" formatCode="[$-41F]dd\.mm\.yyyy;@"/>
        <numFmt numFmtId="165" formatCode="000000"/><numFmt numFmtId="166" formatCode="[Red]0 &quot;days&quot;"/>
        </numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="22"/><xf numFmtId="164"/>
        <xf numFmtId="165"/><xf numFmtId="166"/><xf numFmtId="9"/><xf numFmtId="46"/></cellXfs>)";
    std::vector<QByteArrayList> rows{{"A", "B", "C", "D", "E", "F"}, {}};
    for (const char* value : {"44259.75", "44259", "42", "44259", "0.07", "1.5"}) {
        rows[1].append(R"(<c s=")" + QByteArray::number(rows[1].size()) + R"("><v>)" + value + "</v></c>");
    }
    const ImportResult result = importXlsxRows(rows, {.styles = styles});
    EXPECT_EQ(formatRows(result), Strings{"2021-03-04|2021-03-04|42|44259|0.07|36"});
    EXPECT_EQ(result.table->columns[2].getText(0), "000042");
    EXPECT_EQ(
        formatParsedValues(importXlsxRows(rows, {.styles = styles, .properties = R"(date1904="1")"}), 0),
        Strings{"2025-03-05"});
}

TEST(XlsxReader, NativeNumberIsUnambiguousAmongTextNumbers) {
    const ImportResult result = importXlsxRows({{"Id", "Score"}, {"1", "1.234"}, {"2", "2,5"}});
    EXPECT_EQ(formatParsedValues(result, 1), (Strings{"1.234", "2.5"}));
    EXPECT_TRUE(result.notices.empty());
}

TEST(XlsxReader, FillsMergedCells) {
    const QByteArray xml = buildSheetData({{"Team", "Id"}, {"Sales", "1"}, {"", "2"}, {"", "3"}}) +
                           R"(<mergeCells><mergeCell ref="A2:A3"/></mergeCells>)";
    EXPECT_EQ(formatParsedValues(importBytes(buildXlsx({{{"Staff", xml}}})), 0),
              (Strings{"Sales", "Sales", ""}));
}

TEST(XlsxReader, ReportsFormulasWithoutCachedValue) {
    EXPECT_EQ(getImportNoticeCodes(importXlsxRows({{"Id", "Tenure"}, {"1", "<c><f>1+1</f><v/></c>"}})),
              Strings{"formulas"});
}

TEST(XlsxReader, SelectsBestSheetUnlessOverridden) {
    const QByteArray bytes =
        buildXlsx({{{"Empty", "<sheetData/>"},
                    {"About", buildSheetData({{"These are our people."}, {"Ask HR."}})},
                    {"Pivot", makeNumericSheet({"Department", "Gender", "Attrition"}, 5)},
                    {"Old", makeNumericSheet({"Age", "Salary", "Status"}, 90), R"(state="hidden")"},
                    {"Çalışanlar", makeNumericSheet({"Yaş", "Maaş", "Durum"}, 60)},
                    {"Orders", makeNumericSheet({"Item", "Price", "Count"}, 200)}}});
    const ImportResult result = importBytes(bytes);
    EXPECT_EQ(result.sheetName, "Çalışanlar");
    EXPECT_EQ(result.sheetNames.size(), 6);
    EXPECT_EQ(importBytes(bytes, {.sheetName = "orders"}).table->getRowCount(), 200U);
    EXPECT_THAT(getXlsxError(bytes, {.sheetName = "Empty"}), HasSubstr("“Empty” is empty"));
    EXPECT_THAT(getXlsxError(bytes, {.sheetName = "Staff"}), HasSubstr("About, Pivot"));
}

TEST(XlsxReader, RejectsCorruptFileAndPlainZip) {
    const QByteArray validFile = buildXlsx({{{"Staff", makeNumericSheet({"Id", "Age"}, 5)}}});
    EXPECT_THAT(getXlsxError(validFile.left(validFile.size() / 2)), HasSubstr("damaged"));
    EXPECT_THAT(getXlsxError(buildXlsx({{{"Staff", makeNumericSheet({"Id", "Age"}, 5).chopped(30)}}})),
                HasSubstr("damaged"));
    EXPECT_THAT(getXlsxError(buildZip({{"staff.csv", "a,b"}})), HasSubstr("zip archive"));
}

TEST(XlsxReader, RejectsArchiveAboveUncompressedSizeLimit) {
    QByteArray bytes = buildZip({{"a", "a"}, {"b", "b"}});
    constexpr qsizetype sizeFieldOffset = 24;
    for (qsizetype entryOffset = 0; (entryOffset = bytes.indexOf("PK\1\2", entryOffset + 1)) > 0;) {
        bytes[entryOffset + sizeFieldOffset + 3] = '\xf0';
    }
    EXPECT_THAT(getXlsxError(bytes), HasSubstr("4 GB"));
}

TEST(XlsxReader, ReadsDurationsInDisplayedUnit) {
    EXPECT_EQ(readFormattedNumber("[h]:mm", "-0.3333333333333333"), "-8");
    EXPECT_EQ(readFormattedNumber("[h]:mm:ss.00", "400.5"), "9612");
    EXPECT_EQ(readFormattedNumber("[mm]", "0.03125"), "45");
    EXPECT_EQ(readFormattedNumber("[ss]", "0.0003472222222222222"), "30");
    EXPECT_EQ(readFormattedNumber(R"(d "gün" hh:mm)", "45.5"), "45.5");
    EXPECT_EQ(readFormattedNumber(R"(yy "Jahre" mm "Monate")", "730.5"), "2");
    EXPECT_EQ(readFormattedNumber("hh:mm", "44259.75"), "18");
}

TEST(XlsxReader, IgnoresLiteralsInNumberFormats) {
    for (const char* format :
         {"#,##0 DKK", "MYR 0.00", "[$HUF] #,##0", R"(0\ \d\a\y\s)", "Standard", "General SEK"}) {
        EXPECT_EQ(readFormattedNumber(format, "44259"), "44259") << format;
    }
    EXPECT_EQ(readFormattedNumber(R"("EMP-"00000)", "42"), "EMP-00042");
}

TEST(XlsxReader, ReadsEastAsianAndThaiFormats) {
    for (const char* format :
         {"31", "34", "55", "71", "77", "81", R"(yyyy"年"m"月"d"日")", "[$-411]ge.m.d"}) {
        EXPECT_EQ(readFormattedNumber(format, "44259"), "2021-03-04") << format;
    }
    for (const char* format : {"32", "34", "55", "75"}) {
        EXPECT_EQ(readFormattedNumber(format, "0.25"), "6") << format;
    }
}

TEST(XlsxReader, SkipsTotalsRowOfTableButNotRowsBesideIt) {
    const QByteArray xml = buildSheetData({{"Name", "Pay"}, {"Ana", "5"}, {"Bo", "6"}, {"Razem", "11"}});
    const auto importWithTable = [&](const QByteArray& range) {
        return importBytes(buildXlsx({{{"Staff", xml, {}, "totalsRowCount='1' ref='" + range + "'"}}}));
    };
    EXPECT_EQ(formatRows(importWithTable("A1:B4")), (Strings{"Ana|5", "Bo|6"}));
    EXPECT_EQ(importWithTable("B1:B3").table->getRowCount(), 3U);
}

TEST(XlsxReader, TreatsZeroResultsAsMissingOnlyIfNothingWasCalculated) {
    const auto importResults = [](const QByteArray& secondResult, const QByteArray& calculation) {
        return importXlsxRows({{"Id", "Gross"},
                               {"1", "<c><f>A2</f><v>0</v></c>"},
                               {"2", "<c><f>A3</f><v>" + secondResult + "</v></c>"}},
                              {.calculation = calculation});
    };
    const ImportResult uncalculated = importResults("0", "fullCalcOnLoad='1'");
    EXPECT_EQ(formatParsedValues(uncalculated, 1), (Strings{"", ""}));
    EXPECT_THAT(text::renderText(uncalculated.notices.at(0).text).toStdString(), HasSubstr("“Gross”"));
    EXPECT_EQ(formatParsedValues(importResults("2", "fullCalcOnLoad='1'"), 1), (Strings{"0", "2"}));
    EXPECT_EQ(formatParsedValues(importResults("0", ""), 1), (Strings{"0", "0"}));
}

TEST(XlsxReader, NormalizesPartNames) {
    const QByteArray bytes =
        buildZip({{R"(_rels\.rels)", R"(<Relationship Type="officeDocument" Target="\xl\book.xml"/>)"},
                  {R"(xl\book.xml)", R"(<sheet name="Staff" id="a"/>)"},
                  {R"(xl\_rels\book.xml.rels)",
                   R"(<Relationship Id="a" Type="worksheet" Target="..\Maa%C5%9F%201.xml"/>)"},
                  {"maaş 1.xml", buildSheetData({{"Id"}, {"7"}})}});
    EXPECT_EQ(formatRows(importBytes(bytes)), Strings{"7"});
}

TEST(XlsxReader, LimitsTextOfRepeatedSharedString) {
    const auto getRepetitionError = [](qsizetype columnCount, qsizetype rowCount) {
        const QByteArray row = "<row>" + QByteArray("<c t='s'><v>0</v></c>").repeated(columnCount) + "</row>";
        return getXlsxError(buildXlsx(
            {{{"Staff", row.repeated(rowCount)}}, "<si><t>" + QByteArray(30'000, 'x') + "</t></si>"}));
    };
    EXPECT_THAT(getRepetitionError(100, 2), HasSubstr("Line 1 holds more than 1 MB"));
    EXPECT_THAT(getRepetitionError(2, 5'000), HasSubstr("200 times its size"));
}

TEST(XlsxReader, LimitsEmptyCellsOfNamedColumnsOnly) {
    const QByteArray rows = QByteArray("<row><c><v>1</v></c></row>").repeated(11'000);
    QByteArrayList header;
    for (int column = 0; column < 2'000; ++column) {
        header.append("c" + QByteArray::number(column));
    }
    EXPECT_THAT(getXlsxError(buildXlsx({{{"Staff", buildSheetData({header}) + rows}}})),
                HasSubstr("fewer than one in 20 are filled"));
    const QByteArray distantHeader = buildSheetData({{"Id", "<c r='BXX1' t='str'><v>Note</v></c>"}});
    EXPECT_EQ(getColumnNames(importBytes(buildXlsx({{{"Staff", distantHeader + rows}}}))),
              (Strings{"Id", "Note"}));
}

} // namespace
} // namespace attrition::data
