#include "core/ml/trees/ensemble/tree_params.h"

#include "core/ml/model/common_params.h"

#include <algorithm>
#include <cmath>

namespace attrition::ml {
namespace {

constexpr std::int64_t maxRowLimit = 100'000'000;
// Excludes 1, so that the input "1" is never parsed as the fraction of all rows.
constexpr ParamSpec::Range<double> rowLimitFractionRange{1e-9, 0.99};

} // namespace

ParamSpec makeTreeCountSpec(std::int64_t defaultValue) {
    return {.name = "n_estimators",
            .defaultValue = defaultValue,
            .help = Message("Trees", "How many trees are grown. More take longer."),
            .integerRange = {1, 20'000}};
}

ParamSpec makeMaxDepthSpec(ParamValue defaultValue) {
    return {.name = "max_depth",
            .defaultValue = std::move(defaultValue),
            .help = Message("Trees", "The most questions that a tree asks about one row. Deeper trees find "
                                     "finer patterns, and also more coincidences."),
            .keywords = {"none"},
            .integerRange = {1, 1000}};
}

ParamSpec makeMinSamplesSplitSpec() {
    return {.name = "min_samples_split",
            .defaultValue = std::int64_t{2},
            .help =
                Message("Trees", "A group with fewer rows than this is not divided further. A number below 1 "
                                 "is a share of the training rows."),
            .integerRange = {2, maxRowLimit},
            .realRange = rowLimitFractionRange};
}

ParamSpec makeMinSamplesLeafSpec() {
    return {.name = "min_samples_leaf",
            .defaultValue = std::int64_t{1},
            .help =
                Message("Trees", "The fewest rows that a question may leave on either side. A number below 1 "
                                 "is a share of the training rows."),
            .integerRange = {1, maxRowLimit},
            .realRange = rowLimitFractionRange};
}

ParamSpec makeLearningRateSpec(double defaultValue) {
    return {.name = "learning_rate",
            .defaultValue = defaultValue,
            .help =
                Message("Trees", "How much of each tree's correction is applied. Smaller steps are steadier "
                                 "but need more trees."),
            .realRange = {1e-6, 10}};
}

ParamSpec makeSubsampleSpec() {
    return {.name = "subsample",
            .defaultValue = 1.0,
            .help = Message("Trees", "The share of the rows, drawn at random, that each tree learns from."),
            .realRange = {0.001, 1}};
}

std::vector<ParamSpec> makeClassificationTreeSpecs(const std::string& defaultMaxFeatures) {
    return {
        {.name = "criterion",
         .defaultValue = "gini",
         .help = Message("Trees", "How the mix of the two outcomes in a group is measured."),
         .keywords = {"gini", "entropy"}},
        makeMaxDepthSpec("none"),
        makeMinSamplesSplitSpec(),
        makeMinSamplesLeafSpec(),
        {.name = "max_features",
         .defaultValue = defaultMaxFeatures,
         .help =
             Message("Trees", "How many columns, drawn at random, are tried for each question. Each value of "
                              "a one-hot column counts as a column. A number with a decimal point is a "
                              "share, and “none” tries them all."),
         .keywords = {"sqrt", "log2", "none"},
         .integerRange = {1, 1'000'000},
         .realRange = {1e-6, 1}},
        {.name = "max_leaf_nodes",
         .defaultValue = "none",
         .help = Message("Trees", "The most final groups in a tree. The most useful questions are kept."),
         .keywords = {"none"},
         .integerRange = {2, maxRowLimit}},
        {.name = "min_impurity_decrease",
         .defaultValue = 0.0,
         .help = Message("Trees",
                         "A question is asked only if it separates the two outcomes by at least this much."),
         .realRange = {0, 1}},
        {.name = "ccp_alpha",
         .defaultValue = 0.0,
         .help =
             Message("Trees", "Prunes the branches that gain less than this for each final group they add."),
         .realRange = {0, 1}},
        makeClassWeightSpec(),
    };
}

std::vector<std::string> getPruningParamNames() {
    return {"max_depth", "min_samples_split", "max_leaf_nodes", "min_impurity_decrease", "ccp_alpha"};
}

GridAxis makeIntegerAxis(std::string name, std::initializer_list<std::int64_t> values) {
    return {std::move(name), {values.begin(), values.end()}};
}

std::size_t getTreeCount(const Params& params) {
    return static_cast<std::size_t>(params.getInteger("n_estimators"));
}

int getMaxDepth(const Params& params) {
    return params.hasKeyword("max_depth", "none") ? unlimitedDepth
                                                  : static_cast<int>(params.getInteger("max_depth"));
}

std::int64_t resolveRowLimit(const Params& params, std::string_view name, std::size_t rowCount) {
    const auto* fraction = std::get_if<double>(&params.at(name));
    return fraction != nullptr
               ? static_cast<std::int64_t>(std::ceil(*fraction * static_cast<double>(rowCount)))
               : params.getInteger(name);
}

std::size_t resolveFeaturesPerSplit(const Params& params, std::size_t featureCount) {
    const auto totalCount = static_cast<double>(featureCount);
    double requestedCount = totalCount;
    if (params.hasKeyword("max_features", "sqrt")) {
        requestedCount = std::sqrt(totalCount);
    } else if (params.hasKeyword("max_features", "log2")) {
        requestedCount = std::log2(totalCount);
    } else if (const auto* fraction = std::get_if<double>(&params.at("max_features"))) {
        requestedCount = *fraction * totalCount;
    } else if (!params.hasKeyword("max_features", "none")) {
        requestedCount = params.getReal("max_features");
    }
    return static_cast<std::size_t>(std::max(1.0, std::min(requestedCount, totalCount)));
}

ForestSettings makeClassificationTreeSettings(const Params& params, const TrainingSet& train) {
    const bool hasUnlimitedLeaves = params.hasKeyword("max_leaf_nodes", "none");
    return {.featuresPerSplit = resolveFeaturesPerSplit(params, train.features.layout->getFeatureCount()),
            .impurity = {.useEntropy = params.hasKeyword("criterion", "entropy"),
                         .classWeights = computeClassWeights(params, train),
                         .minSamplesLeaf = resolveRowLimit(params, "min_samples_leaf", train.getRowCount())},
            .pruning = {.maxDepth = getMaxDepth(params),
                        .minSamplesSplit = resolveRowLimit(params, "min_samples_split", train.getRowCount()),
                        .minImpurityDecrease = params.getReal("min_impurity_decrease"),
                        .maxLeafCount = hasUnlimitedLeaves
                                            ? 0
                                            : static_cast<std::size_t>(params.getInteger("max_leaf_nodes")),
                        .ccpAlpha = params.getReal("ccp_alpha")}};
}

BoostingSettings makeBoostingSettings(const Params& params, const TrainingSet& train) {
    return {.roundCount = getTreeCount(params),
            .maxDepth = getMaxDepth(params),
            .learningRate = params.getReal("learning_rate"),
            .rowFraction = params.getReal("subsample"),
            .classWeights = computeClassWeights(params, train)};
}

} // namespace attrition::ml
