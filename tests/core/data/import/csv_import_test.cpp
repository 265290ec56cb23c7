#include "core/data/formats/import_limits.h"
#include "tests/core/data/import_helpers.h"

#include <QFile>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace attrition::data {
namespace {

using testing::Contains;
using testing::HasSubstr;

constexpr std::string_view sampleCsvHeader = "Id,Team,Age,Status\n";
constexpr std::string_view sampleCsvBody =
    "1,Sales,30,Active\n2,Sales,41,Left\n3,Legal,28,Active\n4,Legal,52,Active\n";

std::string concatenateText(std::initializer_list<std::string_view> parts) {
    std::string text;
    for (const std::string_view part : parts) {
        text += part;
    }
    return text;
}

void expectSampleTable(const ImportResult& result) {
    EXPECT_EQ(getColumnNames(result), (Strings{"Id", "Team", "Age", "Status"}));
    EXPECT_EQ(formatRows(result),
              (Strings{"1|Sales|30|Active", "2|Sales|41|Left", "3|Legal|28|Active", "4|Legal|52|Active"}));
}

TEST(LayoutDetection, SkipsPreambleRows) {
    for (const char* preamble :
         {"Staff list\n\n", "Staff list,,,\nPrinted on,2021-12-31,,\n,,,\n", "sep=,\n", "Person,,Work,\n",
          "Person,Person,Work,Work\n", "```csv\n", "Printed on,2021-12-31,By HR\n"}) {
        SCOPED_TRACE(preamble);
        const ImportResult result = importString(concatenateText({preamble, sampleCsvHeader, sampleCsvBody}));
        expectSampleTable(result);
        EXPECT_FALSE(result.notices.empty());
    }
}

TEST(LayoutDetection, SkipsNoteRowsBelowHeader) {
    for (const char* note : {",,years,\n", ",,-,\n", "--,----,---,------\n",
                             "Staff number,Their team,Age in years,Still here?\n", "As of December\n"}) {
        SCOPED_TRACE(note);
        const ImportResult result = importString(concatenateText({sampleCsvHeader, note, sampleCsvBody}));
        expectSampleTable(result);
        EXPECT_EQ(getImportNoticeCodes(result), Strings{"note-rows"});
    }
}

TEST(LayoutDetection, SkipsTotalsAndFooters) {
    for (const char* footer : {"Total,,151,\n", "\nGENEL TOPLAM:,,151,\n", ",Sales total,71,\n", ",,151,\n",
                               "Average,,37.75,\n", "Source: payroll\nSigned,HR office\n"}) {
        SCOPED_TRACE(footer);
        const ImportResult result = importString(concatenateText({sampleCsvHeader, sampleCsvBody, footer}));
        expectSampleTable(result);
        ASSERT_FALSE(result.skippedRows.empty());
        EXPECT_GE(result.skippedRows.front().line, 6U);
    }
}

TEST(LayoutDetection, RetainsDataRowsThatResembleTotals) {
    EXPECT_EQ(importString("Rating,Age\nGood,30\nAverage,41\nTotal Rewards,28\n").table->getRowCount(), 3U);
    EXPECT_EQ(importString(concatenateText({sampleCsvHeader, sampleCsvBody, "5,,,\n"})).table->getRowCount(),
              5U);
    EXPECT_EQ(importString(concatenateText({sampleCsvHeader, sampleCsvBody, "5,Average,44,\n"}))
                  .table->getRowCount(),
              5U);
    EXPECT_EQ(importString(concatenateText({sampleCsvHeader, "?,Sales,unclear,Active\n", sampleCsvBody}))
                  .table->getRowCount(),
              5U);
}

TEST(LayoutDetection, SkipsRepeatedHeadersEmptyRowsAndEmptyColumns) {
    const ImportResult result =
        importString(",Id,,Team,Age,Status,\n,1,,Sales,30,Active,\n  \n,2,,Sales,41,Left,\n"
                     ",Id,,Team,Age,Status,\n,3,,Legal,28,Active,\n,4,,Legal,52,Active,\n,,,\n");
    expectSampleTable(result);
    EXPECT_EQ(getImportNoticeCodes(result), (Strings{"repeated-header", "empty-rows", "empty-columns"}));
}

TEST(LayoutDetection, RenamesEmptyAndDuplicateColumnNames) {
    EXPECT_EQ(getColumnNames(importString("Score,score,,Score (2)\n1,2,3,4\n")),
              (Strings{"Score", "score (3)", "Column 3", "Score (2)"}));
}

TEST(LayoutDetection, DetectsMissingHeader) {
    const ImportResult result = importString(sampleCsvBody);
    EXPECT_EQ(result.table->getRowCount(), 4U);
    EXPECT_EQ(result.headerLine, 0U);
    EXPECT_EQ(getImportNoticeCodes(result), Strings{"no-header"});
}

TEST(LayoutDetection, AcceptsYearsAsColumnNames) {
    EXPECT_EQ(getColumnNames(importString("Id,2019,2020,2021\n1,3,4,5\n2,4,4,2\n")),
              (Strings{"Id", "2019", "2020", "2021"}));
}

TEST(LayoutDetection, AppliesHeaderLineOverride) {
    EXPECT_EQ(importString(concatenateText({sampleCsvHeader, sampleCsvBody}), {.headerLine = 0})
                  .table->getRowCount(),
              5U);
    EXPECT_EQ(getColumnNames(importString(sampleCsvBody, {.headerLine = 2})),
              (Strings{"2", "Sales", "41", "Left"}));
    EXPECT_THAT(getImportError(sampleCsvBody, {.headerLine = 9}), HasSubstr("Line 9"));
}

TEST(DelimiterDetection, IgnoresDecimalCommasAndListSeparators) {
    EXPECT_EQ(formatRows(importString("Id;Tenure;Pay\n1;3,7;40,5\n2;2,2;22,5\n"))[0], "1|3.7|40.5");
    EXPECT_EQ(formatRows(importString("Id,Skills\n1,a;b;c\n2,d;e;f\n"))[0], "1|a;b;c");
    EXPECT_EQ(formatRows(importString("Id:Age\n1:30\n", {.delimiter = ':'}))[0], "1|30");
}

TEST(CsvQuoting, ParsesEmbeddedDelimitersNewlinesAndQuotes) {
    const ImportResult result =
        importString("Id,Note,Screen\n1,\"a, \"\"b\"\"\r\n\r\nc\",24\" wide\n2,d,27in\n");
    EXPECT_EQ(result.table->columns[1].getText(0), "a, \"b\"\n\nc");
    EXPECT_EQ(result.table->columns[2].getText(0), "24\" wide");
    EXPECT_TRUE(result.notices.empty());
}

TEST(CsvQuoting, ParsesTwoLineCellWhoseLinesHaveTheCommasOfRows) {
    for (const std::string address : {"Unit 4, High St\nYork, UK", "Unit 4,High St\nYork,UK"}) {
        const ImportResult result = importString("Id,Address,Age\n1,\"" + address + "\",30\n2,Hull,41\n");
        EXPECT_EQ(result.table->columns[1].getText(0).toStdString(), address);
    }
}

TEST(CsvQuoting, UnwrapsLinesThatAreQuotedWhole) {
    for (const char* text : {"\"Id;Title;Age\"\n\"1;\"\"Lead; Nights\"\";30\"\n\"2;Clerk;41\"\n",
                             "Id;Title;Age\n\"1;\"\"Lead; Nights\"\";30\"\n2;Clerk;41\n",
                             "Id;Title;Age\n\"1;\"\"Lead; Nights\"\";30\";;\n2;Clerk;41\n"}) {
        EXPECT_EQ(formatRows(importString(text)), (Strings{"1|Lead; Nights|30", "2|Clerk|41"})) << text;
    }
    EXPECT_EQ(formatRows(importString("Name\n\"Doe, Jane\"\n\"Roe, Ann\"\n")),
              (Strings{"Doe, Jane", "Roe, Ann"}));
}

TEST(MalformedRows, ThrowWithLineNumberUnlessSkipped) {
    for (const char* malformedRow :
         {"9,Sales, North,33,Left\n", "9,\"Sales,33,Left\n", "\"9\",\"Sales,\"33\",\"Left\"\n"}) {
        SCOPED_TRACE(malformedRow);
        const std::string text = concatenateText(
            {sampleCsvHeader, sampleCsvBody.substr(0, 18), malformedRow, sampleCsvBody.substr(18)});
        EXPECT_THROW(importString(text), MalformedRowsError);
        EXPECT_THAT(getImportError(text), HasSubstr("Line 3 "));
        const ImportResult result = importString(text, {.skipMalformedRows = true});
        expectSampleTable(result);
        EXPECT_EQ(result.notices.at(0).level, Notice::Level::Warning);
    }
}

TEST(MalformedRows, LaterQuoteDoesNotCloseUnmatchedQuote) {
    EXPECT_THAT(getImportError("Id,Screen,Age\n1,\"wide,30\n2,small,41\n3,24\",28\n"), HasSubstr("Line 2 "));
    EXPECT_THAT(getImportError("Id,Team,Age\n1,\"Sales,30\n2,\"Legal\",41\n"), HasSubstr("Line 2 "));
}

TEST(MalformedRows, DetectsShiftWithEmptyLastCell) {
    EXPECT_THAT(
        getImportError("Id,Team,Age,Exit\n1,Sales,30,\n2,Sales, North,41,\n3,Legal,28,\n4,Legal,50,\n"),
        HasSubstr("Line 3 "));
}

TEST(MalformedRows, ReportsPhysicalLineNumber) {
    EXPECT_THAT(getImportError("Id,Note\r\n1,\"a\r\nb\"\r\n\r\n2,c\r\n3,d,e\r\n"), HasSubstr("Line 6 "));
}

TEST(ShortRows, ArePaddedAndReported) {
    EXPECT_THAT(
        getImportNoticeCodes(importString(concatenateText({sampleCsvHeader, sampleCsvBody, "5,Sales,33\n"}))),
        Contains("short-rows"));
}

TEST(TextEncoding, DetectsEncodingOfTurkishText) {
    const QString text =
        QStringLiteral("Sicil;Şehir;Öğrenim;Durum\n1;İstanbul;Yüksek Lisans;Çalışıyor\n"
                       "2;Diyarbakır;İlköğretim;İşten ayrıldı\n3;Muğla;Ön Lisans;Çalışıyor\n");
    const Strings expectedRows = formatRows(importBytes(text.toUtf8()));
    EXPECT_EQ(expectedRows[1], "2|Diyarbakır|İlköğretim|İşten ayrıldı");
    for (const char* name : {"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1254"}) {
        QStringEncoder encoder(name, name[0] == 'U' ? QStringConverter::Flag::WriteBom
                                                    : QStringConverter::Flag::Default);
        const ImportResult result = importBytes(encoder(text));
        EXPECT_EQ(formatRows(result), expectedRows) << name;
        EXPECT_EQ(getColumnNames(result)[0], "Sicil") << name;
    }
}

TEST(TextEncoding, DecodesRomanianAndKorean) {
    const QByteArray romanian =
        "Produc\xFEie,Timi\xBAoara\nLogistic\xE3,Bucure\xBAti\nAchizi\xFEii,Ia\xBAi\n";
    EXPECT_EQ(formatParsedValues(importBytes(romanian.repeated(20).prepend("Unit,City\n")), 0).at(1),
              "Logistică");
    const QByteArray korean = "1,\xBF\xB5\xBE\xF7\xBA\xCE\n2,\xC0\xCE\xBB\xE7\xC6\xC0\n";
    EXPECT_EQ(formatRows(importBytes(korean.repeated(20).prepend("Id,Unit\n"))).at(0), "1|영업부");
}

TEST(TextEncoding, DetectsUtf8FromOneMultibyteCharacter) {
    EXPECT_EQ(getColumnNames(importString("Id,Maaş\n1,2\n"))[1], "Maaş");
}

TEST(TextEncoding, AppliesOverrideAndReportsInvalidBytes) {
    EXPECT_EQ(formatRows(importString("Id,City\n1,\xDDzmir\n", {.encoding = "windows-1254"}))[0], "1|İzmir");
    EXPECT_EQ(getImportNoticeCodes(importString("Id,City\n1,\xDDzmir\n", {.encoding = "utf-8"})),
              Strings{"encoding"});
    EXPECT_THAT(getImportError(sampleCsvBody, {.encoding = "klingon"}), HasSubstr("KLINGON"));
}

TEST(ImportErrors, ReportsUnsupportedInput) {
    EXPECT_THAT(getImportError(""), HasSubstr("empty"));
    EXPECT_THAT(getImportError(sampleCsvHeader), HasSubstr("no rows"));
    EXPECT_THAT(getImportError("%PDF-1.7\n"), HasSubstr("PDF"));
    EXPECT_THAT(getImportError(std::string_view("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16)), HasSubstr("image"));
    EXPECT_THAT(getImportError(std::string(64, '\x01')), HasSubstr("binary"));
    EXPECT_THAT(getImportError("<html><table></table></html>"), HasSubstr("web page"));
    EXPECT_THAT(captureUserError([] { importFile("no such file.csv"); }), HasSubstr("does not exist"));
}

TEST(ImportLimits, ReportsExceededColumnRowAndSizeLimits) {
    std::string wideHeader = "a";
    for (std::size_t column = 1; column < limits::maxColumns; ++column) {
        wideHeader.append(",a").append(std::to_string(column));
    }
    EXPECT_EQ(importString(concatenateText({wideHeader, "\n1,2\n"})).table->columns.size(),
              limits::maxColumns);
    EXPECT_THAT(getImportError(concatenateText({wideHeader, ",z\n1,2\n"})), HasSubstr("2000 columns"));

    const QByteArray oversizedCsv = QByteArray("1\n").repeated(limits::maxRows + 1).prepend("Id\n");
    EXPECT_THAT(captureUserError([&] { importBytes(oversizedCsv); }), HasSubstr("rows, which is the limit"));

    const QTemporaryDir directory;
    QFile largeFile(directory.filePath("large.csv"));
    ASSERT_TRUE(largeFile.open(QIODevice::WriteOnly) && largeFile.resize(limits::maxFileBytes + 1));
    EXPECT_THAT(captureUserError([&] { importFile(largeFile.fileName()); }), HasSubstr("1 GB"));
}

TEST(Importer, CancelsFromProgressCallback) {
    const std::stop_source source;
    const TaskContext context{source.get_token(), [&](double) { source.request_stop(); }};
    EXPECT_THROW(importBytes(QByteArray("1,2\n").repeated(1000), {}, context), CancelledError);
}

TEST(Importer, StoresSha256OfInput) {
    EXPECT_EQ(importString("a,b\n1,2\n").sha256,
              "492d5ea496056f1a6a6592241032fab764c321596317930b4fa0e1e8bc3b7470");
}

} // namespace
} // namespace attrition::data
