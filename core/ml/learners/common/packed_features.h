#pragma once

// Feature matrices in the form that the linear and network kernels read.

#include "core/ml/kernels/packed_rows.h"
#include "core/ml/learners/linear/linear_model.h"

#include <array>

namespace attrition::ml {

kernels::PackedRows packRows(const FeatureMatrix& features, RowSpan selectedRows, const TaskContext& context);

// The feature that each slot of the packed rows stands for.
std::vector<std::size_t> getSlotFeatures(const FeatureLayout& layout);

// From one coefficient for each slot, then the intercept.
std::shared_ptr<const LinearModel> makeLinearModelFromSlots(const FeatureLayout& layout,
                                                            std::span<const double> coefficients);

// Training rows with identical features merged. A loss that is linear in the label is the same sum over
// these.
struct MergedExamples {
    MergedExamples(const TrainingSet& train, std::array<double, 2> classWeights, const TaskContext& context);

    kernels::PackedRows rows;
    std::vector<float> weights; // by merged row
    std::vector<float> targets; // the positive fraction of its weight
    double totalWeight = 0;
    RowIndices mergedIndexByRow; // by training row
};

} // namespace attrition::ml
