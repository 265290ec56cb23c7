#include "core/ml/trees/ensemble/forest.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace attrition::ml {
namespace {

template <typename Visitor>
void drawBootstrap(Seed seed, std::size_t treeIndex, std::size_t rowCount, std::size_t bootstrapSize,
                   Visitor visit) {
    Random random(deriveSeed(seed, 2 * treeIndex));
    for (std::size_t draw = 0; draw < bootstrapSize; ++draw) {
        visit(random.nextBelow(rowCount));
    }
}

ImpurityCriterion::Settings makeImpuritySettings(const ForestSettings& settings) {
    ImpurityCriterion::Settings impurity = settings.impurity;
    impurity.isBootstrapped = settings.bootstrapSize > 0;
    impurity.minSamplesSplit = settings.pruning.minSamplesSplit;
    return impurity;
}

// The running totals of the forests with the same PruningSettings.
struct PrunedForestTotals {
    PruningSettings pruning;
    std::size_t treeCount = 0;
    Scores totals;
};

} // namespace

ForestGrower::ForestGrower(const BinnedTable& table, const ForestSettings& settings)
    : table_(table), bootstrapSize_(settings.bootstrapSize), criterion_(makeImpuritySettings(settings)),
      grower_(table, {settings.pruning.maxDepth, settings.featuresPerSplit}), rowSums_(table.rowCount) {}

const GrownTree& ForestGrower::growTree(std::size_t treeIndex, const FitContext& context) {
    std::ranges::fill(rowSums_, 0);
    const std::array unitSums{criterion_.getUnitSums(0), criterion_.getUnitSums(1)};
    PackedSums* sums = rowSums_.data();
    const std::span rowLabelCodes(table_.rowLabelCodes);
    if (bootstrapSize_ == 0) {
        for (const std::uint32_t code : rowLabelCodes) {
            sums[code / 2] += unitSums[code % 2];
        }
    } else {
        isInBag_.assign(rowLabelCodes.size(), 0);
        drawBootstrap(context.seed, treeIndex, rowLabelCodes.size(), bootstrapSize_,
                      [=, isInBag = isInBag_.data()](RowIndex row) {
                          sums[rowLabelCodes[row] / 2] +=
                              unitSums[rowLabelCodes[row] % 2] +
                              (1U - isInBag[row]) * ImpurityCriterion::distinctRowIncrement;
                          isInBag[row] = 1;
                      });
    }
    return grower_.growTree(rowSums_, criterion_, deriveSeed(context.seed, 2 * treeIndex + 1),
                            context.taskContext);
}

std::vector<Tree> growForest(const TrainingSet& train, const ForestSettings& settings,
                             const FitContext& context) {
    const BinnedTable table(train, context.taskContext);
    std::vector<Tree> trees(settings.treeCount);
    constexpr std::size_t treesPerTask = 10;
    parallelForChunks(trees.size(), treesPerTask, [&](std::size_t begin, std::size_t end) {
        ForestGrower forestGrower(table, settings);
        for (std::size_t treeIndex = begin; treeIndex < end; ++treeIndex) {
            trees[treeIndex] = Tree(pruneTree(forestGrower.growTree(treeIndex, context),
                                              forestGrower.getCriterion(), settings.pruning));
        }
    });
    return trees;
}

std::optional<double> computeOutOfBagAccuracy(std::span<const Tree> trees, const TrainingSet& train,
                                              std::size_t bootstrapSize, const FitContext& context) {
    const std::size_t rowCount = train.getRowCount();
    const KeyedRows keyedRows(train.features);
    std::vector<float> voteMargins(rowCount); // probability - 0.5, summed over the out-of-bag trees
    std::vector<std::uint8_t> hasVote(rowCount);
    Scores probabilities;
    std::vector<std::uint8_t> isInBag;
    for (std::size_t treeIndex = 0; treeIndex < trees.size(); ++treeIndex) {
        context.taskContext.throwIfCancelled();
        isInBag.assign(rowCount, 0);
        drawBootstrap(context.seed, treeIndex, rowCount, bootstrapSize,
                      [&](RowIndex row) { isInBag[row] = 1; });
        probabilities.assign(rowCount, 0);
        trees[treeIndex].addLeafValues(probabilities, keyedRows);
        for (std::size_t row = 0; row < rowCount; ++row) {
            if (isInBag[row] == 0) {
                voteMargins[row] += probabilities[row] - 0.5F;
                hasVote[row] = 1;
            }
        }
    }
    double correctCount = 0;
    for (std::size_t row = 0; row < rowCount; ++row) {
        correctCount += hasVote[row] != 0 && (voteMargins[row] > 0) == (train.labels[row] == 1) ? 1 : 0;
    }
    const auto votedCount = static_cast<double>(std::ranges::count(hasVote, 1));
    return votedCount > 0 ? std::optional(correctCount / votedCount) : std::nullopt;
}

std::vector<Scores> scoreForests(const TrainingSet& train, const FeatureMatrix& validation,
                                 std::span<const ForestSettings> family, const FitContext& context) {
    ForestSettings largestSettings = family.front();
    std::vector<PrunedForestTotals> totalsByPruning;
    for (const ForestSettings& member : family) {
        largestSettings.treeCount = std::max(largestSettings.treeCount, member.treeCount);
        largestSettings.pruning.maxDepth =
            std::max(largestSettings.pruning.maxDepth, member.pruning.maxDepth);
        largestSettings.pruning.minSamplesSplit =
            std::min(largestSettings.pruning.minSamplesSplit, member.pruning.minSamplesSplit);
        if (const auto found =
                std::ranges::find(totalsByPruning, member.pruning, &PrunedForestTotals::pruning);
            found != totalsByPruning.end()) {
            found->treeCount = std::max(found->treeCount, member.treeCount);
        } else {
            totalsByPruning.push_back({member.pruning, member.treeCount, Scores(validation.rowCount)});
        }
    }

    const BinnedTable table(train, context.taskContext);
    const KeyedRows keyedRows(validation);
    ForestGrower forestGrower(table, largestSettings);
    std::vector<Scores> scores(family.size());
    for (std::size_t grownCount = 1; grownCount <= largestSettings.treeCount; ++grownCount) {
        const GrownTree& fullTree = forestGrower.growTree(grownCount - 1, context);
        for (PrunedForestTotals& prunedTotals : totalsByPruning) {
            if (grownCount <= prunedTotals.treeCount) {
                context.taskContext.throwIfCancelled();
                Tree(pruneTree(fullTree, forestGrower.getCriterion(), prunedTotals.pruning))
                    .addLeafValues(prunedTotals.totals, keyedRows);
            }
        }
        for (std::size_t member = 0; member < family.size(); ++member) {
            if (family[member].treeCount == grownCount) {
                scores[member] =
                    std::ranges::find(totalsByPruning, family[member].pruning, &PrunedForestTotals::pruning)
                        ->totals;
                for (float& score : scores[member]) {
                    score /= static_cast<float>(grownCount);
                }
            }
        }
    }
    return scores;
}

} // namespace attrition::ml
