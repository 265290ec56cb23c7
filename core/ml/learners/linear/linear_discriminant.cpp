// Linear discriminant analysis, as scikit-learn's with solver="lsqr": both classes are taken to be normal
// with one covariance, which may be shrunk towards a diagonal one. The weights come from conjugate gradients,
// which from a start at zero give the shortest solution where features are collinear.

#include "core/base/logistic.h"
#include "core/ml/learners/linear/class_covariance.h"
#include "core/ml/model/learner.h"

#include <numeric>

namespace attrition::ml {
namespace {

double computeInnerProduct(std::span<const double> a, std::span<const double> b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

class LdaSolver {
public:
    LdaSolver(const TrainingSet& train, const FitContext& context)
        : layout_(*train.features.layout), seed_(context.seed) {
        const std::array<ClassMoments, 2> moments = computeClassMoments(train, context.taskContext);
        const std::array<RowIndices, 2> rows = groupRowsByClass(train.labels);
        for (const Label label : {0, 1}) {
            covariances_.emplace_back(train.features, rows[label], moments[label], context.taskContext);
            priors_[label] = moments[label].rowCount / static_cast<double>(train.getRowCount());
        }
    }

    [[nodiscard]] FitResult fit(const Params& params) const {
        std::vector<double> meanDifference(layout_.getFeatureCount());
        std::ranges::transform(covariances_[1].getMeans(), covariances_[0].getMeans(), meanDifference.begin(),
                               std::minus{});
        std::vector<double> coefficients(meanDifference.size());
        const bool converged =
            solveConjugateGradient(computePooledCovariance(params), std::move(meanDifference), coefficients);
        const double midpoint = (computeInnerProduct(coefficients, covariances_[0].getMeans()) +
                                 computeInnerProduct(coefficients, covariances_[1].getMeans())) /
                                2;
        coefficients.push_back(logit(priors_[1]) - midpoint);
        FitResult result{makeLinearModelFromSlots(layout_, coefficients)};
        if (!converged) {
            result.notices.push_back(
                {"not-converged",
                 Message("Learners", "The columns overlap too much for an exact answer, so this "
                                     "model is approximate. Try a larger shrinkage."),
                 Notice::Level::Warning});
        }
        return result;
    }

private:
    // The pooled covariance: each class's times its factor, plus a diagonal.
    struct PooledCovariance {
        std::array<double, 2> factors{};
        std::vector<double> diagonal;
    };

    [[nodiscard]] PooledCovariance computePooledCovariance(const Params& params) const {
        // Gives a finite weight to a feature that is constant within each class but separates the classes.
        constexpr double minVariance = 1e-7;
        const bool isAutomatic = params.hasKeyword("shrinkage", "auto");
        const double fixedShrinkage =
            isAutomatic || params.hasKeyword("shrinkage", "none") ? 0 : params.getReal("shrinkage");
        const auto featureCount = static_cast<double>(layout_.getFeatureCount());
        PooledCovariance pooled{.diagonal = std::vector(layout_.getFeatureCount(), minVariance)};
        for (const Label label : {0, 1}) {
            const double shrinkage =
                isAutomatic ? covariances_[label].computeLedoitWolfShrinkage(seed_) : fixedShrinkage;
            pooled.factors[label] = priors_[label] * (1 - shrinkage);
            // The automatic form shrinks correlations, in which a constant feature has variance 0 and
            // scale 1.
            const std::vector<double>& variances = covariances_[label].getVariances();
            double trace = 0;
            for (const double variance : variances) {
                trace += isAutomatic && variance > 0 ? 1 : variance;
            }
            for (std::size_t slot = 0; slot < variances.size(); ++slot) {
                const double scale = isAutomatic && variances[slot] > 0 ? variances[slot] : 1;
                pooled.diagonal[slot] += priors_[label] * shrinkage * trace / featureCount * scale;
            }
        }
        return pooled;
    }

    // Returns false if it did not converge.
    bool solveConjugateGradient(const PooledCovariance& pooled, std::vector<double> residual,
                                std::vector<double>& solution) const {
        const int maxIterations = residual.size() <= ClassCovariance::maxDenseFeatures ? 2000 : 300;
        double residualNorm = computeInnerProduct(residual, residual);
        const double tolerance = 1e-12 * residualNorm + 1e-24;
        std::vector<double> direction = residual;
        for (int iteration = 0; iteration < maxIterations && residualNorm > tolerance; ++iteration) {
            std::vector<double> product = covariances_[0].multiply(direction);
            const std::vector<double> positiveProduct = covariances_[1].multiply(direction);
            for (std::size_t i = 0; i < product.size(); ++i) {
                product[i] = pooled.factors[0] * product[i] + pooled.factors[1] * positiveProduct[i] +
                             pooled.diagonal[i] * direction[i];
            }
            const double step = residualNorm / computeInnerProduct(direction, product);
            for (std::size_t i = 0; i < product.size(); ++i) {
                solution[i] += step * direction[i];
                residual[i] -= step * product[i];
            }
            const double previousNorm = std::exchange(residualNorm, computeInnerProduct(residual, residual));
            for (std::size_t i = 0; i < product.size(); ++i) {
                direction[i] = residual[i] + residualNorm / previousNorm * direction[i];
            }
        }
        return residualNorm <= tolerance;
    }

    const FeatureLayout& layout_;
    Seed seed_;
    std::vector<ClassCovariance> covariances_;
    std::array<double, 2> priors_{};
};

LearnerInfo makeLdaInfo() {
    const Grid grid{{"shrinkage", {"none", "auto", 0.01, 0.1, 0.3, 0.5, 0.9}}};
    return {.id = "lda",
            .name = Message("Learners", "Linear discriminant analysis"),
            .summary =
                Message("Learners",
                        "Asks whether a row is nearer to the average row of one outcome or of the other."),
            .params = {{.name = "shrinkage",
                        .defaultValue = "none",
                        .help = Message("Learners",
                                        "How far links between columns are played down, which helps "
                                        "when rows are few. With auto it is worked out from the data."),
                        .keywords = {"none", "auto"},
                        .realRange = {0, 1}}},
            .fullGrid = grid,
            .reducedGrids = {grid},
            .familyParamNames = {"shrinkage"}};
}

class LdaLearner final : public Learner {
public:
    LdaLearner() : Learner(makeLdaInfo()) {}

    [[nodiscard]] FitResult fit(const TrainingSet& train, const Params& params,
                                const FitContext& context) const override {
        return LdaSolver(train, context).fit(params);
    }

    [[nodiscard]] std::vector<Scores> scoreFamily(const TrainingSet& train, const FeatureMatrix& heldOut,
                                                  std::span<const Params> family,
                                                  const FitContext& context) const override {
        const LdaSolver solver(train, context);
        std::vector<Scores> scores;
        scores.reserve(family.size());
        for (const Params& params : family) {
            scores.push_back(solver.fit(params).model->predictScores(heldOut, context.taskContext));
        }
        return scores;
    }

    [[nodiscard]] double estimateCost(std::span<const Params> family,
                                      const ProblemShape& shape) const override {
        const auto cellCount = static_cast<double>(shape.rowCount * shape.blockCount);
        const auto featureCount = static_cast<double>(shape.featureCount);
        const bool isDense = shape.featureCount <= ClassCovariance::maxDenseFeatures;
        const double setupCost =
            cellCount * (10 + (isDense ? 0.06 * static_cast<double>(shape.blockCount) : 0));
        const double candidateCost = (isDense ? 60 * featureCount * featureCount : 60 * cellCount) +
                                     static_cast<double>(shape.validationRowCount * shape.blockCount);
        return setupCost + static_cast<double>(family.size()) * candidateCost;
    }

    [[nodiscard]] std::shared_ptr<const Model> loadModel(const SerializedModel& serialized,
                                                         const FeatureLayout& layout) const override {
        return LinearModel::load(serialized, layout);
    }
};

} // namespace

const Learner& getLdaLearner() {
    static const LdaLearner learner;
    return learner;
}

} // namespace attrition::ml
