#pragma once

// A seeded company, simulated month by month with known hazards, and the files that its HR system would
// export on any date. Department, tenure and commute raise the hazard of resigning, and so do low pay and low
// engagement, which only histories reveal.

#include "core/base/date.h"
#include "tests/support/staff_table_builder.h"

#include <map>

namespace attrition::test {

struct CompanyOptions {
    int headcount = 1000;
    int historyYears = 5;    // exports omit earlier leavers and rows
    double signal = 1;       // scales every effect; at 0 everyone has the same hazard
    double yearlyRise = 0.3; // of all pay, each January
    Seed seed = 1;
};

class SimulatedCompany {
public:
    static constexpr Date endDate{std::chrono::year(2025) / 9 / 30};

    explicit SimulatedCompany(CompanyOptions options = {});

    // One row per employee: Employee ID, Gender, Birth date, Hire date, Department, Team, Commute km, Grade,
    // Monthly pay, Engagement, Leave balance, Status, Exit date and Exit reason.
    [[nodiscard]] StaffTableBuilder exportStaff(Date asOfDate = endDate) const;
    // The same without the columns that change over time and without Status.
    [[nodiscard]] StaffTableBuilder exportRoster(Date asOfDate = endDate) const;
    // The current employees with their current values, and no exit columns.
    [[nodiscard]] StaffTableBuilder exportSnapshot(Date date) const;
    // A snapshot for each month's end in one table, with Snapshot date and, on a leaver's last row, Exit
    // date.
    [[nodiscard]] StaffTableBuilder exportMonthlyRows(Date asOfDate = endDate) const;
    // Employee ID, Effective date, Grade and Monthly pay, for each change.
    [[nodiscard]] StaffTableBuilder exportPayHistory(Date asOfDate = endDate) const;
    // Employee ID, Survey date and Engagement, each May and November.
    [[nodiscard]] StaffTableBuilder exportSurveyHistory(Date asOfDate = endDate) const;
    // Employee ID, Review date and Rating, each November. The rating is noise.
    [[nodiscard]] StaffTableBuilder exportReviewHistory(Date asOfDate = endDate) const;
    // Employee ID, Month and Overtime hours, which rise as engagement falls.
    [[nodiscard]] StaffTableBuilder exportTimeHistory(Date asOfDate = endDate) const;

    // By ID, each current employee's true probability of resigning within the next `monthCount` months.
    [[nodiscard]] std::map<QString, double> computeTrueRisks(Date asOfDate = endDate,
                                                             int monthCount = 12) const;

private:
    struct Employee {
        int number = 0;
        Date birthDate;
        Date hireDate;
        OptionalDate exitDate;
        bool hasResigned = false;
        int team = 0;
        int commuteKm = 0;
        double logPayOffset = 0;
        double mood = 0;

        [[nodiscard]] QString getId() const { return QStringLiteral("E%1").arg(10'000 + number); }
        [[nodiscard]] bool isEmployedOn(Date date) const {
            return hireDate <= date && !(exitDate && exitDate <= date);
        }
    };

    [[nodiscard]] double computeResignationHazard(const Employee& employee, Date date) const;
    [[nodiscard]] bool isExported(const Employee& employee, Date asOfDate) const;
    [[nodiscard]] QStringList formatPayCells(const Employee& employee, Date date) const;
    [[nodiscard]] QString formatEngagement(const Employee& employee, Date date) const;
    // A row for each employee every `stepMonths`, from a November before the observation window.
    [[nodiscard]] StaffTableBuilder
    exportPeriodicRows(const QStringList& header, Date asOfDate, int stepMonths,
                       const std::function<QStringList(const Employee&, Date)>& formatCells) const;
    // The cells of exportSnapshot().
    [[nodiscard]] QStringList formatSnapshotCells(const Employee& employee, Date date) const;

    CompanyOptions options_;
    std::vector<Employee> employees_;
};

} // namespace attrition::test
