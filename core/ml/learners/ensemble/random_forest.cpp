// A random forest (Breiman, 2001), as scikit-learn's RandomForestClassifier. Its score is the mean, over the
// trees, of the fraction of positives in the row's leaf.

#include "core/ml/trees/ensemble/ensemble_learner.h"
#include "core/ml/trees/ensemble/tree_cost.h"
#include "core/ml/trees/ensemble/tree_params.h"

#include <algorithm>

namespace attrition::ml {
namespace {

// A fully grown tree is as large as its sample, and ten-fold training keeps eleven forests.
constexpr std::size_t defaultMaxBootstrapSize = 40'000;

std::size_t getRequestedBootstrapSize(const Params& params, std::size_t rowCount) {
    if (params.hasKeyword("max_samples", "none")) {
        return rowCount;
    }
    const auto* fraction = std::get_if<double>(&params.at("max_samples"));
    const double requestedSize =
        fraction != nullptr ? *fraction * static_cast<double>(rowCount) : params.getReal("max_samples");
    return std::clamp<std::size_t>(static_cast<std::size_t>(requestedSize), 1, rowCount);
}

// 0 without the bootstrap.
std::size_t getBootstrapSize(const Params& params, std::size_t rowCount) {
    const std::size_t maxSize =
        params.hasKeyword("max_samples", "none") ? defaultMaxBootstrapSize : ImpurityCriterion::maxDrawCount;
    return params.hasKeyword("bootstrap", "true")
               ? std::min(getRequestedBootstrapSize(params, rowCount), maxSize)
               : 0;
}

ForestSettings makeRandomForestSettings(const Params& params, const TrainingSet& train) {
    ForestSettings settings = makeClassificationTreeSettings(params, train);
    settings.treeCount = getTreeCount(params);
    settings.bootstrapSize = getBootstrapSize(params, train.getRowCount());
    return settings;
}

std::vector<Notice> makeRandomForestNotices(const Params& params, std::size_t rowCount) {
    const std::size_t bootstrapSize = getBootstrapSize(params, rowCount);
    if (bootstrapSize > 0 && bootstrapSize < getRequestedBootstrapSize(params, rowCount)) {
        return {{"sampled",
                 Message("Trees", "To keep the forest small on so large a table, each tree learned from "
                                  "its own random draw of %1 of the %2 training rows (max_samples).")
                     .arg(bootstrapSize)
                     .arg(rowCount)}};
    }
    if (bootstrapSize == 0 &&
        (params.hasKeyword("oob_score", "true") || !params.hasKeyword("max_samples", "none"))) {
        return {
            {"setting-unused",
             Message("Trees", "With bootstrap off, every tree learns from every row, so max_samples has no "
                              "effect and there is no out-of-bag score."),
             Notice::Level::Warning}};
    }
    return {};
}

std::vector<ParamSpec> makeRandomForestParamSpecs() {
    std::vector<ParamSpec> specs = makeClassificationTreeSpecs("sqrt");
    specs.insert(specs.begin(), makeTreeCountSpec(100));
    specs.push_back(
        {.name = "bootstrap",
         .defaultValue = "true",
         .help = Message("Trees", "Whether each tree learns from its own random draw of the rows."),
         .keywords = {"true", "false"}});
    specs.push_back(
        {.name = "max_samples",
         .defaultValue = "none",
         .help = Message("Trees", "How many rows are drawn for each tree. A number with a decimal "
                                  "point is a share; “none” draws as many as there are, up to %1.")
                     .arg(defaultMaxBootstrapSize),
         .keywords = {"none"},
         .integerRange = {1, ImpurityCriterion::maxDrawCount},
         .realRange = {1e-6, 1}});
    specs.push_back(
        {.name = "oob_score",
         .defaultValue = "false",
         .help = Message("Trees", "Also reports the out-of-bag accuracy: each training row is judged by the "
                                  "trees that did not draw it. It is too high if several rows share an ID."),
         .keywords = {"true", "false"}});
    return specs;
}

LearnerInfo makeRandomForestInfo() {
    std::vector<std::string> sharedParams = getPruningParamNames();
    sharedParams.insert(sharedParams.end(), {"n_estimators", "oob_score"});
    const GridAxis splitAxis = makeIntegerAxis("min_samples_split", {2, 5, 10, 20});
    return {
        .id = "rf",
        .name = Message("Trees", "Random forest"),
        .summary = Message(
            "Trees", "Averages many decision trees, each grown on its own random draw of rows and columns."),
        .scale = ScoreScale::Probability,
        .params = makeRandomForestParamSpecs(),
        .fullGrid = {makeIntegerAxis("n_estimators", {100, 200, 500, 1000}),
                     makeIntegerAxis("max_features", {3, 5, 7, 8}), splitAxis},
        .reducedGrids = {{makeIntegerAxis("n_estimators", {100, 200}), makeIntegerAxis("max_features", {3}),
                          splitAxis},
                         {makeIntegerAxis("n_estimators", {100}), makeIntegerAxis("max_features", {8}),
                          splitAxis}},
        .familyParamNames = sharedParams};
}

class RandomForestLearner final : public EnsembleLearner {
public:
    RandomForestLearner() : EnsembleLearner(makeRandomForestInfo()) {}

    [[nodiscard]] FitResult fit(const TrainingSet& train, const Params& params,
                                const FitContext& context) const override {
        const ForestSettings settings = makeRandomForestSettings(params, train);
        Ensemble forest{.trees = growForest(train, settings, context),
                        .divisor = static_cast<float>(settings.treeCount)};
        FitResult result{.notices = makeRandomForestNotices(params, train.getRowCount())};
        if (params.hasKeyword("oob_score", "true") && settings.bootstrapSize > 0) {
            result.outOfBagAccuracy =
                computeOutOfBagAccuracy(forest.trees, train, settings.bootstrapSize, context);
        }
        result.model = std::make_shared<EnsembleModel>(std::move(forest));
        return result;
    }

    [[nodiscard]] std::vector<Scores> scoreFamily(const TrainingSet& train, const FeatureMatrix& heldOut,
                                                  std::span<const Params> family,
                                                  const FitContext& context) const override {
        std::vector<ForestSettings> forestSettings;
        for (const Params& params : family) {
            forestSettings.push_back(makeRandomForestSettings(params, train));
        }
        return scoreForests(train, heldOut, forestSettings, context);
    }

    [[nodiscard]] bool canRefitOnDemand(const Params& /*params*/) const override { return true; }

    [[nodiscard]] double estimateCost(std::span<const Params> family,
                                      const ProblemShape& shape) const override {
        const std::size_t bootstrapSize = getBootstrapSize(family.front(), shape.rowCount);
        return estimateForestCost(family, shape, getTreeCount(findLargestEnsembleParams(family)),
                                  bootstrapSize > 0 ? bootstrapSize : shape.rowCount);
    }
};

} // namespace

const Learner& getRandomForestLearner() {
    static const RandomForestLearner learner;
    return learner;
}

} // namespace attrition::ml
