#include "core/data/import/table_builder.h"
#include "tests/core/data/import_helpers.h"

namespace attrition::data {
namespace {

Column inferTestColumn(const Strings& cells, const char* name = "Value") {
    std::vector<QStringList> rows;
    for (const std::string& cell : cells) {
        rows.push_back({QString::fromStdString(cell)});
    }
    return buildTableFromText({QString::fromUtf8(name)}, rows).columns.front();
}

Strings parseTestCells(const Strings& cells, const char* name = "Value") {
    return formatParsedValues(inferTestColumn(cells, name));
}

TEST(NumberParsing, UsesOneDecimalMarkPerColumn) {
    EXPECT_EQ(parseTestCells({"1.234", "3,5", "1.234.567,25"}), (Strings{"1234", "3.5", "1234567.25"}));
    EXPECT_EQ(parseTestCells({"1.234", "3.5", "1,234,567.25"}), (Strings{"1.234", "3.5", "1234567.25"}));
    EXPECT_EQ(parseTestCells({"0,125", "1,500"}), (Strings{"0.125", "1.5"}));
}

TEST(NumberParsing, AcceptsAlternativeGroupSeparators) {
    EXPECT_EQ(parseTestCells({"1\u00a0234,5", "12\u202f000", "1 000"}), (Strings{"1234.5", "12000", "1000"}));
    EXPECT_EQ(parseTestCells({"1'234.5", "1,23,456"}), (Strings{"1234.5", "123456"}));
}

TEST(NumberParsing, AcceptsSignsCurrenciesAndExponents) {
    EXPECT_EQ(
        parseTestCells({"₺1.200,50", "300 TL", "-₺5", "₺-6", "(7,5)", "8,5-", "−9", "+10", "1,5E+3", "１２"}),
        (Strings{"1200.5", "300", "-5", "-6", "-7.5", "-8.5", "-9", "10", "1500", "12"}));
}

TEST(NumberParsing, ConvertsPercentagesToFractions) {
    EXPECT_EQ(parseTestCells({"%12", "7,5%", "-3 %", "0"}), (Strings{"0.12", "0.075", "-0.03", "0"}));
}

TEST(NumberParsing, RejectsPlainNumberAmongPercentages) {
    EXPECT_EQ(parseTestCells({"12%", "15%", "14"}), (Strings{"0.12", "0.15", ""}));
}

TEST(NumberParsing, ConvertsTimesToHours) {
    EXPECT_EQ(parseTestCells({"8:30", "120:15:00", "5:45 PM", "12:30 AM"}),
              (Strings{"8.5", "120.25", "17.75", "0.5"}));
}

TEST(NumberParsing, PreservesLeadingZerosInRawText) {
    EXPECT_EQ(inferTestColumn({"00123", "04567"}).getText(0), "00123");
    EXPECT_EQ(importString("Id,Age\n=\"007\",30\n").table->columns[0].getText(0), "007");
}

TEST(NumberParsing, KeepsLongIntegersDistinct) {
    EXPECT_EQ(inferTestColumn({"12345678901234567", "12345678901234568"}).getLevelCount(), 2U);
}

TEST(NumberParsing, PreservesAlphanumericIds) {
    Strings ids{"A17"};
    for (int id = 1000; id < 1030; ++id) {
        ids.push_back(std::to_string(id));
    }
    EXPECT_EQ(parseTestCells(ids), ids);
    ids.front() = "45k";
    EXPECT_EQ(inferTestColumn(ids).type, ColumnType::Number);
}

TEST(NumberParsing, InfersCategoryForOpenEndedScale) {
    Strings cells(3, ">20");
    for (int row = 0; row < 60; ++row) {
        cells.push_back(std::to_string(row % 20));
    }
    EXPECT_EQ(inferTestColumn(cells).type, ColumnType::Category);
}

TEST(NumberParsing, ReportsInvalidCellWithoutChangingType) {
    const ImportResult result = importString("Id,Age\n1,30\n2,41\n3,about 50\n4,#N/A\n5,28\n");
    EXPECT_EQ(formatParsedValues(result, 1), (Strings{"30", "41", "", "", "28"}));
    EXPECT_EQ(result.columnDiagnostics[1].invalidCells, (std::vector<InvalidCell>{{2, 4}}));
    EXPECT_EQ(result.columnDiagnostics[1].missingCount, 2U);
    EXPECT_EQ(getImportNoticeCodes(result), Strings{"stray-cells"});
}

TEST(NumberParsing, ReportsMixedCurrencies) {
    EXPECT_EQ(getImportNoticeCodes(importString("Id,Pay\n1,$5\n2,€6\n")), Strings{"mixed-currencies"});
}

TEST(DateParsing, InfersOrderFromOneUnambiguousDate) {
    EXPECT_EQ(parseTestCells({"03/04/2021", "25/12/2020"}), (Strings{"2021-04-03", "2020-12-25"}));
    EXPECT_EQ(parseTestCells({"3/4/2021", "12/25/2020"}), (Strings{"2021-03-04", "2020-12-25"}));
    EXPECT_EQ(parseTestCells({"91-05-08", "03-02-01"}), (Strings{"1991-05-08", "2003-02-01"}));
}

TEST(DateParsing, AcceptsMonthNamesAndTimes) {
    for (const char* date : {"4 Şubat 2021", "04 SUBAT 2021 Perşembe", "4-Şub-21", "February 4th, 2021",
                             "Thu, 04 Feb 2021 10:00:00 GMT", "2021-02-04T23:30:00+03:00", "2021/2/4",
                             "04FEB2021", "2021-02-04 1:05 PM"}) {
        EXPECT_EQ(parseTestCells({date}), Strings{"2021-02-04"}) << date;
    }
}

TEST(DateParsing, ParsesYearMonthButNotNumericRange) {
    EXPECT_EQ(parseTestCells({"2021-03", "04/2021", "Mayıs 2021"}),
              (Strings{"2021-03-01", "2021-04-01", "2021-05-01"}));
    EXPECT_EQ(inferTestColumn({"10-12", "1-5", "21-25"}).type, ColumnType::Category);
}

TEST(DateParsing, TwoDigitYearsUseFixedPivot) {
    EXPECT_EQ(parseTestCells({"21.12.55", "21.12.31"}), (Strings{"1955-12-21", "2031-12-21"}));
    EXPECT_EQ(parseTestCells({"21.12.31", "21.12.04"}, "Doğum Tarihi"),
              (Strings{"1931-12-21", "2004-12-21"}));
}

TEST(DateParsing, PlaceholdersAreMissingNotInvalid) {
    const ImportResult result =
        importString("Id,Exit\n1,01.01.1900\n2,31.12.2099\n3,00.00.0000\n4,15.06.2020\n");
    EXPECT_EQ(formatParsedValues(result, 1), (Strings{"", "", "", "2020-06-15"}));
    EXPECT_EQ(getImportNoticeCodes(result), Strings{"placeholder-dates"});
}

TEST(DateParsing, ReportsNonexistentDayAsInvalid) {
    EXPECT_EQ(importString("Id,Hired\n1,31.02.2021\n2,15.06.2020\n3,16.06.2020\n")
                  .columnDiagnostics[1]
                  .invalidCount,
              1U);
}

TEST(DateParsing, ConvertsSerialsOnlyWithDateNameHint) {
    for (const char* name : {"Hire date", "DateofHire", "İŞE GİRİŞ TARİHİ", "birthdate_key", "DOB"}) {
        EXPECT_EQ(parseTestCells({"44259", "20210304", "0"}, name), (Strings{"2021-03-04", "2021-03-04", ""}))
            << name;
    }
    for (const char* name : {"Salary", "Candidate", "Sales to date", "Giriş Maaşı", "Salary at hire date"}) {
        EXPECT_EQ(parseTestCells({"44259"}, name), Strings{"44259"}) << name;
    }
}

TEST(DateParsing, TreatsStatusTextAsMissing) {
    EXPECT_EQ(parseTestCells({"Çalışıyor", "Çalışıyor", "Çalışıyor", "15.06.2020"}, "Çıkış Tarihi"),
              (Strings{"", "", "", "2020-06-15"}));
}

TEST(CategoryLevels, MergesCaseAndWhitespaceVariantsUnderMostFrequentName) {
    EXPECT_EQ(parseTestCells({"İZMİR", "İzmir", " izmir ", "İzmir", "IZMIR", "I\u0307zmir\u200b"}),
              Strings(6, "İzmir"));
    EXPECT_EQ(parseTestCells({"Ar  Ge", "ar\u00a0ge", "Ar Ge."}), Strings(3, "Ar Ge"));
}

TEST(MissingMarkers, RecognizesLocalizedExcelErrors) {
    for (const char* marker :
         {"#N/A", "#YOK", "#SAYI/0!", "#DEĞER!", "#NV", "#N/D", "#¡VALOR!", "#Н/Д", "#DIV/0!", "#BUSY!",
          "#ÜBERLAUF!", "#GETTING_DATA", "NULL", "n/a", "NaN", "NA", "-", "?", "#####"}) {
        EXPECT_EQ(parseTestCells({marker, "Sales"}), (Strings{"", "Sales"})) << marker;
    }
}

TEST(MissingMarkers, RetainsAmbiguousMarkersAsCategories) {
    EXPECT_EQ(parseTestCells({"None", "Basic", "Yok", "#1"}), (Strings{"None", "Basic", "Yok", "#1"}));
    EXPECT_EQ(parseTestCells({"NA", "EU", "APAC"}), (Strings{"NA", "EU", "APAC"}));
    EXPECT_EQ(parseTestCells({"NA", "YES", "NO"}), (Strings{"", "YES", "NO"}));
    EXPECT_EQ(parseTestCells({"None", "unknown", "NA", "4"}), (Strings{"", "", "", "4"}));
}

TEST(AmbiguousFormats, ReportsAlternativeFormat) {
    const char* text = "Id,Hired\n1,03/04/2021\n2,05/06/2020\n";
    const ImportResult first = importString(text);
    ASSERT_TRUE(first.columnDiagnostics[1].ambiguity);
    EXPECT_EQ(formatParsedValues(first, 1)[0], "2021-04-03");
    EXPECT_EQ(first.notices.at(0).level, Notice::Level::Warning);

    const ImportResult second =
        importString(text, {.columnOverrides = {first.columnDiagnostics[1].ambiguity->alternativeFormat}});
    EXPECT_EQ(formatParsedValues(second, 1)[0], "2021-03-04");
    EXPECT_FALSE(second.columnDiagnostics[1].ambiguity->isGuessed);
    EXPECT_EQ(second.columnDiagnostics[1].ambiguity->alternativeFormat, first.columnDiagnostics[1].format);
}

TEST(AmbiguousFormats, ResolvesByOptionThenOtherColumnsThenPreviousFile) {
    const auto previousFormats = importString("Id,Hired\n1,12/25/2020\n").getColumnFormats();
    const char* ambiguousCsv = "Id,HIRED\n1,03/04/2021\n";
    const char* disambiguatedCsv = "Id,Hired,Born\n1,03/04/2021,25/12/1990\n";
    EXPECT_EQ(formatParsedValues(importString(ambiguousCsv, {.previousFormats = previousFormats}), 1)[0],
              "2021-03-04");
    EXPECT_EQ(formatParsedValues(importString(disambiguatedCsv, {.previousFormats = previousFormats}), 1)[0],
              "2021-04-03");
    EXPECT_EQ(formatParsedValues(importString(disambiguatedCsv, {.dateOrder = DateOrder::MonthFirst}), 1)[0],
              "2021-03-04");
}

TEST(AmbiguousFormats, InfersDecimalMarkFromDelimiterAndColumnName) {
    EXPECT_EQ(formatParsedValues(importString("Id;Score\n1;1.234\n"), 1)[0], "1234");
    EXPECT_EQ(formatParsedValues(importString("Id,Score\n1,1.234\n"), 1)[0], "1.234");
    EXPECT_EQ(formatParsedValues(importString("Id,Maaş\n1,45.000\n"), 1)[0], "45000");
    EXPECT_EQ(
        formatParsedValues(importString("Id,Score\n1,1.234\n", {.decimalMark = DecimalMark::Comma}), 1)[0],
        "1234");
    EXPECT_EQ(getImportNoticeCodes(importString("Id,Score\n1,1.234\n")), Strings{"ambiguous-numbers"});
}

TEST(AmbiguousFormats, PrefersFirstOfMonthDates) {
    EXPECT_EQ(formatParsedValues(importString("Id,Month\n1,2/1/2021\n1,3/1/2021\n"), 1),
              (Strings{"2021-02-01", "2021-03-01"}));
}

TEST(PreviousFormats, PreserveColumnTypeInShortFile) {
    const auto previousFormats = importString("Id,Band\n1,>20\n2,<1\n3,7\n4,>20\n").getColumnFormats();
    EXPECT_EQ(importString("Id,Band\n1,5\n2,7\n3,>20\n", {.previousFormats = previousFormats})
                  .table->columns[1]
                  .type,
              ColumnType::Category);
}

} // namespace
} // namespace attrition::data
