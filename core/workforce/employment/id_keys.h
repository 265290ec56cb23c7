#pragma once

// The rule for when two cells are the same ID, within a table and across tables.

#include "core/data/table/table.h"

#include <optional>
#include <vector>

namespace attrition::workforce {

// Two cells are the same ID if their keys are equal and not empty. The key ignores letter case, whitespace,
// leading zeros and number formatting: "007", "7" and "7.0" are one ID. It is empty for a missing or rounded
// ID.
QString makeIdKey(const data::Column& column, std::size_t row);

// The exponent of the first ID that a spreadsheet rounded, as in 4.10220E+11; nullopt if there is none.
std::optional<int> findRoundedIdExponent(const data::Column& column);

// An index for each row, from 0, that is equal for rows with the same ID. A row without an ID has its own.
std::vector<std::uint32_t> assignIdIndices(const data::Table& table, std::optional<data::ColumnId> idColumn);

} // namespace attrition::workforce
