#pragma once

#include "core/data/table/table.h"
#include "core/workforce/schema/dataset_schema.h"

namespace attrition::workforce {

// Whether a column that can appear in a summary has people as its values: it is named after a role such as
// manager or recruiter, or its values are the names or IDs of employees. The table's own ID and name columns
// count only if they are features.
bool isPersonColumn(const data::Table& table, const DatasetSchema& schema, std::size_t column);

} // namespace attrition::workforce
