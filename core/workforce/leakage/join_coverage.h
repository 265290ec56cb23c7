#pragma once

// A joined table that holds only current staff, or only leavers, reveals the outcome through its blanks.

#include "core/workforce/employment/timeline.h"

namespace attrition::workforce {

// Excludes the columns of every such table as target leakage. Requires the schema's task.
void excludeOneSidedJoins(const data::Table& table, DatasetSchema& schema, const Timeline& timeline);

} // namespace attrition::workforce
