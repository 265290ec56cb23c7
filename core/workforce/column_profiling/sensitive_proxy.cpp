#include "core/workforce/column_profiling/sensitive_proxy.h"

#include "core/text/lexicon/lexicon.h"
#include "core/workforce/column_profiling/association.h"
#include "core/workforce/schema/name_index.h"

namespace attrition::workforce {

using text::operator""_concept;

bool isSensitiveProxy(const data::Column& column, const data::Column& sensitiveColumn, RowSpan rows) {
    if (column.getLevelCount() > sensitiveColumn.getLevelCount() + 1) {
        return false;
    }
    QStringList levelNames;
    levelNames.reserve(static_cast<qsizetype>(column.getLevelCount()));
    for (std::size_t level = 0; level < column.getLevelCount(); ++level) {
        levelNames.push_back(column.getLevelName(level));
    }
    const NameIndex columnLevels(levelNames);
    const std::vector<std::size_t> rowCounts = countRowsPerLevel(sensitiveColumn);
    std::vector<bool> isUndisclosed(rowCounts.size());
    for (std::size_t level = 0; level < rowCounts.size(); ++level) {
        // In any language, a rare text that both columns contain is a placeholder.
        isUndisclosed[level] =
            text::TokenizedText(sensitiveColumn.getLevelName(level))
                .matchesAny("value.undisclosed"_concept) ||
            (!sensitiveColumn.hasNumericValues() && rowCounts.size() > 2 &&
             rowCounts[level] * 10 < column.getRowCount() && columnLevels.findIndex(sensitiveColumn, level));
    }
    RowIndices disclosedRows(std::from_range, rows);
    std::erase_if(disclosedRows, [&](RowIndex row) {
        // A flag that is either set or blank discloses its value by the blank too.
        return sensitiveColumn.isMissing(row) ? rowCounts.size() > 1
                                              : isUndisclosed[sensitiveColumn.getLevel(row)];
    });
    return computeGoodmanKruskalLambda(sensitiveColumn, column, disclosedRows) >= 0.95;
}

} // namespace attrition::workforce
