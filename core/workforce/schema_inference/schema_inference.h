#pragma once

#include "core/base/task_context.h"
#include "core/data/table/table.h"
#include "core/workforce/schema/dataset_schema.h"
#include "core/workforce/schema_inference/outcome_inference.h"

#include <optional>

namespace attrition::workforce {

// Infers a ColumnSchema for every column. Without `outcome`, target leakage is detected by column name only.
DatasetSchema inferSchema(const data::Table& table, const std::optional<OutcomeSchema>& outcome,
                          const TaskContext& context = {});

// Reruns inference for the outcome, employee ID and as-of date of `schema`, and keeps the user's overrides.
DatasetSchema reinferSchema(const data::Table& table, const DatasetSchema& schema,
                            const TaskContext& context = {});

// Transfers the user's overrides to the columns of `newTable` with the same IDs, infers the other columns,
// and reruns leakage detection on all. The outcome is inferred too if `newTable` lacks its column.
DatasetSchema transferSchema(const data::Table& oldTable, const DatasetSchema& oldSchema,
                             const data::Table& newTable, const TaskContext& context = {});

} // namespace attrition::workforce
