// A generalized additive model (Hastie and Tibshirani, 1986) for the log-odds, fitted by backfitting. Each
// term chooses its own smoothness; see additive_terms.h. It has no interactions.

#include "core/base/logistic.h"
#include "core/ml/learners/additive/additive_terms.h"
#include "core/ml/model/common_params.h"
#include "core/ml/model/learner.h"

namespace attrition::ml {
namespace {

constexpr double minRowWeight = 1e-4; // keeps a Newton step finite where the fit is certain

LearnerInfo makeGamInfo() {
    return {.id = "gam",
            .name = Message("Learners", "Additive model"),
            .summary =
                Message("Learners", "Adds up a smooth curve for each number and an effect for each category, "
                                    "and trusts each only as far as the data support it."),
            .params = {{.name = "alpha",
                        .defaultValue = 1.0,
                        .help = Message("Learners",
                                        "Multiplies the smoothing that the data suggest. A larger value "
                                        "gives flatter curves and smaller effects."),
                        .realRange = {1e-3, 1e3}},
                       makeToleranceSpec(0.01),
                       makeMaxIterationsSpec(100)},
            .fullGrid = {{"alpha", {0.25, 0.5, 1.0, 2.0, 4.0}}},
            .reducedGrids = {{{"alpha", {1.0, 2.0}}}}};
}

// Returns the sum of the weights.
double linearizeLogLoss(WorkingRows& rows, std::span<const Label> labels) {
    double weightSum = 0;
    for (std::size_t row = 0; row < labels.size(); ++row) {
        const double probability = sigmoid(rows.scores[row]);
        rows.residuals[row] = static_cast<float>(labels[row] - probability);
        rows.weights[row] = static_cast<float>(std::max(probability * (1 - probability), minRowWeight));
        weightSum += rows.weights[row];
    }
    return weightSum;
}

class GamLearner final : public Learner {
public:
    GamLearner() : Learner(makeGamInfo()) {}

    [[nodiscard]] FitResult fit(const TrainingSet& train, const Params& params,
                                const FitContext& context) const override {
        const std::size_t rowCount = train.getRowCount();
        double intercept = logit(static_cast<double>(train.countPositives()) / static_cast<double>(rowCount));
        WorkingRows rows{std::vector(rowCount, static_cast<float>(intercept)), std::vector<float>(rowCount),
                         std::vector<float>(rowCount)};
        std::vector<std::unique_ptr<AdditiveTerm>> terms;
        terms.reserve(train.features.columns.size());
        for (std::size_t block = 0; block < train.features.columns.size(); ++block) {
            context.taskContext.throwIfCancelled();
            terms.push_back(makeAdditiveTerm(train.features, block));
        }
        const std::int64_t maxIterationCount = params.getInteger("max_iter");
        bool hasConverged = false;
        for (std::int64_t iteration = 0; iteration < maxIterationCount && !hasConverged; ++iteration) {
            const double weightSum = linearizeLogLoss(rows, train.labels);
            double squaredChange = 0;
            for (const std::unique_ptr<AdditiveTerm>& term : terms) {
                context.taskContext.throwIfCancelled();
                squaredChange += term->update(rows, params.getReal("alpha"));
            }
            hasConverged = std::sqrt(squaredChange / weightSum) < params.getReal("tol");
        }
        ShapeFunctions shapes;
        for (const std::unique_ptr<AdditiveTerm>& term : terms) {
            term->appendShapes(shapes, intercept);
        }
        FitResult result{std::make_shared<ShapeFunctionModel>(std::move(shapes), intercept)};
        if (!hasConverged) {
            result.notices.push_back(makeNotConvergedNotice(maxIterationCount));
        }
        return result;
    }

    [[nodiscard]] double estimateCost(std::span<const Params> family,
                                      const ProblemShape& shape) const override {
        return static_cast<double>(family.size() * shape.blockCount *
                                   (50 * shape.rowCount + 8 * shape.validationRowCount + 100'000));
    }

    [[nodiscard]] std::shared_ptr<const Model> loadModel(const SerializedModel& serialized,
                                                         const FeatureLayout& layout) const override {
        return ShapeFunctionModel::load(serialized, layout);
    }
};

} // namespace

const Learner& getGamLearner() {
    static const GamLearner learner;
    return learner;
}

} // namespace attrition::ml
