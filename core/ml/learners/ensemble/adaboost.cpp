// AdaBoost in its SAMME form (Freund and Schapire, 1997; Zhu and others, 2009), as scikit-learn's
// AdaBoostClassifier over Gini trees. Each tree votes for a class, and the rows that it misclassifies are
// upweighted for the next. The score is twice the weighted mean vote, from -2 to 2.

#include "core/ml/model/common_params.h"
#include "core/ml/trees/ensemble/ensemble_learner.h"
#include "core/ml/trees/ensemble/tree_params.h"

#include <algorithm>
#include <cmath>

namespace attrition::ml {
namespace {

class AdaBoostTrainer {
public:
    AdaBoostTrainer(const TrainingSet& train, const Params& params, const TaskContext& context)
        : context_(context), learningRate_(params.getReal("learning_rate")), table_(train, context),
          grower_(table_, {.maxDepth = getMaxDepth(params), .partitionAllRows = true}),
          weights_(2 * table_.rowCount), rowSums_(table_.rowCount) {
        const std::array<double, 2> weightByLabel = computeClassWeights(params, train);
        for (const std::uint32_t cell : table_.rowLabelCodes) {
            weights_[cell] += weightByLabel[cell % 2];
        }
    }

    // Adds a tree unless it is no better than chance. Returns whether another may follow.
    bool addTree(std::vector<Tree>& trees) {
        packWeights();
        GrownTree& tree = grower_.growTree(rowSums_, gini_, 0, context_);
        double error = 0;
        forEachMisclassified(tree, [&](const double& weight) { error += weight; });
        if (error >= 0.5 - 1e-12) {
            return false;
        }
        const double treeWeight = error > 0 ? learningRate_ * (std::log1p(-error) - std::log(error)) : 1;
        for (GrownNode& node : tree) {
            node.value = static_cast<float>(predictsPositive(node) ? treeWeight : -treeWeight);
        }
        trees.emplace_back(tree);
        const double weightMultiplier = std::exp(treeWeight);
        forEachMisclassified(tree, [&](double& weight) { weight *= weightMultiplier; });
        return error > 0 && std::isfinite(weightMultiplier);
    }

private:
    // Scales the weights to a total of 1, and rounds them to about a billionth for the search of splits.
    void packWeights() {
        const double scale = 1 / std::reduce(weights_.begin(), weights_.end());
        for (double& weight : weights_) {
            weight *= scale;
        }
        const auto toFixedPoint = [](double weight) {
            return static_cast<PackedSums>(std::lrint(weight * 0x1p30));
        };
        for (std::size_t row = 0; row < table_.rowCount; ++row) {
            rowSums_[row] = toFixedPoint(weights_[2 * row]) * gini_.getUnitSums(0) +
                            toFixedPoint(weights_[2 * row + 1]) * gini_.getUnitSums(1);
        }
    }

    [[nodiscard]] bool predictsPositive(const GrownNode& node) const {
        return gini_.getLabelCount(node.sums, 1) > gini_.getLabelCount(node.sums, 0);
    }

    template <typename Visitor>
    void forEachMisclassified(const GrownTree& tree, Visitor visit) {
        for (const GrownNode& node : tree) {
            if (node.isLeaf()) {
                const std::size_t misclassifiedLabel = predictsPositive(node) ? 0 : 1;
                for (const RowIndex row : grower_.getNodeRows(node)) {
                    visit(weights_[2 * row + misclassifiedLabel]);
                }
            }
        }
    }

    const TaskContext& context_;
    double learningRate_;
    BinnedTable table_;
    ImpurityCriterion gini_{{}};
    TreeGrower grower_;
    std::vector<double> weights_; // by cell
    std::vector<PackedSums> rowSums_;
};

LearnerInfo makeAdaBoostInfo() {
    const GridAxis learningRates{"learning_rate", {1.0, 0.5, 0.1}};
    return {.id = "ada",
            .name = Message("Trees", "AdaBoost"),
            .summary = Message("Trees", "Takes a vote among many simple rules, each made with extra "
                                        "attention to the rows that earlier rules got wrong."),
            .params = {makeTreeCountSpec(50), makeLearningRateSpec(1.0), makeMaxDepthSpec(std::int64_t{1}),
                       makeClassWeightSpec()},
            .fullGrid = {learningRates, makeIntegerAxis("n_estimators", {50, 100, 200, 500}),
                         makeIntegerAxis("max_depth", {1, 2, 3})},
            .reducedGrids = {{{"learning_rate", {1.0}},
                              makeIntegerAxis("n_estimators", {50, 100, 200}),
                              makeIntegerAxis("max_depth", {1, 2, 3})}},
            .familyParamNames = {"n_estimators"}};
}

class AdaBoostLearner final : public BoostingLearner {
public:
    AdaBoostLearner() : BoostingLearner(makeAdaBoostInfo()) {}

private:
    [[nodiscard]] Ensemble growEnsemble(const TrainingSet& train, const Params& params,
                                        const FitContext& context) const override {
        AdaBoostTrainer trainer(train, params, context.taskContext);
        Ensemble ensemble;
        bool canContinue = true;
        while (canContinue && ensemble.trees.size() < getTreeCount(params)) {
            canContinue = trainer.addTree(ensemble.trees);
        }
        return ensemble;
    }

    [[nodiscard]] float computeDivisor(const Ensemble& ensemble, std::size_t treeCount) const override {
        float totalTreeWeight = 0;
        for (const Tree& tree : std::span(ensemble.trees).first(treeCount)) {
            totalTreeWeight +=
                std::abs(tree.getNodes().back().getLeafValue()); // the last node is always a leaf
        }
        return treeCount > 0 ? totalTreeWeight / 2 : 1;
    }
};

} // namespace

const Learner& getAdaBoostLearner() {
    static const AdaBoostLearner learner;
    return learner;
}

} // namespace attrition::ml
