#include "tests/core/data/import_helpers.h"

#include <format>

namespace attrition::data {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

// The column under test has index 1.
ImportResult importCells(const Strings& cells, const char* name = "Value", ImportOptions options = {}) {
    std::string text = std::format("Row|{}\n", name);
    for (std::size_t row = 0; row < cells.size(); ++row) {
        text += std::format("{}|{}\n", row + 1, cells[row]);
    }
    options.delimiter = '|';
    options.headerLine = 1;
    return importString(text, options);
}

Strings readCells(const Strings& cells, const char* name = "Value", const ImportOptions& options = {}) {
    return formatParsedValues(importCells(cells, name, options), 1);
}

ColumnType inferCellType(const Strings& cells, const char* name = "Value") {
    return importCells(cells, name).table->columns[1].type;
}

// 60 cells that cycle through `distinctCount` numbers from `first`, followed by `extraCells`.
Strings makeNumberCells(int first, int distinctCount, const Strings& extraCells, const char* suffix = "") {
    Strings cells;
    for (int row = 0; row < 60; ++row) {
        cells.push_back(std::to_string(first + row % distinctCount) + suffix);
    }
    cells.append_range(extraCells);
    return cells;
}

TEST(AccountingNotation, ReadsCurrencyDashAsZeroAndBareDashAsMissing) {
    EXPECT_EQ(readCells({"$ -  ", "$1,200.50", "-", "$-"}), (Strings{"0", "1200.5", "", "0"}));
    EXPECT_EQ(readCells({"-   €", "1.200,- €", "7,5 €"}), (Strings{"0", "1200", "7.5"}));
    EXPECT_EQ(readCells({"Rs. -", "Rs. 4,100.25"}), (Strings{"0", "4100.25"}));
}

TEST(AccountingNotation, IgnoresApostropheBeforeSign) {
    EXPECT_EQ(readCells({"'-4", "'+2.5", "7", "'-"}), (Strings{"-4", "2.5", "7", ""}));
}

TEST(AccountingNotation, ReadsTrailingMinusOfIntegerButNotOfGrade) {
    EXPECT_EQ(readCells({"4-", "12", "3-"}), (Strings{"-4", "12", "-3"}));
    EXPECT_EQ(readCells({"2-", "2", "2+"}), (Strings{"2-", "2", "2+"}));
}

TEST(Quantities, ReadsCurrencyAbbreviations) {
    EXPECT_EQ(readCells({"AED 1,200.50", "AED 80", "-AED 5", "(AED 7)"}),
              (Strings{"1200.5", "80", "-5", "-7"}));
    EXPECT_EQ(readCells({"12 300 Kč", "900 Kč"}), (Strings{"12300", "900"}));
    EXPECT_EQ(readCells({"HK$40", "HK$55"}), (Strings{"40", "55"}));
    EXPECT_EQ(readCells({"Ksh.4500", "Ksh.5200"}, "Salary"), (Strings{"4500", "5200"}));
    EXPECT_THAT(getImportNoticeCodes(importCells({"SEK 4100", "NOK 3900"})), Contains("mixed-currencies"));
}

TEST(Quantities, ReadsCommonUnitOfManyValues) {
    const Strings values = readCells(makeNumberCells(2, 20, {"1 mile"}, " miles"));
    EXPECT_EQ(values.front(), "2");
    EXPECT_EQ(values.back(), "1");
}

TEST(Quantities, RetainsCodesAsText) {
    for (const Strings& cells : std::vector<Strings>{{"Level 1", "Level 2"},
                                                     {"TOP 10", "TOP 20"},
                                                     {"R100", "R200"},
                                                     {"MAD-101", "MAD-102"},
                                                     {"3A", "4D"},
                                                     {"1 star", "2 stars"}}) {
        EXPECT_EQ(inferCellType(cells), ColumnType::Category) << cells.front();
    }
    EXPECT_EQ(inferCellType({"G101", "G102"}, "Salary grade"), ColumnType::Category);
}

TEST(Durations, ReadsWordsOfSixLanguagesAsYears) {
    for (const char* duration :
         {"2 years, 6 months, 0 days", "2 Year(s) 6 Month(s)", "2y 6m", "2 yıl 6 ay", "2 YIL 6 AY 0 GÜN",
          "2y 6a", "2 años y 6 meses", "2 Jahre und 6 Monate", "2,5 Jahre", "2 anos e 6 meses",
          "2 ans et 6 mois", "2a 6m 0j", "30 months"}) {
        EXPECT_EQ(readCells({duration}), Strings{"2.5"}) << duration;
    }
}

TEST(Durations, TakesUnitFromNameValuesOrPreviousFile) {
    EXPECT_EQ(readCells({"1 year 2 months"}, "Service (months)"), Strings{"14"});
    EXPECT_EQ(readCells({"12 days", "2 weeks"}, "Leave this year"), (Strings{"12", "14"}));
    const ImportOptions options{.previousFormats = importCells({"3 years", "9 days"}).getColumnFormats()};
    EXPECT_DOUBLE_EQ(importCells({"9 days"}, "Value", options).table->columns[1].getValue(0),
                     9 / daysPerYear);
}

TEST(Durations, RetainsBandsAsCategories) {
    EXPECT_EQ(inferCellType({"1 year", "1 year", "2 years", "2 years", "3-5 years"}), ColumnType::Category);
    EXPECT_EQ(inferCellType({"1 year", "1 year", "2 years", "Less than a year"}), ColumnType::Category);
}

TEST(WordsAmongNumbers, AreInvalidCellsBesideManyDistinctNumbers) {
    const ImportResult result = importCells(makeNumberCells(4000, 40, Strings(30, "Ask payroll")));
    EXPECT_EQ(result.table->columns[1].type, ColumnType::Number);
    EXPECT_EQ(result.columnDiagnostics[1].invalidCount, 30U);
    EXPECT_EQ(getImportNoticeCodes(result), Strings{"stray-cells"});
}

TEST(WordsAmongNumbers, AreLevelsOfShortScaleUnlessTheyMeanNoAnswer) {
    EXPECT_EQ(inferCellType(makeNumberCells(1, 5, Strings(20, "Executive"))), ColumnType::Category);
    EXPECT_EQ(inferCellType(makeNumberCells(1, 5, Strings(20, "Keine Angabe"))), ColumnType::Number);
}

TEST(Booleans, EqualOneAndZeroAmongNumbers) {
    EXPECT_EQ(readCells({"TRUE", "1", "1.0", "False", "0", "DOĞRU"}),
              (Strings{"1", "1", "1", "0", "0", "1"}));
    EXPECT_EQ(readCells({"WAHR", "FALSCH"}, "Value",
                        {.previousFormats = importCells({"1", "0"}).getColumnFormats()}),
              (Strings{"1", "0"}));
    EXPECT_EQ(inferCellType({"TRUE", "FALSE"}), ColumnType::Category);
}

TEST(DateWords, ReadsMonthNamesOfSixLanguages) {
    for (const char* date : {"1. Dez 2020", "Dienstag, 1. Dezember 2020", "1 de diciembre de 2020",
                             "mar, 1 dic 2020", "terça-feira, 1º de dezembro de 2020", "1er déc. 2020",
                             "1 DECEMBRE 2020", "1 Aralık 2020", "2020年12月1日"}) {
        EXPECT_EQ(readCells({date}), Strings{"2020-12-01"}) << date;
    }
    EXPECT_EQ(readCells({"4 Mrz 21", "4 März 21", "4-mar-21", "4 mars 2021"}), Strings(4, "2021-03-04"));
}

TEST(DateWords, ReadsYearOrDateAfterTime) {
    for (const char* date :
         {"Thu Oct 14 09:15:00 TRT 2021", "Thu Oct 14 23:15:00 +0300 2021", "09:15 14.10.2021",
          "Oct 14 9:15 PM 2021", "Thu Oct 14 2021 09:15:00 GMT+0200 (Central European Summer Time)"}) {
        EXPECT_EQ(readCells({date}), Strings{"2021-10-14"}) << date;
    }
    EXPECT_EQ(inferCellType({"Oct 14 09:15", "Oct 15 09:15"}), ColumnType::Category);
}

TEST(Timestamps, ReadsSecondsMillisecondsAndCompactDigits) {
    EXPECT_EQ(readCells({"1614866400", "-315619200", "86400", "0", "253402214400"}, "Birth date"),
              (Strings{"2021-03-04", "1960-01-01", "1970-01-02", "", ""}));
    EXPECT_EQ(readCells({"1614866400123"}, "hired_at"), Strings{"2021-03-04"});
    EXPECT_EQ(readCells({"202103041530", "20210304153000"}, "Hire date"), Strings(2, "2021-03-04"));
}

TEST(Timestamps, NeedsMidnightsWithoutDateName) {
    Strings midnights;
    Strings phoneNumbers;
    for (int row = 0; row < 6; ++row) {
        midnights.push_back(std::to_string(1'614'805'200 + row * 86'400)); // in UTC+3
        phoneNumbers.push_back(std::to_string(1'614'805'200 + row * 7'919));
    }
    EXPECT_EQ(readCells(midnights).front(), "2021-03-04");
    EXPECT_EQ(inferCellType(phoneNumbers), ColumnType::Number);
}

TEST(SwappedDates, RestoresDatesThatExcelConverted) {
    Strings cells;
    Strings expectedDates;
    for (int day = 1; day <= 28; ++day) {
        const int month = day * 5 % 12 + 1;
        cells.push_back(day <= 12 ? std::format("2019-{:02}-{:02}", day, month)
                                  : std::format("{}/{}/2019", month, day));
        expectedDates.push_back(std::format("2019-{:02}-{:02}", month, day));
    }
    EXPECT_EQ(readCells(cells), expectedDates);
    EXPECT_EQ(getImportNoticeCodes(importCells(cells)), Strings{"swapped-dates"});

    cells.emplace_back("2019-03-25"); // Excel cannot have swapped this one
    EXPECT_EQ(readCells(cells).front(), cells.front());
    EXPECT_EQ(readCells({"2019-03-04", "25/12/2019"}).front(), "2019-03-04");
}

TEST(MonthlyDates, OverruleOrderOfOtherColumnsAlsoInLaterFile) {
    const ImportResult result = importString("Period,Born\n03/01/2022,25/12/1990\n06/01/2022,25/12/1990\n"
                                             "09/01/2022,25/12/1990\n12/01/2022,25/12/1990\n");
    EXPECT_EQ(formatParsedValues(result, 0).back(), "2022-12-01");
    EXPECT_EQ(formatRows(importString("Period,Born\n03/01/2023,25/12/1990\n",
                                      {.previousFormats = result.getColumnFormats()})),
              Strings{"2023-03-01|1990-12-25"});
}

TEST(SuspectValues, ProposesRepairOfCodesAndAppliesItToLaterFile) {
    const Strings cells = makeNumberCells(1, 5, {"98", "99", "99", "-1", "-1", "-1"});
    const ImportResult proposal = importCells(cells);
    EXPECT_EQ(getImportNoticeCodes(proposal), Strings{"suspect-values"});
    EXPECT_THAT(text::renderText(proposal.notices.at(0).text).toStdString(), HasSubstr("98, 99, -1"));
    EXPECT_EQ(proposal.columnDiagnostics[1].missingCount, 0U);

    const ImportResult repaired = importCells(cells, "Value", {.repairedColumns = {"value"}});
    EXPECT_EQ(getImportNoticeCodes(repaired), Strings{"repaired-values"});
    EXPECT_EQ(repaired.columnDiagnostics[1].missingCount, 6U);
    EXPECT_EQ(repaired.table->columns[1].getLevelCount(), 5U);
    EXPECT_EQ(readCells({"99", "3"}, "Value", {.previousFormats = repaired.getColumnFormats()}),
              (Strings{"", "3"}));
    EXPECT_THAT(getImportError("A,B\n1,2\n", {.repairedColumns = {"C"}}), HasSubstr("no column called “C”"));
}

TEST(SuspectValues, LocatesOutlierWithoutQuotingIt) {
    const Strings cells = makeNumberCells(3000, 50, {"314159"});
    const std::string notice = text::renderText(importCells(cells).notices.at(0).text).toStdString();
    EXPECT_THAT(notice, HasSubstr("line 62"));
    EXPECT_THAT(notice, Not(HasSubstr("314")));
    EXPECT_EQ(readCells(cells, "Value", {.repairedColumns = {"Value"}}).back(), "");
}

TEST(SuspectValues, AcceptsPlausibleExtremesAndIds) {
    for (const Strings& cells : {makeNumberCells(40, 50, {"99", "99"}), makeNumberCells(-1, 3, {}),
                                 makeNumberCells(0, 5, {"9"}), makeNumberCells(1, 60, {"99999"})}) {
        EXPECT_EQ(getImportNoticeCodes(importCells(cells)), Strings{}) << cells.back();
    }
}

} // namespace
} // namespace attrition::data
