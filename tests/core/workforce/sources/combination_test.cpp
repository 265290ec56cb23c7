#include "core/text/date_conversion.h"
#include "core/workforce/employment/spells.h"
#include "core/workforce/sources/combination.h"
#include "core/workforce/sources/source_dates.h"
#include "tests/support/simulated_company.h"
#include "tests/support/source_set.h"

#include <QFile>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <set>

namespace attrition::workforce {
namespace {

using namespace std::chrono_literals;
using test::filterRows;
using test::openTables;
using testing::AllOf;
using testing::HasSubstr;

class SourceCombination : public testing::Test {
protected:
    static const SourceReport& getReport(const study::Study& study, const QString& name) {
        return std::ranges::find(study.sources, name, &Source::getName)->report;
    }
    static const ColumnSchema& getColumnSchema(const study::Study& study, const QString& name) {
        return study.schema.columns[study.getTable().findColumn(name).value()];
    }
    static std::pair<std::size_t, std::size_t> countActiveAndLeavers(const study::Study& study) {
        const EmployeeCounts counts = countEmployees(buildTimeline(study.getTable(), study.schema));
        return {counts.activeCount, counts.leaverCount};
    }
    [[nodiscard]] StaffTableBuilder getCurrentStaff() const {
        return filterRows(roster, "Exit date", std::mem_fn(&QString::isEmpty))
            .removeColumn("Exit date")
            .removeColumn("Exit reason");
    }
    [[nodiscard]] StaffTableBuilder getLeavers() const {
        return filterRows(roster, "Exit date", [](const QString& cell) { return !cell.isEmpty(); });
    }
    // One row for each employee of `staff`, with a certificate.
    static StaffTableBuilder makeCertificates(const StaffTableBuilder& staff) {
        return StaffTableBuilder::makeEmpty(static_cast<int>(staff.rows.size()))
            .addColumn("Employee ID", [&](int row) { return staff.rows[row].front(); })
            .addRandomColumn("Certificate", {"Gold", "Silver", "Blue"});
    }

    test::SimulatedCompany company{{.headcount = 300, .historyYears = 3}};
    StaffTableBuilder roster = company.exportRoster();
    std::pair<std::size_t, std::size_t> expectedCounts{getCurrentStaff().rows.size(),
                                                       getLeavers().rows.size()};
};

TEST_F(SourceCombination, LeaversAreConcatenatedUnderOtherColumnNames) {
    StaffTableBuilder leavers = getLeavers();
    leavers.header.replaceInStrings("Employee ID", "Sicil No")
        .replaceInStrings("Hire date", "İşe Giriş Tarihi")
        .replaceInStrings("Department", "Bölüm");
    const study::Study study = openTables({{"a.csv", leavers}, {"b.csv", getCurrentStaff()}});
    EXPECT_EQ(study.getTable().columns.size(), static_cast<std::size_t>(roster.header.size()));
    EXPECT_EQ(countActiveAndLeavers(study), expectedCounts);
    EXPECT_EQ(getReport(study, "a.csv").role, SourceRole::Exits);
    EXPECT_THAT(getReport(study, "a.csv").mappings, testing::Contains(ColumnMapping{"Bölüm", "Department"}));
    EXPECT_EQ(study.schema.task, Task::Forecast);
}

TEST_F(SourceCombination, LeaversWithoutDatesAreKnownByTheirFileName) {
    const study::Study study =
        openTables({{"staff.csv", getCurrentStaff()},
                    {"leavers.csv", getLeavers().removeColumn("Exit date").removeColumn("Exit reason")}});
    EXPECT_EQ(countActiveAndLeavers(study), expectedCounts);
}

TEST_F(SourceCombination, KeysMatchAcrossLeadingZerosCaseAndType) {
    StaffTableBuilder staff = StaffTableBuilder(roster).removeColumn("Exit date").removeColumn("Exit reason");
    StaffTableBuilder exits = getLeavers();
    for (const QString& name : staff.header.mid(1)) {
        exits.removeColumn(name);
    }
    StaffTableBuilder lowerCaseExits = exits;
    for (QStringList& row : lowerCaseExits.rows) {
        row.front() = row.front().toLower();
    }
    EXPECT_EQ(countActiveAndLeavers(openTables({{"staff.csv", staff}, {"x.csv", lowerCaseExits}})),
              expectedCounts);
    for (QStringList& row : staff.rows) {
        row.front().replace("E", "000");
    }
    for (QStringList& row : exits.rows) {
        row.front().remove("E");
    }
    EXPECT_EQ(countActiveAndLeavers(openTables({{"staff.csv", staff}, {"x.csv", exits}})), expectedCounts);
}

TEST_F(SourceCombination, SnapshotsAreDatedByNameAndAMissingOneIsReported) {
    test::NamedTables tables;
    for (int month = -24; month <= 0; ++month) {
        const Date date = addMonths(test::SimulatedCompany::endDate, month);
        if (month != -5) {
            tables.emplace_back(QLocale::c().toString(text::toQDate(date), "'Staff' MMMM yyyy'.csv'"),
                                company.exportSnapshot(date));
        }
    }
    const study::Study study = openTables(tables);
    EXPECT_EQ(getReport(study, "Staff May 2025.csv").date, Date(2025y / 5 / 31));
    EXPECT_EQ(countActiveAndLeavers(study).first, expectedCounts.first);
    EXPECT_THAT(findNoticeText(study.source.notices, "missing-snapshot"),
                AllOf(HasSubstr("May 2025.csv"), HasSubstr(": 1 between")));
    EXPECT_EQ(getColumnSchema(study, "Monthly pay").temporalKind, TemporalKind::TimeVarying);
    const EmploymentHistory history = buildEmploymentHistory(study.getTable(), study.schema);
    EXPECT_EQ(history.asOfDate, test::SimulatedCompany::endDate);
    EXPECT_TRUE(std::ranges::all_of(history.spells, [](const EmploymentSpell& spell) {
        return spell.isExitDateEstimated == spell.exitDate.has_value();
    }));
}

TEST_F(SourceCombination, EachRoleIsInferredAndNoJoinChangesTheRows) {
    const StaffTableBuilder teams =
        StaffTableBuilder::makeEmpty(12)
            .addColumn("Team", [](int row) { return QStringLiteral("TEAM %1").arg(row + 1); })
            .addRandomColumn("Site", {"North", "South", "West"});
    const study::Study study = openTables({{"1.csv", company.exportPayHistory()},
                                           {"2.csv", teams},
                                           {"3.csv", roster},
                                           {"4.csv", makeCertificates(roster)}});
    EXPECT_THAT(study.sources | std::views::transform([](const Source& source) {
                    return source.report.role;
                }) | std::ranges::to<std::vector>(),
                testing::ElementsAre(SourceRole::History, SourceRole::Lookup, SourceRole::Roster,
                                     SourceRole::Attributes));
    EXPECT_EQ(study.getTable().getRowCount(), roster.rows.size());
    EXPECT_EQ(getReport(study, "1.csv").dateColumn, "Effective date");
    EXPECT_EQ(getReport(study, "2.csv").matchedCount, roster.rows.size());
    EXPECT_TRUE(getColumnSchema(study, "Monthly pay").isUsed() && getColumnSchema(study, "Site").isUsed());
    EXPECT_EQ(getColumnSchema(study, "Certificate").exclusion, ExclusionReason::LatestValueOnly);
}

TEST_F(SourceCombination, TableOfOnlyCurrentStaffOrOnlyLeaversIsLeakage) {
    for (const StaffTableBuilder& covered : {getCurrentStaff(), getLeavers()}) {
        const std::set<QString> ids(
            std::from_range,
            covered.rows | std::views::transform([](const QStringList& row) { return row.front(); }));
        const study::Study study =
            openTables({{"staff.csv", roster},
                        {"pay.csv", filterRows(company.exportPayHistory(), "Employee ID",
                                               [&](const QString& id) { return ids.contains(id); })},
                        {"more.csv", makeCertificates(covered)}});
        EXPECT_EQ(getColumnSchema(study, "Monthly pay").exclusion, ExclusionReason::TargetLeakage);
        EXPECT_EQ(getColumnSchema(study, "Certificate").exclusion, ExclusionReason::TargetLeakage);
        EXPECT_THAT(findNoticeText(study.schema.notices, "one-sided-table"), HasSubstr("more.csv"));
    }
}

TEST_F(SourceCombination, HistoryThatStartedLateIsNoLeakage) {
    const study::Study study =
        openTables({{"staff.csv", roster},
                    {"survey.csv", filterRows(company.exportSurveyHistory(), "Survey date",
                                              [](const QString& date) { return date > "2024-06"; })}});
    EXPECT_TRUE(getColumnSchema(study, "Engagement").isUsed());
}

TEST_F(SourceCombination, BadTablesAreNamedWithTheirColumnAndCount) {
    StaffTableBuilder duplicates = makeCertificates(roster);
    duplicates.rows.push_back({duplicates.rows[3].front(), "Platinum"});
    StaffTableBuilder otherIds = company.exportSurveyHistory();
    for (QStringList& row : otherIds.rows) {
        row.front().prepend("Z");
    }
    StaffTableBuilder laterRoster = roster;
    laterRoster.rows.pop_back();
    const study::Study study = openTables({{"staff.csv", roster},
                                           {"staff copy.csv", roster},
                                           {"duplicates.csv", duplicates},
                                           {"survey.csv", otherIds},
                                           {"new.csv", laterRoster}});
    const auto getText = [&](std::string_view code) { return findNoticeText(study.source.notices, code); };
    EXPECT_EQ(study.getTable().getRowCount(), roster.rows.size());
    EXPECT_THAT(getText("same-file"), AllOf(HasSubstr("staff copy.csv"), HasSubstr("staff.csv")));
    EXPECT_THAT(getText("duplicate-keys"),
                AllOf(HasSubstr("duplicates.csv"), HasSubstr("Employee ID"), HasSubstr(": 1,")));
    EXPECT_THAT(getText("unmatched-key"),
                AllOf(HasSubstr("survey.csv"), HasSubstr("Employee ID"), HasSubstr("only 0 of")));
    EXPECT_THAT(getText("undated-snapshot"), HasSubstr("new.csv"));
    EXPECT_FALSE(study.getTable().findColumn("Engagement"));
}

TEST_F(SourceCombination, NothingIsJoinedByAnIdThatSeveralEmployeesShare) {
    StaffTableBuilder certificates = makeCertificates(roster);
    certificates.rows.front().front() = "TBD";
    for (std::size_t row = 0; row < 5; ++row) {
        roster.getCell(row, "Employee ID") = "TBD";
    }
    const study::Study study = openTables({{"staff.csv", roster}, {"more.csv", certificates}});
    EXPECT_TRUE(study.getTable().columns.back().isMissing(1));
    EXPECT_THAT(findNoticeText(study.source.notices, "shared-key"), HasSubstr(": 5, such as line 2"));
}

TEST_F(SourceCombination, UserSettingsOverrideTheInference) {
    ImportedSources imported =
        test::importTables({{"staff.csv", roster}, {"pay.csv", company.exportPayHistory()}});
    imported.sources[1].settings.role = SourceRole::Unused;
    EXPECT_FALSE(combineSources(imported).file.table->findColumn("Grade"));
    imported.sources[1].settings.role = SourceRole::Attributes;
    EXPECT_THAT(findNoticeText(combineSources(imported).file.notices, "duplicate-keys"),
                HasSubstr("takes no part"));
}

TEST_F(SourceCombination, UnreadableFileDoesNotDiscardTheOthers) {
    const QTemporaryDir directory;
    for (const auto& [name, bytes] : {std::pair("staff.csv", roster.toCsv()),
                                      {"broken.xlsx", QByteArray("PK\3\4 no workbook")},
                                      {"notes.json", QByteArray("{}")}}) {
        QFile file(directory.filePath(name));
        ASSERT_TRUE(file.open(QIODevice::WriteOnly) && file.write(bytes) > 0);
    }
    const CombinedSources combined = combineSources(importSources({directory.path()}));
    EXPECT_EQ(combined.file.table->getRowCount(), roster.rows.size());
    EXPECT_THAT(findNoticeText(combined.file.notices, "unreadable-file"), HasSubstr("broken.xlsx"));
}

TEST(SourceDates, AreFoundInNames) {
    for (const auto& [name, date] : {std::pair("headcount 2024-03-31", 2024y / 3 / 31),
                                     {"personel_15.03.2024", 2024y / 3 / 15},
                                     {"HC20240315", 2024y / 3 / 15},
                                     {"staff 2024_02", 2024y / 2 / 29},
                                     {"02.2024", 2024y / 2 / 29},
                                     {"Şubat 2024 listesi", 2024y / 2 / 29},
                                     {"Staff as of March 5, 2024", 2024y / 3 / 5},
                                     {"Q2 2024", 2024y / 6 / 30},
                                     {"staff 2024", 2024y / 12 / 31},
                                     {"Jan-24", 2024y / 1 / 31}}) {
        EXPECT_EQ(findDateInName(name), Date(date)) << name;
    }
    EXPECT_FALSE(findDateInName("staff list 2"));
}

} // namespace
} // namespace attrition::workforce
