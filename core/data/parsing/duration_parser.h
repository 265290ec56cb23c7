#pragma once

#include "core/base/date.h"

#include <QString>

#include <optional>
#include <string_view>

namespace attrition::data {

constexpr double daysPerMonth = daysPerYear / 12;

struct ParsedDuration {
    double days = 0;
    double largestUnitDays = 0;
    bool isAmbiguous = false; // one component with a one-letter unit: 3A and 5m need not be durations
};

// Parses normalized text such as "2 years, 10 months", "3 yıl 2 ay", "2,5 Jahre" or "5y 3m".
std::optional<ParsedDuration> parseDuration(std::string_view text);

// The length in days of the first unit that `text` names with more than one letter.
std::optional<double> findDurationUnit(const QString& text);

} // namespace attrition::data
