#pragma once

// The one date type. QDate appears only where Qt displays or edits a date.

#include <chrono>
#include <cmath>
#include <limits>
#include <optional>

namespace attrition {

using Date = std::chrono::sys_days;
using OptionalDate = std::optional<Date>;

constexpr double daysPerYear = 365.25;

// Exports write 1900-01-01, 2099-12-31 or 9999-12-31 for "no date".
constexpr bool isPlaceholderDate(Date date) {
    using namespace std::chrono_literals;
    return date < Date(1901y / 1 / 1) || date >= Date(2099y / 1 / 1);
}

constexpr double computeYearsBetween(Date start, Date end) {
    return static_cast<double>((end - start).count()) / daysPerYear;
}

constexpr Date getMonthStart(Date date) {
    return date - (std::chrono::year_month_day(date).day() - std::chrono::day(1));
}

// The difference between the calendar months, whatever the days.
constexpr int countMonthsBetween(Date start, Date end) {
    const std::chrono::year_month_day first(start);
    const std::chrono::year_month_day last(end);
    return static_cast<int>((last.year() / last.month() - first.year() / first.month()).count());
}

// The last day of a month, and a day that the other month lacks, become that month's last day.
constexpr Date addMonths(Date date, int monthCount) {
    const std::chrono::year_month_day start(date);
    const std::chrono::year_month month = start.year() / start.month() + std::chrono::months(monthCount);
    const bool isMonthEnd = date == Date(start.year() / start.month() / std::chrono::last);
    return isMonthEnd || !(month / start.day()).ok() ? Date(month / std::chrono::last)
                                                     : Date(month / start.day());
}

// Numeric arrays hold a date as its day number: days since 1970-01-01, or NaN for no date.
constexpr double toDayNumber(OptionalDate date) {
    return date ? static_cast<double>(date->time_since_epoch().count())
                : std::numeric_limits<double>::quiet_NaN();
}

// Returns nullopt for NaN and for a number outside the range of std::chrono::year.
inline OptionalDate fromDayNumber(double dayNumber) {
    constexpr double maxDayNumber = 10'000'000;
    if (!(std::abs(dayNumber) <= maxDayNumber)) {
        return std::nullopt;
    }
    return Date(std::chrono::days(static_cast<int>(std::floor(dayNumber))));
}

} // namespace attrition
