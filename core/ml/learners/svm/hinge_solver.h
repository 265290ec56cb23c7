#pragma once

// The linear support vector machine (hinge loss, free intercept) by the augmented Lagrangian method, with
// semismooth Newton steps. Each stage minimizes a hinge that is smoothed over a width of C / penalty and
// shifted by the previous stage's dual coefficients; the shift makes the stages converge to the exact
// optimum. Only rows in the smoothed region have curvature, so a step costs little more than one pass over
// the rows.

#include "core/ml/learners/svm/dual_problem.h"
#include "core/ml/learners/svm/hinge_design_matrix.h"

namespace attrition::ml {

class HingeSolver {
public:
    HingeSolver(const SvmRows& rows, const TaskContext& context);

    // Warm-starts from `dual` and, unless that is all zeros, from the previous weights. Returns false if
    // settings.maxIterations Newton steps do not converge.
    bool solve(SvmDual& dual, const SvmSolverSettings& settings);

    [[nodiscard]] std::shared_ptr<const LinearModel> makeModel(const SvmDual& dual) const;

private:
    void initialize(SvmDual& dual);
    // A row's coefficient at the current weights, before clamping to its bounds.
    [[nodiscard]] double computeUnclampedCoefficient(const SvmDual& dual, std::size_t row) const {
        return dual.coefficients[row] + penalty_ * (dual.residuals[row] - weights_[0]);
    }
    // Updates trialCoefficients_, weightedRowSum_ and marginRows_. Returns the largest coefficient change
    // that ending the stage would make, divided by penalty_.
    double updateTrialCoefficients(const SvmDual& dual);
    // Returns the largest score change of the full step.
    double takeNewtonStep(SvmDual& dual);
    [[nodiscard]] double searchStepLength(const SvmDual& dual, std::span<const double> step,
                                          std::span<const double> scoreDeltas, double slope) const;

    const TaskContext& context_;
    HingeDesignMatrix design_;
    RowIndices allRows_;
    double penalty_ = 1;
    std::vector<double> weights_;           // by column
    std::vector<double> trialCoefficients_; // by row: computeUnclampedCoefficient(), clamped
    std::vector<double> weightedRowSum_;    // by column: the sum of trial coefficient * row
    RowIndices marginRows_;                 // rows whose trial coefficient is free
};

} // namespace attrition::ml
