#pragma once

// Sequential minimal optimization over a working set of rows, with all other coefficients fixed. The set is
// small enough for a step to run in the L1 cache.

#include "core/ml/kernels/svm/smo_step.h"
#include "core/ml/learners/svm/dual_problem.h"
#include "core/ml/learners/svm/kernel_cache.h"
#include "core/ml/learners/svm/kernel_machine.h"

namespace attrition::ml {

class SmoSubproblem {
public:
    // Its memory is reused from one working set to the next, and its kernel rows too if the set is the same.
    SmoSubproblem(const PointSet& points, const KernelCache& cache, kernels::SvmKernel kernel,
                  const TaskContext& context);

    // Updates the coefficients of `rows` until their gap is at most `tolerance` or `maxSteps` steps are
    // taken, and returns the step count. The caller updates dual.residuals. `center` is near the residuals of
    // the free rows.
    std::int64_t optimize(SvmDual& dual, RowSpan rows, double center, double tolerance,
                          std::int64_t maxSteps);

    // The kernel row at `index` in the last working set, over that set; empty unless its coefficient changed.
    [[nodiscard]] std::span<const float> findCachedRow(std::size_t index) const { return kernelRows_[index]; }

private:
    void setWorkingSet(RowSpan rows);
    void loadState(const SvmDual& dual, double center);
    void updateMasks(const SvmDual& dual, std::size_t index);
    std::span<const float> getKernelRow(RowIndex index);

    const PointSet& points_;
    const KernelCache& cache_;
    kernels::SvmKernel kernel_;
    const TaskContext& context_;
    // The remaining members are indexed by position in the working set.
    RowIndices rows_;
    PointSet workingPoints_;
    kernels::AlignedFloats residuals_;
    kernels::AlignedFloats upMasks_;
    kernels::AlignedFloats lowMasks_;
    kernels::AlignedFloats diagonal_;
    std::vector<std::span<float>> kernelRows_; // empty until first needed
    kernels::AlignedFloats storage_;
};

} // namespace attrition::ml
