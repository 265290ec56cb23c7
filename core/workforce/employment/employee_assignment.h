#pragma once

// Assigns rows to employees. Rows that share an ID are one employee only if a record date separates them or
// their static columns agree: exports contain placeholder IDs, and numbers that two companies both use.

#include "core/workforce/employment/timeline.h"

namespace attrition::workforce {

// Sets `timeline.employeeIndices` and `timeline.sharedIdRowCount`, given its labels and exit dates.
void assignEmployees(const data::Table& table, const DatasetSchema& schema, Timeline& timeline);

// The rows whose ID belongs to more than one employee.
RowIndices findRowsWithSharedIds(std::span<const std::uint32_t> idIndices,
                                 std::span<const std::uint32_t> employeeIndices);

} // namespace attrition::workforce
