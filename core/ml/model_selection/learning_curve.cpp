#include "core/ml/model_selection/learning_curve.h"

#include "core/base/parallel.h"
#include "core/ml/metrics/ranking.h"
#include "core/ml/model_selection/auc_accumulator.h"
#include "core/ml/model_selection/progress_aggregator.h"

#include <algorithm>

namespace attrition::ml {
namespace {

constexpr double learningCurveBudget = 5e9;
constexpr std::size_t minCurveSplits = 2;
constexpr std::size_t maxCurveSplits = 20;
constexpr std::size_t maxTrainingRowsScored = 2'000;

struct LearningCurveFit {
    std::size_t rowCount = 0;
    double trainingAuc = 0;
    double heldOutAuc = 0;
    Scores heldOutScores;
};

// The last three are always a half, three quarters and all.
std::vector<double> getTrainingFractions(const LabeledFrame& data) {
    const auto minorityCount =
        static_cast<double>(std::ranges::min(countGroupsByClass(data, makeRowIndices(data.frame.rowCount))));
    std::vector fractions{1.0 / 32, 1.0 / 16, 0.125, 0.25, 0.5, 0.75, 1.0};
    std::erase_if(fractions, [&](double fraction) { return fraction < 0.5 && fraction * minorityCount < 8; });
    return fractions;
}

LearningCurveFit fitOnFraction(const Experiment& experiment, const Estimator& model, const FoldRows& split,
                               double fraction, Seed seed, const TaskContext& context) {
    const LabeledFrame& data = *experiment.data;
    const RowIndices training =
        sampleGroups(data, split.training,
                     static_cast<std::size_t>(fraction * static_cast<double>(split.training.size())), seed);
    const PreparedFold fold(experiment, training, split.heldOut, seed);
    const Estimator::ScoreFunction scoreRows = model.fit(fold, context);
    const RowIndices scoredRows = sampleGroups(data, training, maxTrainingRowsScored, seed);
    LearningCurveFit fit{training.size(),
                         computeAuc(scoreRows(fold.preprocessor.transform(data.frame, scoredRows)),
                                    gatherRows(data.labels, scoredRows)),
                         0, scoreRows(fold.heldOut.features)};
    fit.heldOutAuc = computeAuc(fit.heldOutScores, fold.heldOut.labels);
    return fit;
}

std::vector<FoldRows> makeRepeatedFolds(const Experiment& experiment, RowSpan rows, std::size_t count) {
    std::vector<FoldRows> splits;
    for (Seed repeat = 0; splits.size() < count; ++repeat) {
        std::ranges::move(
            makeStratifiedFolds(*experiment.data, rows, 5, deriveSeed(experiment.seed, 40 + repeat)),
            std::back_inserter(splits));
    }
    splits.resize(count);
    return splits;
}

// The standard error of the gain that results from sampling the half-size training set.
double computeBetweenSplitError(std::span<const LearningCurveFit> half,
                                std::span<const LearningCurveFit> full, double meanGain) {
    double sumOfSquares = 0;
    for (std::size_t split = 0; split < half.size(); ++split) {
        sumOfSquares += std::pow(full[split].heldOutAuc - half[split].heldOutAuc - meanGain, 2);
    }
    return std::sqrt(sumOfSquares / static_cast<double>(half.size() * (half.size() - 1)));
}

} // namespace

LearningCurve computeLearningCurve(const Experiment& experiment, const Estimator& model,
                                   const TaskContext& context) {
    const LabeledFrame& data = *experiment.data;
    const auto layout = inferFeatureLayout(experiment);
    const std::vector<double> fractions = getTrainingFractions(data);
    const auto estimateSplitCost = [&](std::size_t rows) {
        double sum = 100 * static_cast<double>(rows * layout->blocks.size()); // encoding
        for (const double fraction : fractions) {
            ProblemShape shape = makeProblemShape(
                *layout, static_cast<std::size_t>(0.8 * fraction * static_cast<double>(rows)));
            shape.validationRowCount = rows / 5 + std::min(shape.rowCount, maxTrainingRowsScored);
            sum += model.estimateCost(shape);
        }
        return sum;
    };
    const std::size_t minRows = std::min<std::size_t>(20'000, 2'000'000 / layout->blocks.size() + 1'000);
    const RowIndices rows =
        sampleGroups(data, makeRowIndices(data.frame.rowCount),
                     findMaxRowsWithinBudget(minRows, data.frame.rowCount,
                                             learningCurveBudget / minCurveSplits, estimateSplitCost),
                     experiment.seed);
    const std::vector<FoldRows> splits = makeRepeatedFolds(
        experiment, rows,
        std::clamp(static_cast<std::size_t>(learningCurveBudget / estimateSplitCost(rows.size())),
                   minCurveSplits, maxCurveSplits));

    std::vector fits(fractions.size(), std::vector<LearningCurveFit>(splits.size()));
    ProgressAggregator progress(context, fractions.size() * splits.size());
    parallelFor(fractions.size() * splits.size(), [&](std::size_t task) {
        const std::size_t split = task / fractions.size();
        const std::size_t point = fractions.size() - 1 - task % fractions.size();
        fits[point][split] = fitOnFraction(experiment, model, splits[split], fractions[point],
                                           deriveSeed(experiment.seed, split), context);
        progress.makeTaskContext(task).reportProgress(1);
    });

    LearningCurve curve{.isSampled = rows.size() < data.frame.rowCount};
    std::vector accumulators(fractions.size(), AucAccumulator(data));
    for (std::size_t index = 0; index < fractions.size(); ++index) {
        LearningCurve::Point& point = curve.points.emplace_back();
        for (std::size_t split = 0; split < splits.size(); ++split) {
            const LearningCurveFit& fit = fits[index][split];
            point.meanRowCount += static_cast<double>(fit.rowCount) / static_cast<double>(splits.size());
            point.trainingAuc += fit.trainingAuc / static_cast<double>(splits.size());
            accumulators[index].addFold(splits[split].heldOut, fit.heldOutScores);
        }
        point.heldOutAuc = accumulators[index].getMeanAuc();
        point.standardError = accumulators[index].getStandardError();
    }
    const std::size_t half = fractions.size() - 3;
    curve.lastGain = accumulators.back().getMeanAuc() - accumulators[half].getMeanAuc();
    curve.lastGainError = std::max(accumulators.back().getPairedStandardError(accumulators[half]),
                                   computeBetweenSplitError(fits[half], fits.back(), curve.lastGain));
    curve.beatsChance = accumulators.back().beatsChance();
    return curve;
}

} // namespace attrition::ml
