#include "core/workforce/schema_inference/schema_inference.h"

#include "core/base/parallel.h"
#include "core/workforce/column_profiling/association.h"
#include "core/workforce/column_profiling/column_classification.h"
#include "core/workforce/column_profiling/personal_identifiers.h"
#include "core/workforce/column_profiling/sensitive_proxy.h"
#include "core/workforce/employment/dates.h"
#include "core/workforce/employment/outcome_labels.h"
#include "core/workforce/employment/timeline_notices.h"
#include "core/workforce/leakage/join_coverage.h"
#include "core/workforce/leakage/leakage_detection.h"
#include "core/workforce/lexicon/column_name_patterns.h"
#include "core/workforce/sampling/column_reader.h"
#include "core/workforce/schema/name_index.h"
#include "core/workforce/schema_inference/column_override.h"
#include "core/workforce/schema_inference/date_inference.h"
#include "core/workforce/schema_inference/key_inference.h"
#include "core/workforce/schema_inference/schema_notices.h"
#include "core/workforce/schema_inference/temporal_inference.h"

#include <algorithm>

namespace attrition::workforce {
namespace {

// More than 1% of out-of-range rows indicates another unit rather than data entry errors.
void inferDurationUnits(const data::Table& table, DatasetSchema& schema, const Timeline& timeline) {
    const std::vector<Label> labels = timeline.getBinaryLabels();
    const ColumnReader reader(table, schema, makeRowIndices(labels.size()), labels, timeline.recordDates,
                              resolveAsOfDate(table, schema, timeline));
    const auto isPlausibleUnit = [&](std::size_t column, double unitsPerYear) {
        std::size_t outOfRangeCount = 0;
        for (std::size_t row = 0; row < labels.size(); ++row) {
            const bool isIncluded = timeline.outcomeLabels[row] != OutcomeLabel::Excluded;
            outOfRangeCount += isIncluded && reader.isOutOfRange(column, row, unitsPerYear) ? 1 : 0;
        }
        return outOfRangeCount <= std::max<std::size_t>(labels.size() / 100, 1);
    };
    for (std::size_t index = 0; index < schema.columns.size(); ++index) {
        ColumnSchema& column = schema.columns[index];
        if (column.semanticType == SemanticType::Tenure) {
            const double unitFromName = names::parseUnitsPerYear(TokenizedText(table.columns[index].name));
            column.unitsPerYear = unitFromName > 0 ? unitFromName : 1;
            column.isRepairable = isPlausibleUnit(index, column.unitsPerYear);
            for (const double unit : {daysPerYear, 12.0}) {
                if (!column.isRepairable && unitFromName == 0 && isPlausibleUnit(index, unit)) {
                    column.unitsPerYear = unit;
                }
            }
        } else if (isAgeType(column.semanticType) || column.semanticType == SemanticType::HireDate) {
            column.isRepairable = isPlausibleUnit(index, 1);
        }
    }
}

// A column that a sensitive column determines is a proxy for it, regardless of its name.
void flagSensitiveColumns(const data::Table& table, DatasetSchema& schema) {
    constexpr std::size_t maxSourceLevels = 20;
    const RowIndices rows = sampleEvenly(makeRowIndices(table.getRowCount()), 3000);
    std::vector<std::size_t> sensitiveColumns;
    for (std::size_t index = 0; index < schema.columns.size(); ++index) {
        if (schema.columns[index].isSensitive && table.columns[index].getLevelCount() <= maxSourceLevels) {
            sensitiveColumns.push_back(index);
        }
    }
    parallelFor(schema.columns.size(), [&](std::size_t index) {
        ColumnSchema& column = schema.columns[index];
        if (!column.isUsed()) {
            return;
        }
        Message reason("Profile",
                       "It is sensitive: kept for charts and fairness checks, and hidden from the models.");
        for (const std::size_t source : sensitiveColumns) {
            if (!column.isSensitive && isSensitiveProxy(table.columns[index], table.columns[source], rows)) {
                column.isSensitive = true;
                reason = Message("Profile", "It repeats “%1”, which is sensitive.")
                             .arg(table.columns[source].name);
            }
        }
        if (column.isSensitive && !schema.useSensitiveColumns) {
            excludeColumn(column, ExclusionReason::Sensitive, reason);
        }
    });
}

// Infers `schema.columns`, given the other fields of `schema`.
void inferColumnSchemas(const data::Table& table, DatasetSchema& schema, const TaskContext& context) {
    schema.columns.assign(table.columns.size(), {});
    parallelFor(table.columns.size(), [&](std::size_t index) {
        context.throwIfCancelled();
        schema.columns[index] = classifyColumn(table.columns[index]);
    });
    if (schema.outcome) {
        ColumnSchema& outcome = schema.columns[table.getIndex(schema.outcome->columnId)];
        outcome = {.semanticType = outcome.semanticType == SemanticType::ExitDate ? SemanticType::ExitDate
                                                                                  : SemanticType::None};
        excludeColumn(outcome, ExclusionReason::Outcome, Message("Profile", "It says who left."));
    }
    context.reportProgress(0.3);
    if (!schema.isEmployeeIdUserDefined) {
        schema.employeeIdColumn =
            table.getId(resolvePersonalIdColumn(table, schema, inferEmployeeIdColumn(table, schema)));
    }
    if (schema.employeeIdColumn &&
        schema.columns[table.getIndex(*schema.employeeIdColumn)].exclusion != ExclusionReason::Outcome) {
        schema.columns[table.getIndex(*schema.employeeIdColumn)].semanticType = SemanticType::None;
        excludeColumn(schema.columns[table.getIndex(*schema.employeeIdColumn)], ExclusionReason::Id,
                      Message("Profile", "It is the person’s ID: rows that share it are one person."));
    }
    excludeExtraDateColumns(table, schema);
    inferPeriodColumns(table, schema);
    inferExitDateColumn(table, schema);
    inferHireDateColumn(table, schema);
    context.reportProgress(0.5);
    const Timeline timeline = buildTimeline(table, schema);
    inferDurationUnits(table, schema, timeline);
    schema.notices = makeTimelineNotices(table, schema, timeline);
    const Timeline untruncatedTimeline =
        schema.asOfDate ? buildTimeline(table, schema, std::nullopt) : timeline;
    detectTargetLeakage(table, schema, untruncatedTimeline, context);
    excludeRedundantDates(table, schema, untruncatedTimeline);
    inferTemporalSchema(table, schema);
    excludeOneSidedJoins(table, schema, untruncatedTimeline);
    flagSensitiveColumns(table, schema);
    context.reportProgress(1);
}

void reapplyOverride(const data::Table& table, DatasetSchema& schema, std::size_t column,
                     const ColumnSchema& userOverride) {
    ColumnSchema& inferred = schema.columns[column];
    // An earlier override does not apply to newly detected leakage.
    const bool isNewLeakage =
        (inferred.leakageStatus == LeakageStatus::Confirmed &&
         userOverride.leakageStatus != LeakageStatus::Confirmed) ||
        (!isKnownAtPastDates(inferred.temporalKind) && isKnownAtPastDates(userOverride.temporalKind));
    if (userOverride.userTemporalKind && schema.task == Task::Forecast) {
        applyTemporalKind(table, schema, column, *userOverride.userTemporalKind);
    }
    if (!userOverride.isUserDefined || inferred.exclusion == ExclusionReason::Outcome ||
        (isNewLeakage && userOverride.encoding != ColumnEncoding::Id)) {
        return;
    }
    inferred.isSensitive = inferred.isSensitive || userOverride.isSensitive;
    try {
        assignColumnEncoding(table, schema, column, userOverride.encoding, userOverride.levelOrder,
                             userOverride.isSensitive ? userOverride.isUsed() : schema.useSensitiveColumns);
    } catch (const UserError& error) {
        schema.notices.push_back(
            {"choice-dropped",
             Message("Profile", "%1 Your earlier choice for it was replaced by a proposal.")
                 .arg(error.message()),
             Notice::Level::Warning});
    }
}

// Labels are not inferred for values that `oldTable` lacks: their rows are excluded.
std::optional<OutcomeSchema> transferOutcome(const data::Table& oldTable, const OutcomeSchema& oldOutcome,
                                             const data::Table& table, QStringList& newValues) {
    const auto column = table.findIndex(oldOutcome.columnId);
    if (!column) {
        return inferOutcome(table);
    }
    OutcomeSchema outcome = oldOutcome;
    newValues = findUnseenOutcomeValues(oldTable, oldOutcome, table.columns[*column]);
    outcome.excludedValues += newValues;
    return outcome;
}

} // namespace

DatasetSchema inferSchema(const data::Table& table, const std::optional<OutcomeSchema>& outcome,
                          const TaskContext& context) {
    DatasetSchema schema;
    schema.outcome = outcome;
    return reinferSchema(table, schema, context);
}

DatasetSchema reinferSchema(const data::Table& table, const DatasetSchema& schema,
                            const TaskContext& context) {
    DatasetSchema updatedSchema = schema;
    inferColumnSchemas(table, updatedSchema, context);
    for (std::size_t index = 0; index < schema.columns.size(); ++index) {
        reapplyOverride(table, updatedSchema, index, schema.columns[index]);
    }
    updateSchemaNotices(table, updatedSchema);
    return updatedSchema;
}

DatasetSchema transferSchema(const data::Table& oldTable, const DatasetSchema& oldSchema,
                             const data::Table& newTable, const TaskContext& context) {
    DatasetSchema schema = oldSchema;
    QStringList newValues;
    schema.outcome = oldSchema.outcome ? transferOutcome(oldTable, *oldSchema.outcome, newTable, newValues)
                                       : inferOutcome(newTable);
    schema.asOfDate.reset(); // it applied to `oldTable`
    if (schema.employeeIdColumn && !newTable.findIndex(*schema.employeeIdColumn)) {
        schema.employeeIdColumn.reset();
        schema.isEmployeeIdUserDefined = false;
    }
    schema.columns.assign(newTable.columns.size(), {});
    QStringList newColumns;
    for (std::size_t index = 0; index < newTable.columns.size(); ++index) {
        if (const auto oldColumnIndex = oldTable.findIndex(newTable.columns[index].id)) {
            schema.columns[index] = oldSchema.columns[*oldColumnIndex];
        } else {
            newColumns.push_back(newTable.columns[index].name);
        }
    }
    schema = reinferSchema(newTable, schema, context);
    if (!newColumns.isEmpty()) {
        schema.notices.push_back(
            {"new-columns", Message("Profile", "New in this file, and treated as proposed: %1.")
                                .arg(toMessageList(newColumns))});
    }
    if (!newValues.isEmpty()) {
        schema.notices.push_back(
            {"new-outcome-values",
             Message("Profile", "Rows with a new outcome (%1) are left out until you mark it as "
                                "left or stayed.")
                 .arg(toMessageList(newValues)),
             Notice::Level::Warning});
    }
    return schema;
}

} // namespace attrition::workforce
