#pragma once

#include <array>
#include <limits>
#include <optional>
#include <string_view>

namespace attrition::data {

// The parsed value of a date for which isPlaceholderDate() holds.
constexpr double placeholderDate = std::numeric_limits<double>::infinity();

// A two-digit year maps into the 100 years from the pivot year, so no result depends on the current date.
constexpr int defaultPivotYear = 1940;
constexpr int earlyPivotYear = 1920;

// Day numbers, indexed by DateOrder; NaN if the text is invalid in that order.
using ParsedDate = std::array<double, 3>;

// Parses normalized text such as 2021-03-04T09:00, 4.3.21, 4 Mart 2021, March 4th, 2021 or 2021-03. The time
// is discarded, and a year and month give the first day of that month.
std::optional<ParsedDate> parseDate(std::string_view text, int pivotYear = defaultPivotYear);

// Converts an Excel serial, or digits such as 20210304, to a day number. NaN if it is neither.
double convertNumberToDate(double number);

constexpr double unixEpochSerial = 25569; // the Excel serial of 1970-01-01

} // namespace attrition::data
