#pragma once

#include "core/workforce/employment/timeline.h"

namespace attrition::workforce {

// A column with more distinct values is not a reason column.
constexpr std::size_t maxReasonCount = 2000;

// Sets the reason column, its reasons and the default scope in `schema.forecast`, and keeps the user's
// overrides.
void inferExitReasons(const data::Table& table, DatasetSchema& schema, const Timeline& timeline);

} // namespace attrition::workforce
