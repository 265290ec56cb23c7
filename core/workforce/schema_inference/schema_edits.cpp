#include "core/workforce/schema_inference/schema_edits.h"

#include "core/workforce/column_profiling/column_classification.h"
#include "core/workforce/column_profiling/column_summary.h"
#include "core/workforce/column_profiling/personal_identifiers.h"
#include "core/workforce/lexicon/column_name_patterns.h"
#include "core/workforce/schema/name_index.h"
#include "core/workforce/schema_inference/column_override.h"
#include "core/workforce/schema_inference/schema_inference.h"
#include "core/workforce/schema_inference/schema_notices.h"
#include "core/workforce/schema_inference/temporal_inference.h"

#include <algorithm>

namespace attrition::workforce {
namespace {

DatasetSchema finalizeSchemaEdit(const data::Table& table, DatasetSchema schema) {
    updateSchemaNotices(table, schema);
    return schema;
}

bool isFeatureEncoding(ColumnEncoding encoding) {
    return encoding != ColumnEncoding::Id && encoding != ColumnEncoding::Ignore;
}

void assignDefaultEncoding(const data::Table& table, DatasetSchema& schema, std::size_t column,
                           bool allowSensitive) {
    const ColumnEncoding encoding = schema.columns[column].encoding;
    assignColumnEncoding(table, schema, column,
                         isFeatureEncoding(encoding) ? encoding
                                                     : inferDefaultEncoding(table.columns[column]).encoding,
                         {}, allowSensitive);
}

// A manager ID or department ID must not merge several employees into one.
bool shouldBecomeEmployeeId(const data::Table& table, const DatasetSchema& schema, std::size_t column) {
    // A personal identifier is left out anyway, so marking it as an ID can have no other purpose.
    if (!schema.employeeIdColumn || isPersonalIdentifier(table.columns[column])) {
        return !schema.isEmployeeIdUserDefined;
    }
    return *schema.employeeIdColumn != table.columns[column].id && !schema.isEmployeeIdUserDefined &&
           inferIdKind(table.getColumn(*schema.employeeIdColumn)) != IdKind::EmployeeId &&
           !names::matchesOtherEntityName(TokenizedText(table.columns[column].name));
}

} // namespace

std::size_t requireColumnIndex(const data::Table& table, const QString& name) {
    if (const auto column = table.findColumn(name)) {
        return *column;
    }
    throw UserError(Message("Profile", "The table has no column named “%1”.").arg(name));
}

OutcomeSchema makeOutcomeSchema(const data::Table& table, const QString& columnName,
                                const QStringList& exitValues) {
    const std::size_t index = requireColumnIndex(table, columnName);
    const data::Column& column = table.columns[index];
    const auto listSampleValues = [&] { return toMessageList(getSampleValues(column, 10)); };
    if (exitValues.isEmpty()) {
        OutcomeSchema outcome = inferOutcome(table, index);
        if (!outcome.isComplete()) {
            throw UserError(
                Message("Profile", "Say which values of “%1” mean that a person left. It holds: %2.")
                    .arg(column.name)
                    .arg(listSampleValues()));
        }
        return outcome;
    }
    OutcomeSchema outcome{column.id};
    outcome.reason = Message("Profile", "You chose this.");
    const NameIndex exitValueIndex(exitValues);
    std::vector<bool> isFound(exitValues.size());
    for (std::size_t level = 0; level < column.getLevelCount(); ++level) {
        if (const auto position = exitValueIndex.findIndex(column, level)) {
            isFound[*position] = true;
            outcome.exitValues.push_back(column.getLevelName(level));
        }
    }
    for (const QString& value : exitValues) {
        if (!isFound[*exitValueIndex.findIndex(value)]) {
            throw UserError(Message("Profile", "“%1” has no value “%2”. It holds: %3.")
                                .arg(column.name)
                                .arg(value)
                                .arg(listSampleValues()));
        }
    }
    if (static_cast<std::size_t>(outcome.exitValues.size()) == column.getLevelCount()) {
        outcome.missingValueLabel = OutcomeLabel::Stayed;
    }
    return excludeOtherExits(table, std::move(outcome));
}

OutcomeSchema makeOutcomeWithMode(const data::Table& table, std::size_t column, bool isExitDate) {
    if (const OutcomeSchema inferred = inferOutcome(table, column); inferred.isExitDate == isExitDate) {
        return inferred;
    }
    return {.columnId = table.columns[column].id,
            .isExitDate = isExitDate,
            .reason = Message("Profile", "You chose this.")};
}

OutcomeSchema relabelOutcomeValue(OutcomeSchema outcome, const QString& value, OutcomeLabel label) {
    outcome.reason = Message("Profile", "You marked its values yourself.");
    if (value.isEmpty()) {
        outcome.missingValueLabel = label;
        return outcome;
    }
    const NameIndex valueIndex({value});
    const auto matchesValue = [&](const QString& name) { return valueIndex.findIndex(name).has_value(); };
    outcome.exitValues.removeIf(matchesValue);
    outcome.excludedValues.removeIf(matchesValue);
    if (label != OutcomeLabel::Stayed) {
        (label == OutcomeLabel::Left ? outcome.exitValues : outcome.excludedValues).push_back(value);
    }
    return outcome;
}

DatasetSchema overrideOutcome(const data::Table& table, DatasetSchema schema,
                              const std::optional<OutcomeSchema>& outcome, const TaskContext& context) {
    schema.outcome = outcome;
    if (outcome && schema.employeeIdColumn == outcome->columnId) {
        schema.isEmployeeIdUserDefined = false;
    }
    return reinferSchema(table, schema, context);
}

std::vector<ColumnEncoding> getValidEncodings(const data::Table& table, const DatasetSchema& schema,
                                              std::size_t column) {
    std::vector encodings{ColumnEncoding::Number, ColumnEncoding::Label, ColumnEncoding::Ordinal,
                          ColumnEncoding::OneHot, ColumnEncoding::Date,  ColumnEncoding::Id,
                          ColumnEncoding::Ignore};
    std::erase_if(encodings, [&](ColumnEncoding encoding) {
        return !validateEncoding(table, schema, column, encoding).empty();
    });
    return encodings;
}

DatasetSchema overrideEncoding(const data::Table& table, DatasetSchema schema, std::size_t column,
                               ColumnEncoding encoding, const QStringList& levelOrder,
                               const TaskContext& context) {
    assignColumnEncoding(table, schema, column, encoding, levelOrder,
                         schema.useSensitiveColumns || schema.columns.at(column).isUsed());
    if (encoding == ColumnEncoding::Id && shouldBecomeEmployeeId(table, schema, column)) {
        return overrideEmployeeId(table, std::move(schema), column, context);
    }
    return finalizeSchemaEdit(table, std::move(schema));
}

DatasetSchema includeColumn(const data::Table& table, DatasetSchema schema, std::size_t column) {
    assignDefaultEncoding(table, schema, column, true);
    return finalizeSchemaEdit(table, std::move(schema));
}

DatasetSchema removeFromFeatures(const data::Table& table, DatasetSchema schema, std::size_t column) {
    return schema.columns.at(column).isSensitive
               ? makeColumnAuditOnly(table, std::move(schema), column)
               : overrideEncoding(table, std::move(schema), column, ColumnEncoding::Ignore);
}

DatasetSchema makeColumnAuditOnly(const data::Table& table, DatasetSchema schema, std::size_t column) {
    schema.columns.at(column).isSensitive = true;
    assignDefaultEncoding(table, schema, column, false);
    return finalizeSchemaEdit(table, std::move(schema));
}

DatasetSchema resetColumnOverride(const data::Table& table, DatasetSchema schema, std::size_t column,
                                  const TaskContext& context) {
    schema.columns.at(column).isUserDefined = false;
    schema.columns[column].userTemporalKind.reset();
    if (schema.employeeIdColumn == table.columns[column].id) {
        schema.isEmployeeIdUserDefined = false;
    }
    return reinferSchema(table, schema, context);
}

DatasetSchema overrideSensitiveUse(const data::Table& table, DatasetSchema schema, bool isUsed) {
    schema.useSensitiveColumns = isUsed;
    for (ColumnSchema& column : schema.columns) {
        if (column.isSensitive && isFeatureEncoding(column.encoding) && !(isUsed && column.isOptimistic())) {
            column.exclusion = isUsed ? ExclusionReason::None : ExclusionReason::Sensitive;
            column.reason =
                isUsed ? Message("Profile", "It is sensitive, and you chose to let the models see it.")
                       : Message("Profile", "It is sensitive: kept for charts and fairness checks, and "
                                            "hidden from the models.");
        }
    }
    return finalizeSchemaEdit(table, std::move(schema));
}

DatasetSchema overrideLeakageUse(const data::Table& table, DatasetSchema schema, bool isUsed) {
    for (std::size_t index = 0; index < schema.columns.size(); ++index) {
        if (schema.columns[index].leakageStatus != LeakageStatus::Confirmed) {
            continue;
        }
        if (!isUsed) {
            schema.columns[index].isUserDefined = false;
            excludeColumn(schema.columns[index], ExclusionReason::TargetLeakage,
                          Message("Profile", "It gives the answer away."));
        } else if (validateEncoding(table, schema, index, inferDefaultEncoding(table.columns[index]).encoding)
                       .empty()) {
            assignDefaultEncoding(table, schema, index, schema.useSensitiveColumns);
        }
    }
    return finalizeSchemaEdit(table, std::move(schema));
}

DatasetSchema overrideEmployeeId(const data::Table& table, DatasetSchema schema,
                                 std::optional<std::size_t> column, const TaskContext& context) {
    if (column) {
        assignColumnEncoding(table, schema, *column, ColumnEncoding::Id, {}, false);
    }
    schema.employeeIdColumn = table.getId(column);
    schema.isEmployeeIdUserDefined = true;
    return reinferSchema(table, schema, context);
}

DatasetSchema overrideAsOfDate(const data::Table& table, DatasetSchema schema, OptionalDate asOfDate,
                               const TaskContext& context) {
    schema.asOfDate = asOfDate;
    return reinferSchema(table, schema, context);
}

DatasetSchema overrideForecastSettings(const data::Table& table, DatasetSchema schema,
                                       ForecastSettings settings, const TaskContext& context) {
    schema.forecast = std::move(settings);
    return reinferSchema(table, schema, context);
}

DatasetSchema overrideTemporalKind(const data::Table& table, DatasetSchema schema, std::size_t column,
                                   TemporalKind kind) {
    applyTemporalKind(table, schema, column, kind);
    return finalizeSchemaEdit(table, std::move(schema));
}

} // namespace attrition::workforce
