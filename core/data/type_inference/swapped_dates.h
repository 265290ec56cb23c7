#pragma once

// Excel opens a day-first CSV file in a month-first locale, or the reverse, by converting each date whose day
// is at most 12 with its day and month swapped, and leaving the others as text.

#include "core/data/type_inference/column_profile.h"
#include "core/data/type_inference/raw_column.h"

#include <span>

namespace attrition::data {

// If chance does not explain that pattern in some column, restores the dates of every column that has it, and
// sets ColumnProfile::swappedDateCount. Both spans have one entry per column.
void restoreSwappedDates(std::span<const RawColumn> rawColumns, std::span<ColumnProfile> profiles);

} // namespace attrition::data
