#include "ui/session/session.h"

#include "core/study/edits.h"
#include "ui/session/edit_descriptions.h"

namespace attrition::ui::session {

Session::Session(QObject* parent) : QObject(parent) {
    undoStack_.setUndoLimit(maxUndoCount);
    connect(&openJob_, &common::Job::runningChanged, this, [this] { Q_EMIT changed(Change::Opening); });
}

Stage Session::getStage() const {
    const study::Study& study = getStudy();
    if (!study.source.table) {
        return Stage::Empty;
    }
    const auto& outcome = study.schema.outcome;
    if (!outcome || !outcome->isComplete() || state_.schemaBeforeInference) {
        return Stage::Table;
    }
    if (!study.workforce) {
        return Stage::Outcome;
    }
    return study.results && !study.results->models.empty() ? Stage::Results : Stage::Workforce;
}

void Session::setOutcome(const std::optional<workforce::OutcomeSchema>& outcome) {
    if (getStage() != Stage::Empty && outcome != getStudy().schema.outcome) {
        pushForInference(study::setOutcome(getStudy(), outcome),
                         {Message("Edit", "Change who counts as having left")});
    }
}

void Session::setForecastSettings(const workforce::ForecastSettings& settings, const QString& mergeKey) {
    if (workforce::DatasetSchema schema = getStudy().schema; settings != schema.forecast) {
        const Message name = describeForecastEdit(std::exchange(schema.forecast, settings), settings);
        pushForInference(study::setSchema(getStudy(), std::move(schema)), {name, mergeKey});
    }
}

void Session::setAsOfDate(OptionalDate asOfDate, const QString& mergeKey) {
    if (workforce::DatasetSchema schema = getStudy().schema; asOfDate != schema.asOfDate) {
        schema.asOfDate = asOfDate;
        pushForInference(study::setSchema(getStudy(), std::move(schema)),
                         {Message("Edit", "Change the “as of” date"), mergeKey});
    }
}

bool Session::setSchema(workforce::DatasetSchema schema, const QString& mergeKey) {
    if (getStage() == Stage::Empty || state_.schemaBeforeInference) {
        return false;
    }
    if (schema != getStudy().schema) {
        const Message name = describeSchemaEdit(getStudy(), schema);
        pushState({study::setSchema(getStudy(), std::move(schema))}, {name, mergeKey});
    }
    return true;
}

void Session::setTrainingOptions(const study::TrainingOptions& options) {
    pushStudy(study::setTrainingOptions(getStudy(), options),
              describeOptionsEdit(getTrainingOptions(), options));
}

bool Session::startTraining() {
    if (getStage() < Stage::Workforce) {
        return false;
    }
    pushTrainingRun(getStudy(), Message("Edit", "Train the models"));
    return true;
}

void Session::trainOnSelectedFeatures(const study::Study& reducedStudy) {
    // Applied to the current study, which may have been edited since `reducedStudy` was copied from it.
    pushTrainingRun(study::setWorkforce(study::setReducedSchema(getStudy(), reducedStudy.schema,
                                                                reducedStudy.analyses.appliedSelection),
                                        reducedStudy.workforce),
                    Message("Edit", "Train on fewer columns"));
}

void Session::setSelectedModel(const std::string& id) {
    pushStudy(study::selectModel(getStudy(), id), {Message("Edit", "Select a model")});
}

void Session::setDecisions(const study::DecisionSettings& decisions, const QString& mergeKey) {
    pushStudy(study::setDecisions(getStudy(), decisions),
              {describeDecisionEdit(getStudy().decisions, decisions), mergeKey});
}

void Session::setViewSettings(const study::ViewSettings& views) {
    pushStudy(study::setViewSettings(getStudy(), views), {Message("Edit", "Change the columns shown")});
}

void Session::setReportSettings(const study::ReportSettings& report, const QString& mergeKey) {
    pushStudy(study::setReportSettings(getStudy(), report), {Message("Edit", "Change the report"), mergeKey});
}

void Session::setScoringInput(std::shared_ptr<const study::ScoringInput> input, const QString& mergeKey) {
    const Message name = input ? Message("Edit", "Score “%1”").arg(input->file.fileName)
                               : Message("Edit", "Remove the scored file");
    pushStudy(study::setScoringInput(getStudy(), std::move(input)), {name, mergeKey});
}

bool Session::setAnalyses(const study::Study& input, const study::AnalysisResults& analyses) {
    study::Study study = study::setAnalyses(getStudy(), input, analyses);
    if (study.analyses == getStudy().analyses) {
        return false;
    }
    state_.study = std::move(study);
    undoStack_.resetClean();
    notifyChanged(Change::Analyses);
    return true;
}

void Session::undo() {
    const DocumentState previous = state_;
    undoStack_.undo();
    finishRestore(previous);
}

void Session::redo() {
    const DocumentState previous = state_;
    undoStack_.redo();
    finishRestore(previous);
}

Message Session::getCommandName(int index) const {
    const auto* command = static_cast<const EditCommand*>(undoStack_.command(index));
    return command != nullptr ? command->getName() : Message();
}

void Session::pushStudy(study::Study study, EditDescription description) {
    DocumentState state = state_;
    state.study = std::move(study);
    pushState(std::move(state), std::move(description));
}

void Session::pushForInference(study::Study study, EditDescription description) {
    pushState({std::move(study), state_.schemaBeforeInference.value_or(getStudy().schema)},
              std::move(description));
}

void Session::pushState(DocumentState state, EditDescription description) {
    if (findChanges(state_, state)) {
        const DocumentState previous = state_;
        undoStack_.push(new EditCommand(state_, std::move(state), std::move(description)));
        finishEdit(previous);
    }
}

void Session::pushTrainingRun(study::Study study, const Message& name) {
    DocumentState state{study::beginTraining(std::move(study))};
    state.trainingRun = std::make_shared<TrainingRunStatus>(TrainingRunStatus{state.study.training});
    pushState(std::move(state), {name});
}

void Session::finishRestore(const DocumentState& previous) {
    // A pending or failed source edit holds indices into the previous sources.
    if (previous.study.source.table != getStudy().source.table) {
        openJob_.cancel();
        openFailure_.reset();
    }
    if (const auto& run = state_.trainingRun; run && run->results) {
        state_.study = study::publishTrainingResult(getStudy(), run->options, run->results);
    }
    state_.study = study::setAnalyses(getStudy(), previous.study, previous.study.analyses);
    finishEdit(previous);
}

void Session::finishEdit(const DocumentState& previous) {
    const Changes changes = findChanges(previous, state_);
    if (changes.testFlag(Change::Workforce)) {
        state_.needsPreparation() ? startPrepareJob() : prepareJob_.cancel();
    }
    if (const auto& run = state_.trainingRun; run != previous.trainingRun) {
        progress_ = {};
        // An interrupted run keeps its finished models, as a cancelled one does; without any, it restarts.
        run && !run->hasEnded && !run->results ? startTrainJob() : trainJob_.cancel();
    }
    notifyChanged(changes);
}

void Session::notifyChanged(Changes changes) {
    ++revision_;
    Q_EMIT changed(changes);
}

} // namespace attrition::ui::session
