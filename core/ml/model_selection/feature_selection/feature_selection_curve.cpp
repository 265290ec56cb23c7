#include "core/ml/model_selection/feature_selection/feature_selection_curve.h"

#include "core/base/parallel.h"
#include "core/ml/model_selection/auc_accumulator.h"
#include "core/ml/model_selection/progress_aggregator.h"

#include <algorithm>

namespace attrition::ml {
namespace {

constexpr std::size_t outerFoldCount = 5;
constexpr double scoringBudget = 5e9;
constexpr double featureSelectionBudget = 3e9;

// Every size for a narrow table; for a wide one, steps that grow by half, up to a sixth of the columns.
std::vector<std::size_t> getSubsetSizes(std::size_t columnCount) {
    std::vector<std::size_t> sizes;
    for (std::size_t size = 1; size < columnCount && size <= maxSearchedFeatures;
         size += columnCount <= 12 ? 1 : std::clamp<std::size_t>(size / 2, 1, columnCount / 6)) {
        sizes.push_back(size);
    }
    return sizes;
}

RowIndices sampleSelectionCurveRows(const Experiment& experiment, const Estimator& model,
                                    const FeatureLayout& layout) {
    constexpr double costPerCell = 1'000; // copying, binning and encoding, over all the folds
    std::vector<std::size_t> sizes = getSubsetSizes(layout.blocks.size());
    sizes.push_back(layout.blocks.size());
    const auto estimateCost = [&](std::size_t rows) {
        double sum = costPerCell * static_cast<double>(rows * layout.blocks.size());
        for (const std::size_t size : sizes) {
            sum += outerFoldCount *
                   model.estimateCost(scaleToBlockCount(makeProblemShape(layout, rows * 4 / 5), size));
        }
        return sum;
    };
    const RowIndices trainingRows = experiment.split.getTrainingRows();
    const std::size_t minRows =
        std::clamp<std::size_t>(computeMinSampleSize(*experiment.data, trainingRows, 100), 1'200, 10'000);
    const std::size_t count = findMaxRowsWithinBudget(
        minRows, std::min<std::size_t>(trainingRows.size(), 30'000), scoringBudget, estimateCost);
    return sampleGroups(*experiment.data, trainingRows, count, experiment.seed);
}

// The one-standard-error rule (Breiman and others, 1984), with the error clamped: on a large table a
// negligible gain must not keep a column, and on a small one a large error must not drop it.
std::optional<std::size_t> findSmallestSufficientSubset(std::span<const AucAccumulator> accumulators) {
    const AucAccumulator& best = *std::ranges::max_element(accumulators, {}, &AucAccumulator::getMeanAuc);
    const auto first = std::ranges::find_if(accumulators, [&](const AucAccumulator& accumulator) {
        return best.getMeanAuc() - accumulator.getMeanAuc() <=
                   std::clamp(accumulator.getPairedStandardError(best), 0.005, 0.01) &&
               accumulator.beatsChance();
    });
    return first == accumulators.end() ? std::nullopt
                                       : std::optional<std::size_t>(first - accumulators.begin());
}

} // namespace

FeatureSelectionCurve computeFeatureSelectionCurve(const Experiment& experiment, const Estimator& model,
                                                   const FeatureSelector& selector,
                                                   const Estimator& surrogate, const TaskContext& context) {
    const auto layout = inferFeatureLayout(experiment);
    const Experiment sample =
        selectExperimentRows(experiment, sampleSelectionCurveRows(experiment, model, *layout));
    const RowIndices rows = makeRowIndices(sample.data->frame.rowCount);
    const std::vector<std::size_t> sizes = getSubsetSizes(layout->blocks.size());
    const std::vector<FoldRows> splits =
        makeStratifiedFolds(*sample.data, rows, outerFoldCount, deriveSeed(sample.seed, 3));

    FeatureSelectionCurve curve{.rowCount = rows.size(),
                                .isSampled = rows.size() < experiment.split.getTrainingRows().size()};
    curve.usedSurrogate =
        (outerFoldCount + 1) * selector.estimateCost(sizes, model, makeProblemShape(*layout, rows.size())) >
        featureSelectionBudget;

    // One selection per fold, followed by the selection on all rows.
    std::vector<std::vector<ColumnSet>> subsets(splits.size() + 1);
    ProgressAggregator selectionProgress(context.makeSubtask(0, 0.4), subsets.size());
    parallelFor(subsets.size(), [&](std::size_t fold) {
        if (!sizes.empty()) {
            subsets[fold] = selector.selectSubsets(
                fold < splits.size() ? selectExperimentRows(sample, splits[fold].training) : sample, sizes,
                curve.usedSurrogate ? surrogate : model, selectionProgress.makeTaskContext(fold));
        }
        subsets[fold].push_back(makeRowIndices(layout->blocks.size()));
    });

    const std::size_t pointCount = subsets.back().size();
    std::vector<Scores> scores(pointCount * splits.size());
    ProgressAggregator scoringProgress(context.makeSubtask(0.4, 1), scores.size());
    parallelFor(scores.size(), [&](std::size_t task) {
        const std::size_t fold = task % splits.size();
        scores[task] = model.fitAndScore(
            PreparedFold(selectExperimentColumns(sample, subsets[fold][task / splits.size()]),
                         splits[fold].training, splits[fold].heldOut, deriveSeed(sample.seed, fold)),
            context);
        scoringProgress.makeTaskContext(task).reportProgress(1);
    });

    std::vector accumulators(pointCount, AucAccumulator(*sample.data));
    for (std::size_t point = 0; point < pointCount; ++point) {
        for (std::size_t fold = 0; fold < splits.size(); ++fold) {
            accumulators[point].addFold(splits[fold].heldOut, scores[point * splits.size() + fold]);
        }
        curve.points.push_back({subsets.back()[point], accumulators[point].getMeanAuc(),
                                accumulators[point].getStandardError()});
    }
    curve.sufficientIndex = findSmallestSufficientSubset(accumulators);
    return curve;
}

} // namespace attrition::ml
