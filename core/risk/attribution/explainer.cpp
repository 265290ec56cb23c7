#include "core/risk/attribution/explainer.h"

#include "core/base/parallel.h"
#include "core/risk/attribution/background_sample.h"
#include "core/risk/attribution/shapley_estimator.h"

#include <algorithm>
#include <cmath>

namespace attrition::risk {
namespace {

// Costs are in approximate nanoseconds per explained row.
constexpr double targetExplanationCost = 3e6;
constexpr double maxExplanationCost = 4e7; // above it the background sample shrinks
constexpr double maxShapleyEvaluations = 2048;
constexpr double maxBackgroundSize = 16;
constexpr double minBackgroundSize = 4;

Explanation rescaleToRisk(std::span<const float> values, float score, float baseScore,
                          const ml::Calibrator& calibrator) {
    // If `score` is close to `baseScore` the ratio is unstable, so the calibrator's local slope is used.
    constexpr float minScoreDifference = 1e-3F;
    const float secantScore =
        std::abs(score - baseScore) < minScoreDifference ? baseScore + minScoreDifference : score;
    Explanation explanation{calibrator.predictProbability(baseScore),
                            calibrator.predictProbability(score),
                            {values.begin(), values.end()}};
    const float scale =
        (calibrator.predictProbability(secantScore) - explanation.baseline) / (secantScore - baseScore);
    for (float& contribution : explanation.contributions) {
        contribution *= scale;
    }
    return explanation;
}

} // namespace

struct Explainer::FoldState {
    ml::Scorer scorer;
    ShapleyEstimator estimator;
    float baseScore = 0;

    // Row-major.
    [[nodiscard]] std::vector<float> computeShapleyValues(const ml::Frame& frame, RowSpan rows,
                                                          const TaskContext& context) const {
        if (const ml::Pipeline* pipeline = scorer.getSinglePipeline()) {
            const ml::Preprocessor& preprocessor = pipeline->preprocessor;
            if (auto exact = pipeline->model->computeExactShapley(
                    preprocessor.transform(frame, rows), preprocessor.transform(estimator.getBackground()),
                    context)) {
                return std::move(*exact);
            }
        }
        const auto function = [&](const ml::Frame& hybridFrame) {
            return scorer.score(hybridFrame, makeRowIndices(hybridFrame.rowCount), context);
        };
        std::vector<float> shapleyValues(rows.size() * frame.columns.size());
        parallelFor(rows.size(), [&](std::size_t i) {
            context.throwIfCancelled();
            std::ranges::copy(estimator.estimateValues(function, frame, rows[i]),
                              &shapleyValues[i * frame.columns.size()]);
        });
        return shapleyValues;
    }
};

Explainer::Explainer(std::shared_ptr<const ml::TrainedModel> model, ml::Experiment experiment)
    : model_(std::move(model)), experiment_(std::move(experiment)),
      rowCost_(estimateScoringCost(*model_, experiment_)) {}

RowIndices Explainer::getBackgroundRows(ml::FoldIndex fold) const {
    const double minCostPerBackgroundRow =
        2 * static_cast<double>(experiment_.data->frame.columns.size()) * rowCost_;
    const double backgroundSize =
        std::clamp(maxExplanationCost / minCostPerBackgroundRow, minBackgroundSize, maxBackgroundSize);
    return sampleBackground(experiment_, fold, model_->heldOutScores,
                            static_cast<std::size_t>(backgroundSize));
}

std::shared_ptr<const Explainer::FoldState> Explainer::getFoldState(ml::FoldIndex fold,
                                                                    const TaskContext& context) const {
    if (const std::scoped_lock lock(mutex_); foldStates_.contains(fold)) {
        return foldStates_.at(fold);
    }
    // Runs without the lock because it may train. Concurrent callers compute identical states.
    ml::Scorer scorer = ml::Scorer::create(*model_, experiment_, fold, context);
    ml::Frame background = experiment_.data->frame.selectRows(getBackgroundRows(fold));
    const ml::Scores scores = scorer.score(background, makeRowIndices(background.rowCount), context);
    const double baseScore =
        std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size());
    const auto evaluationBudget =
        static_cast<std::size_t>(std::min(targetExplanationCost / rowCost_, maxShapleyEvaluations));
    auto foldState = std::make_shared<const FoldState>(FoldState{
        std::move(scorer), ShapleyEstimator(std::move(background), evaluationBudget, experiment_.seed),
        static_cast<float>(baseScore)});
    const std::scoped_lock lock(mutex_);
    return foldStates_.emplace(fold, std::move(foldState)).first->second;
}

std::vector<Explanation> Explainer::explainRows(const ScoringDataset& scoringData, RowSpan rows,
                                                const TaskContext& context) const {
    constexpr std::size_t rowsPerTask = 2048;
    struct Task {
        std::shared_ptr<const FoldState> foldState;
        RowSpan positions;
    };
    const TaskContext silentContext = context.withoutProgress();
    const std::map<ml::FoldIndex, RowIndices> positionsByFold = scoringData.groupPositionsByFold(rows);
    std::vector<Task> tasks;
    for (const auto& [fold, positions] : positionsByFold) {
        for (std::size_t begin = 0; begin < positions.size(); begin += rowsPerTask) {
            tasks.push_back(
                {getFoldState(fold, silentContext),
                 RowSpan(positions).subspan(begin, std::min(rowsPerTask, positions.size() - begin))});
        }
    }

    const std::size_t columnCount = scoringData.frame.columns.size();
    std::vector<Explanation> explanations(rows.size());
    parallelFor(tasks.size(), [&](std::size_t index) {
        silentContext.throwIfCancelled();
        const Task& task = tasks[index];
        const RowIndices taskRows = gatherRows(rows, task.positions);
        const ml::Scores scores = task.foldState->scorer.score(scoringData.frame, taskRows, silentContext);
        const std::vector<float> values =
            task.foldState->computeShapleyValues(scoringData.frame, taskRows, silentContext);
        for (std::size_t i = 0; i < taskRows.size(); ++i) {
            explanations[task.positions[i]] =
                rescaleToRisk(std::span(values).subspan(i * columnCount, columnCount), scores[i],
                              task.foldState->baseScore, model_->calibrator);
        }
    });
    return explanations;
}

} // namespace attrition::risk
