#include "core/data/import/table_builder.h"

#include "core/data/import/column_conversion.h"
#include "core/data/import/column_names.h"

namespace attrition::data {

Table buildTableFromText(const QStringList& header, const std::vector<QStringList>& rows) {
    ImportResult result;
    const QStringList names = makeUniqueColumnNames(header, result.notices);
    std::vector<RawColumn> columns;
    for (qsizetype index = 0; index < names.size(); ++index) {
        RawColumnBuilder builder;
        for (const QStringList& row : rows) {
            builder.addCell(row.value(index).toStdString());
        }
        columns.push_back(builder.takeColumn());
        columns.back().column.name = names[index];
    }
    convertColumns(std::move(columns), makeRowIndices(rows.size()), result, {});
    return {result.table->columns};
}

} // namespace attrition::data
