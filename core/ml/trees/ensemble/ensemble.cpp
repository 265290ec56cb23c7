#include "core/ml/trees/ensemble/ensemble.h"

#include "core/base/parallel.h"
#include "core/ml/trees/shapley/leaf_shapley.h"
#include "core/ml/trees/shapley/path_shapley.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace attrition::ml {
namespace {

constexpr std::uint16_t leafSentinel = std::numeric_limits<std::uint16_t>::max();

SplitCondition deserializeSplitCondition(std::uint16_t block, float value, const FeatureLayout& layout) {
    if (block >= layout.blocks.size()) {
        throwCorruptModel();
    }
    const FeatureLayout::Block& splitBlock = layout.blocks[block];
    if (splitBlock.isOneHot &&
        (value < 0 || value >= static_cast<float>(splitBlock.width) || value != std::floor(value))) {
        throwCorruptModel();
    }
    return {block, splitBlock.isOneHot, value};
}

// Reads one tree from the front of the arrays, which list the nodes in breadth-first order.
GrownTree deserializeTree(std::span<const std::uint16_t> blocks, std::span<const float> values,
                          const FeatureLayout& layout) {
    GrownTree tree(1);
    for (std::size_t index = 0; index < tree.size(); ++index) {
        if (index == blocks.size() || !std::isfinite(values[index])) {
            throwCorruptModel();
        }
        if (blocks[index] == leafSentinel) {
            tree[index].value = values[index];
        } else {
            tree[index].condition = deserializeSplitCondition(blocks[index], values[index], layout);
            tree[index].leftChild = static_cast<std::uint32_t>(tree.size());
            tree.insert(tree.end(), 2, {.depth = tree[index].depth + 1});
        }
    }
    return tree;
}

} // namespace

std::vector<Scores> Ensemble::scorePrefixes(const FeatureMatrix& rows, std::span<const Prefix> prefixes,
                                            const TaskContext& context) const {
    RowIndices prefixOrder = makeRowIndices(prefixes.size());
    std::ranges::sort(prefixOrder, {}, [&](RowIndex index) { return prefixes[index].treeCount; });
    std::vector<Scores> scores(prefixes.size(), Scores(rows.rowCount));
    parallelForChunks(rows.rowCount, 8 * KeyedRows::tileRows, [&](std::size_t begin, std::size_t end) {
        const KeyedRows keyedRows(rows, begin, end);
        std::vector<float> totals(end - begin);
        std::size_t addedTreeCount = 0;
        for (const RowIndex index : prefixOrder) {
            for (; addedTreeCount < prefixes[index].treeCount; ++addedTreeCount) {
                context.throwIfCancelled();
                trees[addedTreeCount].addLeafValues(totals, keyedRows);
            }
            std::ranges::transform(totals, scores[index].data() + begin,
                                   [&](float total) { return baseScore + total / prefixes[index].divisor; });
        }
    });
    return scores;
}

SerializedModel Ensemble::serialize() const {
    std::vector<std::uint16_t> blocks;
    std::vector<float> values;
    std::vector<std::uint32_t> queue;
    for (const Tree& tree : trees) {
        queue.assign(1, 0);
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const Tree::Node& node = tree.getNodes()[queue[next]];
            blocks.push_back(node.isLeaf() ? leafSentinel : static_cast<std::uint16_t>(node.getBlockIndex()));
            values.push_back(node.isLeaf() ? node.getLeafValue() : Tree::getSplitCondition(node).value);
            if (!node.isLeaf()) {
                queue.push_back(node.leftChild);
                queue.push_back(node.leftChild + 1);
            }
        }
    }
    SerializedModel serialized;
    serialized.setArray("blocks", std::move(blocks));
    serialized.setArray("values", std::move(values));
    serialized.setArray("base", std::vector{baseScore});
    serialized.setArray("divisor", std::vector{divisor});
    serialized.setScalar("trees", static_cast<double>(trees.size()));
    return serialized;
}

Ensemble Ensemble::deserialize(const SerializedModel& serialized, const FeatureLayout& layout) {
    const std::span blocks(serialized.getArray<std::uint16_t>("blocks"));
    const std::span values(serialized.getArray<float>("values", blocks.size()));
    Ensemble ensemble{
        {}, serialized.getArray<float>("base", 1).front(), serialized.getArray<float>("divisor", 1).front()};
    for (std::size_t offset = 0; offset < blocks.size(); offset += ensemble.trees.back().getNodes().size()) {
        ensemble.trees.emplace_back(deserializeTree(blocks.subspan(offset), values.subspan(offset), layout));
    }
    if (serialized.getScalar("trees") != static_cast<double>(ensemble.trees.size()) ||
        !std::isfinite(ensemble.baseScore) || !std::isnormal(ensemble.divisor) || ensemble.divisor < 0) {
        throwCorruptModel();
    }
    return ensemble;
}

Scores EnsembleModel::predictScores(const FeatureMatrix& rows, const TaskContext& context) const {
    const Ensemble::Prefix fullPrefix{ensemble_.trees.size(), ensemble_.divisor};
    return std::move(ensemble_.scorePrefixes(rows, {&fullPrefix, 1}, context).front());
}

std::optional<std::vector<float>> EnsembleModel::computeExactShapley(const FeatureMatrix& rows,
                                                                     const FeatureMatrix& background,
                                                                     const TaskContext& context) const {
    if (isLeafShapleyTractable(ensemble_, background.rowCount)) {
        return computeLeafShapley(ensemble_, rows, background, context);
    }
    if (isPathShapleyTractable(ensemble_, background)) {
        return computePathShapley(ensemble_, rows, background, context);
    }
    return std::nullopt;
}

} // namespace attrition::ml
