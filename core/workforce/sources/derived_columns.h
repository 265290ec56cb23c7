#pragma once

// Columns that state what a set of tables only implies: a table's date, and who has left.

#include "core/base/task_context.h"
#include "core/data/table/table.h"

namespace attrition::workforce {

// In the language of the table's own header, so that they do not depend on the window's language.
struct DerivedNames {
    QString snapshotDate;
    QString status;
    QString active;
    QString left;
    QString exitDate;

    explicit DerivedNames(const data::Table& table);
};

// If `table` has a row per employee per period and does not say who left, returns a column with an exit date
// in the last row of each employee who is missing from all later periods.
std::optional<data::Column> deriveExitDates(const data::Table& table, const TaskContext& context);

} // namespace attrition::workforce
