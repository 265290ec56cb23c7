#pragma once

// The model of a support vector machine with a kernel: score = intercept + the sum over the support vectors
// of coefficient * kernel(support vector, row).

#include "core/ml/kernels/svm/kernel_function.h"
#include "core/ml/learners/common/point_set.h"
#include "core/ml/model/model.h"

namespace attrition::ml {

inline constexpr int maxKernelDegree = 10;
inline constexpr double maxKernelParameter = 1e4; // of gamma and coef0

// For each of `rows` of `queries`, writes points.getPaddedSize() kernel values.
void computeKernelRows(const kernels::SvmKernel& kernel, const PointSet& points, const PointSet& queries,
                       RowSpan rows, std::span<float> output);

struct KernelExpansion {
    std::vector<float> coefficients; // by row; 0 for a row that is no support vector
    double intercept = 0;
};

class KernelMachine final : public Model {
public:
    // Keeps the rows that any expansion uses. As a Model, it is the first expansion.
    KernelMachine(const FeatureMatrix& rows, kernels::SvmKernel kernel,
                  std::vector<KernelExpansion> expansions, const TaskContext& context);
    static std::shared_ptr<const KernelMachine> load(const SerializedModel& serialized,
                                                     const FeatureLayout& layout);

    // One score vector per expansion, with the kernel values computed once.
    [[nodiscard]] std::vector<Scores> scoreExpansions(const FeatureMatrix& rows,
                                                      const TaskContext& context) const;

    [[nodiscard]] Scores predictScores(const FeatureMatrix& rows, const TaskContext& context) const override;
    [[nodiscard]] SerializedModel serialize() const override;

private:
    kernels::SvmKernel kernel_;
    std::vector<KernelExpansion> expansions_;
    FeatureMatrix supportVectors_;
    PointSet points_;
};

} // namespace attrition::ml
