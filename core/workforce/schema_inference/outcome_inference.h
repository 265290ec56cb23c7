#pragma once

#include "core/data/table/table.h"
#include "core/workforce/schema/dataset_schema.h"

#include <optional>

namespace attrition::workforce {

// A column with more distinct values is not a status column.
constexpr std::size_t maxOutcomeLevels = 60;

// Returns nullopt when the outcome is ambiguous; the user must then select it.
std::optional<OutcomeSchema> inferOutcome(const data::Table& table);

// For a user-selected `column`. The result lists no exit values when they cannot be inferred.
OutcomeSchema inferOutcome(const data::Table& table, std::size_t column);

// If `outcome` selects some of its column's exit values, excludes the others: an employee who left for
// another reason is not a current employee.
OutcomeSchema excludeOtherExits(const data::Table& table, OutcomeSchema outcome);

} // namespace attrition::workforce
