#include "core/ml/learners/svm/hinge_solver.h"

#include <cmath>
#include <limits>

namespace attrition::ml {

namespace {

constexpr double lagrangianPenaltyGrowth = 3;
// A warm start can skip the stages with a small penalty.
constexpr double warmStartPenalty = 100;
// Larger penalties make the system too ill-conditioned for doubles.
constexpr double maxLagrangianPenalty = 1e8;
// Rounding hides smaller changes to a score.
constexpr double minHingeTolerance = 1e-9;

} // namespace

HingeSolver::HingeSolver(const SvmRows& rows, const TaskContext& context)
    : context_(context), design_(rows.features, context), allRows_(makeRowIndices(rows.signs.size())) {}

void HingeSolver::initialize(SvmDual& dual) {
    const bool isWarmStart = std::ranges::any_of(dual.coefficients, [](double value) { return value != 0; });
    penalty_ = std::min(dual.c * (isWarmStart ? warmStartPenalty : 1), maxLagrangianPenalty);
    weightedRowSum_.assign(design_.getColumnCount(), 0);
    trialCoefficients_.assign(allRows_.size(), 0);
    if (!isWarmStart) {
        weights_ = weightedRowSum_;
    }
    // The residuals are computed from the weights here, not from the coefficients.
    const std::vector<double> scores = design_.multiply(allRows_, weights_);
    for (std::size_t row = 0; row < scores.size(); ++row) {
        dual.residuals[row] = (dual.upper[row] > 0 ? 1 : -1) - (scores[row] - weights_[0]);
    }
}

bool HingeSolver::solve(SvmDual& dual, const SvmSolverSettings& settings) {
    initialize(dual);
    const double tolerance = std::max(settings.tolerance / 4, minHingeTolerance);
    updateTrialCoefficients(dual);
    for (std::int64_t steps = 0; steps < settings.maxIterations; ++steps) {
        context_.throwIfCancelled();
        const double maxScoreChange = takeNewtonStep(dual);
        const double violation = updateTrialCoefficients(dual);
        if (maxScoreChange <= std::max(violation, tolerance)) {
            dual.coefficients = trialCoefficients_;
            if (violation <= tolerance) {
                return true;
            }
            penalty_ = std::min(penalty_ * lagrangianPenaltyGrowth, maxLagrangianPenalty);
            updateTrialCoefficients(dual);
        }
    }
    dual.coefficients = trialCoefficients_;
    return false;
}

double HingeSolver::updateTrialCoefficients(const SvmDual& dual) {
    RowIndices changedRows;
    std::vector<double> changes;
    marginRows_.clear();
    double maxChange = 0;
    for (RowIndex row = 0; row < allRows_.size(); ++row) {
        const double unclamped = computeUnclampedCoefficient(dual, row);
        const double clamped = std::min(std::max(unclamped, dual.lower[row]), dual.upper[row]);
        maxChange = std::max(maxChange, std::abs(clamped - dual.coefficients[row]));
        if (clamped == unclamped) {
            marginRows_.push_back(row);
        }
        if (clamped != trialCoefficients_[row]) {
            changedRows.push_back(row);
            changes.push_back(clamped - trialCoefficients_[row]);
            trialCoefficients_[row] = clamped;
        }
    }
    design_.addScaledRows(changedRows, changes, weightedRowSum_);
    return maxChange / penalty_;
}

double HingeSolver::takeNewtonStep(SvmDual& dual) {
    std::vector<double> descent = weightedRowSum_;
    for (std::size_t column = 1; column < descent.size(); ++column) {
        descent[column] -= weights_[column];
    }
    const std::vector<double> step = design_.computeNewtonStep(marginRows_, penalty_, descent);
    const std::vector<double> scoreDeltas = design_.multiply(allRows_, step);
    const double slope = -std::inner_product(step.begin(), step.end(), descent.begin(), 0.0);
    if (slope >= 0) {
        return 0;
    }
    const double length = searchStepLength(dual, step, scoreDeltas, slope);
    for (std::size_t column = 0; column < step.size(); ++column) {
        weights_[column] += length * step[column];
    }
    double maxChange = 0;
    for (std::size_t row = 0; row < scoreDeltas.size(); ++row) {
        dual.residuals[row] -= length * (scoreDeltas[row] - step[0]);
        maxChange = std::max(maxChange, std::abs(scoreDeltas[row]));
    }
    return maxChange;
}

// The directional derivative is increasing and piecewise linear. A bracketed Newton iteration finds its root.
double HingeSolver::searchStepLength(const SvmDual& dual, std::span<const double> step,
                                     std::span<const double> scoreDeltas, double slope) const {
    const double ridge = std::inner_product(step.begin() + 1, step.end(), step.begin() + 1, 0.0);
    RowIndices activeRows = allRows_;
    RowIndices nextActiveRows(allRows_.size());
    double lowerBound = 0;
    double upperBound = 1;
    double length = 1;
    for (int iteration = 0; iteration < 60; ++iteration) {
        double derivative = slope + length * ridge;
        double curvature = ridge;
        std::size_t activeCount = 0;
        for (const RowIndex row : activeRows) {
            const double unclamped =
                computeUnclampedCoefficient(dual, row) - length * penalty_ * scoreDeltas[row];
            const double clamped = std::min(std::max(unclamped, dual.lower[row]), dual.upper[row]);
            derivative += (trialCoefficients_[row] - clamped) * scoreDeltas[row];
            curvature +=
                static_cast<double>(clamped == unclamped) * penalty_ * scoreDeltas[row] * scoreDeltas[row];
            nextActiveRows[activeCount] = row;
            activeCount += static_cast<std::size_t>(clamped != trialCoefficients_[row]);
        }
        if (std::abs(derivative) <= -0.01 * slope || (derivative < 0 && length == 1)) {
            return length;
        }
        if (derivative > 0) {
            upperBound = length;
            // The others stay at a bound for any shorter step too.
            activeRows.assign(nextActiveRows.begin(),
                              nextActiveRows.begin() + static_cast<std::ptrdiff_t>(activeCount));
        } else {
            lowerBound = length;
        }
        const double nextLength = length - derivative / curvature;
        length =
            nextLength > lowerBound && nextLength < upperBound ? nextLength : (lowerBound + upperBound) / 2;
    }
    return lowerBound;
}

std::shared_ptr<const LinearModel> HingeSolver::makeModel(const SvmDual& dual) const {
    // Without a row on the margin, the optimal intercept is not unique.
    return design_.makeModel(weights_, marginRows_.empty() ? dual.computeIntercept() : weights_[0]);
}

} // namespace attrition::ml
