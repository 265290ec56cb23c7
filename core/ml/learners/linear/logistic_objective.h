#pragma once

// The mean logistic loss of a linear score, without any penalty. Coefficients are by slot, then the
// intercept.

#include "core/base/task_context.h"
#include "core/ml/learners/common/packed_features.h"

namespace attrition::ml {

class LogisticObjective {
public:
    // `examples` and `context` must outlive this object.
    LogisticObjective(const MergedExamples& examples, const TaskContext& context)
        : examples_(examples), context_(context), curvatures_(examples.rows.rowCount) {}

    [[nodiscard]] std::size_t size() const { return examples_.rows.getSlotCount() + 1; }

    double evaluate(std::span<const double> coefficients, std::span<double> gradient);
    // At the coefficients last evaluated; both triangles are filled.
    [[nodiscard]] std::vector<double> computeHessian() const;

private:
    const MergedExamples& examples_;
    const TaskContext& context_;
    std::vector<double> curvatures_;
};

// How many rows to take at a time so that they are still in the cache when they are read again.
std::size_t getLinearChunkSize(const kernels::PackedRows& rows);

// The sum of each row's outer product with itself times its factor, over the slots and the constant.
std::vector<double> sumOuterProducts(const kernels::PackedRows& rows, std::span<const double> factors,
                                     const TaskContext& context);

} // namespace attrition::ml
