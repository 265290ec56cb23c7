#include "core/study/edits.h"

#include "core/study/personal_data.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "core/workforce/schema_inference/schema_inference.h"

namespace attrition::study {
namespace {

void clearTrainingResult(Study& study) {
    study.results = nullptr;
    study.analyses.featureSelection = nullptr;
    study.analyses.learningCurve = nullptr;
    study.training = study.getNextTrainingOptions();
    study.nextTraining.reset();
}

void clearWorkforce(Study& study) {
    study.workforce = nullptr;
    study.analyses.segments = nullptr;
    clearTrainingResult(study);
}

// A forecast has several rows for each employee, so more folds would cost time and gain little.
int getDefaultFoldCount(workforce::Task task) {
    return task == workforce::Task::Forecast ? 5 : TrainingOptions().foldCount;
}

// Whether both have results of one run. Successive partial results of a run share their fitted models.
bool hasSameTrainingRun(const Study& study, const Study& other) {
    if (!study.results || !other.results || other.results->models.empty()) {
        return false;
    }
    const ml::TrainedModel& otherModel = *other.results->models.front();
    const ModelPtr model = study.results->findModel(otherModel.id);
    return model && model->finalPipeline.model == otherModel.finalPipeline.model;
}

} // namespace

Study openTable(data::ImportResult source, const std::optional<workforce::OutcomeSchema>& outcome,
                const TaskContext& context) {
    Study study{.source = removePersonalNotices(std::move(source))};
    study.schema = workforce::inferSchema(study.getTable(), outcome, context);
    study.training.foldCount = getDefaultFoldCount(study.schema.task);
    return study;
}

Study setOutcome(Study study, const std::optional<workforce::OutcomeSchema>& outcome) {
    if (outcome != study.schema.outcome) {
        study.schema.outcome = outcome;
        study.analyses.appliedSelection = nullptr;
        clearWorkforce(study);
    }
    return study;
}

Study inferColumns(Study study, const TaskContext& context) {
    workforce::DatasetSchema schema =
        workforce::overrideOutcome(study.getTable(), study.schema, study.schema.outcome, context);
    return setSchema(std::move(study), std::move(schema));
}

Study setSchema(Study study, workforce::DatasetSchema schema) {
    if (schema != study.schema) {
        study = setOutcome(std::move(study), schema.outcome);
        clearWorkforce(study);
        if (study.training.foldCount == getDefaultFoldCount(study.schema.task)) {
            study.training.foldCount = getDefaultFoldCount(schema.task);
        }
        // A risk means something else under the other task.
        if (schema.task != study.schema.task) {
            study.decisions.cutoff.reset();
        }
        const bool becomesForecast =
            schema.task != study.schema.task && schema.task == workforce::Task::Forecast;
        study.schema = std::move(schema);
        // A forecast is tested on its last period.
        if (becomesForecast) {
            study.training.splitColumn.reset();
        }
    }
    return study;
}

Study setReducedSchema(Study study, workforce::DatasetSchema schema,
                       std::shared_ptr<const AppliedFeatureSelection> selection) {
    study = setSchema(std::move(study), std::move(schema));
    study.analyses.appliedSelection = std::move(selection);
    return study;
}

Study buildWorkforce(Study study, const TaskContext& context) {
    auto workforce = std::make_shared<const workforce::Workforce>(
        workforce::buildWorkforce(study.getTable(), study.schema, context));
    return setWorkforce(std::move(study), std::move(workforce));
}

Study setWorkforce(Study study, std::shared_ptr<const workforce::Workforce> workforce) {
    if (workforce != study.workforce) {
        clearWorkforce(study);
        study.workforce = std::move(workforce);
    }
    return study;
}

Study setTrainingOptions(Study study, const TrainingOptions& options) {
    if (!study.results) {
        study.training = options;
    }
    study.nextTraining = options == study.training ? std::nullopt : std::optional(options);
    return study;
}

Study beginTraining(Study study) {
    clearTrainingResult(study);
    return study;
}

Study publishTrainingResult(const Study& study, const TrainingOptions& options,
                            std::shared_ptr<const TrainingResult> results) {
    const TrainingOptions& nextOptions = study.getNextTrainingOptions();
    Study published = beginTraining(study);
    published.training = options;
    published.results = std::move(results);
    return setAnalyses(setTrainingOptions(std::move(published), nextOptions), study, study.analyses);
}

Study selectModel(Study study, const std::string& modelId) {
    if (const ModelPtr current = study.getSelectedModel(); current && current->id == modelId) {
        return study;
    }
    const ModelPtr preferred = study.results ? study.results->getPreferredModel() : nullptr;
    study.selectedModelId = preferred && preferred->id == modelId ? std::nullopt : std::optional(modelId);
    return study;
}

Study setDecisions(Study study, DecisionSettings decisions) {
    study.decisions = std::move(decisions);
    return study;
}

Study setViewSettings(Study study, ViewSettings views) {
    study.views = std::move(views);
    return study;
}

Study setReportSettings(Study study, ReportSettings report) {
    study.report = std::move(report);
    return study;
}

Study setScoringInput(Study study, std::shared_ptr<const ScoringInput> input) {
    study.scoringInput = std::move(input);
    return study;
}

Study setAnalyses(Study study, const Study& input, const AnalysisResults& analyses) {
    const auto storeIfPresent = [&](auto AnalysisResults::* member) {
        if (analyses.*member) {
            study.analyses.*member = analyses.*member;
        }
    };
    if (study.workforce == input.workforce) {
        storeIfPresent(&AnalysisResults::segments);
    }
    if (hasSameTrainingRun(study, input)) {
        storeIfPresent(&AnalysisResults::featureSelection);
        storeIfPresent(&AnalysisResults::learningCurve);
    }
    return study;
}

} // namespace attrition::study
