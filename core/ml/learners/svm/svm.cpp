// The support vector machine, as scikit-learn's SVC. Its score is the decision value.

#include "core/ml/learners/common/regularization_path.h"
#include "core/ml/learners/common/training_rows.h"
#include "core/ml/learners/svm/hinge_solver.h"
#include "core/ml/learners/svm/smo_solver.h"
#include "core/ml/model/common_params.h"

#include <cmath>

namespace attrition::ml {

namespace {

// The limits for max_iter = -1, so that every fit terminates.
constexpr std::int64_t maxSmoSteps = 10'000'000;
constexpr std::int64_t maxHingeSteps = 2'000;

bool isLinearSvm(const Params& params) {
    return params.hasKeyword("kernel", "linear");
}

// Whether the result is independent of the initial point. False if max_iter limits the fit, or if the kernel
// makes the problem non-convex.
bool hasUniqueOptimum(const Params& params) {
    const bool isConvex = !params.hasKeyword("kernel", "sigmoid") &&
                          !(params.hasKeyword("kernel", "poly") && params.getReal("coef0") < 0);
    return isConvex && params.getInteger("max_iter") < 0;
}

std::size_t getSvmRowLimit(const Params& params, std::size_t blockCount) {
    constexpr std::size_t maxLinearRows = 60'000;
    constexpr std::size_t maxLinearCells = 6'000'000;
    return isLinearSvm(params) ? std::clamp(maxLinearCells / (blockCount + 1), maxPairwiseRows, maxLinearRows)
                               : maxPairwiseRows;
}

SvmSolverSettings parseSvmSolverSettings(const Params& params) {
    const std::int64_t requestedLimit = params.getInteger("max_iter");
    const std::int64_t defaultLimit = isLinearSvm(params) ? maxHingeSteps : maxSmoSteps;
    return {params.getReal("C"), params.getReal("tol"), requestedLimit < 0 ? defaultLimit : requestedLimit};
}

// Of all standardised values together, whatever their feature.
double computeOverallVariance(const FeatureMatrix& rows) {
    const FeatureLayout& layout = *rows.layout;
    double sum = 0;
    double sumOfSquares = 0;
    const auto addValue = [&](double value, std::size_t multiplicity) {
        sum += value * static_cast<double>(multiplicity);
        sumOfSquares += value * value * static_cast<double>(multiplicity);
    };
    for (std::size_t index = 0; index < rows.columns.size(); ++index) {
        const auto [isOneHot, feature, width] = layout.blocks[index];
        for (const float number : rows.columns[index].numbers) {
            addValue(layout.standardizeValue(feature, number), 1);
        }
        std::vector<std::size_t> levelCounts(width + 1);
        for (const LevelCode level : rows.columns[index].levels) {
            ++levelCounts[level];
        }
        for (std::size_t level = 0; isOneHot && level < width; ++level) {
            addValue(layout.standardizeValue(feature + level, 1), levelCounts[level]);
            addValue(layout.standardizeValue(feature + level, 0), rows.rowCount - levelCounts[level]);
        }
    }
    const auto cellCount = static_cast<double>(rows.rowCount * layout.getFeatureCount());
    return sumOfSquares / cellCount - sum * sum / (cellCount * cellCount);
}

kernels::SvmKernel makeSvmKernel(const Params& params, const FeatureMatrix& rows) {
    using enum kernels::SvmKernel::Kind;
    const auto featureCount = static_cast<double>(rows.layout->getFeatureCount());
    double gamma = 1 / featureCount;
    if (params.hasKeyword("gamma", "scale")) {
        const double variance = computeOverallVariance(rows);
        gamma = variance > 0 ? 1 / (featureCount * variance) : 1;
    } else if (!params.hasKeyword("gamma", "auto")) {
        gamma = params.getReal("gamma");
    }
    return {params.hasKeyword("kernel", "rbf")    ? Rbf
            : params.hasKeyword("kernel", "poly") ? Polynomial
                                                  : Sigmoid,
            static_cast<float>(std::min(gamma, maxKernelParameter)),
            static_cast<float>(params.getReal("coef0")), static_cast<int>(params.getInteger("degree"))};
}

// The fits of one family in ascending order of C, each warm-started from the previous one.
class SvmRegularizationPath {
public:
    SvmRegularizationPath(const TrainingSet& train, std::span<const Params> family, const FitContext& context)
        : family_(family), context_(context.taskContext),
          sample_(train, getSvmRowLimit(family.front(), train.features.columns.size()), context.seed),
          rows_(sample_.getTrainingSet(), computeClassWeights(family.front(), sample_.getTrainingSet())),
          notices_(sample_.getNotices()) {}

    std::vector<std::shared_ptr<const Model>> fitLinear() {
        HingeSolver solver(rows_, context_);
        std::vector<std::shared_ptr<const Model>> models(family_.size());
        solvePath(solver,
                  [&](std::size_t index, const SvmDual& dual) { models[index] = solver.makeModel(dual); });
        return models;
    }

    std::shared_ptr<const KernelMachine> fitKernel() {
        const kernels::SvmKernel kernel = makeSvmKernel(family_.front(), sample_.getTrainingSet().features);
        SmoSolver solver(PointSet(rows_.features, {}, context_), kernel, context_);
        std::vector<KernelExpansion> expansions(family_.size());
        solvePath(solver, [&](std::size_t index, const SvmDual& dual) {
            expansions[index] = {{dual.coefficients.begin(), dual.coefficients.end()},
                                 dual.computeIntercept()};
        });
        return std::make_shared<KernelMachine>(rows_.features, kernel, std::move(expansions), context_);
    }

    [[nodiscard]] const std::vector<Notice>& getNotices() const { return notices_; }

private:
    template <typename Solver, typename Callback>
    void solvePath(Solver& solver, const Callback& onSolved) {
        std::optional<SvmDual> dual;
        for (const RowIndex index : argsortByC(family_)) {
            const SvmSolverSettings settings = parseSvmSolverSettings(family_[index]);
            if (dual && hasUniqueOptimum(family_[index]) && settings.c <= 10 * dual->c) {
                dual->rescale(rows_, settings.c);
            } else {
                dual.emplace(rows_, settings.c);
            }
            if (!solver.solve(*dual, settings)) {
                notices_.push_back(makeNotConvergedNotice(settings.maxIterations));
            }
            onSolved(index, *dual);
        }
    }

    std::span<const Params> family_;
    const TaskContext& context_;
    RowSample sample_;
    SvmRows rows_;
    std::vector<Notice> notices_;
};

std::vector<ParamSpec> makeSvmParamSpecs() {
    return {{.name = "C",
             .defaultValue = 1.0,
             .help = Message("Params",
                             "How hard it tries to put every training row on the right side. Lower values "
                             "give a smoother boundary."),
             .realRange = {1e-6, 1e6}},
            {.name = "kernel",
             .defaultValue = "rbf",
             .help = Message("Params", "The shape of the boundary between the two outcomes: flat (linear), "
                                       "freely curved (rbf), polynomial (poly) or S-shaped (sigmoid)."),
             .keywords = {"linear", "rbf", "poly", "sigmoid"}},
            {.name = "gamma",
             .defaultValue = "scale",
             .help = Message("Params", "How tightly a curved boundary can bend around single rows. “scale” "
                                       "and “auto” choose it from the table."),
             .keywords = {"scale", "auto"},
             .realRange = {1e-9, maxKernelParameter}},
            {.name = "degree",
             .defaultValue = 3,
             .help = Message("Params", "For “poly” only: how many columns can act together."),
             .integerRange = {1, maxKernelDegree}},
            {.name = "coef0",
             .defaultValue = 0.0,
             .help = Message("Params", "For “poly” and “sigmoid” only: a constant added to the similarity of "
                                       "two rows. In “poly”, higher values favour simpler patterns."),
             .realRange = {-maxKernelParameter, maxKernelParameter}},
            makeClassWeightSpec(),
            makeToleranceSpec(1e-3),
            {.name = "max_iter",
             .defaultValue = -1,
             .help = Message("Params",
                             "The most rounds of training before it gives up. With -1, it stops early only "
                             "if training would hardly ever end."),
             .integerRange = {-1, 100'000'000}}};
}

LearnerInfo makeSvmInfo() {
    GridAxis cAxis{.name = "C"};
    for (int c = 1; c <= 10; ++c) {
        cAxis.values.emplace_back(static_cast<double>(c));
    }
    return {.id = "svm",
            .name = Message("Models", "Support vector machine"),
            .summary =
                Message("Models", "Draws the boundary that leaves the widest gap between the two outcomes."),
            .scale = ScoreScale::Margin,
            .params = makeSvmParamSpecs(),
            .fullGrid = {{"kernel", {"linear", "rbf"}}, cAxis},
            .reducedGrids = {{{"kernel", {"linear"}}, {"C", {1.0, 8.0}}},
                             {{"kernel", {"rbf"}}, {"C", {1.0, 3.0, 8.0}}}},
            .familyParamNames = {"C"}};
}

class SvmLearner final : public Learner {
public:
    SvmLearner() : Learner(makeSvmInfo()) {}

    [[nodiscard]] FitResult fit(const TrainingSet& train, const Params& params,
                                const FitContext& context) const override {
        SvmRegularizationPath path(train, {&params, 1}, context);
        std::shared_ptr<const Model> model =
            isLinearSvm(params) ? path.fitLinear().front() : path.fitKernel();
        return {std::move(model), path.getNotices()};
    }

    [[nodiscard]] std::vector<Scores> scoreFamily(const TrainingSet& train, const FeatureMatrix& heldOut,
                                                  std::span<const Params> family,
                                                  const FitContext& context) const override {
        SvmRegularizationPath path(train, family, context);
        if (!isLinearSvm(family.front())) {
            return path.fitKernel()->scoreExpansions(heldOut, context.taskContext);
        }
        std::vector<Scores> scores;
        for (const std::shared_ptr<const Model>& model : path.fitLinear()) {
            scores.push_back(model->predictScores(heldOut, context.taskContext));
        }
        return scores;
    }

    [[nodiscard]] bool canRefitOnDemand(const Params& params) const override {
        return !isLinearSvm(params) && hasUniqueOptimum(params);
    }

    [[nodiscard]] double estimateCost(std::span<const Params> family,
                                      const ProblemShape& shape) const override {
        const auto rowCount =
            static_cast<double>(std::min(shape.rowCount, getSvmRowLimit(family.front(), shape.blockCount)));
        const auto heldOutCount = static_cast<double>(shape.validationRowCount);
        const auto blockCount = static_cast<double>(shape.blockCount);
        const auto candidateCount = static_cast<double>(family.size());
        const double samplingCost = 5 * static_cast<double>(shape.rowCount);
        if (!isLinearSvm(family.front())) {
            const double pairCount = rowCount * (std::sqrt(candidateCount) * rowCount + 0.4 * heldOutCount);
            return samplingCost + 1500 * rowCount * std::sqrt(candidateCount) +
                   pairCount * (0.6 + 0.05 * blockCount);
        }
        const auto featureCount = static_cast<double>(shape.featureCount);
        const double solveCost = shape.featureCount < HingeDesignMatrix::maxCholeskyColumns
                                     ? featureCount * featureCount * featureCount / 8
                                     : 20 * std::min(rowCount, featureCount) * (300 + blockCount);
        const double newtonSteps = 45 + 10 * candidateCount;
        return samplingCost + newtonSteps * (rowCount * (20 + 0.8 * blockCount) + solveCost) +
               2 * candidateCount * heldOutCount * blockCount;
    }

    [[nodiscard]] std::shared_ptr<const Model> loadModel(const SerializedModel& serialized,
                                                         const FeatureLayout& layout) const override {
        if (serialized.arrays.contains("kernel")) {
            return KernelMachine::load(serialized, layout);
        }
        return LinearModel::load(serialized, layout);
    }
};

} // namespace

const Learner& getSvmLearner() {
    static const SvmLearner learner;
    return learner;
}

} // namespace attrition::ml
