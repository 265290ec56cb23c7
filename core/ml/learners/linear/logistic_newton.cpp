#include "core/ml/learners/linear/logistic_newton.h"

#include "core/ml/learners/common/soft_threshold.h"

#include <Eigen/Cholesky>

#include <cmath>

namespace attrition::ml {
namespace {

// The penalised loss to second order around `start`.
class QuadraticApproximation {
public:
    QuadraticApproximation(std::span<const double> start, std::span<const double> gradient,
                           std::span<const double> hessian, const ElasticNetPenalty& penalty)
        : size_(static_cast<Eigen::Index>(start.size())), l1_(penalty.l1),
          point_(Eigen::VectorXd::Map(start.data(), size_)),
          gradient_(Eigen::VectorXd::Map(gradient.data(), size_)),
          hessian_(Eigen::MatrixXd::Map(hessian.data(), size_, size_)) {
        // Keeps collinear features solvable where there is no penalty.
        const double damping = 1e-10 * hessian_.diagonal().maxCoeff() + 1e-30;
        hessian_.diagonal().array() += damping;
        hessian_.diagonal().head(size_ - 1).array() += penalty.l2;
        gradient_.head(size_ - 1) += penalty.l2 * point_.head(size_ - 1);
    }

    // Coordinate descent identifies the zero coefficients; a direct solve for the others avoids its slow
    // convergence.
    std::vector<double> minimize(double tolerance, const TaskContext& context) {
        constexpr int maxIterations = 100;
        constexpr int sweepsPerSolve = 4;
        if (l1_ == 0) {
            point_ -= hessian_.llt().solve(gradient_);
        }
        for (int iteration = 0; l1_ > 0 && iteration < maxIterations; ++iteration) {
            context.throwIfCancelled();
            double maxGradient = 0;
            for (int sweeps = 0; sweeps < sweepsPerSolve; ++sweeps) {
                maxGradient = sweepCoordinates();
            }
            if (maxGradient <= tolerance) {
                break;
            }
            while (!solveActiveSet()) {
                context.throwIfCancelled();
            }
        }
        return {point_.begin(), point_.end()};
    }

private:
    [[nodiscard]] double getL1Penalty(Eigen::Index i) const { return i + 1 < size_ ? l1_ : 0; }

    void setCoordinate(Eigen::Index i, double value) {
        if (value != point_[i]) {
            gradient_ += (value - point_[i]) * hessian_.col(i);
            point_[i] = value;
        }
    }

    double sweepCoordinates() {
        double maxGradient = 0;
        for (Eigen::Index i = 0; i < size_; ++i) {
            maxGradient = std::max(maxGradient,
                                   std::abs(computePseudoGradient(gradient_[i], point_[i], getL1Penalty(i))));
            const double unpenalized = point_[i] * hessian_(i, i) - gradient_[i];
            setCoordinate(i, applySoftThreshold(unpenalized, getL1Penalty(i)) / hessian_(i, i));
        }
        return maxGradient;
    }

    // Returns false if the step was truncated where another coefficient reached zero.
    bool solveActiveSet() {
        std::vector<Eigen::Index> activeSet;
        for (Eigen::Index i = 0; i < size_; ++i) {
            if (point_[i] != 0 || getL1Penalty(i) == 0) {
                activeSet.push_back(i);
            }
        }
        Eigen::VectorXd step(activeSet.size());
        for (Eigen::Index k = 0; k < step.size(); ++k) {
            step[k] = -computePseudoGradient(gradient_[activeSet[k]], point_[activeSet[k]],
                                             getL1Penalty(activeSet[k]));
        }
        step = Eigen::LLT<Eigen::MatrixXd>(hessian_(activeSet, activeSet)).solve(step);
        double stepFraction = 1;
        Eigen::Index blockingIndex = -1;
        for (Eigen::Index k = 0; k + 1 < step.size(); ++k) {
            if (const double zeroCrossing = -point_[activeSet[k]] / step[k];
                zeroCrossing > 0 && zeroCrossing < stepFraction) {
                stepFraction = zeroCrossing;
                blockingIndex = k;
            }
        }
        for (Eigen::Index k = 0; k < step.size(); ++k) {
            setCoordinate(activeSet[k],
                          k == blockingIndex ? 0 : point_[activeSet[k]] + stepFraction * step[k]);
        }
        return blockingIndex < 0;
    }

    Eigen::Index size_;
    double l1_;
    Eigen::VectorXd point_;
    Eigen::VectorXd gradient_; // of the smooth part, at point_
    Eigen::MatrixXd hessian_;
};

} // namespace

double ElasticNetPenalty::evaluate(std::span<const double> coefficients) const {
    double sum = 0;
    for (const double weight : coefficients.first(coefficients.size() - 1)) {
        sum += l1 * std::abs(weight) + l2 / 2 * weight * weight;
    }
    return sum;
}

LogisticNewtonSolver::LogisticNewtonSolver(LogisticObjective& objective, std::vector<double> start,
                                           const TaskContext& context)
    : objective_(objective), context_(context), coefficients_(std::move(start)),
      gradient_(coefficients_.size()), loss_(objective.evaluate(coefficients_, gradient_)) {}

double LogisticNewtonSolver::computeMaxGradient(const ElasticNetPenalty& penalty) const {
    double maxGradient = std::abs(gradient_.back());
    for (std::size_t i = 0; i + 1 < gradient_.size(); ++i) {
        const double smoothGradient = gradient_[i] + penalty.l2 * coefficients_[i];
        maxGradient = std::max(maxGradient,
                               std::abs(computePseudoGradient(smoothGradient, coefficients_[i], penalty.l1)));
    }
    return maxGradient;
}

bool LogisticNewtonSolver::searchLine(std::span<const double> target, const ElasticNetPenalty& penalty) {
    constexpr int maxHalvings = 30;
    constexpr double roundingTolerance = 1e-7; // each row's loss is a float
    const double initialLoss = loss_ + penalty.evaluate(coefficients_);
    double expectedChange = penalty.evaluate(target) - penalty.evaluate(coefficients_);
    for (std::size_t i = 0; i < target.size(); ++i) {
        expectedChange += gradient_[i] * (target[i] - coefficients_[i]);
    }
    std::vector<double> trial(target.begin(), target.end());
    std::vector<double> gradient(target.size());
    for (int halvings = 0; halvings < maxHalvings; ++halvings, expectedChange /= 2) {
        const double loss = objective_.evaluate(trial, gradient);
        if (loss + penalty.evaluate(trial) <= initialLoss * (1 + roundingTolerance) + 1e-4 * expectedChange) {
            coefficients_ = std::move(trial);
            gradient_ = std::move(gradient);
            loss_ = loss;
            return true;
        }
        for (std::size_t i = 0; i < trial.size(); ++i) {
            trial[i] = (trial[i] + coefficients_[i]) / 2;
        }
    }
    return false;
}

bool LogisticNewtonSolver::minimize(const ElasticNetPenalty& penalty, const ConvergenceCriteria& criteria) {
    constexpr double minTolerance = 1e-7; // each row's gradient is a float
    const double tolerance = std::max(criteria.tolerance, minTolerance);
    for (std::int64_t iteration = 0; iteration < criteria.maxIterations; ++iteration) {
        // One more step once within tolerance, with the last Hessian, makes the start matter much less.
        const double maxGradient = computeMaxGradient(penalty);
        const bool isLastIteration = maxGradient <= tolerance;
        if (!isLastIteration || hessian_.empty()) {
            hessian_ = objective_.computeHessian();
        }
        const std::vector<double> target =
            QuadraticApproximation(coefficients_, gradient_, hessian_, penalty)
                .minimize(std::max(maxGradient / 100, minTolerance / 100), context_);
        if (!searchLine(target, penalty) || isLastIteration) {
            return true;
        }
    }
    return computeMaxGradient(penalty) <= tolerance;
}

} // namespace attrition::ml
