#include "tests/support/simulated_company.h"

#include "core/text/date_conversion.h"

namespace attrition::test {
namespace {

constexpr double dismissalHazard = 0.002;
constexpr int departmentCount = 4;
constexpr int employeesPerTeam = 25;

QString formatIsoDate(OptionalDate date) {
    return text::toQDate(date).toString(Qt::ISODate);
}

QStringList getSnapshotHeader() {
    return {"Employee ID", "Gender",     "Birth date", "Hire date",   "Department",
            "Team",        "Commute km", "Grade",      "Monthly pay", "Engagement"};
}

// Independent of the export's date, so that every export agrees on a cell.
Random makeCellRandom(Seed seed, int employeeNumber, Date date) {
    return Random(deriveSeed(deriveSeed(seed, static_cast<Seed>(employeeNumber)),
                             static_cast<Seed>(date.time_since_epoch().count())));
}

// The first of the latest May or November.
Date getSurveyDate(Date date) {
    const auto month = static_cast<int>(static_cast<unsigned>(std::chrono::year_month_day(date).month()));
    return addMonths(getMonthStart(date), -((month + 1) % 6));
}

} // namespace

SimulatedCompany::SimulatedCompany(CompanyOptions options) : options_(options) {
    Random random(options.seed);
    const auto teamCount =
        static_cast<std::size_t>(std::max(departmentCount, options.headcount / employeesPerTeam));
    std::vector<std::size_t> current;
    for (int month = -12 * 15; month <= 0; ++month) {
        const Date monthEnd = addMonths(endDate, month);
        const auto drawDay = [&] { return monthEnd - std::chrono::days(random.nextBelow(28)); };
        std::erase_if(current, [&](std::size_t index) {
            Employee& employee = employees_[index];
            const double hazard = computeResignationHazard(employee, monthEnd);
            if (const double draw = random.nextUniform(); draw < hazard + dismissalHazard) {
                employee.exitDate = drawDay();
                employee.hasResigned = draw < hazard;
            }
            return employee.exitDate.has_value();
        });
        // One hire is on the month's last day, so that an export's latest date is its as-of date.
        for (bool isFirstHire = true; isFirstHire || std::cmp_less(current.size(), options.headcount);
             isFirstHire = false) {
            current.push_back(employees_.size());
            employees_.push_back(
                {.number = static_cast<int>(employees_.size()),
                 .birthDate = monthEnd - std::chrono::days(21 * 365 + random.nextBelow(25 * 365)),
                 .hireDate = isFirstHire ? monthEnd : drawDay(),
                 .team = static_cast<int>(random.nextBelow(teamCount)),
                 .commuteKm = 1 + static_cast<int>(random.nextBelow(40)),
                 .logPayOffset = 0.1 * random.nextNormal(),
                 .mood = random.nextNormal()});
        }
    }
}

double SimulatedCompany::computeResignationHazard(const Employee& employee, Date date) const {
    constexpr std::array<double, departmentCount> departmentEffects{0.8, 0.3, -0.3, -0.8};
    const double effect = departmentEffects.at(employee.team % departmentCount) +
                          std::exp(-computeYearsBetween(employee.hireDate, date) / 3) - 0.3 +
                          0.025 * (employee.commuteKm - 20) - 4 * employee.logPayOffset - 0.6 * employee.mood;
    return std::min(0.3, 0.012 * std::exp(options_.signal * effect));
}

std::map<QString, double> SimulatedCompany::computeTrueRisks(Date asOfDate, int monthCount) const {
    std::map<QString, double> risks;
    for (const Employee& employee : employees_) {
        double survival = 1;
        for (int month = 1; month <= monthCount && employee.isEmployedOn(asOfDate); ++month) {
            const double hazard = computeResignationHazard(employee, addMonths(asOfDate, month));
            risks[employee.getId()] += survival * hazard;
            survival *= 1 - hazard - dismissalHazard;
        }
    }
    return risks;
}

// The window starts on one date for every export, so that an earlier export is a truncation of a later one.
bool SimulatedCompany::isExported(const Employee& employee, Date asOfDate) const {
    return employee.hireDate <= asOfDate &&
           (!employee.exitDate || employee.exitDate > addMonths(endDate, -12 * options_.historyYears));
}

QStringList SimulatedCompany::formatPayCells(const Employee& employee, Date date) const {
    const auto getYear = [](Date day) { return static_cast<int>(std::chrono::year_month_day(day).year()); };
    // Promotions happen in January, like the general rise.
    const int grade = std::min(3, employee.number % 2 + (getYear(date) - getYear(employee.hireDate)) / 4);
    const double pay = 50'000 * std::pow(1.25, grade) * std::exp(employee.logPayOffset) *
                       std::pow(1 + options_.yearlyRise, getYear(date) - getYear(endDate));
    return {QStringList{"Junior", "Specialist", "Senior", "Lead"}[grade], QString::number(std::lround(pay))};
}

QString SimulatedCompany::formatEngagement(const Employee& employee, Date date) const {
    const Date surveyDate = getSurveyDate(date);
    Random random = makeCellRandom(options_.seed, employee.number, surveyDate);
    const double answer = std::clamp(6 + 1.5 * employee.mood + 0.8 * random.nextNormal(), 1.0, 10.0);
    return employee.hireDate <= surveyDate ? QString::number(std::lround(answer)) : QString();
}

QStringList SimulatedCompany::formatSnapshotCells(const Employee& employee, Date date) const {
    const QStringList departments{"Support", "Sales", "Operations", "Finance"};
    return QStringList{employee.getId(),
                       employee.number % 3 == 0 ? "Female" : "Male",
                       formatIsoDate(employee.birthDate),
                       formatIsoDate(employee.hireDate),
                       departments[employee.team % departmentCount],
                       QStringLiteral("Team %1").arg(employee.team + 1),
                       QString::number(employee.commuteKm)} +
           formatPayCells(employee, date) + QStringList{formatEngagement(employee, date)};
}

StaffTableBuilder SimulatedCompany::exportStaff(Date asOfDate) const {
    StaffTableBuilder table{getSnapshotHeader() +
                            QStringList{"Leave balance", "Status", "Exit date", "Exit reason"}};
    for (const Employee& employee : employees_) {
        if (!isExported(employee, asOfDate)) {
            continue;
        }
        table.rows.push_back(
            employee.isEmployedOn(asOfDate)
                ? formatSnapshotCells(employee, asOfDate) +
                      QStringList{QString::number(1 + employee.number % 20), "Active", "", ""}
                : formatSnapshotCells(employee, *employee.exitDate) +
                      QStringList{"0", "Terminated", formatIsoDate(employee.exitDate),
                                  employee.hasResigned ? "Resignation" : "Dismissal"});
    }
    return table;
}

StaffTableBuilder SimulatedCompany::exportRoster(Date asOfDate) const {
    StaffTableBuilder table = exportStaff(asOfDate);
    for (const char* name : {"Grade", "Monthly pay", "Engagement", "Leave balance", "Status"}) {
        table.removeColumn(name);
    }
    return table;
}

StaffTableBuilder SimulatedCompany::exportSnapshot(Date date) const {
    StaffTableBuilder table{getSnapshotHeader()};
    for (const Employee& employee : employees_) {
        if (employee.isEmployedOn(date)) {
            table.rows.push_back(formatSnapshotCells(employee, date));
        }
    }
    return table;
}

StaffTableBuilder SimulatedCompany::exportMonthlyRows(Date asOfDate) const {
    StaffTableBuilder table{getSnapshotHeader() + QStringList{"Snapshot date", "Exit date"}};
    for (Date date = addMonths(endDate, -12 * options_.historyYears); date <= asOfDate;
         date = addMonths(date, 1)) {
        for (const Employee& employee : employees_) {
            if (employee.isEmployedOn(date)) {
                table.rows.push_back(formatSnapshotCells(employee, date) +
                                     QStringList{formatIsoDate(date), ""});
            } else if (employee.isEmployedOn(addMonths(date, -1)) && isExported(employee, date)) {
                table.rows.push_back(formatSnapshotCells(employee, *employee.exitDate) +
                                     QStringList{formatIsoDate(date), formatIsoDate(employee.exitDate)});
            }
        }
    }
    return table;
}

StaffTableBuilder SimulatedCompany::exportPayHistory(Date asOfDate) const {
    StaffTableBuilder table{{"Employee ID", "Effective date", "Grade", "Monthly pay"}};
    for (const Employee& employee : employees_) {
        for (Date date = employee.hireDate;
             isExported(employee, asOfDate) && date <= asOfDate && employee.isEmployedOn(date);
             date = (std::chrono::year_month_day(date).year() + std::chrono::years(1)) / 1 / 1) {
            table.rows.push_back(QStringList{employee.getId(), formatIsoDate(date)} +
                                 formatPayCells(employee, date));
        }
    }
    return table;
}

StaffTableBuilder SimulatedCompany::exportPeriodicRows(
    const QStringList& header, Date asOfDate, int stepMonths,
    const std::function<QStringList(const Employee&, Date)>& formatCells) const {
    StaffTableBuilder table{QStringList{"Employee ID"} + header};
    for (Date date = getSurveyDate(addMonths(endDate, -12 * options_.historyYears - 6)); date <= asOfDate;
         date = addMonths(date, stepMonths)) {
        for (const Employee& employee : employees_) {
            if (employee.isEmployedOn(date) && isExported(employee, asOfDate)) {
                table.rows.push_back(QStringList{employee.getId()} + formatCells(employee, date));
            }
        }
    }
    return table;
}

StaffTableBuilder SimulatedCompany::exportSurveyHistory(Date asOfDate) const {
    return exportPeriodicRows({"Survey date", "Engagement"}, asOfDate, 6,
                              [&](const Employee& employee, Date date) {
                                  return QStringList{formatIsoDate(date), formatEngagement(employee, date)};
                              });
}

StaffTableBuilder SimulatedCompany::exportReviewHistory(Date asOfDate) const {
    return exportPeriodicRows(
        {"Review date", "Rating"}, asOfDate, 12, [&](const Employee& employee, Date date) {
            return QStringList{
                formatIsoDate(date),
                QString::number(1 + makeCellRandom(options_.seed + 1, employee.number, date).nextBelow(5))};
        });
}

StaffTableBuilder SimulatedCompany::exportTimeHistory(Date asOfDate) const {
    return exportPeriodicRows(
        {"Month", "Overtime hours"}, asOfDate, 1, [&](const Employee& employee, Date date) {
            const double noise = makeCellRandom(options_.seed + 2, employee.number, date).nextNormal();
            return QStringList{
                formatIsoDate(date).left(7),
                QString::number(std::lround(std::exp(1.5 - 0.3 * employee.mood + 0.6 * noise)))};
        });
}

} // namespace attrition::test
