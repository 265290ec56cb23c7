#pragma once

// Decides between forecast and classification, and which columns a forecast may use: only those whose value
// at a past date is known.

#include "core/data/table/table.h"
#include "core/workforce/schema/dataset_schema.h"

namespace attrition::workforce {

// Sets the task. For a forecast, also infers the exit reasons, proposes each column's TemporalKind from its
// name and from evidence, and excludes the columns that are unknown at past dates. Requires leakage statuses.
void inferTemporalSchema(const data::Table& table, DatasetSchema& schema);

// What a table lacks if its schema allows no forecast.
Message describeMissingDates();

// Includes or excludes `column` as the user's `kind` requires.
void applyTemporalKind(const data::Table& table, DatasetSchema& schema, std::size_t column,
                       TemporalKind kind);

} // namespace attrition::workforce
