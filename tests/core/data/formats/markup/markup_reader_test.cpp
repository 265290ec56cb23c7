#include "tests/core/data/import_helpers.h"

namespace attrition::data {
namespace {

using testing::HasSubstr;

std::string makeXmlSpreadsheet(const std::string& content) {
    return R"(<?xml version="1.0"?><?mso-application progid="Excel.Sheet"?>
        <Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"
                  xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">)" +
           content + "</Workbook>";
}

std::string makeXmlCell(const std::string& type, const std::string& value,
                        const std::string& attributes = "") {
    return "<Cell " + attributes + "><Data ss:Type=\"" + type + "\">" + value + "</Data></Cell>";
}

std::string makeXmlHeader(const Strings& names) {
    std::string row = "<Row>";
    for (const std::string& name : names) {
        row += makeXmlCell("String", name);
    }
    return row + "</Row>";
}

TEST(HtmlReader, ReadsTextAsBrowserShowsIt) {
    const ImportResult result =
        importString("<style>td {}</style><h1>Payroll</h1><TABLE><TR><TH>Id<TH>Unit<TH>Pay\n"
                     "<TR><TD>007<TD> R&amp;D\n <b>İzmir</b><script>x</script><TD>1,200.50"
                     "<TR><TD>008<TD>Sales<br>North<TD>&nbsp;</TABLE>");
    EXPECT_EQ(getColumnNames(result), (Strings{"Id", "Unit", "Pay"}));
    EXPECT_EQ(formatRows(result), (Strings{"7|R&D İzmir|1200.5", "8|Sales North|"}));
    EXPECT_EQ(result.table->columns[0].getText(0), "007");
}

TEST(HtmlReader, AppliesRowAndColumnSpans) {
    EXPECT_EQ(formatRows(importString("<table><tr><td colspan=3>Staff<tr><td>Unit<td>Id<td>Age"
                                      "<tr><td rowspan=2>Sales<td>1<td>30<tr><td>2<td>41"
                                      "<tr><td colspan=2>Legal<td>28</table>")),
              (Strings{"Sales|1|30", "Sales|2|41", "Legal||28"}));
}

TEST(HtmlReader, JoinsPagesInsideLayoutTable) {
    const std::string header = "<table><tr><th>Id</th><th>Age</th></tr>";
    EXPECT_EQ(
        formatRows(importString("<table><tr><td>Report" + header + "<tr><td>1</td><td>30</td></tr></table>" +
                                header + "<tr><td>2</td><td>41</td></tr></table></td></tr></table>")),
        (Strings{"1|30", "2|41"}));
}

TEST(HtmlReader, UsesDeclaredCodePageUnlessTextIsUtf8) {
    for (const std::string name : {"Maa\xFE", "Maaş"}) {
        EXPECT_EQ(getColumnNames(importString("<meta charset=windows-1254><table><tr><td>" + name +
                                              "<tr><td>5</table>")),
                  Strings{"Maaş"});
    }
}

TEST(HtmlReader, RejectsTruncatedOrDeeplyNestedFile) {
    EXPECT_THAT(getImportError("<table><tr><td>Id<tr><td>1<tr><td>2"), HasSubstr("damaged"));
    EXPECT_THAT(getImportError(QByteArray("<table><tr><td>").repeated(2000).toStdString() + "</table>"),
                HasSubstr("damaged"));
}

TEST(XmlSpreadsheetReader, ReadsAllDataTypes) {
    const ImportResult result = importString(makeXmlSpreadsheet(
        R"(<Styles><Style ss:ID="a"><NumberFormat ss:Format="[h]:mm"/></Style><Style ss:ID="b" ss:Parent="a"/>
           </Styles><Worksheet ss:Name="R&amp;D"><Table>)" +
        makeXmlHeader({"Score", "Start", "Shift", "Overtime", "Remote", "Gap", "Note"}) + "<Row>" +
        makeXmlCell("Number", "1.234") + makeXmlCell("DateTime", "2021-03-04T00:00:00.000") +
        makeXmlCell("DateTime", "1899-12-31T08:30:00.000") +
        makeXmlCell("DateTime", "1900-01-01T12:00:00.000", R"(ss:StyleID="b")") +
        makeXmlCell("Boolean", "1") +
        R"(<Cell ss:Index="7"><Comment><Data>remark</Data></Comment><ss:Data><B>a</B>b</ss:Data></Cell>)" +
        "</Row></Table></Worksheet>"));
    EXPECT_EQ(result.sheetName, "R&D");
    EXPECT_EQ(formatRows(result), Strings{"1.234|2021-03-04|8.5|36|TRUE||ab"});
    EXPECT_EQ(getImportNoticeCodes(result), Strings{});
}

TEST(XmlSpreadsheetReader, FillsMergedCellsAndPrefersVisibleSheet) {
    const std::string table = "<Table>" + makeXmlHeader({"Unit", "Id", "Sum"}) + "<Row>" +
                              makeXmlCell("String", "Sales", R"(ss:MergeDown="1")") +
                              makeXmlCell("Number", "1") + R"(<Cell ss:Formula="=1"/></Row><Row>)" +
                              makeXmlCell("Number", "2", R"(ss:Index="2")") + "</Row></Table>";
    const ImportResult result = importString(
        makeXmlSpreadsheet(R"(<Worksheet ss:Name="Old">)" + table +
                           R"(<WorksheetOptions><Visible>SheetHidden</Visible></WorksheetOptions></Worksheet>
           <Worksheet ss:Name="New">)" +
                           table + "</Worksheet>"));
    EXPECT_EQ(result.sheetName, "New");
    EXPECT_EQ(formatRows(result), (Strings{"Sales|1|", "Sales|2|"}));
    EXPECT_EQ(getImportNoticeCodes(result), (Strings{"sheet", "formulas"}));
}

TEST(XmlSpreadsheetReader, RejectsTruncatedFileAndDtd) {
    const std::string text = makeXmlSpreadsheet("<Worksheet><Table>" + makeXmlHeader({"Id"}) +
                                                makeXmlHeader({"1"}) + "</Table></Worksheet>");
    EXPECT_EQ(formatRows(importString(text)), Strings{"1"});
    EXPECT_THAT(getImportError(text.substr(0, text.size() - 20)), HasSubstr("damaged"));
    EXPECT_THAT(getImportError("<!DOCTYPE Workbook [<!ENTITY a 'b'>]>" + text.substr(text.find("<Workbook"))),
                HasSubstr("damaged"));
}

} // namespace
} // namespace attrition::data
