#pragma once

// User overrides of an inferred schema, shared by the window and the command line. Each returns the modified
// schema with updated notices, or throws a UserError. Those that take a TaskContext rerun schema inference,
// at its full cost.

#include "core/base/task_context.h"
#include "core/data/table/table.h"
#include "core/workforce/schema/dataset_schema.h"

#include <optional>
#include <vector>

namespace attrition::workforce {

// Throws a UserError that contains `name` if `table` has no such column.
std::size_t requireColumnIndex(const data::Table& table, const QString& name);

// If `exitValues` is empty they are inferred. Throws a UserError if that fails, or naming a value that the
// column does not contain.
OutcomeSchema makeOutcomeSchema(const data::Table& table, const QString& columnName,
                                const QStringList& exitValues);

// `isExitDate` selects labelling by the presence of a value, as for an exit date, or by value.
OutcomeSchema makeOutcomeWithMode(const data::Table& table, std::size_t column, bool isExitDate);

// An empty `value` denotes missing cells.
OutcomeSchema relabelOutcomeValue(OutcomeSchema outcome, const QString& value, OutcomeLabel label);

DatasetSchema overrideOutcome(const data::Table& table, DatasetSchema schema,
                              const std::optional<OutcomeSchema>& outcome, const TaskContext& context = {});

// The encodings that overrideEncoding accepts for `column`.
std::vector<ColumnEncoding> getValidEncodings(const data::Table& table, const DatasetSchema& schema,
                                              std::size_t column);

// `levelOrder` applies to an ordinal column: ascending, with every level, and inferred if empty. A sensitive
// column stays audit-only. An ID column becomes the employee ID unless the table has a better candidate; only
// then is schema inference rerun.
DatasetSchema overrideEncoding(const data::Table& table, DatasetSchema schema, std::size_t column,
                               ColumnEncoding encoding, const QStringList& levelOrder = {},
                               const TaskContext& context = {});

// Uses `column` as a feature regardless of its exclusion reason, in its default encoding if it has none.
DatasetSchema includeColumn(const data::Table& table, DatasetSchema schema, std::size_t column);

// Removes `column` from the features: audit-only if it is sensitive, else excluded.
DatasetSchema removeFromFeatures(const data::Table& table, DatasetSchema schema, std::size_t column);

// Flags `column` as sensitive and restricts it to charts and fairness audits.
DatasetSchema makeColumnAuditOnly(const data::Table& table, DatasetSchema schema, std::size_t column);

// Discards the user's override of `column`.
DatasetSchema resetColumnOverride(const data::Table& table, DatasetSchema schema, std::size_t column,
                                  const TaskContext& context = {});

// Includes or withholds every sensitive column that is not excluded for another reason.
DatasetSchema overrideSensitiveUse(const data::Table& table, DatasetSchema schema, bool isUsed);

// Includes or excludes every column with detected target leakage.
DatasetSchema overrideLeakageUse(const data::Table& table, DatasetSchema schema, bool isUsed);

DatasetSchema overrideEmployeeId(const data::Table& table, DatasetSchema schema,
                                 std::optional<std::size_t> column, const TaskContext& context = {});

DatasetSchema overrideAsOfDate(const data::Table& table, DatasetSchema schema, OptionalDate asOfDate,
                               const TaskContext& context = {});

// Changes the task or the question of a forecast.
DatasetSchema overrideForecastSettings(const data::Table& table, DatasetSchema schema,
                                       ForecastSettings settings, const TaskContext& context = {});

// For a forecast. A column is a feature if `kind` is known at past dates, and is excluded otherwise.
DatasetSchema overrideTemporalKind(const data::Table& table, DatasetSchema schema, std::size_t column,
                                   TemporalKind kind);

} // namespace attrition::workforce
