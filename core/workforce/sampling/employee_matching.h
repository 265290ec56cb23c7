#pragma once

// Matches the rows of a new table to the employees of a Workforce, so that no model scores an employee from
// its own training set.

#include "core/workforce/sampling/workforce.h"

#include <optional>
#include <span>
#include <vector>

namespace attrition::workforce {

// `columns` holds, for each study column, the new table's column coerced to the same type, or null. Rows
// match by employee ID, else by equality in the columns that both tables have, else by the ID without its
// prefix. Throws a UserError if the IDs are rounded, or match only without a prefix while their rows do not.
std::vector<std::optional<EmployeeId>> matchEmployees(const data::Table& table, const DatasetSchema& schema,
                                                      const Workforce& workforce,
                                                      std::span<const data::Column* const> columns,
                                                      std::size_t rowCount, const TaskContext& context);

} // namespace attrition::workforce
