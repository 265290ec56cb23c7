#include "core/workforce/employment/observation_window.h"

#include <algorithm>

namespace attrition::workforce {
namespace {

struct ExitExposure {
    double exitCount = 0;
    double employeeMonths = 0;

    [[nodiscard]] double getRate() const { return exitCount > 0 ? exitCount / employeeMonths : 0; }
    // The maximized Poisson log-likelihood, up to a constant.
    [[nodiscard]] double getLogLikelihood() const {
        return exitCount > 0 ? exitCount * std::log(getRate()) : 0;
    }
};

} // namespace

std::vector<MonthlyExits> countMonthlyExits(const EmploymentHistory& history) {
    Date firstDate = history.asOfDate;
    for (const EmploymentSpell& spell : history.spells) {
        firstDate = std::min(firstDate, spell.getStartDate().value_or(firstDate));
    }
    firstDate = getMonthStart(std::max(firstDate, addMonths(history.asOfDate, -40 * 12)));
    const auto getMonthIndex = [&](Date date) {
        return countMonthsBetween(firstDate, std::max(date, firstDate));
    };
    std::vector<MonthlyExits> months(getMonthIndex(history.asOfDate) + 1);
    std::vector<std::int64_t> headcountChanges(months.size() + 1);
    for (const EmploymentSpell& spell : history.spells) {
        const Date endDate = spell.exitDate.value_or(history.asOfDate);
        if (endDate < firstDate) {
            continue;
        }
        ++headcountChanges[getMonthIndex(std::min(endDate, spell.getStartDate().value_or(endDate)))];
        --headcountChanges[getMonthIndex(endDate) + 1];
        months[getMonthIndex(endDate)].exitCount += spell.hasLeftEmployer() ? 1 : 0;
        months[getMonthIndex(endDate)].predictedExitCount += spell.isPredictedExit ? 1 : 0;
    }
    std::int64_t headcount = 0;
    for (std::size_t index = 0; index < months.size(); ++index) {
        headcount += headcountChanges[index];
        months[index].monthStart = addMonths(firstDate, static_cast<int>(index));
        months[index].headcount = static_cast<std::size_t>(headcount);
    }
    return months;
}

// The most likely change point of a Poisson rate, among those whose earlier rate is too low to be real.
Date inferWindowStart(const EmploymentHistory& history) {
    if (!history.snapshotDates.empty()) {
        return history.snapshotDates.front();
    }
    constexpr double maxStrayMonthlyRate = 0.025 / 12;
    constexpr double maxStrayRateRatio = 0.25;
    const std::vector<MonthlyExits> months = countMonthlyExits(history);
    ExitExposure before;
    ExitExposure after;
    for (const MonthlyExits& month : months) {
        after.exitCount += static_cast<double>(month.exitCount);
        after.employeeMonths += static_cast<double>(month.headcount);
    }
    Date windowStart = history.asOfDate;
    double maxLogLikelihood = -std::numeric_limits<double>::infinity();
    for (const MonthlyExits& month : months) {
        const double logLikelihood = before.getLogLikelihood() + after.getLogLikelihood();
        if (month.exitCount > 0 && logLikelihood > maxLogLikelihood &&
            before.getRate() <= std::min(maxStrayMonthlyRate, maxStrayRateRatio * after.getRate())) {
            windowStart = month.monthStart;
            maxLogLikelihood = logLikelihood;
        }
        before.exitCount += static_cast<double>(month.exitCount);
        before.employeeMonths += static_cast<double>(month.headcount);
        after.exitCount -= static_cast<double>(month.exitCount);
        after.employeeMonths -= static_cast<double>(month.headcount);
    }
    return windowStart;
}

} // namespace attrition::workforce
