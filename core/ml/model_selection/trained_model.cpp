#include "core/ml/model_selection/trained_model.h"

#include "core/base/parallel.h"
#include "core/ml/model_selection/fold_provider.h"

#include <atomic>
#include <chrono>

namespace attrition::ml {
namespace {

// The same rows and seeds as in training, so these are the fits that gave the out-of-fold scores.
FoldPipelines refitFolds(const TrainedModel& model, const Experiment& experiment,
                         const TaskContext& context) {
    FoldProvider folds(experiment);
    FoldPipelines pipelines(folds.getFoldCount());
    std::atomic<int> completedCount = 0;
    parallelFor(pipelines.size(), [&](std::size_t index) {
        const auto fold = folds.getFold(static_cast<FoldIndex>(index));
        pipelines[index] = {
            fold->preprocessor,
            model.learner->fit(fold->train, model.params, {fold->seed, context.withoutProgress()}).model};
        context.reportProgress(static_cast<double>(++completedCount) / folds.getFoldCount());
    });
    return pipelines;
}

} // namespace

Pipeline Scorer::getFoldPipeline(const TrainedModel& model, const Experiment& experiment, FoldIndex fold,
                                 const TaskContext& context) {
    if (fold == testFold) {
        return model.finalPipeline;
    }
    return model.foldCache->getOrBuild([&] { return refitFolds(model, experiment, context); }, context)
        ->at(fold);
}

TrainedModel TrainedModel::copyWithoutFoldPipelines() const {
    TrainedModel copy = *this;
    copy.foldCache = std::make_shared<FoldPipelineCache>();
    return copy;
}

Scorer Scorer::create(const TrainedModel& model, const Experiment& experiment, FoldIndex fold,
                      const TaskContext& context) {
    Scorer scorer;
    scorer.isBlend_ = !model.members.empty();
    if (!scorer.isBlend_) {
        scorer.components_.push_back({getFoldPipeline(model, experiment, fold, context), model.calibrator});
    }
    const auto memberCount = static_cast<double>(model.members.size());
    for (const auto& [member, weight] : model.members) {
        const auto completedCount = static_cast<double>(scorer.components_.size());
        scorer.components_.push_back(
            {getFoldPipeline(
                 *member, experiment, fold,
                 context.makeSubtask(completedCount / memberCount, (completedCount + 1) / memberCount)),
             member->calibrator, weight});
    }
    return scorer;
}

Scores Scorer::score(const Frame& frame, RowSpan rows, const TaskContext& context) const {
    if (!isBlend_) {
        return getSinglePipeline()->score(frame, rows, context);
    }
    Scores blended(rows.size(), 0);
    for (const Component& component : components_) {
        addToBlend(blended, component.pipeline.score(frame, rows, context), component.calibrator,
                   component.weight);
    }
    return blended;
}

void addToBlend(Scores& blended, const Scores& memberScores, const Calibrator& calibrator, double weight) {
    for (std::size_t row = 0; row < blended.size(); ++row) {
        blended[row] += static_cast<float>(weight * computeBlendInput(calibrator, memberScores[row]));
    }
}

} // namespace attrition::ml
