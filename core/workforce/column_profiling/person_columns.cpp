#include "core/workforce/column_profiling/person_columns.h"

#include "core/text/lexicon/lexicon.h"
#include "core/workforce/lexicon/column_name_patterns.h"

#include <unordered_set>

namespace attrition::workforce {
namespace {

using text::operator""_concept;

bool isNamedAfterPersonRole(const data::Column& column, const ColumnSchema& columnSchema) {
    const TokenizedText name(column.name);
    if (!name.matchesAny("name.person_role"_concept) || name.matchesAny("name.person_role.veto"_concept)) {
        return false;
    }
    if (column.hasNumericValues()) {
        // Otherwise it is a score or a duration: Years with manager.
        return column.getLevelCount() > 2 &&
               (name.matchesAny("name.id"_concept) ||
                (column.getLevelValue(column.getLevelCount() - 1) > 100 &&
                 name.hasOnlyTokens({"name.person_role"_concept, "name.stop_word"_concept})));
    }
    const bool isBoolean = column.getLevelCount() <= 2 &&
                           (TokenizedText(column.getLevelName(0)).matchesAny("value.true"_concept) ||
                            TokenizedText(column.getLevelName(0)).matchesAny("value.false"_concept));
    return !isBoolean && (columnSchema.encoding != ColumnEncoding::Ordinal || columnSchema.isUserDefined);
}

// Such a sequence contains any other code of its magnitude by coincidence.
bool isDenseSequence(const data::Column& column) {
    const std::size_t levelCount = column.getLevelCount();
    return column.hasNumericValues() && levelCount > 0 &&
           column.getLevelValue(levelCount - 1) - column.getLevelValue(0) <
               10 * static_cast<double>(levelCount);
}

// Whether at least half of the column's values occur in one ID or name column, like a foreign key.
bool refersToEmployees(const data::Table& table, const DatasetSchema& schema, const data::Column& column) {
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const data::Column& identifiers = table.columns[index];
        if (!schema.columns[index].isIdentifier || isDenseSequence(identifiers)) {
            continue;
        }
        std::unordered_set<std::string_view> unmatchedValues;
        for (const std::uint32_t rawIndex : column.levelRawIndices) {
            unmatchedValues.insert(column.rawValues[rawIndex]);
        }
        for (const std::uint32_t rawIndex : identifiers.levelRawIndices) {
            unmatchedValues.erase(identifiers.rawValues[rawIndex]);
        }
        if (2 * unmatchedValues.size() <= column.getLevelCount()) {
            return true;
        }
    }
    return false;
}

} // namespace

bool isPersonColumn(const data::Table& table, const DatasetSchema& schema, std::size_t column) {
    const data::Column& tableColumn = table.columns[column];
    const ColumnSchema& columnSchema = schema.columns[column];
    if (tableColumn.getLevelCount() == 0 || tableColumn.type == data::ColumnType::Date ||
        columnSchema.exclusion == ExclusionReason::Outcome) {
        return false;
    }
    if (columnSchema.isIdentifier) {
        return columnSchema.isUsed();
    }
    const bool isCategorical =
        !tableColumn.hasNumericValues() || columnSchema.encoding == ColumnEncoding::OneHot;
    return isNamedAfterPersonRole(tableColumn, columnSchema) ||
           (isCategorical && refersToEmployees(table, schema, tableColumn));
}

} // namespace attrition::workforce
