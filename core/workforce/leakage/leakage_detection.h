#pragma once

// Detects target leakage: columns whose values result from the outcome. Uses each employee's latest row.
// `timeline` must not be truncated at an as-of date: a later exit has changed the row too.

#include "core/base/task_context.h"
#include "core/workforce/employment/timeline.h"

namespace attrition::workforce {

// Tests each column's name and, if `schema` has an outcome, its univariate AUC and its missingness.
void detectTargetLeakage(const data::Table& table, DatasetSchema& schema, const Timeline& timeline,
                         const TaskContext& context);

// Excludes a hire or birth date when another column holds the same duration. The derived duration ends at the
// exit date, while the other column often runs to the export date, so their difference leaks the label.
// A column named as a tenure that is unrelated to the hire date is someone else's, and loses its semantic
// type.
void excludeRedundantDates(const data::Table& table, DatasetSchema& schema, const Timeline& timeline);

} // namespace attrition::workforce
