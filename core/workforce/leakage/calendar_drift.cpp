#include "core/workforce/leakage/calendar_drift.h"

#include "core/ml/metrics/correlation.h"
#include "core/workforce/column_profiling/association.h"
#include "core/workforce/employment/dates.h"
#include "core/workforce/leakage/univariate_auc.h"

namespace attrition::workforce {
namespace {

// A static column predicts the exit year a little, as sites open and hiring changes.
constexpr double minDriftAuc = 0.68;
constexpr double minDriftZScore = 4;

bool predictsExitTime(std::span<const double> values, std::span<const Label> labels, bool isOrdered) {
    const auto positiveCount = static_cast<double>(std::ranges::count(labels, Label{1}));
    const double negativeCount = static_cast<double>(labels.size()) - positiveCount;
    if (std::min(positiveCount, negativeCount) < 10) {
        return false;
    }
    const double nullError =
        std::sqrt((positiveCount + negativeCount) / (12 * positiveCount * negativeCount));
    return computeUnivariateAuc(values, labels, isOrdered) >=
           std::max(minDriftAuc, 0.5 + minDriftZScore * nullError);
}

} // namespace

CalendarDriftDetector::CalendarDriftDetector(const EmploymentHistory& history) {
    RowIndices indices = makeRowIndices(history.spells.size());
    // Only the most frequent type of exit, because a layoff in one unit also ties a column to a year.
    const ExitType exitType = std::ranges::max(allExitTypes, {}, [&](ExitType type) {
        return std::ranges::count_if(history.spells, [&](const EmploymentSpell& spell) {
            return spell.hasLeftEmployer() && spell.exitType == type;
        });
    });
    std::erase_if(indices, [&](RowIndex index) {
        return !history.spells[index].hasLeftEmployer() || history.spells[index].exitType != exitType;
    });
    leavers_ = gatherRows(history.spells, sampleEvenly(indices, 5000));
    std::ranges::stable_sort(leavers_, {}, &EmploymentSpell::exitDate);
    for (const EmploymentSpell& spell : history.spells) {
        if (spell.hireDate && !spell.exitDate) {
            currentTenures_.emplace_back(spell.tableRow,
                                         computeYearsBetween(*spell.hireDate, history.asOfDate));
        }
    }
}

std::vector<double> CalendarDriftDetector::readLeaverNumbers(const data::Column& column) const {
    std::vector<std::pair<double, double>> tenureSums(column.hasNumericValues() ? 0 : column.getLevelCount());
    for (const auto& [row, tenure] : currentTenures_) {
        if (!column.hasNumericValues() && !column.isMissing(row)) {
            tenureSums[column.getLevel(row)].first += tenure;
            ++tenureSums[column.getLevel(row)].second;
        }
    }
    std::vector<double> values(leavers_.size(), unknownValue);
    for (const auto [value, leaver] : std::views::zip(values, leavers_)) {
        if (const std::int32_t level = column.getLevel(leaver.tableRow); level != data::noLevel) {
            value = column.hasNumericValues() ? column.getValue(leaver.tableRow)
                                              : tenureSums[level].first / tenureSums[level].second;
        }
    }
    return values;
}

// Among leavers who were hired together, a tenure under any name, or a band of it, is higher for later exits.
bool CalendarDriftDetector::growsWithTenure(const data::Column& column) const {
    constexpr double minPartialCorrelation = 0.25;
    std::vector<double> values;
    std::vector<double> hireDays;
    std::vector<double> exitDays;
    for (const auto [value, leaver] : std::views::zip(readLeaverNumbers(column), leavers_)) {
        if (leaver.hireDate && !std::isnan(value)) {
            values.push_back(value);
            hireDays.push_back(toDayNumber(leaver.hireDate));
            exitDays.push_back(toDayNumber(leaver.exitDate));
        }
    }
    const double withExit = ml::computePearsonCorrelation(values, exitDays);
    const double withHire = ml::computePearsonCorrelation(values, hireDays);
    const double betweenDates = ml::computePearsonCorrelation(hireDays, exitDays);
    const double partialCorrelation =
        (withExit - withHire * betweenDates) /
        std::sqrt((1 - withHire * withHire) * (1 - betweenDates * betweenDates));
    return partialCorrelation >=
           std::max(minPartialCorrelation, minDriftZScore / std::sqrt(static_cast<double>(values.size())));
}

bool CalendarDriftDetector::hasDrifted(const data::Column& column) const {
    std::vector<double> values;
    std::vector<Label> isLateExit;
    std::vector<Label> isLateInYear;
    for (const EmploymentSpell& leaver : leavers_) {
        values.push_back(column.isMissing(leaver.tableRow) ? unknownValue : column.getLevel(leaver.tableRow));
        isLateExit.push_back(leaver.exitDate >= leavers_[leavers_.size() / 2].exitDate ? 1 : 0);
        isLateInYear.push_back(std::chrono::year_month_day(*leaver.exitDate).month() > std::chrono::June ? 1
                                                                                                         : 0);
    }
    // A seasonal department predicts the month too, so only numbers are tested for it.
    return growsWithTenure(column) || predictsExitTime(values, isLateExit, column.hasNumericValues()) ||
           (column.hasNumericValues() && predictsExitTime(values, isLateInYear, true));
}

// Age minus tenure at exit is the age at hire, plus the years since the exit if the age has kept counting.
bool CalendarDriftDetector::isAgeFrozenAtExit(const data::Column& column) const {
    std::vector<std::pair<double, double>> points;
    for (const EmploymentSpell& leaver : leavers_) {
        if (leaver.hireDate && !column.isMissing(leaver.tableRow)) {
            points.emplace_back(computeYearsBetween(*leaver.exitDate, *leavers_.back().exitDate),
                                column.getValue(leaver.tableRow) -
                                    computeYearsBetween(*leaver.hireDate, *leaver.exitDate));
        }
    }
    double meanYears = 0;
    for (const auto& [years, age] : points) {
        meanYears += years / static_cast<double>(points.size());
    }
    double covariance = 0;
    double variance = 0;
    for (const auto& [years, age] : points) {
        covariance += (years - meanYears) * age;
        variance += (years - meanYears) * (years - meanYears);
    }
    return covariance <= variance / 2;
}

} // namespace attrition::workforce
