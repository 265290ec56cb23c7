// Logistic regression with scikit-learn's objective: C × the weighted loss, plus the penalty on the weights.

#include "core/base/logistic.h"
#include "core/ml/learners/common/regularization_path.h"
#include "core/ml/learners/linear/linear_model.h"
#include "core/ml/learners/linear/logistic_newton.h"
#include "core/ml/model/common_params.h"
#include "core/ml/model/learner.h"

namespace attrition::ml {
namespace {

// Above this a Hessian costs more than the passes that it saves.
constexpr std::size_t maxNewtonFeatures = 400;

LearnerInfo makeLogisticRegressionInfo() {
    const GridAxis cAxis{"C", {1e-3, 1e-2, 0.1, 1.0, 10.0, 100.0, 1e3, 1e4, 1e5, 1e6, 1e7}};
    const GridAxis penaltyAxis{"penalty", {"l2", "l1"}};
    return {
        .id = "lr",
        .name = Message("Learners", "Logistic regression"),
        .summary = Message("Learners", "Adds up points for each fact in a row; simple and easy to explain."),
        .params = {{.name = "penalty",
                    .defaultValue = "l2",
                    .help = Message("Learners",
                                    "How weights are held back: l2 shrinks them all, l1 drops the weak "
                                    "ones, and elasticnet mixes the two."),
                    .keywords = {"l2", "l1", "elasticnet", "none"}},
                   {.name = "C",
                    .defaultValue = 1.0,
                    .help =
                        Message("Learners", "How closely it may follow the training rows. A smaller value "
                                            "gives a more cautious model."),
                    .realRange = {1e-9, 1e12}},
                   {.name = "l1_ratio",
                    .defaultValue = 0.5,
                    .help = Message("Learners", "With the elasticnet penalty, the share of it that is l1."),
                    .realRange = {0, 1}},
                   makeClassWeightSpec(),
                   makeToleranceSpec(1e-4),
                   makeMaxIterationsSpec(100)},
        .fullGrid = {penaltyAxis, cAxis},
        .reducedGrids = {{penaltyAxis, {"C", {1e-2, 0.1, 1.0, 10.0, 1e3}}}},
        .familyParamNames = {"C"}};
}

ElasticNetPenalty makeNormalizedPenalty(const Params& params, double totalWeight) {
    const double strength =
        params.hasKeyword("penalty", "none") ? 0 : 1 / (params.getReal("C") * totalWeight);
    const double pureL1Ratio = params.hasKeyword("penalty", "l1") ? 1 : 0;
    const double l1Ratio =
        params.hasKeyword("penalty", "elasticnet") ? params.getReal("l1_ratio") : pureL1Ratio;
    return {strength * l1Ratio, strength * (1 - l1Ratio)};
}

// Fits candidates that differ only in C.
class LogisticRegularizationPath {
public:
    LogisticRegularizationPath(const TrainingSet& train, const Params& params, const TaskContext& context)
        : layout_(*train.features.layout), examples_(train, computeClassWeights(params, train), context),
          objective_(examples_, context), initialCoefficients_(objective_.size()) {
        const double positiveWeight =
            computeClassWeights(params, train)[1] * static_cast<double>(train.countPositives());
        initialCoefficients_.back() = logit(positiveWeight / examples_.totalWeight);
        if (layout_.getFeatureCount() <= maxNewtonFeatures) {
            newton_.emplace(objective_, initialCoefficients_, context);
        }
    }

    FitResult fit(const Params& params) {
        const ElasticNetPenalty penalty = makeNormalizedPenalty(params, examples_.totalWeight);
        const ConvergenceCriteria criteria{params.getInteger("max_iter"), params.getReal("tol")};
        std::vector<double> coefficients = initialCoefficients_;
        const bool converged =
            newton_ ? newton_->minimize(penalty, criteria) : fitLbfgs(penalty, criteria, coefficients);
        FitResult result{
            makeLinearModelFromSlots(layout_, newton_ ? newton_->getCoefficients() : coefficients)};
        if (!converged) {
            result.notices.push_back(makeNotConvergedNotice(criteria.maxIterations));
        }
        return result;
    }

private:
    // Wide tables are often separable, so the result depends on the initial point; these fits never
    // warm-start.
    bool fitLbfgs(const ElasticNetPenalty& penalty, const ConvergenceCriteria& criteria,
                  std::vector<double>& coefficients) {
        const std::size_t weightCount = coefficients.size() - 1;
        std::vector<double> lossGradient(coefficients.size());
        const SmoothObjective smoothObjective = [&](std::span<const float> point, std::span<float> gradient) {
            std::copy_n(point.begin(), coefficients.size(), coefficients.begin());
            const double loss = objective_.evaluate(coefficients, lossGradient);
            for (std::size_t i = 0; i < lossGradient.size(); ++i) {
                gradient[i] = static_cast<float>(lossGradient[i] +
                                                 (i < weightCount ? penalty.l2 * coefficients[i] : 0));
            }
            return loss + ElasticNetPenalty{.l2 = penalty.l2}.evaluate(coefficients);
        };
        kernels::AlignedFloats point(kernels::roundUpToCacheLines(coefficients.size()));
        std::ranges::copy(coefficients, point.begin());
        const bool converged = penalty.l1 > 0
                                   ? minimizeOrthantWise(smoothObjective, static_cast<float>(penalty.l1),
                                                         weightCount, point, criteria)
                                   : minimizeLbfgs(smoothObjective, point, criteria);
        std::copy_n(point.begin(), coefficients.size(), coefficients.begin());
        return converged;
    }

    const FeatureLayout& layout_;
    MergedExamples examples_;
    LogisticObjective objective_;
    std::vector<double> initialCoefficients_;
    std::optional<LogisticNewtonSolver> newton_;
};

class LogisticRegressionLearner final : public Learner {
public:
    LogisticRegressionLearner() : Learner(makeLogisticRegressionInfo()) {}

    [[nodiscard]] FitResult fit(const TrainingSet& train, const Params& params,
                                const FitContext& context) const override {
        return LogisticRegularizationPath(train, params, context.taskContext).fit(params);
    }

    [[nodiscard]] std::vector<Scores> scoreFamily(const TrainingSet& train, const FeatureMatrix& heldOut,
                                                  std::span<const Params> family,
                                                  const FitContext& context) const override {
        // A fit that stops at max_iter depends on its initial point.
        constexpr std::int64_t minWarmStartIterations = 30;
        if (family.empty() || family.front().getInteger("max_iter") < minWarmStartIterations) {
            return Learner::scoreFamily(train, heldOut, family, context);
        }
        LogisticRegularizationPath path(train, family.front(), context.taskContext);
        std::vector<Scores> scores(family.size());
        for (const RowIndex index : argsortByC(family)) {
            scores[index] = path.fit(family[index]).model->predictScores(heldOut, context.taskContext);
        }
        return scores;
    }

    [[nodiscard]] double estimateCost(std::span<const Params> family,
                                      const ProblemShape& shape) const override {
        const auto rowCount = static_cast<double>(shape.rowCount);
        const auto blockCount = static_cast<double>(shape.blockCount);
        const auto featureCount = static_cast<double>(shape.featureCount);
        const auto candidateCount = static_cast<double>(family.size());
        const double passCost = rowCount * (5 + 0.35 * blockCount);
        const double fixedCost = rowCount * (20 + 4 * blockCount) +
                                 candidateCount * static_cast<double>(shape.validationRowCount) * blockCount;
        if (shape.featureCount > maxNewtonFeatures) {
            return fixedCost + candidateCount * 50 * passCost;
        }
        const double solveCount = !family.empty() && family.front().hasKeyword("penalty", "l2") ? 1 : 4;
        const double iterationCost = 2 * passCost + rowCount * 0.04 * blockCount * blockCount +
                                     solveCount * featureCount * featureCount * (4 + featureCount / 25);
        return fixedCost + (5 + 1.5 * candidateCount) * iterationCost;
    }

    [[nodiscard]] std::shared_ptr<const Model> loadModel(const SerializedModel& serialized,
                                                         const FeatureLayout& layout) const override {
        return LinearModel::load(serialized, layout);
    }
};

} // namespace

const Learner& getLogisticRegressionLearner() {
    static const LogisticRegressionLearner learner;
    return learner;
}

} // namespace attrition::ml
