#pragma once

#include "core/workforce/sampling/workforce.h"

namespace attrition::analysis {

// For each group of Workforce rows, the few traits with the largest effect size against all groups combined:
// "young, short tenure, City: İzmir".
std::vector<Message> describeSegments(const workforce::Workforce& workforce,
                                      std::span<const RowIndices> groups, const TaskContext& context);

} // namespace attrition::analysis
