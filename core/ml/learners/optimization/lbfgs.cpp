#include "core/ml/learners/optimization/lbfgs.h"

#include "core/ml/kernels/optimizer_steps.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace attrition::ml {
namespace {

using kernels::AlignedFloats;

constexpr int maxLineSearchTrials = 20;
constexpr double sufficientDecrease = 1e-3;
constexpr double wolfeCurvatureConstant = 0.9;

struct Iterate {
    AlignedFloats point;
    AlignedFloats gradient;
    double value = 0;
};

// The most recent steps and gradient changes, which approximate the inverse Hessian.
class LbfgsHistory {
public:
    [[nodiscard]] bool empty() const { return count_ == 0; }
    void clear() { count_ = 0; }

    void addCorrection(const Iterate& from, const Iterate& to) {
        CorrectionPair& pair = pairs_.back();
        pair.step.resize(from.point.size());
        pair.gradientChange.resize(from.point.size());
        kernels::combineLinearly(1, to.point, -1, from.point, pair.step);
        kernels::combineLinearly(1, to.gradient, -1, from.gradient, pair.gradientChange);
        pair.product = kernels::dotProduct(pair.step, pair.gradientChange);
        const double squaredNorm = kernels::dotProduct(pair.gradientChange, pair.gradientChange);
        if (squaredNorm > 0 && pair.product > 1e-10 * squaredNorm) {
            scale_ = pair.product / squaredNorm;
            std::rotate(pairs_.begin(), pairs_.end() - 1, pairs_.end());
            count_ = std::min(count_ + 1, historySize);
        }
    }

    // The two-loop recursion. With an empty history, a steepest-descent step of length 1.
    void computeDirection(std::span<const float> gradient, std::span<float> direction) const {
        if (empty()) {
            const double length = std::sqrt(kernels::dotProduct(gradient, gradient));
            kernels::combineLinearly(static_cast<float>(-1 / length), gradient, 0, gradient, direction);
            return;
        }
        kernels::combineLinearly(-1, gradient, 0, gradient, direction);
        std::array<double, historySize> alphas{};
        double product = kernels::dotProduct(direction, pairs_[0].step);
        for (std::size_t i = 0; i < count_; ++i) {
            alphas[i] = product / pairs_[i].product;
            product =
                kernels::addScaledAndDot(direction, static_cast<float>(-alphas[i]), pairs_[i].gradientChange,
                                         i + 1 < count_ ? pairs_[i + 1].step : pairs_[i].gradientChange);
        }
        kernels::combineLinearly(static_cast<float>(scale_), direction, 0, direction, direction);
        product *= scale_;
        for (std::size_t i = count_; i-- > 0;) {
            product = kernels::addScaledAndDot(
                direction, static_cast<float>(alphas[i] - product / pairs_[i].product), pairs_[i].step,
                i > 0 ? pairs_[i - 1].gradientChange : pairs_[i].step);
        }
    }

private:
    static constexpr std::size_t historySize = 10;
    struct CorrectionPair {
        AlignedFloats step;
        AlignedFloats gradientChange;
        double product = 0;
    };
    std::array<CorrectionPair, historySize + 1> pairs_; // the newest first, then a spare
    std::size_t count_ = 0;
    double scale_ = 1;
};

struct LineSearchTrial {
    double step = 0;
    double value = 0;
    double slope = 0;
};

// The minimizer of the cubic through two trials; NaN if it has no minimum.
double findCubicMinimum(const LineSearchTrial& a, const LineSearchTrial& b) {
    const double d1 = a.slope + b.slope - 3 * (a.value - b.value) / (a.step - b.step);
    const double d2 = std::copysign(std::sqrt(d1 * d1 - a.slope * b.slope), b.step - a.step);
    return b.step - (b.step - a.step) * (b.slope + d2 - d1) / (b.slope - a.slope + 2 * d2);
}

double interpolateStep(const LineSearchTrial& best, const LineSearchTrial& bound) {
    const double fraction = (findCubicMinimum(best, bound) - best.step) / (bound.step - best.step);
    return best.step +
           (bound.step - best.step) * (std::isfinite(fraction) ? std::clamp(fraction, 0.02, 0.9) : 0.25);
}

// Searches for a step that meets the strong Wolfe conditions, and falls back to one with sufficient decrease.
bool searchWolfeStep(const SmoothObjective& objective, const Iterate& from, std::span<const float> direction,
                     Iterate& to) {
    const auto evaluateStep = [&](double step) {
        kernels::combineLinearly(1, from.point, static_cast<float>(step), direction, to.point);
        to.value = objective(to.point, to.gradient);
        return LineSearchTrial{step, to.value, kernels::dotProduct(to.gradient, direction)};
    };
    const LineSearchTrial start{0, from.value, kernels::dotProduct(from.gradient, direction)};
    if (!(start.slope < 0)) {
        return false;
    }
    LineSearchTrial best = start;
    LineSearchTrial bound;
    bool isBracketed = false;
    double step = 1;
    for (int trialCount = 0; trialCount < maxLineSearchTrials; ++trialCount) {
        const LineSearchTrial trial = evaluateStep(step);
        if (!(trial.value <= start.value + sufficientDecrease * step * start.slope &&
              trial.value < best.value)) {
            bound = trial;
            isBracketed = true;
        } else if (std::abs(trial.slope) <= -wolfeCurvatureConstant * start.slope) {
            return true;
        } else {
            if (trial.slope * (trial.step - best.step) > 0) {
                bound = best;
                isBracketed = true;
            }
            step += 4 * (trial.step - best.step);
            best = trial;
        }
        if (isBracketed) {
            if (std::abs(bound.step - best.step) <= 0.1 * std::max(bound.step, best.step)) {
                break;
            }
            step = interpolateStep(best, bound);
        }
    }
    if (best.step > 0 && to.value != best.value) {
        evaluateStep(best.step);
    }
    return best.step > 0;
}

// getGradient(iterate) returns the gradient to descend; searchLine(from, gradient, direction, to) finds the
// next iterate.
template <typename GradientFunction, typename LineSearch>
bool runQuasiNewton(Iterate& current, const ConvergenceCriteria& criteria, GradientFunction getGradient,
                    LineSearch searchLine) {
    constexpr double minRelativeDecrease = 1e7 * std::numeric_limits<double>::epsilon();
    Iterate next = current;
    AlignedFloats direction(current.point.size());
    LbfgsHistory history;
    for (std::int64_t iteration = 0;;) {
        const std::span<const float> gradient = getGradient(current);
        if (kernels::computeMaxAbs(gradient) <= criteria.tolerance) {
            return true;
        }
        if (iteration == criteria.maxIterations) {
            return false;
        }
        history.computeDirection(gradient, direction);
        if (!searchLine(current, gradient, direction, next)) {
            if (history.empty()) {
                return true; // steepest descent gives no decrease at float precision
            }
            history.clear();
            continue;
        }
        ++iteration;
        history.addCorrection(current, next);
        std::swap(current, next);
        if (next.value - current.value <= minRelativeDecrease * std::max(std::abs(next.value), 1.0)) {
            return true;
        }
    }
}

Iterate makeInitialIterate(const SmoothObjective& objective, const AlignedFloats& point) {
    Iterate iterate{point, AlignedFloats(point.size())};
    iterate.value = objective(iterate.point, iterate.gradient);
    return iterate;
}

} // namespace

bool minimizeLbfgs(const SmoothObjective& objective, AlignedFloats& point,
                   const ConvergenceCriteria& criteria) {
    Iterate current = makeInitialIterate(objective, point);
    const bool converged = runQuasiNewton(
        current, criteria, [](const Iterate& position) { return std::span(position.gradient); },
        [&](const Iterate& from, std::span<const float> /*gradient*/, std::span<const float> direction,
            Iterate& to) { return searchWolfeStep(objective, from, direction, to); });
    point = std::move(current.point);
    return converged;
}

bool minimizeOrthantWise(const SmoothObjective& objective, float l1, std::size_t penalizedCount,
                         AlignedFloats& point, const ConvergenceCriteria& criteria) {
    const SmoothObjective penalizedObjective = [&](std::span<const float> position,
                                                   std::span<float> gradient) {
        double l1Norm = 0;
        for (const float value : position.first(penalizedCount)) {
            l1Norm += std::abs(value);
        }
        return objective(position, gradient) + l1 * l1Norm;
    };
    AlignedFloats pseudoGradient;
    const auto getGradient = [&](const Iterate& position) {
        pseudoGradient = position.gradient;
        for (std::size_t i = 0; i < penalizedCount; ++i) {
            pseudoGradient[i] = computePseudoGradient(pseudoGradient[i], position.point[i], l1);
        }
        return std::span<const float>(pseudoGradient);
    };
    // No coordinate may cross zero, or leave zero in an ascent direction.
    const auto searchLine = [&](const Iterate& from, std::span<const float> gradient,
                                std::span<const float> direction, Iterate& to) {
        float step = 1;
        for (int trialCount = 0; trialCount < maxLineSearchTrials; ++trialCount, step /= 2) {
            double expectedChange = 0;
            for (std::size_t i = 0; i < direction.size(); ++i) {
                const float candidate = from.point[i] + step * direction[i];
                const float orthant = from.point[i] == 0 ? -gradient[i] : from.point[i];
                to.point[i] = i < penalizedCount && candidate * orthant <= 0 ? 0 : candidate;
                expectedChange += gradient[i] * (to.point[i] - from.point[i]);
            }
            to.value = penalizedObjective(to.point, to.gradient);
            if (expectedChange < 0 && to.value <= from.value + sufficientDecrease * expectedChange) {
                return true;
            }
        }
        return false;
    };
    Iterate current = makeInitialIterate(penalizedObjective, point);
    const bool converged = runQuasiNewton(current, criteria, getGradient, searchLine);
    point = std::move(current.point);
    return converged;
}

} // namespace attrition::ml
