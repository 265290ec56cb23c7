// One classification tree (Breiman, Friedman, Olshen and Stone, 1984), as scikit-learn's
// DecisionTreeClassifier. Its score is the fraction of positives in the row's leaf.

#include "core/ml/trees/ensemble/tree_cost.h"
#include "core/ml/trees/ensemble/tree_params.h"

namespace attrition::ml {
namespace {

// Also stores each node's row count and positive count, for the tree diagram. Nodes are in breadth-first
// order, both after pruning and after loading.
class DecisionTreeModel final : public EnsembleModel {
public:
    DecisionTreeModel(Ensemble ensemble, std::vector<std::int32_t> rowCounts,
                      std::vector<std::int32_t> positiveCounts)
        : EnsembleModel(std::move(ensemble)), rowCounts_(std::move(rowCounts)),
          positiveCounts_(std::move(positiveCounts)) {}

    [[nodiscard]] SerializedModel serialize() const override {
        SerializedModel serialized = EnsembleModel::serialize();
        serialized.setArray("rows", rowCounts_);
        serialized.setArray("positives", positiveCounts_);
        return serialized;
    }

    [[nodiscard]] std::vector<OutlineNode> getTreeOutline(int maxDepth) const override {
        const std::span<const Tree::Node> nodes = getEnsemble().trees.front().getNodes();
        std::vector<OutlineNode> outlineNodes;
        std::vector<int> depths{0};
        for (std::size_t index = 0; index < depths.size(); ++index) {
            outlineNodes.push_back({static_cast<std::size_t>(rowCounts_[index]),
                                    static_cast<std::size_t>(positiveCounts_[index])});
            OutlineNode& node = outlineNodes.back();
            if (nodes[index].isLeaf() || depths[index] >= maxDepth) {
                node.isTruncated = !nodes[index].isLeaf();
                continue;
            }
            const SplitCondition condition = Tree::getSplitCondition(nodes[index]);
            node.block = condition.block;
            node.threshold = condition.isOneHot ? 0 : condition.value;
            node.level = condition.isOneHot ? static_cast<LevelCode>(condition.value) : 0;
            node.leftChild = static_cast<int>(depths.size());
            node.rightChild = node.leftChild + 1;
            depths.insert(depths.end(), 2, depths[index] + 1);
        }
        return outlineNodes;
    }

private:
    std::vector<std::int32_t> rowCounts_;
    std::vector<std::int32_t> positiveCounts_;
};

LearnerInfo makeDecisionTreeInfo() {
    const Grid grid{makeIntegerAxis("max_depth", {1, 3, 5, 8, 10}),
                    makeIntegerAxis("min_samples_split", {2, 3, 5, 10, 20, 50})};
    return {.id = "cart",
            .name = Message("Trees", "Decision tree"),
            .summary = Message(
                "Trees",
                "Sorts rows into groups by a series of yes-or-no questions that you can read for yourself."),
            .scale = ScoreScale::Probability,
            .params = makeClassificationTreeSpecs("none"),
            .fullGrid = grid,
            .reducedGrids = {grid},
            .familyParamNames = getPruningParamNames()};
}

class DecisionTreeLearner final : public Learner {
public:
    DecisionTreeLearner() : Learner(makeDecisionTreeInfo()) {}

    [[nodiscard]] FitResult fit(const TrainingSet& train, const Params& params,
                                const FitContext& context) const override {
        const ForestSettings settings = makeClassificationTreeSettings(params, train);
        const BinnedTable table(train, context.taskContext);
        ForestGrower builder(table, settings);
        const GrownTree tree =
            pruneTree(builder.growTree(0, context), builder.getCriterion(), settings.pruning);
        std::vector<std::int32_t> rowCounts;
        std::vector<std::int32_t> positiveCounts;
        for (const GrownNode& node : tree) {
            rowCounts.push_back(static_cast<std::int32_t>(builder.getCriterion().getRowCount(node.sums)));
            positiveCounts.push_back(
                static_cast<std::int32_t>(builder.getCriterion().getLabelCount(node.sums, 1)));
        }
        return {std::make_shared<DecisionTreeModel>(Ensemble{{Tree(tree)}}, std::move(rowCounts),
                                                    std::move(positiveCounts))};
    }

    [[nodiscard]] std::vector<Scores> scoreFamily(const TrainingSet& train, const FeatureMatrix& heldOut,
                                                  std::span<const Params> family,
                                                  const FitContext& context) const override {
        std::vector<ForestSettings> treeSettings;
        for (const Params& params : family) {
            treeSettings.push_back(makeClassificationTreeSettings(params, train));
        }
        return scoreForests(train, heldOut, treeSettings, context);
    }

    [[nodiscard]] double estimateCost(std::span<const Params> family,
                                      const ProblemShape& shape) const override {
        return estimateForestCost(family, shape, 1, shape.rowCount);
    }

    [[nodiscard]] std::shared_ptr<const Model> loadModel(const SerializedModel& serialized,
                                                         const FeatureLayout& layout) const override {
        Ensemble ensemble = Ensemble::deserialize(serialized, layout);
        if (ensemble.trees.size() != 1) {
            throwCorruptModel();
        }
        const std::size_t nodeCount = ensemble.trees.front().getNodes().size();
        const auto& rowCounts = serialized.getArray<std::int32_t>("rows", nodeCount);
        const auto& positiveCounts = serialized.getArray<std::int32_t>("positives", nodeCount);
        for (std::size_t node = 0; node < nodeCount; ++node) {
            if (rowCounts[node] < 1 || positiveCounts[node] < 0 || positiveCounts[node] > rowCounts[node]) {
                throwCorruptModel();
            }
        }
        return std::make_shared<DecisionTreeModel>(std::move(ensemble), rowCounts, positiveCounts);
    }
};

} // namespace

const Learner& getDecisionTreeLearner() {
    static const DecisionTreeLearner learner;
    return learner;
}

} // namespace attrition::ml
