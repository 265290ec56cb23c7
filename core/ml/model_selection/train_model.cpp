#include "core/ml/model_selection/train_model.h"

#include "core/base/parallel.h"
#include "core/ml/metrics/ranking.h"
#include "core/ml/model_selection/search/candidates.h"
#include "core/ml/model_selection/search/successive_halving.h"
#include "core/ml/model_selection/search/tuning_score.h"

#include <atomic>
#include <chrono>

namespace attrition::ml {
namespace {

class Stopwatch {
public:
    [[nodiscard]] double getElapsedSeconds() const {
        return std::chrono::duration<double>(Clock::now() - start_).count();
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

// The best candidate is not known yet, so this uses the mean cost of the candidates.
double estimateRefitCost(const Learner& learner, std::span<const Params> candidates, FoldProvider& folds) {
    const ProblemShape shape = folds.getProblemShape(false);
    double sum = 0;
    for (const Params& candidate : candidates) {
        sum += learner.estimateCost({&candidate, 1}, shape);
    }
    return sum / static_cast<double>(candidates.size()) * (folds.getFoldCount() + 1);
}

double computeTrainingAuc(const Model& model, const TrainingSet& train, const TaskContext& context) {
    constexpr std::size_t sampleSize = 3'000;
    RowIndices rows = makeRowIndices(train.getRowCount());
    Random(0).shuffle(rows);
    rows.resize(std::min(rows.size(), sampleSize));
    const TrainingSet sample = train.selectRows(rows);
    return computeAuc(model.predictScores(sample.features, context.withoutProgress()), sample.labels);
}

// Individual fits give the out-of-fold scores, so the fold models reproduce them exactly.
void fitBestCandidate(TrainedModel& model, FoldProvider& folds, TuningMetric metric,
                      const TaskContext& context) {
    const Learner& learner = *model.learner;
    auto pipelines = std::make_shared<FoldPipelines>(folds.getFoldCount());
    std::vector<double> foldScores(folds.getFoldCount());
    model.heldOutScores.resize(folds.getExperiment().split.foldByRow.size());
    std::atomic<int> completedCount = 0;
    parallelFor(folds.getFoldCount() + 1, [&](std::size_t task) {
        const auto index = static_cast<FoldIndex>(static_cast<int>(task) + testFold);
        const auto fold = folds.getFold(index);
        const Stopwatch stopwatch;
        const FoldFit result(learner, model.params, *fold, context);
        if (index == testFold) {
            model.fitSeconds = stopwatch.getElapsedSeconds();
            model.finalPipeline = {fold->preprocessor, result.fit.model};
            model.notices = result.fit.notices;
            model.outOfBagAccuracy = result.fit.outOfBagAccuracy;
            model.trainingAuc = computeTrainingAuc(*result.fit.model, fold->train, context);
        } else {
            (*pipelines)[index] = {fold->preprocessor, result.fit.model};
            foldScores[index] =
                computeTuningScore(metric, result.scores, fold->heldOut.labels, learner.getInfo().scale);
        }
        for (std::size_t i = 0; i < result.scores.size(); ++i) {
            model.heldOutScores[fold->heldOutRows[i]] = result.scores[i];
        }
        context.reportProgress(static_cast<double>(++completedCount) / (folds.getFoldCount() + 1));
    });
    model.foldCache = std::make_shared<FoldPipelineCache>(std::move(pipelines));
    model.candidates.front() = {
        model.params, std::accumulate(foldScores.begin(), foldScores.end(), 0.0) / folds.getFoldCount(),
        folds.getFoldCount()};
    const RowIndices trainingRows = folds.getExperiment().split.getTrainingRows();
    model.calibrator = Calibrator::fit(gatherRows(model.heldOutScores, trainingRows),
                                       gatherRows(folds.getExperiment().data->labels, trainingRows),
                                       learner.getInfo().scale == ScoreScale::Probability);
}

} // namespace

double estimateTrainingCost(const Learner& learner, FoldProvider& folds, const SearchOptions& options) {
    const std::vector<Params> candidates = generateCandidates(learner, options);
    return estimateSearchCost(learner, candidates, folds, options.depth) +
           estimateRefitCost(learner, candidates, folds);
}

TrainedModel trainModel(const Learner& learner, FoldProvider& folds, const SearchOptions& options,
                        const TaskContext& context) {
    const Stopwatch stopwatch;
    const std::vector<Params> candidates = generateCandidates(learner, options);
    const double searchFraction = estimateSearchCost(learner, candidates, folds, options.depth) /
                                  estimateTrainingCost(learner, folds, options);

    TrainedModel model{.id = learner.getInfo().id, .name = learner.getInfo().name, .learner = &learner};
    model.searchedParams = findSearchedParams(learner, candidates);
    model.candidates =
        runSuccessiveHalving(learner, candidates, folds, options, context.makeSubtask(0, searchFraction));
    model.params = model.candidates.front().params;
    fitBestCandidate(model, folds, options.metric, context.makeSubtask(searchFraction, 1));

    model.trainingSeconds = stopwatch.getElapsedSeconds();
    return model;
}

TrainedModel refitModel(const TrainedModel& tuned, FoldProvider& folds, TuningMetric metric,
                        const TaskContext& context) {
    TrainedModel model{.id = tuned.id,
                       .name = tuned.name,
                       .learner = tuned.learner,
                       .params = tuned.params,
                       .candidates = {{tuned.params}}};
    fitBestCandidate(model, folds, metric, context);
    return model;
}

} // namespace attrition::ml
