#pragma once

#include "core/base/task_context.h"
#include "core/ml/model/feature_matrix.h"

#include <array>

namespace attrition::ml {

// Of the standardised features, among the rows of one class.
struct ClassMoments {
    double rowCount = 0;
    std::vector<double> means;
    std::vector<double> variances; // exactly 0 where the feature is constant
};

// Both results are indexed by label.
std::array<ClassMoments, 2> computeClassMoments(const TrainingSet& train, const TaskContext& context);
std::array<RowIndices, 2> groupRowsByClass(std::span<const Label> labels);

} // namespace attrition::ml
