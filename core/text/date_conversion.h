#pragma once

#include "core/base/date.h"

#include <QDate>

namespace attrition::text {

inline constexpr qint64 epochJulianDay = 2'440'588;

// Returns an invalid QDate for nullopt.
constexpr QDate toQDate(OptionalDate date) {
    return date ? QDate::fromJulianDay(epochJulianDay + date->time_since_epoch().count()) : QDate();
}

// `date` must be valid.
constexpr Date fromQDate(QDate date) {
    return Date(std::chrono::days(date.toJulianDay() - epochJulianDay));
}

} // namespace attrition::text
