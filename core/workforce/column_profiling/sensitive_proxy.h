#pragma once

#include "core/data/table/column.h"

namespace attrition::workforce {

// Whether `column` is a recoding of `sensitiveColumn` in `rows`. Rows with an undisclosed sensitive value do
// not count: a column that is withheld for the same employees reveals nothing about the value.
bool isSensitiveProxy(const data::Column& column, const data::Column& sensitiveColumn, RowSpan rows);

} // namespace attrition::workforce
