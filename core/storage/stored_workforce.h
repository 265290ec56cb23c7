#pragma once

// The schema, and the workforce that results from applying it to the table.

#include "core/storage/stored_forecast.h"
#include "core/workforce/sampling/workforce.h"
#include "core/workforce/schema/dataset_schema.h"

namespace attrition::storage::codec {

template <>
inline constexpr auto storedFields<workforce::ColumnSchema> = std::tuple{
    field("encoding", &workforce::ColumnSchema::encoding),
    field("level_order", &workforce::ColumnSchema::levelOrder),
    field("exclusion_reason", &workforce::ColumnSchema::exclusion),
    field("semantic_type", &workforce::ColumnSchema::semanticType),
    field("is_sensitive", &workforce::ColumnSchema::isSensitive),
    field("rationale", &workforce::ColumnSchema::reason),
    field("leakage", &workforce::ColumnSchema::leakageStatus),
    field("leakage_cause", &workforce::ColumnSchema::leakageCause),
    field("is_identifier", &workforce::ColumnSchema::isIdentifier),
    field("units_per_year", &workforce::ColumnSchema::unitsPerYear),
    field("is_repairable", &workforce::ColumnSchema::isRepairable),
    field("is_user_defined", &workforce::ColumnSchema::isUserDefined),
    field("temporal_kind", &workforce::ColumnSchema::temporalKind),
    field("temporal_rationale", &workforce::ColumnSchema::temporalReason),
    field("user_temporal_kind", &workforce::ColumnSchema::userTemporalKind),
    field("has_calendar_drift", &workforce::ColumnSchema::hasCalendarDrift),
    field("is_frozen_at_exit", &workforce::ColumnSchema::isFrozenAtExit),
};

template <>
inline constexpr auto storedFields<workforce::OutcomeSchema> = std::tuple{
    field("column_id", &workforce::OutcomeSchema::columnId),
    field("non_empty_is_positive", &workforce::OutcomeSchema::isExitDate),
    field("positive_values", &workforce::OutcomeSchema::exitValues),
    field("excluded_values", &workforce::OutcomeSchema::excludedValues),
    field("rationale", &workforce::OutcomeSchema::reason),
    field("missing_label", &workforce::OutcomeSchema::missingValueLabel),
};

template <>
inline constexpr auto storedFields<workforce::DatasetSchema> = std::tuple{
    field("outcome", &workforce::DatasetSchema::outcome),
    field("columns", &workforce::DatasetSchema::columns),
    field("employee_id_column_id", &workforce::DatasetSchema::employeeIdColumn),
    field("is_employee_id_user_defined", &workforce::DatasetSchema::isEmployeeIdUserDefined),
    field("as_of_date", &workforce::DatasetSchema::asOfDate),
    field("missing_value_policy", &workforce::DatasetSchema::imputation),
    field("repair_invalid_cells", &workforce::DatasetSchema::repairInvalidValues),
    field("group_duplicates", &workforce::DatasetSchema::groupDuplicateRows),
    field("use_sensitive_columns", &workforce::DatasetSchema::useSensitiveColumns),
    field("allows_forecast", &workforce::DatasetSchema::allowsForecast),
    field("task", &workforce::DatasetSchema::task),
    field("forecast_settings", &workforce::DatasetSchema::forecast),
    field("notices", &workforce::DatasetSchema::notices),
};

template <>
inline constexpr auto storedFields<ml::FrameColumn> = std::tuple{
    field("kind", &ml::FrameColumn::kind),
    field("level_count", &ml::FrameColumn::levelCount),
    field("values", &ml::FrameColumn::values),
};

template <>
inline constexpr auto storedFields<ml::Frame> =
    std::tuple{field("row_count", &ml::Frame::rowCount), field("columns", &ml::Frame::columns)};

template <>
inline constexpr auto storedFields<ml::LabeledFrame> = std::tuple{
    field("frame", &ml::LabeledFrame::frame),
    field("labels", &ml::LabeledFrame::labels),
    field("groups", &ml::LabeledFrame::groups),
};

template <>
inline constexpr auto storedFields<workforce::FeatureSpec> = std::tuple{
    field("column_id", &workforce::FeatureSpec::columnId),
    field("column_name", &workforce::FeatureSpec::columnName),
    field("name", &workforce::FeatureSpec::displayName),
    field("encoding", &workforce::FeatureSpec::encoding),
    field("semantic_type", &workforce::FeatureSpec::semanticType),
    field("is_sensitive", &workforce::FeatureSpec::isSensitive),
    field("levels", &workforce::FeatureSpec::levels),
    field("min", &workforce::FeatureSpec::min),
    field("max", &workforce::FeatureSpec::max),
    field("typical_value", &workforce::FeatureSpec::typicalValue),
    field("is_integer", &workforce::FeatureSpec::isInteger),
    field("transform", &workforce::FeatureSpec::transform),
};

template <>
inline constexpr auto storedFields<workforce::CellRepair> = std::tuple{
    field("table_row", &workforce::CellRepair::tableRow),
    field("column_id", &workforce::CellRepair::columnId),
    field("reason", &workforce::CellRepair::reason),
};

template <>
inline constexpr auto storedFields<workforce::TrainingRows> = std::tuple{
    field("data", &workforce::TrainingRows::data),
    field("table_rows", &workforce::TrainingRows::tableRows),
    field<RawArray<std::vector<workforce::EmployeeId>>>("employee_ids",
                                                        &workforce::TrainingRows::employeeIds),
    field<DayNumberArray>("record_dates", &workforce::TrainingRows::recordDates),
};

template <>
inline constexpr auto storedFields<workforce::Workforce> = std::tuple{
    field("training_rows", &workforce::Workforce::trainingRows),
    field("features", &workforce::Workforce::features),
    field("latest_rows", &workforce::Workforce::latestRows),
    field("superseded_rows", &workforce::Workforce::supersededRows),
    field("latest_date", &workforce::Workforce::latestDate),
    field("as_of_date", &workforce::Workforce::asOfDate),
    field("positive_class_name", &workforce::Workforce::leftLabelName),
    field("negative_class_name", &workforce::Workforce::stayedLabelName),
    field("repairs", &workforce::Workforce::repairs),
    field("notices", &workforce::Workforce::notices),
    field("forecast", &workforce::Workforce::forecast),
};

} // namespace attrition::storage::codec
