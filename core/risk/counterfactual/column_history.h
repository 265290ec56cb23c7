#pragma once

#include "core/workforce/sampling/table_encoding.h"

namespace attrition::risk {

struct DatedValue {
    Date date;         // from which the value is known
    double number = 0; // NaN unless the column holds numbers
    QString text;
};

// The non-missing values of `column` up to the as-of date, oldest first, for the employee of `tableRow`.
// Empty if the data hold no dated rows for them. The first call indexes the table, so call it in a job.
std::vector<DatedValue> readColumnHistory(const workforce::ForecastSource& source, RowIndex tableRow,
                                          data::ColumnId column, const TaskContext& context = {});

} // namespace attrition::risk
