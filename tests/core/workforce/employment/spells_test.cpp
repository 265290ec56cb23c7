#include "core/workforce/employment/observation_window.h"
#include "core/workforce/employment/spells.h"
#include "core/workforce/sampling/forecast_plan.h"
#include "tests/support/simulated_company.h"

#include <gmock/gmock.h>

namespace attrition::workforce {
namespace {

using namespace std::chrono_literals;
using test::SimulatedCompany;
using testing::HasSubstr;

EmploymentHistory buildHistory(const StaffTableBuilder& builder) {
    const InferredDataset dataset(builder, Task::Forecast);
    return buildEmploymentHistory(dataset.table, dataset.schema);
}

std::size_t countCurrentSpells(const EmploymentHistory& history) {
    return static_cast<std::size_t>(
        std::ranges::count(history.spells, OptionalDate(), &EmploymentSpell::exitDate));
}

// Appends a copy of the first row as another spell of employee X1.
void appendSpell(StaffTableBuilder& roster, const QString& hireDate, const QString& exitDate) {
    const std::size_t row = roster.rows.size();
    roster.rows.push_back(roster.rows.front());
    roster.getCell(row, "Employee ID") = "X1";
    roster.getCell(row, "Hire date") = hireDate;
    roster.getCell(row, "Exit date") = exitDate;
    roster.getCell(row, "Exit reason") = exitDate.isEmpty() ? "" : "Resignation";
}

std::expected<ForecastPlan, ForecastProblem> planFor(const StaffTableBuilder& builder,
                                                     std::optional<int> horizonMonths = std::nullopt) {
    InferredDataset dataset(builder, Task::Forecast);
    dataset.schema.forecast.horizonMonths = horizonMonths;
    return planForecast(buildEmploymentHistory(dataset.table, dataset.schema), dataset.schema.forecast);
}

// Removes the leavers whose exit is before `isoDate`.
StaffTableBuilder keepExitsFrom(StaffTableBuilder roster, const QString& isoDate) {
    const qsizetype column = roster.header.indexOf("Exit date");
    std::erase_if(roster.rows,
                  [&](const QStringList& row) { return !row[column].isEmpty() && row[column] < isoDate; });
    return roster;
}

TEST(Spells, RehireHasTwoSpellsAndIsNotEmployedBetweenThem) {
    StaffTableBuilder roster = SimulatedCompany({.headcount = 200}).exportRoster();
    appendSpell(roster, "2024-01-10", "");
    appendSpell(roster, "2021-03-01", "2022-06-15");
    const EmploymentHistory history = buildHistory(roster);
    const auto spells = std::span(history.spells).last(2);
    EXPECT_EQ(spells[0].employeeIndex, spells[1].employeeIndex);
    EXPECT_TRUE(spells[0].isPredictedExit);
    EXPECT_TRUE(spells[0].isEmployedOn(2022y / 6 / 14) && spells[1].isEmployedOn(2024y / 1 / 10));
    EXPECT_FALSE(spells[0].isEmployedOn(2023y / 1 / 1) || spells[1].isEmployedOn(2023y / 1 / 1));
    EXPECT_TRUE(history.notices.empty());
}

TEST(Spells, SpellThatTheNextContinuesIsNoExit) {
    StaffTableBuilder roster = SimulatedCompany({.headcount = 200}).exportRoster();
    appendSpell(roster, "2021-03-01", "2022-06-30");
    appendSpell(roster, "2022-07-01", "");
    const EmploymentHistory history = buildHistory(roster);
    EXPECT_FALSE(history.spells[history.spells.size() - 2].hasLeftEmployer());
}

TEST(Spells, FaultyRowsAreReportedWithTheirCountAndLine) {
    StaffTableBuilder roster = SimulatedCompany({.headcount = 200}).exportRoster();
    appendSpell(roster, "2021-03-01", "2023-06-30");
    appendSpell(roster, "2022-07-01", "");
    appendSpell(roster, "2024-07-01", "2024-01-01");
    roster.getCell(roster.rows.size() - 1, "Employee ID") = "X2";
    const study::Study study = roster.makeStudy();
    const EmploymentHistory history = buildEmploymentHistory(study.getTable(), study.schema);
    EXPECT_THAT(findNoticeText(history.notices, "overlapping-spells"),
                HasSubstr("1, such as line " + std::to_string(roster.rows.size())));
    EXPECT_THAT(findNoticeText(history.notices, "exit-before-hire"),
                HasSubstr("1, such as line " + std::to_string(roster.rows.size() + 1)));
    EXPECT_EQ(history.spells.back().hireDate, Date(2021y / 3 / 1));
    EXPECT_FALSE(history.spells.back().exitDate);
    EXPECT_FALSE(history.fault);
}

TEST(Spells, ManyExitsBeforeTheHireStopTheForecast) {
    StaffTableBuilder roster = SimulatedCompany({.headcount = 200}).exportRoster();
    for (std::size_t row = 0; row < roster.rows.size(); row += 2) {
        if (!roster.getCell(row, "Exit date").isEmpty()) {
            std::swap(roster.getCell(row, "Exit date"), roster.getCell(row, "Hire date"));
        }
    }
    const auto plan = planFor(roster);
    ASSERT_FALSE(plan);
    EXPECT_EQ(plan.error().alternative.value().requestedTask, Task::Classification);
}

TEST(Spells, MonthlyRowsGiveTheSpellsOfTheRoster) {
    const SimulatedCompany company({.headcount = 150, .historyYears = 2});
    const EmploymentHistory expected = buildHistory(company.exportRoster());
    const EmploymentHistory actual = buildHistory(company.exportMonthlyRows());
    const auto getDates = [](const EmploymentSpell& spell) {
        return std::pair(spell.hireDate, spell.exitDate);
    };
    EXPECT_TRUE(std::ranges::equal(actual.spells, expected.spells, {}, getDates, getDates));
    EXPECT_EQ(actual.periodMonths, 1);
    EXPECT_EQ(inferWindowStart(actual), Date(2023y / 9 / 30));
}

TEST(Spells, RowForAMonthIsKnownOnceTheMonthHasEnded) {
    StaffTableBuilder rows = SimulatedCompany({.headcount = 150, .historyYears = 2}).exportMonthlyRows();
    for (std::size_t row = 0; row < rows.rows.size(); ++row) {
        rows.getCell(row, "Snapshot date").replace(8, 2, "01");
    }
    const EmploymentHistory history = buildHistory(rows);
    EXPECT_EQ(history.asOfDate, SimulatedCompany::endDate);
    EXPECT_TRUE(history.records.getRowsAsOf(history.employeeIndices.front(), 2023y / 9 / 29).empty());
}

TEST(Spells, EmployeeWhoIsMissingFromLaterPeriodsHasLeft) {
    const SimulatedCompany company({.headcount = 150, .historyYears = 2});
    StaffTableBuilder rows = company.exportMonthlyRows();
    const QString id = company.computeTrueRisks().begin()->first;
    std::erase_if(rows.rows, [&](const QStringList& row) {
        return row.front() == id && row[rows.header.indexOf("Snapshot date")] > "2025-03-31";
    });
    const EmploymentHistory history = buildHistory(rows);
    EXPECT_EQ(countCurrentSpells(history), company.computeTrueRisks().size() - 1);
    EXPECT_EQ(std::ranges::find_if(history.spells, &EmploymentSpell::isExitDateEstimated)->exitDate,
              Date(2025y / 4 / 15));
    EXPECT_THAT(findNoticeText(history.notices, "disappeared"), HasSubstr(": 1,"));
}

TEST(Spells, LeaverWhoIsServingNoticeDoesNotMoveTheAsOfDate) {
    StaffTableBuilder staff = SimulatedCompany({.headcount = 300}).exportStaff();
    staff.getCell(staff.rows.size() - 1, "Status") = "Terminated";
    staff.getCell(staff.rows.size() - 1, "Exit date") = "2025-12-31";
    const EmploymentHistory history = buildHistory(staff);
    EXPECT_EQ(history.asOfDate, SimulatedCompany::endDate);
    EXPECT_EQ(countCurrentSpells(history), 300U);
}

TEST(ObservationWindow, StartsWhereExitsAreSustainedAndIgnoresStrayOnes) {
    StaffTableBuilder roster = SimulatedCompany({.headcount = 400, .historyYears = 3}).exportRoster();
    appendSpell(roster, "2012-01-01", "2014-05-05");
    appendSpell(roster, "2015-01-01", "2019-02-11");
    EXPECT_EQ(inferWindowStart(buildHistory(roster)), Date(2022y / 10 / 1));
}

TEST(ForecastPlan, ShortensTheHorizonAndThenSplitsByEmployee) {
    const StaffTableBuilder roster = SimulatedCompany({.headcount = 600, .historyYears = 2}).exportRoster();
    const auto getPeriod = [&](const QString& firstExitDate) {
        const ForecastPeriod period = planFor(keepExitsFrom(roster, firstExitDate)).value().period;
        return std::pair(period.horizonMonths, period.hasBacktest);
    };
    EXPECT_EQ(getPeriod("2023-10-01"), std::pair(12, true));
    EXPECT_EQ(getPeriod("2024-06-01"), std::pair(6, true));
    EXPECT_EQ(getPeriod("2025-02-01"), std::pair(3, true));
    EXPECT_EQ(getPeriod("2025-05-01"), std::pair(3, false));
}

TEST(ForecastPlan, ProblemNamesTheNearestValidOption) {
    const StaffTableBuilder roster = SimulatedCompany({.headcount = 600, .historyYears = 2}).exportRoster();
    EXPECT_EQ(planFor(keepExitsFrom(roster, "2025-02-01"), 12).error().alternative.value().horizonMonths, 3);

    StaffTableBuilder fewResignations = roster;
    for (std::size_t row = 0; row < roster.rows.size(); ++row) {
        if (row % 30 != 0) {
            fewResignations.getCell(row, "Exit reason").replace("Resignation", "Layoff");
        }
    }
    EXPECT_EQ(planFor(fewResignations).error().alternative.value().scope, ExitScope::AllExits);

    const StaffTableBuilder tiny = SimulatedCompany({.headcount = 20, .historyYears = 2}).exportRoster();
    EXPECT_EQ(planFor(keepExitsFrom(tiny, "2025-01-01")).error().alternative.value().requestedTask,
              Task::Classification);
}

} // namespace
} // namespace attrition::workforce
