#pragma once

#include "core/data/table/table.h"
#include "core/workforce/schema/dataset_schema.h"

namespace attrition::workforce {

// Regenerates the notices on target leakage, sensitive columns, age and units. Other notices are kept.
void updateSchemaNotices(const data::Table& table, DatasetSchema& schema);

} // namespace attrition::workforce
