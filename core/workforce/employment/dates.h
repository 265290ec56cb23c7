#pragma once

#include "core/data/table/column.h"

#include <limits>
#include <vector>

namespace attrition::workforce {

constexpr double unknownValue = std::numeric_limits<double>::quiet_NaN();

// The last day of a period such as 2021, 202103 or 2021-Q1.
OptionalDate parsePeriodEnd(const QString& text);

// The date of each row of a record date column. A period maps to its last day.
std::vector<OptionalDate> parseRecordDates(const data::Column& column);

// The date of each row of an exit date column. A sentinel for "no exit" is nullopt: the Unix epoch, or a
// frequent date that lies years from all others.
std::vector<OptionalDate> readExitDates(const data::Column& column);

// The maximum of `dates`, ignoring a few outliers that lie years after all other values: a mistyped year must
// not increase the tenure of every current employee.
OptionalDate findLatestDate(std::vector<OptionalDate> dates);

} // namespace attrition::workforce
