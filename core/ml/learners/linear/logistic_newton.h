#pragma once

// Newton's method for penalised logistic regression; with an L1 penalty, the proximal form (Lee, Sun and
// Saunders, 2014). It forms the Hessian, so it is for up to a few hundred features.

#include "core/ml/learners/linear/logistic_objective.h"
#include "core/ml/learners/optimization/lbfgs.h"

namespace attrition::ml {

// l1 × Σ|w| + l2 / 2 × Σw², over all coefficients but the intercept, which is the last.
struct ElasticNetPenalty {
    double l1 = 0;
    double l2 = 0;

    [[nodiscard]] double evaluate(std::span<const double> coefficients) const;
};

class LogisticNewtonSolver {
public:
    // `context` and `objective` must outlive this object.
    LogisticNewtonSolver(LogisticObjective& objective, std::vector<double> start, const TaskContext& context);

    // Warm-starts from the previous call's result. Returns false at the iteration limit.
    bool minimize(const ElasticNetPenalty& penalty, const ConvergenceCriteria& criteria);
    [[nodiscard]] const std::vector<double>& getCoefficients() const { return coefficients_; }

private:
    [[nodiscard]] double computeMaxGradient(const ElasticNetPenalty& penalty) const;
    bool searchLine(std::span<const double> target, const ElasticNetPenalty& penalty);

    LogisticObjective& objective_;
    const TaskContext& context_;
    std::vector<double> coefficients_;
    std::vector<double> gradient_;
    std::vector<double> hessian_;
    double loss_;
};

} // namespace attrition::ml
