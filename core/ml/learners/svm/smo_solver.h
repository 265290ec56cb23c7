#pragma once

// Solves the dual problem of a kernel support vector machine by decomposition (Joachims, 1999): select the
// rows that violate the KKT conditions most, optimize them with SMO, and update all residuals. Once most rows
// are at a bound, the rest are solved as a smaller problem (shrinking) and all are checked again. It uses
// LIBSVM's stopping rule. Kernel values are floats, so a tolerance much below 1e-6 adds no accuracy.

#include "core/ml/learners/svm/kernel_cache.h"
#include "core/ml/learners/svm/smo_subproblem.h"

namespace attrition::ml {

inline constexpr std::size_t kernelCacheBytes = std::size_t{200} << 20U;

class SmoSolver {
public:
    SmoSolver(PointSet points, kernels::SvmKernel kernel, const TaskContext& context,
              std::size_t cacheBytes = kernelCacheBytes);
    SmoSolver(const SmoSolver&) = delete;
    SmoSolver& operator=(const SmoSolver&) = delete;

    // Warm-starts from `dual`. Returns false if settings.maxIterations pair updates do not converge.
    bool solve(SvmDual& dual, const SvmSolverSettings& settings);

private:
    // These return the steps taken.
    std::int64_t optimize(SvmDual& dual, double tolerance, std::int64_t maxSteps);
    std::int64_t optimizeSubset(SvmDual& dual, RowSpan rows, double tolerance, std::int64_t maxSteps) const;

    [[nodiscard]] bool fitsOneWorkingSet() const;
    [[nodiscard]] RowIndices selectWorkingSet(const SvmDual& dual, SvmDual::ResidualBounds bounds,
                                              RowSpan activeRows, RowSpan previousRows) const;
    void updateResiduals(SvmDual& dual, RowSpan rows, std::span<const double> previousCoefficients);

    kernels::SvmKernel kernel_;
    const TaskContext& context_;
    PointSet points_;
    std::size_t cacheBytes_; // half for cache_, half for the smaller problems
    KernelCache cache_;
    SmoSubproblem subproblem_;
    kernels::AlignedFloats kernelRowBuffer_;
};

} // namespace attrition::ml
