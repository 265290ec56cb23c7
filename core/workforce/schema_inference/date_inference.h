#pragma once

// Selects the hire, birth and exit date among a table's date columns.

#include "core/data/table/table.h"
#include "core/workforce/schema/dataset_schema.h"

namespace attrition::workforce {

// Keeps one of the columns named as a hire date and one of those named as a birth date; excludes the others.
void excludeExtraDateColumns(const data::Table& table, DatasetSchema& schema);

// Infers the exit date column even if its name is not in the lexicon: it is the date column that is present
// for leavers and missing for stayers.
void inferExitDateColumn(const data::Table& table, DatasetSchema& schema);

// If no name denotes a hire date, infers it as the earliest date that everyone has and that precedes each
// exit by a plausible tenure.
void inferHireDateColumn(const data::Table& table, DatasetSchema& schema);

} // namespace attrition::workforce
