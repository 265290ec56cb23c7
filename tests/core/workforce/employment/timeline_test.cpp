#include "core/workforce/employment/dates.h"
#include "core/workforce/employment/timeline.h"
#include "core/workforce/sampling/table_encoding.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "tests/support/staff_table_builder.h"

#include <gmock/gmock.h>

namespace attrition::workforce {
namespace {

using testing::FieldsAre;
using testing::HasSubstr;

int getHireDay(int row) {
    return row * 5 - 2000;
}

// Hires are five days apart and end on day -5. A leaver exits halfway between the hire and day 0.
StaffTableBuilder makeSpellTable(const QString& exitDateName = "Exit date", const QString& noExitValue = {}) {
    return StaffTableBuilder::makeDefault()
        .addColumn("Hire date", [](int row) { return StaffTableBuilder::formatDay(getHireDay(row)); })
        .addColumn(exitDateName, [&](int row) {
            return StaffTableBuilder::isLeaver(row) ? StaffTableBuilder::formatDay(getHireDay(row) / 2)
                                                    : noExitValue;
        });
}

Date toDateSince2020(int day) {
    return Date(std::chrono::year(2020) / 1 / 1) + std::chrono::days(day);
}

EmployeeCounts countDatasetEmployees(const InferredDataset& dataset) {
    return countEmployees(buildTimeline(dataset.table, dataset.schema));
}

TEST(Timeline, IgnoresExitsAndHiresAfterTheAsOfDate) {
    InferredDataset dataset(makeSpellTable().addColumn(
        "Access", [](int row) { return StaffTableBuilder::isLeaver(row) ? "Off" : "On"; }));
    dataset.schema = overrideAsOfDate(dataset.table, dataset.schema, toDateSince2020(-800));
    EXPECT_THAT(countDatasetEmployees(dataset), FieldsAre(241, 220, 21));
    EXPECT_EQ(dataset.makeWorkforce().getCurrentEmployeeRows().size(), 220U);
    EXPECT_EQ(dataset["Access"].exclusion, ExclusionReason::TargetLeakage);
    EXPECT_THAT(findNoticeText(dataset.schema.notices, "odd-dates"), testing::IsEmpty());
    // The study's as-of date does not truncate a scored file.
    const EncodedTable encoded =
        encodeTable(dataset.table, dataset.schema, dataset.makeWorkforce(), dataset.table);
    EXPECT_EQ(std::ranges::count(encoded.outcomeLabels, OutcomeLabel::Left), 100);
}

TEST(Timeline, TruncatesAPanelWhoseFinalStatusIsOnEveryRow) {
    InferredDataset dataset(
        StaffTableBuilder::makeEmpty(400)
            .addNumericColumn("Sicil", [](int row) { return 500 + row % 100; })
            .addNumericColumn("Year", [](int row) { return 2018 + row / 100; })
            .addColumn("Status", [](int row) { return row % 100 < 20 ? "Terminated" : "Active"; })
            .addRandomColumn("Shift", {"Day", "Night"}));
    dataset.schema = overrideAsOfDate(dataset.table, dataset.schema, toDateSince2020(0));
    EXPECT_THAT(countDatasetEmployees(dataset), FieldsAre(100, 100, 0));
    EXPECT_EQ(buildTimeline(dataset.table, dataset.schema).latestRows.front(), 100U);
}

TEST(Timeline, PlannedEndDateIsNoExitAndKeepsTheAsOfDate) {
    for (const char* name : {"End date", "Termination date", "Bitiş Tarihi"}) {
        StaffTableBuilder builder = makeSpellTable(name);
        for (int row = 1; row < 400; row += 10) {
            builder.getCell(row, name) = StaffTableBuilder::formatDay(120 + row);
        }
        for (const InferredDataset& dataset :
             {InferredDataset(builder), InferredDataset(StaffTableBuilder(builder).removeColumn("Status"))}) {
            EXPECT_THAT(countDatasetEmployees(dataset), FieldsAre(400, 300, 100)) << name;
            EXPECT_EQ(dataset.makeWorkforce().asOfDate, toDateSince2020(-5)) << name;
        }
    }
}

TEST(Timeline, ExitsContinueDuringAHiringFreeze) {
    StaffTableBuilder builder = makeSpellTable().removeColumn("Status");
    for (int index = 0; index < 30; ++index) {
        builder.getCell(1 + 4 * index, "Exit date") = StaffTableBuilder::formatDay(10 * index);
    }
    EXPECT_THAT(countDatasetEmployees(InferredDataset(builder)), FieldsAre(400, 270, 130));
}

TEST(Timeline, SentinelExitDateIsNoExit) {
    for (const char* sentinel : {"1970-01-01", "1969-12-31", "0", "1980-01-01", "2079-06-06"}) {
        const InferredDataset dataset(makeSpellTable("Exit date", sentinel).removeColumn("Status"));
        EXPECT_THAT(countDatasetEmployees(dataset), FieldsAre(400, 300, 100)) << sentinel;
    }
}

TEST(Timeline, ReportsActiveEmployeesWithAPastExitDate) {
    StaffTableBuilder builder = makeSpellTable();
    for (int row = 0; row < 68; row += 4) {
        builder.getCell(row, "Status") = "Active";
    }
    builder.getCell(399, "Exit date") = StaffTableBuilder::formatDay(-900); // a rehire
    EXPECT_THAT(findNoticeText(InferredDataset(builder).schema.notices, "active-with-past-exit"),
                HasSubstr(": 17."));
}

TEST(OutcomeInference, LeaveOfAbsenceIsNoExit) {
    for (const char* absence : {"Inactive (parental leave)", "Not active - LOA", "Pasif - Ücretsiz İzin",
                                "Leave", "Furloughed", "Inactive"}) {
        StaffTableBuilder builder = makeSpellTable();
        for (int row = 1; row < 400; row += 10) {
            builder.getCell(row, "Status") = absence;
        }
        builder.getCell(0, "Status") = "Terminated after maternity leave";
        const InferredDataset dataset(builder);
        EXPECT_FALSE(dataset.schema.outcome.value().isExitDate) << absence;
        EXPECT_THAT(countDatasetEmployees(dataset), FieldsAre(400, 300, 100)) << absence;
    }
}

TEST(OutcomeInference, EveryExitReasonMeansLeft) {
    const QStringList reasons{"Employed elsewhere", "Working conditions", "Unknown", "Retirement"};
    for (const char* noExit : {"", "-", "Not applicable", "N/A-StillEmployed", "Ayrılmadı", "Zaposlen"}) {
        InferredDataset dataset(makeSpellTable().addColumn("Leaving reason", [&](int row) {
            return StaffTableBuilder::isLeaver(row) ? reasons[row / 4 % 4] : noExit;
        }));
        dataset.schema.outcome = makeOutcomeSchema(dataset.table, "Leaving reason", {});
        EXPECT_THAT(countDatasetEmployees(dataset), FieldsAre(400, 300, 100)) << noExit;
        dataset.schema.outcome = makeOutcomeSchema(dataset.table, "Leaving reason", {"Retirement"});
        EXPECT_THAT(countDatasetEmployees(dataset), FieldsAre(400, 300, 25)) << noExit;
    }
}

TEST(DateInference, SelectsTheHireDateAmongOtherStartDates) {
    for (const auto& [otherName, hireName] : {std::pair{"Joined team", "Start date"},
                                              {"Start B", "Start A"},
                                              {"Datum 1", "Datum 2"},
                                              {"Birime Başlama Tarihi", "İşe Giriş Tarihi"}}) {
        StaffTableBuilder builder = makeSpellTable().removeColumn("Hire date");
        builder.addColumn("Datum 0", [](int row) { return StaffTableBuilder::formatDay(-9000 - 7 * row); })
            .addColumn(otherName,
                       [](int row) { return StaffTableBuilder::formatDay(getHireDay(row) * 3 / 4); })
            .addColumn(hireName, [](int row) { return StaffTableBuilder::formatDay(getHireDay(row)); });
        const InferredDataset dataset(builder);
        EXPECT_EQ(dataset[hireName].semanticType, SemanticType::HireDate) << hireName;
        EXPECT_TRUE(dataset[hireName].isUsed()) << hireName;
        EXPECT_FALSE(dataset[otherName].isUsed()) << otherName;
    }
}

TEST(DateInference, UnrelatedTenureDoesNotReplaceTheHireDate) {
    const InferredDataset dataset(makeSpellTable().addNumericColumn(
        "Mentor tenure", [](int row) { return StaffTableBuilder::generateNoise(row, 15); }));
    EXPECT_TRUE(dataset["Hire date"].isUsed());
    EXPECT_EQ(dataset["Mentor tenure"].semanticType, SemanticType::None);
}

TEST(RecordDates, QuarterEndsOnItsLastDay) {
    const data::Table table =
        StaffTableBuilder{{"Period"}, {{"2020-Q1"}, {"2020 Ç1"}, {"1. Çeyrek 2020"}, {"FY2020 Q1"}}}
            .buildTable();
    EXPECT_THAT(parseRecordDates(table.columns[0]), testing::Each(toDateSince2020(90)));
}

} // namespace
} // namespace attrition::workforce
