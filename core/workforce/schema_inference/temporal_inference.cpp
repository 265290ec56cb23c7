#include "core/workforce/schema_inference/temporal_inference.h"

#include "core/base/parallel.h"
#include "core/data/dataset/history.h"
#include "core/workforce/column_profiling/column_classification.h"
#include "core/workforce/leakage/calendar_drift.h"
#include "core/workforce/lexicon/temporal_names.h"
#include "core/workforce/schema_inference/exit_reason_inference.h"

namespace attrition::workforce {
namespace {

struct KindProposal {
    TemporalKind kind;
    Message reason;
};

// The history that would make a column with this name usable; empty if the name does not say that it changes.
Message findNeededHistory(const TokenizedText& name) {
    if (names::matchesPayName(name) || names::matchesGradeName(name)) {
        return Message("Forecast", "a pay and grade history, with a dated row for each change");
    }
    if (names::matchesSurveyName(name)) {
        return Message("Forecast", "the results of every survey, with their dates");
    }
    if (names::matchesRatingName(name)) {
        return Message("Forecast", "a review history, with a dated row for each review");
    }
    if (names::matchesActivityName(name)) {
        return Message("Forecast", "a file with a row for each person and month");
    }
    return names::matchesManagerName(name) || names::matchesAgeName(name) || names::matchesTenureName(name)
               ? Message("Forecast", "monthly staff lists")
               : Message();
}

KindProposal proposeLatestValueOnly(const Message& cause, const TokenizedText& name) {
    const Message history = findNeededHistory(name);
    return {TemporalKind::LatestValueOnly,
            Message("Forecast", "%1 To use it, add %2.")
                .arg(cause)
                .arg(history.empty() ? Message("Forecast", "monthly staff lists") : history)};
}

// For a column with one value per employee.
KindProposal proposeByName(const data::Column& column, bool hasSnapshots, bool isAttribute) {
    const TokenizedText name(column.name);
    if (names::matchesFixedFactName(name) && !names::matchesPayName(name)) {
        return {TemporalKind::Static, Message("Forecast", "It seldom changes during employment.")};
    }
    if (!findNeededHistory(name).empty()) {
        return proposeLatestValueOnly(Message("Forecast",
                                              "It changes over time, and the file holds only its "
                                              "latest value: for a leaver, that of their last day."),
                                      name);
    }
    if (isAttribute && !names::matchesOtherEntityName(name)) {
        return proposeLatestValueOnly(
            Message("Forecast", "Its table has no dates, so it may hold only the latest value. If it never "
                                "changes, mark it as fixed."),
            name);
    }
    const ColumnEncoding encoding = inferDefaultEncoding(column).encoding;
    if (!hasSnapshots && (encoding == ColumnEncoding::Number || encoding == ColumnEncoding::Ordinal)) {
        return proposeLatestValueOnly(
            Message("Forecast",
                    "An amount or a level may change over time, and the file holds only its latest "
                    "value. If it never changes, mark it as fixed."),
            name);
    }
    return {TemporalKind::Static, hasSnapshots
                                      ? Message("Forecast", "It is the same in all of a person’s rows.")
                                      : Message("Forecast", "Nothing suggests that it changes with time.")};
}

KindProposal proposeKind(const data::Column& column, const data::JoinedTable* join,
                         ColumnSchema& columnSchema, const EmploymentHistory& history,
                         const CalendarDriftDetector& driftDetector) {
    const SemanticType semanticType = columnSchema.semanticType;
    const TokenizedText name(column.name);
    if (isAgeType(semanticType) || semanticType == SemanticType::HireDate ||
        semanticType == SemanticType::Tenure) {
        columnSchema.isFrozenAtExit =
            semanticType != SemanticType::Age || driftDetector.isAgeFrozenAtExit(column);
        return {TemporalKind::DerivedFromDate,
                Message("Forecast", "It is worked out again for each past date.")};
    }
    const bool isLeakage = columnSchema.leakageStatus == LeakageStatus::Confirmed;
    if (columnSchema.exclusion == ExclusionReason::Outcome || semanticType == SemanticType::ExitDate ||
        (isLeakage && (names::matchesExitRelatedName(name) || names::matchesStatusName(name)))) {
        return {TemporalKind::PostExit, Message("Forecast", "It is known only once a person has left.")};
    }
    // An export may copy a leaver's final value to all of their rows.
    if (semanticType == SemanticType::RecordDate || (join != nullptr && join->history) ||
        history.computeChangeRate(column, isLeakage) > 0) {
        return {
            TemporalKind::TimeVarying,
            Message("Forecast", "The file has its history, so each past date gets the value known then.")};
    }
    if (isLeakage && columnSchema.leakageCause == LeakageCause::Exit) {
        return {TemporalKind::PostExit, Message("Forecast", "Leaving changes it.")};
    }
    if (!columnSchema.isIdentifier &&
        (isLeakage || (history.records.empty() && driftDetector.hasDrifted(column)))) {
        columnSchema.hasCalendarDrift = true;
        return proposeLatestValueOnly(Message("Forecast",
                                              "Among leavers it shows when they left, so the models "
                                              "would learn which rows are old."),
                                      name);
    }
    if (column.type == data::ColumnType::Date) {
        return proposeLatestValueOnly(
            Message("Forecast", "It may lie after the dates that the models learn from."), name);
    }
    return proposeByName(column, join == nullptr && !history.records.empty(),
                         join != nullptr && !join->isLookup);
}

void includeWithDefaultEncoding(const data::Column& column, ColumnSchema& columnSchema) {
    const ColumnSchema defaults = inferDefaultEncoding(column);
    columnSchema.encoding = defaults.encoding;
    columnSchema.levelOrder = defaults.levelOrder;
    columnSchema.reason = defaults.reason;
    columnSchema.exclusion = ExclusionReason::None;
}

// Leakage detection judges each employee's last row, which a forecast never learns from if it has a history.
void clearLastRowLeakage(const data::Column& column, ColumnSchema& columnSchema) {
    if (columnSchema.leakageStatus != LeakageStatus::None && column.type != data::ColumnType::Date &&
        (column.hasNumericValues() || column.getLevelCount() * 2 < column.getRowCount())) {
        columnSchema.leakageStatus = LeakageStatus::None;
        if (columnSchema.isUsed() || columnSchema.exclusion == ExclusionReason::TargetLeakage) {
            includeWithDefaultEncoding(column, columnSchema);
        }
    }
}

// What is looked up by today's manager was not known at a date when the employee had another.
void excludeLookupsByLatestValues(const data::Table& table, DatasetSchema& schema) {
    for (const data::JoinedTable& join : table.joins) {
        const std::optional<std::size_t> target = table.findColumn(join.targetColumnName);
        if (!join.isLookup || !target || isKnownAtPastDates(schema.columns[*target].temporalKind)) {
            continue;
        }
        const KindProposal proposal = proposeLatestValueOnly(
            Message("Forecast", "It is looked up by “%1”, of which the file holds only the latest value.")
                .arg(join.targetColumnName),
            TokenizedText(join.targetColumnName));
        for (const QString& name : join.columnNames) {
            if (ColumnSchema& column = schema.columns[table.findColumn(name).value()]; column.isUsed()) {
                column.temporalKind = proposal.kind;
                column.temporalReason = proposal.reason;
                excludeColumn(column, ExclusionReason::LatestValueOnly, proposal.reason);
            }
        }
    }
}

// A date gives the exact duration on any day, so it replaces a column of numbers that holds the same.
// An age that each snapshot records is exact enough.
void preferDatesToDurations(const data::Table& table, DatasetSchema& schema, bool hasSnapshots) {
    for (const auto& [dateType, numberType] : {std::pair(SemanticType::HireDate, SemanticType::Tenure),
                                               std::pair(SemanticType::BirthDate, SemanticType::Age)}) {
        const auto dateColumn = schema.findColumnBySemanticType(dateType);
        if (!dateColumn ||
            (hasSnapshots && schema.columns[*dateColumn].exclusion == ExclusionReason::Redundant &&
             numberType == SemanticType::Age)) {
            continue;
        }
        schema.columns[*dateColumn].leakageStatus = LeakageStatus::None;
        if (!schema.columns[*dateColumn].isUsed()) {
            includeWithDefaultEncoding(table.columns[*dateColumn], schema.columns[*dateColumn]);
        }
        for (ColumnSchema& column : schema.columns) {
            if (column.semanticType == numberType && column.isUsed()) {
                excludeColumn(column, ExclusionReason::Redundant,
                              Message("Forecast", "“%1” gives this exactly, for any date.")
                                  .arg(table.columns[*dateColumn].name));
            }
        }
    }
}

} // namespace

void inferTemporalSchema(const data::Table& table, DatasetSchema& schema) {
    const Timeline timeline = buildCompleteTimeline(table, schema);
    schema.allowsForecast =
        schema.outcome && schema.outcome->isComplete() && hasEmploymentDates(table, schema, timeline);
    schema.task =
        schema.allowsForecast ? schema.forecast.requestedTask.value_or(Task::Forecast) : Task::Classification;
    if (!schema.allowsForecast) {
        schema.forecast.reasonColumn.reset();
        return;
    }
    inferExitReasons(table, schema, timeline);
    if (schema.task != Task::Forecast) {
        return;
    }
    const EmploymentHistory history = buildEmploymentHistory(table, schema);
    const CalendarDriftDetector driftDetector(history);
    parallelFor(table.columns.size(), [&](std::size_t index) {
        ColumnSchema& column = schema.columns[index];
        KindProposal proposal =
            proposeKind(table.columns[index], table.findJoin(index), column, history, driftDetector);
        column.temporalKind = proposal.kind;
        column.temporalReason = std::move(proposal.reason);
        if (proposal.kind == TemporalKind::TimeVarying) {
            clearLastRowLeakage(table.columns[index], column);
            // However few its latest values are, the means of a joined number are amounts.
            if (const auto joined = data::findJoinedHistory(table, index);
                joined && joined->isEventLog && joined->values->type == data::ColumnType::Number) {
                column.encoding = ColumnEncoding::Number;
                column.exclusion = ExclusionReason::None;
                column.reason = column.temporalReason;
            }
        } else if (proposal.kind == TemporalKind::LatestValueOnly &&
                   (!column.isSensitive || schema.useSensitiveColumns) &&
                   (column.isUsed() || column.exclusion == ExclusionReason::TargetLeakage)) {
            column.leakageStatus = LeakageStatus::None;
            excludeColumn(column, ExclusionReason::LatestValueOnly, column.temporalReason);
        }
    });
    excludeLookupsByLatestValues(table, schema);
    preferDatesToDurations(table, schema, !history.snapshotDates.empty());
}

Message describeMissingDates() {
    return Message("Forecast", "A forecast needs to know when people were employed: a hire date and an exit "
                               "date, or a row for each person in each period.");
}

void applyTemporalKind(const data::Table& table, DatasetSchema& schema, std::size_t column,
                       TemporalKind kind) {
    ColumnSchema& columnSchema = schema.columns.at(column);
    columnSchema.userTemporalKind = kind == columnSchema.temporalKind ? std::nullopt : std::optional(kind);
    const bool isExcludedByKind = columnSchema.exclusion == ExclusionReason::LatestValueOnly ||
                                  columnSchema.exclusion == ExclusionReason::TargetLeakage;
    if (isKnownAtPastDates(kind) && isExcludedByKind) {
        includeWithDefaultEncoding(table.columns[column], columnSchema);
        if (columnSchema.isSensitive && !schema.useSensitiveColumns) {
            columnSchema.exclusion = ExclusionReason::Sensitive;
        }
    } else if (!isKnownAtPastDates(kind) && (columnSchema.isUsed() || isExcludedByKind)) {
        columnSchema.isUserDefined = false;
        excludeColumn(columnSchema,
                      kind == TemporalKind::PostExit ? ExclusionReason::TargetLeakage
                                                     : ExclusionReason::LatestValueOnly,
                      columnSchema.userTemporalKind ? Message("Profile", "You chose this.")
                                                    : columnSchema.temporalReason);
    }
}

} // namespace attrition::workforce
