// Friedman's gradient boosting (2001), as scikit-learn's GradientBoostingClassifier: each tree is a
// least-squares fit to the residuals, and each leaf then takes one Newton step. Its score is log-odds.

#include "core/ml/model/common_params.h"
#include "core/ml/trees/ensemble/ensemble_learner.h"
#include "core/ml/trees/ensemble/tree_params.h"

#include <algorithm>

namespace attrition::ml {
namespace {

class FriedmanRule final : public BoostingCriterion {
public:
    // The smaller class weight must be 1, because the row count limits are compared with weight sums.
    FriedmanRule(std::int64_t minSamplesSplit, std::int64_t minSamplesLeaf)
        : minSamplesSplit_(static_cast<double>(std::max(minSamplesSplit, 2 * minSamplesLeaf))),
          minSamplesLeaf_(static_cast<double>(minSamplesLeaf)) {}

    void startRound(const Residuals& residuals, std::span<PackedSums> rowSums) override {
        weights_.resize(rowSums.size());
        std::ranges::transform(residuals.negativeWeights, residuals.positiveWeights, weights_.begin(),
                               std::plus<>());
        sums_.packRowSums(residuals.values, weights_, rowSums);
        minLeafUnits_ = sums_.ceilToWeightUnits(minSamplesLeaf_);
    }

    [[nodiscard]] bool isSplittable(PackedSums node) const override {
        return sums_.unpackWeight(node) >= minSamplesSplit_;
    }

    [[nodiscard]] std::optional<BestSplit> findBestSplit(std::span<const PackedSums> candidates,
                                                         PackedSums node) const override {
        const int bestIndex = kernels::findBestSquaredErrorSplit(candidates, node, minLeafUnits_);
        if (bestIndex < 0) {
            return std::nullopt;
        }
        const PackedSums left = candidates[static_cast<std::size_t>(bestIndex)];
        const PackedSums right = node - left;
        const double meanDifference = sums_.unpackResidual(left) / sums_.unpackWeight(left) -
                                      sums_.unpackResidual(right) / sums_.unpackWeight(right);
        const double gain = meanDifference * meanDifference * sums_.unpackWeight(left) *
                            sums_.unpackWeight(right) / sums_.unpackWeight(node);
        return gain > 0 ? std::optional(BestSplit{static_cast<std::size_t>(bestIndex), gain}) : std::nullopt;
    }

    // Uses the unrounded residuals: this ratio is unregularized, so it is unstable when the curvature is
    // tiny.
    [[nodiscard]] double computeLeafValue(PackedSums /*leaf*/, RowSpan rows,
                                          const Residuals& residuals) const override {
        double residual = 0;
        double curvature = 0;
        for (const RowIndex row : rows) {
            residual += residuals.values[row];
            curvature += residuals.hessians[row];
        }
        return residual / curvature;
    }

private:
    double minSamplesSplit_;
    double minSamplesLeaf_;
    std::int32_t minLeafUnits_ = 1;
    std::vector<float> weights_;
    ResidualQuantizer sums_;
};

LearnerInfo makeGradientBoostingInfo() {
    return {
        .id = "gbm",
        .name = Message("Trees", "Gradient boosting"),
        .summary =
            Message("Trees", "Adds small decision trees one after another, each correcting the mistakes of "
                             "those before it."),
        .params = {makeLearningRateSpec(0.1),
                   makeTreeCountSpec(100),
                   makeMaxDepthSpec(std::int64_t{3}),
                   makeSubsampleSpec(),
                   makeMinSamplesSplitSpec(),
                   makeMinSamplesLeafSpec(),
                   {.name = "n_iter_no_change",
                    .defaultValue = "none",
                    .help = Message("Trees",
                                    "Early stopping: no more trees are added once this many in a row have "
                                    "not helped on rows that were set aside. “none” grows them all."),
                    .keywords = {"none"},
                    .integerRange = {1, 20'000}},
                   {.name = "validation_fraction",
                    .defaultValue = 0.1,
                    .help = Message("Trees", "The share of the training rows set aside for early stopping."),
                    .realRange = {0.001, 0.9}},
                   makeToleranceSpec(1e-4),
                   makeClassWeightSpec()},
        .fullGrid = {{"learning_rate", {0.1, 0.05, 0.01, 0.001}},
                     makeIntegerAxis("n_estimators", {100, 200, 500, 1000}),
                     makeIntegerAxis("max_depth", {2, 3, 5, 8})},
        .reducedGrids = {{{"learning_rate", {0.1}},
                          makeIntegerAxis("n_estimators", {100, 200, 500}),
                          makeIntegerAxis("max_depth", {2})},
                         {{"learning_rate", {0.1}},
                          makeIntegerAxis("n_estimators", {100, 200}),
                          makeIntegerAxis("max_depth", {3})},
                         {{"learning_rate", {0.05}},
                          makeIntegerAxis("n_estimators", {100, 200}),
                          makeIntegerAxis("max_depth", {5, 8})}},
        .familyParamNames = {"n_estimators"}};
}

class GradientBoostingLearner final : public BoostingLearner {
public:
    GradientBoostingLearner() : BoostingLearner(makeGradientBoostingInfo()) {}

private:
    [[nodiscard]] Ensemble growEnsemble(const TrainingSet& train, const Params& params,
                                        const FitContext& context) const override {
        BoostingSettings settings = makeBoostingSettings(params, train);
        const double minClassWeight = std::ranges::min(settings.classWeights);
        for (double& weight : settings.classWeights) {
            weight /= minClassWeight;
        }
        if (!params.hasKeyword("n_iter_no_change", "none")) {
            settings.earlyStopping = {static_cast<std::size_t>(params.getInteger("n_iter_no_change")),
                                      params.getReal("validation_fraction"), params.getReal("tol")};
        }
        FriedmanRule rule(resolveRowLimit(params, "min_samples_split", train.getRowCount()),
                          resolveRowLimit(params, "min_samples_leaf", train.getRowCount()));
        return fitBoostedEnsemble(train, settings, rule, context);
    }
};

} // namespace

const Learner& getGradientBoostingLearner() {
    static const GradientBoostingLearner learner;
    return learner;
}

} // namespace attrition::ml
