#include "core/risk/scoring/refit.h"

#include "core/base/parallel.h"
#include "core/ml/model_selection/blend.h"
#include "core/ml/model_selection/progress_aggregator.h"
#include "core/ml/model_selection/train_model.h"
#include "core/risk/scoring/risk_band.h"
#include "core/risk/scoring/scoring_dataset.h"

namespace attrition::risk {
namespace {

ml::TrainedModel fitOnAllLandmarks(const study::Study& study, const ml::TrainedModel& model,
                                   const TaskContext& context) {
    const ml::Experiment& experiment = *study.results->refitExperiment;
    if (model.learner != nullptr) {
        ml::FoldProvider folds(experiment);
        return ml::refitModel(model, folds, study.training.metric, context);
    }
    std::vector<study::ModelPtr> members;
    members.reserve(model.members.size());
    ml::ProgressAggregator progress(context, model.members.size());
    for (const ml::TrainedModel::Member& member : model.members) {
        members.push_back(getScoringModel(study, member.model, progress.makeTaskContext(members.size())));
    }
    return ml::trainBlend(members, experiment, study.training.metric, context.withoutProgress());
}

study::Refit buildRefit(const study::Study& study, const ml::TrainedModel& model,
                        const TaskContext& context) {
    const workforce::Workforce& workforce = *study.workforce;
    const ml::Experiment& experiment = *study.results->refitExperiment;
    study::Refit refit;
    runWithThreadLimit(study.training.threadCount, [&] {
        refit.model = std::make_shared<ml::TrainedModel>(fitOnAllLandmarks(study, model, context));
        refit.currentRisks =
            predictRisks(*refit.model, experiment,
                         makeScoringDataset(workforce.getCurrentEmployees(), workforce, experiment.split),
                         context.withoutProgress());
    });
    // Nobody below the company's rate is flagged.
    refit.defaultCutoff = std::max(findTopDecileCutoff(refit.currentRisks), workforce.getBaseRate());
    return refit;
}

} // namespace

std::shared_ptr<const study::Refit> getRefit(const study::Study& study, const ml::TrainedModel& model,
                                             const TaskContext& context) {
    return study.results->refits.at(model.id)->getOrBuild([&] { return buildRefit(study, model, context); },
                                                          context);
}

study::ModelPtr getScoringModel(const study::Study& study, const study::ModelPtr& model,
                                const TaskContext& context) {
    return study.getForecast() != nullptr ? getRefit(study, *model, context)->model : model;
}

double resolveCutoff(const study::Study& study, const ml::TrainedModel& model, const TaskContext& context) {
    if (study.decisions.cutoff) {
        return *study.decisions.cutoff;
    }
    return study.getForecast() != nullptr ? getRefit(study, model, context)->defaultCutoff
                                          : study::defaultClassificationCutoff;
}

} // namespace attrition::risk
