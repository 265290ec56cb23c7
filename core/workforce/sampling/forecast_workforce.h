#pragma once

#include "core/workforce/sampling/workforce.h"

namespace attrition::workforce {

// Samples the employees of `records`, the workforce of the table's own rows, at landmark dates. Throws a
// UserError with the description of a ForecastProblem.
Workforce buildForecastWorkforce(const data::Table& table, const DatasetSchema& schema, Workforce records,
                                 const TaskContext& context);

} // namespace attrition::workforce
