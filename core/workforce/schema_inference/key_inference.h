#pragma once

#include "core/data/table/table.h"
#include "core/workforce/schema/dataset_schema.h"

#include <optional>

namespace attrition::workforce {

// The column that identifies employees. Never a row counter: in the next export it denotes other employees.
std::optional<std::size_t> inferEmployeeIdColumn(const data::Table& table, const DatasetSchema& schema);

// Infers the record date column and excludes it, with every column that only encodes the period. They leak
// the label: a leaver's last period is earlier than that of every stayer.
void inferPeriodColumns(const data::Table& table, DatasetSchema& schema);

} // namespace attrition::workforce
