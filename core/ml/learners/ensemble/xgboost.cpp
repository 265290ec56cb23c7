// Second-order, regularised boosting (Chen and Guestrin, 2016), as XGBoost's XGBClassifier with its histogram
// method. Its score is log-odds.

#include "core/ml/learners/common/soft_threshold.h"
#include "core/ml/model/common_params.h"
#include "core/ml/trees/ensemble/ensemble_learner.h"
#include "core/ml/trees/ensemble/tree_params.h"

#include <algorithm>
#include <cmath>

namespace attrition::ml {
namespace {

class NewtonRule final : public BoostingCriterion {
public:
    explicit NewtonRule(const Params& params)
        : alpha_(params.getReal("reg_alpha")), lambda_(params.getReal("reg_lambda")),
          minGain_(std::max(params.getReal("gamma"), negligibleGain)),
          minChildWeight_(params.getReal("min_child_weight")) {}

    void startRound(const Residuals& residuals, std::span<PackedSums> rowSums) override {
        sums_.packRowSums(residuals.values, residuals.hessians, rowSums);
        fixedPointRule_ = {static_cast<float>(sums_.toResidualUnits(alpha_)),
                           static_cast<float>(sums_.toWeightUnits(lambda_)),
                           sums_.ceilToWeightUnits(minChildWeight_)};
    }

    [[nodiscard]] bool isSplittable(PackedSums node) const override {
        return sums_.unpackWeight(node) >= 2 * minChildWeight_;
    }

    [[nodiscard]] std::optional<BestSplit> findBestSplit(std::span<const PackedSums> candidates,
                                                         PackedSums node) const override {
        const int bestIndex = kernels::findBestSecondOrderSplit(candidates, node, fixedPointRule_);
        if (bestIndex < 0) {
            return std::nullopt;
        }
        const PackedSums left = candidates[static_cast<std::size_t>(bestIndex)];
        const double gain =
            computeStructureScore(left) + computeStructureScore(node - left) - computeStructureScore(node);
        return gain >= minGain_ ? std::optional(BestSplit{static_cast<std::size_t>(bestIndex), gain})
                                : std::nullopt;
    }

    [[nodiscard]] double computeLeafValue(PackedSums leaf, RowSpan /*rows*/,
                                          const Residuals& /*residuals*/) const override {
        return sums_.unpackWeight(leaf) < minChildWeight_ ? 0 : computeLeafWeight(leaf);
    }

private:
    static constexpr double negligibleGain = 1e-6;

    [[nodiscard]] double softThresholdResidual(PackedSums sums) const {
        return applySoftThreshold(sums_.unpackResidual(sums), alpha_);
    }
    [[nodiscard]] double computeLeafWeight(PackedSums sums) const {
        return softThresholdResidual(sums) / (sums_.unpackWeight(sums) + lambda_);
    }
    [[nodiscard]] double computeStructureScore(PackedSums sums) const {
        return softThresholdResidual(sums) * computeLeafWeight(sums);
    }

    double alpha_;
    double lambda_;
    double minGain_;
    double minChildWeight_;
    ResidualQuantizer sums_;
    kernels::SecondOrderParams fixedPointRule_;
};

std::vector<ParamSpec> makeXgboostParamSpecs() {
    constexpr ParamSpec::Range<double> penaltyRange{0, 1e6};
    return {
        makeLearningRateSpec(0.3),
        makeTreeCountSpec(100),
        makeMaxDepthSpec(std::int64_t{6}),
        makeSubsampleSpec(),
        {.name = "colsample_bytree",
         .defaultValue = 1.0,
         .help =
             Message("Trees", "The share of the columns, drawn at random, that each tree may ask about. Each "
                              "value of a one-hot column counts as a column."),
         .realRange = {0.001, 1}},
        {.name = "reg_lambda",
         .defaultValue = 1.0,
         .help = Message("Trees", "Shrinks every correction, most of all those that rest on few rows."),
         .realRange = penaltyRange},
        {.name = "reg_alpha",
         .defaultValue = 0.0,
         .help = Message("Trees", "Drops weak corrections altogether and trims the rest."),
         .realRange = penaltyRange},
        {.name = "gamma",
         .defaultValue = 0.0,
         .help = Message("Trees", "A question is asked only if it improves the fit by at least this much."),
         .realRange = penaltyRange},
        {.name = "min_child_weight",
         .defaultValue = 1.0,
         .help = Message("Trees", "The least evidence that a question may leave on either side. A row counts "
                                  "as 0.25 at most, and less the surer the model is of it."),
         .realRange = penaltyRange},
        makeClassWeightSpec(),
    };
}

Grid makeXgboostGrid(std::vector<ParamValue> learningRates, std::vector<ParamValue> subsampleFractions,
                     std::initializer_list<std::int64_t> treeCounts,
                     std::initializer_list<std::int64_t> depths) {
    return {{"learning_rate", std::move(learningRates)},
            {"subsample", std::move(subsampleFractions)},
            makeIntegerAxis("n_estimators", treeCounts),
            makeIntegerAxis("max_depth", depths)};
}

LearnerInfo makeXgboostInfo() {
    return {.id = "xgb",
            .name = Message("Trees", "Extreme gradient boosting"),
            .summary =
                Message("Trees", "Adds decision trees one after another, like gradient boosting, and holds "
                                 "back corrections that rest on little evidence."),
            .params = makeXgboostParamSpecs(),
            .fullGrid =
                makeXgboostGrid({0.1, 0.01, 0.001}, {0.6, 0.8, 1.0}, {100, 500, 1000, 2000}, {3, 5, 7}),
            .reducedGrids = {makeXgboostGrid({0.1}, {0.6, 0.8}, {100}, {3, 5}),
                             makeXgboostGrid({0.1}, {0.8}, {100, 500}, {7}),
                             makeXgboostGrid({0.01}, {0.6}, {500}, {3})},
            .familyParamNames = {"n_estimators"}};
}

class XgboostLearner final : public BoostingLearner {
public:
    XgboostLearner() : BoostingLearner(makeXgboostInfo()) {}

private:
    [[nodiscard]] Ensemble growEnsemble(const TrainingSet& train, const Params& params,
                                        const FitContext& context) const override {
        BoostingSettings settings = makeBoostingSettings(params, train);
        settings.featureFraction = params.getReal("colsample_bytree");
        NewtonRule rule(params);
        return fitBoostedEnsemble(train, settings, rule, context);
    }
};

} // namespace

const Learner& getXgboostLearner() {
    static const XgboostLearner learner;
    return learner;
}

} // namespace attrition::ml
