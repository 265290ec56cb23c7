#include "core/evaluation/training.h"

#include "core/analysis/feature_selection/feature_selection_analysis.h"
#include "core/base/parallel.h"
#include "core/evaluation/backtest.h"
#include "core/evaluation/training_progress_tracker.h"
#include "core/evaluation/validation.h"
#include "core/evaluation/validation_plan.h"
#include "core/ml/learners/catalog.h"
#include "core/ml/model_selection/blend.h"
#include "core/ml/model_selection/cross_validation_score.h"
#include "core/ml/model_selection/train_model.h"
#include "core/risk/scoring/refit.h"
#include "core/study/class_count_message.h"
#include "core/study/edits.h"
#include "core/text/case_folding.h"

#include <mutex>

namespace attrition::evaluation {
namespace {

RowIndices findMarkedTestRows(const study::Study& study, const data::Column& column) {
    std::vector<bool> isTestLevel(column.getLevelCount());
    for (std::size_t level = 0; level < isTestLevel.size(); ++level) {
        isTestLevel[level] = text::foldCase(column.getLevelName(level)) == u"test";
    }
    RowIndices rows;
    for (RowIndex row = 0; row < study.workforce->trainingRows.tableRows.size(); ++row) {
        if (const std::int32_t level = column.getLevel(study.workforce->trainingRows.tableRows[row]);
            level != data::noLevel && isTestLevel[level]) {
            rows.push_back(row);
        }
    }
    if (rows.empty()) {
        throw UserError(Message("Train", "No row has the value “test” in the column %1.").arg(column.name));
    }
    return rows;
}

ml::Split makeStudySplit(const study::Study& study) {
    const study::TrainingOptions& options = study.training;
    const ml::LabeledFrame& data = study.workforce->trainingRows.data;
    if (const workforce::Forecast* forecast = study.getForecast()) {
        if (options.splitColumn) {
            throw UserError(Message("Train",
                                    "A column of test rows applies only to classification: a forecast "
                                    "is tested on its last period."));
        }
        if (forecast->period.hasBacktest) {
            return makeBacktestSplit(study);
        }
    }
    if (options.splitColumn) {
        return ml::makeSplit(data,
                             findMarkedTestRows(study, study.getTable().getColumn(*options.splitColumn)),
                             options.foldCount, options.seed);
    }
    if (const study::AppliedFeatureSelection* selection = study::findAppliedSelection(study);
        selection != nullptr && selection->fixesTestRows()) {
        return ml::makeSplit(data, study::getHoldoutRows(*study.workforce, *selection), options.foldCount,
                             options.seed);
    }
    return ml::makeSplit(data, options.testFraction, options.foldCount, options.seed);
}

// One learner to train. When finished, it has either `model` and `cvScore`, or `failure`.
struct TrainingTask {
    const ml::Learner* learner = nullptr;
    ml::SearchOptions search;
    study::ModelPtr model;
    std::optional<ml::CrossValidationScore> cvScore;
    std::optional<Message> failure;
    std::shared_ptr<LazyValue<study::Refit>> refit = std::make_shared<LazyValue<study::Refit>>();
};

std::vector<TrainingTask> makeTrainingTasks(const study::TrainingOptions& options) {
    const std::vector<std::string> ids =
        options.learnerIds.empty() ? ml::getDefaultLearnerIds() : options.learnerIds;
    std::ranges::for_each(ids, ml::getLearner);
    std::vector<TrainingTask> tasks;
    for (const ml::CatalogEntry& entry : ml::getLearnerCatalog()) {
        if (const std::string& id = entry.learner->getInfo().id; std::ranges::contains(ids, id)) {
            const auto gridOverride = options.gridOverrides.find(id);
            tasks.push_back(
                {entry.learner,
                 {options.searchDepth, options.metric,
                  gridOverride == options.gridOverrides.end() ? ml::Grid() : gridOverride->second}});
        }
    }
    return tasks;
}

study::TrainingResult collectTrainingResult(std::span<const TrainingTask> tasks,
                                            const ml::Experiment& experiment,
                                            const std::optional<ml::Experiment>& refitExperiment) {
    study::TrainingResult results{.experiment = experiment, .refitExperiment = refitExperiment};
    std::vector<const ml::CrossValidationScore*> cvScores;
    for (const TrainingTask& task : tasks) {
        if (task.model) {
            results.models.push_back(task.model);
            cvScores.push_back(&*task.cvScore);
            if (refitExperiment) {
                results.refits[task.model->id] = task.refit;
            }
        } else if (task.failure) {
            results.failures.push_back({task.learner->getInfo().id, *task.failure});
        }
    }
    const ml::Recommendation recommendation = ml::recommendModel(cvScores, experiment);
    if (recommendation.bestIndex) {
        results.recommendedId = results.models[*recommendation.bestIndex]->id;
    }
    for (const std::size_t tiedIndex : recommendation.tiedIndices) {
        results.tiedModelIds.push_back(results.models[tiedIndex]->id);
    }
    return results;
}

class TrainingRun {
public:
    TrainingRun(const study::Study& study, const TrainingObserver& observer, std::stop_token stopToken)
        : study_(study), experiment_(makeExperiment(study)), folds_(experiment_),
          tasks_(makeTrainingTasks(study.training)), observer_(observer), stopToken_(std::move(stopToken)) {
        double totalCost = 0;
        for (const TrainingTask& task : tasks_) {
            const double cost = estimateTaskCost(task);
            progressTracker_.addTask(task.learner->getInfo().id, cost);
            totalCost += cost;
        }
        // It depends on which model is preferred; this is the mean.
        if (study.getForecast() != nullptr) {
            refitExperiment_ = makeRefitExperiment(experiment_);
            progressTracker_.addTask("refit", totalCost / static_cast<double>(tasks_.size()));
        }
        if (hasValidation()) {
            planValidation(study, 0); // throws before training starts if the scheme is not applicable
            // The validation cost depends on hyperparameters that are not chosen yet.
            progressTracker_.addTask("validation", totalCost);
        }
    }

    std::shared_ptr<const study::TrainingResult> run() {
        parallelFor(tasks_.size(), [this](std::size_t index) { runTask(index); });
        auto results = std::make_shared<study::TrainingResult>(
            collectTrainingResult(tasks_, experiment_, refitExperiment_));
        if (results->models.empty()) {
            throw UserError(
                Message("Train", "No model could be trained. %1").arg(results->failures.front().reason));
        }
        if (results->models.size() > 1 && results->recommendedId) {
            results->blend = std::make_shared<ml::TrainedModel>(
                ml::trainBlend(results->models, experiment_, tasks_.front().search.metric, {stopToken_}));
        }
        if (refitExperiment_) {
            refitPreferredModel(results);
        }
        return hasValidation() ? addValidation(results) : results;
    }

private:
    [[nodiscard]] bool hasValidation() const {
        return study_.training.validation != study::ValidationScheme::None;
    }

    void refitPreferredModel(const std::shared_ptr<study::TrainingResult>& results) {
        if (results->blend) {
            results->refits[results->blend->id] = std::make_shared<LazyValue<study::Refit>>();
        }
        study::Study trainedStudy = study_;
        trainedStudy.results = results;
        risk::getRefit(trainedStudy, *results->getPreferredModel(),
                       {stopToken_, [this](double fraction) { reportProgress(tasks_.size(), fraction); }});
    }

    // The results are published first, so that a later cancellation loses only the validation result.
    std::shared_ptr<study::TrainingResult>
    addValidation(const std::shared_ptr<const study::TrainingResult>& trained) {
        if (observer_.onResults) {
            observer_.onResults(trained);
        }
        auto results = std::make_shared<study::TrainingResult>(*trained);
        const TaskContext context{stopToken_, [this](double fraction) {
                                      reportProgress(tasks_.size() + (refitExperiment_ ? 1 : 0), fraction);
                                  }};
        results->validation = std::make_shared<ValidationResult>(runValidation(study_, *trained, context));
        return results;
    }

    double estimateTaskCost(const TrainingTask& task) {
        try {
            return ml::estimateTrainingCost(*task.learner, folds_, task.search);
        } catch (const std::exception&) {
            return 0; // runTask() gets the same exception and reports it
        }
    }

    void runTask(std::size_t index) {
        TrainingTask task = tasks_[index];
        try {
            const TaskContext context{stopToken_,
                                      [this, index](double fraction) { reportProgress(index, fraction); }};
            auto model = std::make_shared<ml::TrainedModel>(
                ml::trainModel(*task.learner, folds_, task.search, context));
            if (refitExperiment_) {
                scoreBacktestOutOfFold(*model, experiment_, *study_.workforce, context.withoutProgress());
                *model = model->copyWithoutFoldPipelines(); // they score nobody else
            }
            task.cvScore.emplace(*model, experiment_);
            task.model = std::move(model);
        } catch (const CancelledError&) {
            throw;
        } catch (const std::exception& error) {
            task.failure = describeException(error);
        }
        reportProgress(index, 1);

        const std::scoped_lock lock(mutex_);
        tasks_[index] = std::move(task);
        auto results = std::make_shared<study::TrainingResult>(
            collectTrainingResult(tasks_, experiment_, refitExperiment_));
        releaseFoldPipelines(*results);
        if (observer_.onResults) {
            observer_.onResults(std::move(results));
        }
    }

    // Only the preferred model keeps fold pipelines that can be refitted. Another model may have been
    // published with them already, so it is replaced by a copy, in `results` and in its task.
    void releaseFoldPipelines(study::TrainingResult& results) {
        const study::ModelPtr preferredModel = results.getPreferredModel();
        for (study::ModelPtr& model : results.models) {
            if (model != preferredModel && model->foldCache->tryGet() &&
                model->learner->canRefitOnDemand(model->params)) {
                TrainingTask& task = *std::ranges::find(tasks_, model->learner, &TrainingTask::learner);
                model = std::make_shared<const ml::TrainedModel>(model->copyWithoutFoldPipelines());
                task.model = model;
            }
        }
    }

    void reportProgress(std::size_t index, double fraction) {
        if (observer_.onProgress) {
            const std::scoped_lock lock(mutex_);
            observer_.onProgress(progressTracker_.updateTask(index, fraction));
        }
    }

    const study::Study& study_;
    ml::Experiment experiment_;
    std::optional<ml::Experiment> refitExperiment_;
    ml::FoldProvider folds_;
    std::vector<TrainingTask> tasks_;
    TrainingProgressTracker progressTracker_;
    const TrainingObserver& observer_;
    std::stop_token stopToken_;
    std::mutex mutex_;
};

} // namespace

ml::Experiment makeExperiment(const study::Study& study) {
    const study::TrainingOptions& options = study.training;
    if (options.foldCount < minFoldCount || options.foldCount > maxFoldCount) {
        throw UserError(Message("Train", "The number of folds must be from %1 to %2.")
                            .arg(minFoldCount)
                            .arg(maxFoldCount));
    }
    if (std::isnan(options.testFraction) || options.testFraction < minTestFraction ||
        options.testFraction > maxTestFraction) {
        throw UserError(Message("Train", "The test share must be from %1 to %2.")
                            .arg(Decimal{minTestFraction})
                            .arg(Decimal{maxTestFraction}));
    }
    const ml::LabeledFrame& data = study.workforce->trainingRows.data;
    ml::Split split = study::translateClassCountError([&] { return makeStudySplit(study); });
    const ml::NumericImputation imputation = study.schema.imputation == workforce::ImputationStrategy::Median
                                                 ? ml::NumericImputation::Median
                                                 : ml::NumericImputation::Mean;
    return {{study.workforce, &data}, std::move(split), imputation, options.seed};
}

std::shared_ptr<const study::TrainingResult>
trainModels(const study::Study& study, const TrainingObserver& observer, const std::stop_token& stopToken) {
    std::shared_ptr<const study::TrainingResult> results;
    runWithThreadLimit(study.training.threadCount,
                       [&] { results = TrainingRun(study, observer, stopToken).run(); });
    return results;
}

study::Study trainStudy(study::Study study, const TrainingObserver& observer) {
    study = study::beginTraining(std::move(study));
    return study::publishTrainingResult(study, study.training, trainModels(study, observer));
}

} // namespace attrition::evaluation
