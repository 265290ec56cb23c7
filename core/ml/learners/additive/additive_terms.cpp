#include "core/ml/learners/additive/additive_terms.h"

#include <Eigen/Cholesky>

#include <algorithm>

namespace attrition::ml {
namespace {

constexpr Eigen::Index maxKnotCount = 14;
constexpr double maxScoreStep = 2; // a full Newton step overshoots where a rare outcome is almost certain

// The prior variance of a group of coefficients.
class VarianceComponent {
public:
    // The estimate is shrunk towards `typicalDeviation`, in log-odds, as if that had been observed once.
    explicit VarianceComponent(double typicalDeviation)
        : typicalVariance_(typicalDeviation * typicalDeviation), variance_(typicalVariance_) {}

    [[nodiscard]] double getPrecision(double penaltyFactor) const { return penaltyFactor / variance_; }
    void update(double sumOfSquares, double degreesOfFreedom) {
        variance_ = (sumOfSquares + typicalVariance_) / (std::max(degreesOfFreedom, 0.0) + 1);
    }

private:
    double typicalVariance_;
    double variance_;
};

double computeStepScale(double maxChange) {
    return maxChange > maxScoreStep ? maxScoreStep / maxChange : 1;
}

class CategoryTerm final : public AdditiveTerm {
public:
    // The last effect is for the code of an unseen level.
    CategoryTerm(std::span<const LevelCode> levels, std::size_t levelCount)
        : levels_(levels), effects_(Eigen::ArrayXd::Zero(static_cast<Eigen::Index>(levelCount) + 1)) {}

    double update(WorkingRows& rows, double penaltyFactor) override {
        Eigen::ArrayXd gradient = Eigen::ArrayXd::Zero(effects_.size());
        Eigen::ArrayXd curvature = gradient;
        for (std::size_t row = 0; row < levels_.size(); ++row) {
            gradient[levels_[row]] += rows.residuals[row];
            curvature[levels_[row]] += rows.weights[row];
        }
        const double precision = variance_.getPrecision(penaltyFactor);
        const Eigen::ArrayXd shrinkage = curvature / (curvature + precision);
        const Eigen::ArrayXd penalizedGradient = gradient - precision * effects_;
        const double constantStep =
            (gradient - shrinkage * penalizedGradient).sum() / (precision * shrinkage.sum());
        const Eigen::ArrayXd steps = (penalizedGradient - curvature * constantStep) / (curvature + precision);
        const double scale = computeStepScale((steps + constantStep).abs().maxCoeff());
        effects_ += scale * steps;
        constant_ += scale * constantStep;
        variance_.update(effects_.square().sum(),
                         shrinkage.sum() - shrinkage.square().sum() / shrinkage.sum());
        const Eigen::ArrayXf changes = (scale * (steps + constantStep)).cast<float>();
        for (std::size_t row = 0; row < levels_.size(); ++row) {
            rows.addToScore(row, changes[levels_[row]]);
        }
        return (curvature * changes.cast<double>().square()).sum();
    }

    void appendShapes(ShapeFunctions& shapes, double& intercept) const override {
        for (const double effect : effects_.head(effects_.size() - 1)) {
            shapes.addFeature(std::array{0.0F, 1.0F}, std::array{0.0, effect});
        }
        intercept += constant_;
    }

private:
    std::span<const LevelCode> levels_;
    Eigen::ArrayXd effects_;
    double constant_ = 0;
    VarianceComponent variance_{0.2};
};

// Quantiles, or all distinct values if they are few. The outer knots leave out a few outliers.
std::vector<float> chooseKnots(std::span<const float> values) {
    constexpr std::size_t maxSampleSize = 1000;
    std::vector<float> sample;
    sample.reserve(maxSampleSize);
    for (std::size_t row = 0; row < values.size(); row += values.size() / maxSampleSize + 1) {
        sample.push_back(values[row]);
    }
    std::ranges::sort(sample);
    std::vector<float> knots;
    std::ranges::unique_copy(sample, std::back_inserter(knots));
    if (std::ssize(knots) > maxKnotCount) {
        const std::size_t trimCount = sample.size() / 200;
        knots.clear();
        for (std::size_t index = 0; index < maxKnotCount; ++index) {
            knots.push_back(
                sample[trimCount + index * (sample.size() - 1 - 2 * trimCount) / (maxKnotCount - 1)]);
        }
        knots.erase(std::ranges::unique(knots).begin(), knots.end());
    }
    if (knots.size() < 2) {
        const auto [min, max] = std::ranges::minmax(values);
        knots = {min, min < max ? max : std::nextafter(min, std::numeric_limits<float>::max())};
    }
    return knots;
}

class SplineTerm final : public AdditiveTerm {
public:
    explicit SplineTerm(std::span<const float> values) : knots_(chooseKnots(values)) {
        const Eigen::Index knotCount = std::ssize(knots_);
        KnotVector knotWeights = KnotVector::Zero(knotCount);
        positions_.reserve(values.size());
        for (const float value : values) {
            const auto [segment, fraction] = positions_.emplace_back(locateAmongKnots(knots_, value));
            knotWeights[segment] += 1 - fraction;
            knotWeights[segment + 1] += fraction;
        }
        knotWeights /= knotWeights.sum();
        KnotVector line = Eigen::Map<const Eigen::VectorXf>(knots_.data(), knotCount).cast<double>();
        line.array() -= line.dot(knotWeights);
        const double deviation = std::sqrt(line.cwiseAbs2().dot(knotWeights));
        // With two knots the line is the whole term.
        const Eigen::Index stepCount = knotCount > 2 ? knotCount - 1 : 0;
        basis_.setZero(knotCount, firstStepIndex + stepCount);
        basis_.col(0).setOnes();
        basis_.col(1) = deviation > 0 ? (line / deviation).eval() : KnotVector::Zero(knotCount);
        for (Eigen::Index step = 0; step < stepCount; ++step) {
            basis_.col(firstStepIndex + step)
                .tail(stepCount - step)
                .setConstant(1 / std::sqrt(static_cast<double>(stepCount)));
        }
        coefficients_.setZero(basis_.cols());
    }

    double update(WorkingRows& rows, double penaltyFactor) override {
        const auto [gradient, curvature] = accumulateDerivatives(rows);
        const Eigen::Index stepCount = basis_.cols() - firstStepIndex;
        KnotVector precisions =
            KnotVector::Constant(basis_.cols(), walkVariance_.getPrecision(penaltyFactor));
        precisions.head(firstStepIndex) << 0, lineVariance_.getPrecision(penaltyFactor);
        KnotMatrix hessian = basis_.transpose().lazyProduct(curvature.lazyProduct(basis_).eval());
        hessian.diagonal() += precisions;
        const KnotMatrix covariance =
            hessian.llt().solve(KnotMatrix::Identity(hessian.rows(), hessian.cols()));
        KnotVector steps = covariance.lazyProduct(
            (basis_.transpose().lazyProduct(gradient) - precisions.cwiseProduct(coefficients_)).eval());
        steps *= computeStepScale(basis_.lazyProduct(steps).cwiseAbs().maxCoeff());
        coefficients_ += steps;
        const KnotVector degreesOfFreedom = 1 - covariance.diagonal().cwiseProduct(precisions).array();
        lineVariance_.update(coefficients_[1] * coefficients_[1], degreesOfFreedom[1]);
        walkVariance_.update(coefficients_.tail(stepCount).squaredNorm(),
                             degreesOfFreedom.tail(stepCount).sum());
        const KnotVector changes = basis_.lazyProduct(steps);
        std::array<std::array<float, 2>, maxKnotCount> segmentLines{};
        for (Eigen::Index segment = 0; segment + 1 < changes.size(); ++segment) {
            segmentLines[segment] = {static_cast<float>(changes[segment]),
                                     static_cast<float>(changes[segment + 1] - changes[segment])};
        }
        for (std::size_t row = 0; row < positions_.size(); ++row) {
            const auto [start, slope] = segmentLines[positions_[row].segment];
            rows.addToScore(row, start + slope * positions_[row].fraction);
        }
        return changes.dot(curvature.lazyProduct(changes));
    }

    void appendShapes(ShapeFunctions& shapes, double& /*intercept*/) const override {
        const KnotVector values = basis_.lazyProduct(coefficients_);
        shapes.addFeature(knots_, {values.data(), knots_.size()});
    }

private:
    static constexpr Eigen::Index firstStepIndex = 2; // after the constant and the line
    static constexpr Eigen::Index maxSize = maxKnotCount + firstStepIndex;
    using KnotVector = Eigen::Matrix<double, Eigen::Dynamic, 1, Eigen::ColMajor, maxSize, 1>;
    using KnotMatrix =
        Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::ColMajor, maxSize, maxSize>;

    // With respect to the values at the knots.
    [[nodiscard]] std::pair<KnotVector, KnotMatrix> accumulateDerivatives(const WorkingRows& rows) const {
        // For each segment, the sums of the residual and the weight, each times powers of the fraction.
        std::array<std::array<double, 5>, maxKnotCount> sums{};
        for (std::size_t row = 0; row < positions_.size(); ++row) {
            auto& [residual, residualMoment, weight, weightMoment, weightSecondMoment] =
                sums[positions_[row].segment];
            const double fraction = positions_[row].fraction;
            residual += rows.residuals[row];
            residualMoment += rows.residuals[row] * fraction;
            weight += rows.weights[row];
            weightMoment += rows.weights[row] * fraction;
            weightSecondMoment += rows.weights[row] * fraction * fraction;
        }
        const Eigen::Index knotCount = std::ssize(knots_);
        KnotVector gradient = KnotVector::Zero(knotCount);
        KnotMatrix curvature = KnotMatrix::Zero(knotCount, knotCount);
        for (Eigen::Index left = 0; left + 1 < knotCount; ++left) {
            const auto& [residual, residualMoment, weight, weightMoment, weightSecondMoment] = sums[left];
            gradient[left] += residual - residualMoment;
            gradient[left + 1] += residualMoment;
            curvature(left, left) += weight - 2 * weightMoment + weightSecondMoment;
            curvature(left, left + 1) = curvature(left + 1, left) = weightMoment - weightSecondMoment;
            curvature(left + 1, left + 1) += weightSecondMoment;
        }
        return {gradient, curvature};
    }

    std::vector<float> knots_;
    std::vector<KnotPosition> positions_;
    KnotMatrix basis_; // from the coefficients to the values at the knots
    KnotVector coefficients_;
    VarianceComponent lineVariance_{0.15};
    VarianceComponent walkVariance_{0.2};
};

} // namespace

std::unique_ptr<AdditiveTerm> makeAdditiveTerm(const FeatureMatrix& features, std::size_t block) {
    if (const FeatureLayout::Block& layout = features.layout->blocks[block]; layout.isOneHot) {
        return std::make_unique<CategoryTerm>(features.columns[block].levels, layout.width);
    }
    return std::make_unique<SplineTerm>(features.columns[block].numbers);
}

} // namespace attrition::ml
