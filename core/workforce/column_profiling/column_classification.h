#pragma once

// Classifies a single column from its name and values, independently of the other columns.

#include "core/data/table/column.h"
#include "core/workforce/schema/dataset_schema.h"

namespace attrition::workforce {

// Level codes are 16 bits wide, and far fewer levels than that are learnable.
constexpr std::size_t maxCategoryLevels = 20'000;

// The evidence that a column identifies employees, in ascending strength.
enum class IdKind : std::uint8_t { None, RowCounter, ByValues, GenericName, EmployeeId };

bool isIntegerColumn(const data::Column& column);

IdKind inferIdKind(const data::Column& column);

// The encoding for the column's values, with its level order and reason, ignoring any exclusion.
ColumnSchema inferDefaultEncoding(const data::Column& column);

// The default encoding, semantic type and sensitivity. Excludes a column that is empty, constant, an ID, a
// name, free text, or a date other than a hire or birth date.
ColumnSchema classifyColumn(const data::Column& column);

// Removes `column` from the features.
void excludeColumn(ColumnSchema& column, ExclusionReason exclusion, Message reason);

} // namespace attrition::workforce
