#pragma once

// Joins further tables to the employees. A join adds columns, and never adds or removes a row.

#include "core/workforce/sources/employee_table.h"

namespace attrition::workforce {

// Joins the concatenation of `group` as exits, attributes, a history or a look-up, and reports which; or
// reports why it cannot be joined.
void joinSources(EmployeeTable& employees, const SourceGroup& group);

} // namespace attrition::workforce
