#pragma once

#include "core/workforce/sampling/workforce.h"

namespace attrition::analysis {

// Pearson correlations among the label and the numeric and ordinal features, over each employee's latest row,
// with pairwise deletion of missing values.
struct CorrelationMatrix {
    std::vector<Message> names; // the label, then features by descending absolute correlation with it
    std::vector<double> values; // row-major; NaN for a constant column
};

CorrelationMatrix computeCorrelationMatrix(const workforce::Workforce& workforce, std::size_t maxColumnCount,
                                           const TaskContext& context = {});

} // namespace attrition::analysis
