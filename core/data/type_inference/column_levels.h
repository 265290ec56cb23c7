#pragma once

#include "core/data/type_inference/column_profile.h"

namespace attrition::data {

// Sets the values of a number or date column in `format`, with one level per distinct value.
void buildNumericLevels(Column& column, const ColumnProfile& profile, std::size_t format);

// Assigns one level per distinct normalized text, and sets the type to Text if the cardinality is high.
void buildCategoryLevels(Column& column, const ColumnProfile& profile, const TaskContext& context);

} // namespace attrition::data
