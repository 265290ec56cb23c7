#pragma once

// Features that depend on a sample's date. They read only the rows that were known on that date.

#include "core/data/dataset/history.h"
#include "core/workforce/sampling/column_reader.h"
#include "core/workforce/sampling/feature_spec.h"
#include "core/workforce/sampling/landmark_sampling.h"

namespace attrition::workforce {

// The features of a used column, chosen by what it holds and how often it changes. The first is its value.
std::vector<FeatureTransform> chooseTransforms(const data::Table& table, const DatasetSchema& schema,
                                               const EmploymentHistory& history, std::size_t column);

// The display name of a feature with this transform of `column`.
Message describeTransform(const data::Column& column, FeatureTransform transform);

// Whether the feature summarizes several rows, so that readHistoryFeature() must compute it.
constexpr bool isHistoryTransform(FeatureTransform transform) {
    return transform != FeatureTransform::Value && transform != FeatureTransform::RelativePay;
}

constexpr bool isTeamTransform(FeatureTransform transform) {
    return transform == FeatureTransform::TeamSize || transform == FeatureTransform::TeamExitRate;
}

// The dated values of `column`: from the table that it was joined from, else from the table's own rows.
data::ColumnHistory getColumnHistory(const data::Table& table, const EmploymentHistory& history,
                                     std::size_t column);

// A column that was joined from dated rows, as it was known on each sample's date: the only column of a table
// with a row for each sample.
struct JoinedColumnAsOf {
    data::Table table;
    DatasetSchema schema;

    JoinedColumnAsOf(const data::Table& combinedTable, const DatasetSchema& combinedSchema,
                     const EmployeeSamples& samples, std::size_t column);
    [[nodiscard]] ColumnReader makeReader() const;
};

// One value for each sample. PayRise is in percent, and does not yet refer to the median rise.
std::vector<double> readHistoryFeature(const data::Table& table, const DatasetSchema& schema,
                                       const EmploymentHistory& history, const EmployeeSamples& samples,
                                       std::size_t column, FeatureTransform transform);

// If `column` is an age or a tenure in numbers, converts its `values` to those on the samples' dates.
void rewindDurations(std::span<double> values, const data::Table& table, const DatasetSchema& schema,
                     const EmploymentHistory& history, const EmployeeSamples& samples, std::size_t column);

} // namespace attrition::workforce
