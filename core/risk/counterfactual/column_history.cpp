#include "core/risk/counterfactual/column_history.h"

#include "core/workforce/sampling/history_features.h"

#include <cmath>

namespace attrition::risk {

std::vector<DatedValue> readColumnHistory(const workforce::ForecastSource& source, RowIndex tableRow,
                                          data::ColumnId column, const TaskContext& context) {
    const auto history = source.history.getOrBuild(
        [&] { return workforce::buildEmploymentHistory(*source.table, source.schema); }, context);
    const data::ColumnHistory columnHistory =
        workforce::getColumnHistory(*source.table, *history, source.table->getIndex(column));
    const data::Column& cells = *columnHistory.values;
    std::vector<DatedValue> values;
    for (const auto& [date, row] : columnHistory.getRowsAsOf(tableRow, source.asOfDate)) {
        if (!cells.isMissing(row)) {
            values.push_back({date,
                              cells.type == data::ColumnType::Number ? cells.getValue(row) : std::nan(""),
                              cells.getLevelName(cells.getLevel(row))});
        }
    }
    return values;
}

} // namespace attrition::risk
