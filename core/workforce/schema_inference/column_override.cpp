#include "core/workforce/schema_inference/column_override.h"

#include "core/base/error.h"
#include "core/workforce/column_profiling/column_classification.h"
#include "core/workforce/column_profiling/personal_identifiers.h"
#include "core/workforce/lexicon/ordinal_scales.h"
#include "core/workforce/schema/name_index.h"

namespace attrition::workforce {
namespace {

// Returns `levelOrder` in the column's own level names. Levels that the column lacks are kept for later
// files.
QStringList validateLevelOrder(const data::Column& column, QStringList levelOrder) {
    const NameIndex index(levelOrder);
    for (qsizetype position = 0; position < levelOrder.size(); ++position) {
        if (index.findIndex(levelOrder[position]) != static_cast<std::size_t>(position)) {
            throw UserError(Message("Profile", "The order of “%1” holds “%2” twice.")
                                .arg(column.name)
                                .arg(levelOrder[position]));
        }
    }
    QStringList missingLevels;
    for (std::size_t level = 0; level < column.getLevelCount(); ++level) {
        if (const auto position = index.findIndex(column, level)) {
            levelOrder[static_cast<qsizetype>(*position)] = column.getLevelName(level);
        } else {
            missingLevels.push_back(column.getLevelName(level));
        }
    }
    if (!missingLevels.isEmpty()) {
        throw UserError(Message("Profile", "The order of “%1” has no place for: %2.")
                            .arg(column.name)
                            .arg(toMessageList(missingLevels)));
    }
    return levelOrder;
}

} // namespace

Message validateEncoding(const data::Table& table, const DatasetSchema& schema, std::size_t column,
                         ColumnEncoding encoding) {
    constexpr std::size_t maxRankedLevels = 1000;
    const data::Column& tableColumn = table.columns.at(column);
    Message error;
    if (encoding == ColumnEncoding::Ignore) {
        return error;
    }
    if (schema.outcome && schema.outcome->columnId == table.columns[column].id) {
        error = Message("Profile", "“%1” is the outcome, so the models cannot learn from it.");
    } else if (encoding != ColumnEncoding::Id && schema.columns[column].isIdentifier &&
               isPersonalIdentifier(tableColumn)) {
        error = Message("Profile", "“%1” holds personal data, so it can only be the ID or be left out.");
    } else if (tableColumn.getLevelCount() == 0) {
        error = Message("Profile", "“%1” is empty, so it can only be left out.");
    } else if (encoding != ColumnEncoding::Id &&
               schema.columns[column].semanticType == SemanticType::RecordDate) {
        error =
            Message("Profile", "“%1” is the record date, which orders a person’s rows and never predicts.");
    } else if (encoding == ColumnEncoding::Number && tableColumn.type != data::ColumnType::Number) {
        error = Message("Profile", "“%1” does not hold numbers.");
    } else if (encoding == ColumnEncoding::Date && tableColumn.type != data::ColumnType::Date) {
        error = Message("Profile", "“%1” does not hold dates.");
    } else if ((encoding == ColumnEncoding::OneHot && tableColumn.getLevelCount() > maxCategoryLevels) ||
               ((encoding == ColumnEncoding::Label || encoding == ColumnEncoding::Ordinal) &&
                tableColumn.getLevelCount() > maxRankedLevels)) {
        error = Message("Profile", "“%1” has too many different values to be treated as categories.");
    }
    return error.empty() ? error : error.arg(tableColumn.name);
}

void assignColumnEncoding(const data::Table& table, DatasetSchema& schema, std::size_t column,
                          ColumnEncoding encoding, const QStringList& levelOrder, bool allowSensitive) {
    if (Message error = validateEncoding(table, schema, column, encoding); !error.empty()) {
        throw UserError(std::move(error));
    }
    ColumnSchema& columnSchema = schema.columns[column];
    if (columnSchema.exclusion == ExclusionReason::Outcome) {
        return;
    }
    const data::Column& tableColumn = table.columns[column];
    if (encoding != ColumnEncoding::Ordinal) {
        columnSchema.levelOrder.clear();
    } else if (!levelOrder.isEmpty()) {
        columnSchema.levelOrder = validateLevelOrder(tableColumn, levelOrder);
    } else if (columnSchema.levelOrder.isEmpty()) {
        columnSchema.levelOrder = inferLevelOrder(tableColumn);
    }
    columnSchema.isUserDefined = true;
    if (encoding == ColumnEncoding::Ignore && columnSchema.encoding == ColumnEncoding::Ignore) {
        return; // the inferred exclusion reason is more informative than a user override
    }
    columnSchema.encoding = encoding;
    columnSchema.reason = Message("Profile", "You chose this.");
    if (encoding == ColumnEncoding::Id || encoding == ColumnEncoding::Ignore) {
        columnSchema.exclusion =
            encoding == ColumnEncoding::Id ? ExclusionReason::Id : ExclusionReason::UserChoice;
    } else {
        columnSchema.exclusion =
            columnSchema.isSensitive && !allowSensitive ? ExclusionReason::Sensitive : ExclusionReason::None;
    }
    if (columnSchema.isUsed() && columnSchema.leakageStatus == LeakageStatus::Confirmed) {
        columnSchema.reason = Message("Profile", "You chose to use it, though it gives the answer away.");
    }
}

} // namespace attrition::workforce
