#pragma once

// The size of an employee's team and its recent exits, on a sample's date.

#include "core/workforce/sampling/feature_spec.h"
#include "core/workforce/sampling/landmark_sampling.h"

namespace attrition::workforce {

// The finest of `usedColumns` that names an organizational unit and does not change.
std::optional<std::size_t> findTeamColumn(const data::Table& table, const DatasetSchema& schema,
                                          std::span<const FeatureSpec> usedColumns);

// TeamExitRate is the team's exit count in the last 12 months over the count expected at the company's rate,
// shrunk towards 1.
std::vector<double> readTeamFeature(const data::Column& teams, const EmploymentHistory& history,
                                    const EmployeeSamples& samples, FeatureTransform transform);

} // namespace attrition::workforce
