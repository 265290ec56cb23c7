#pragma once

// The open document and its jobs. Pages read getStudy(), request changes through the setters and observe
// changed(). A setter applies a function of core/study/edits.h as an undoable command. Slow work runs off the
// GUI thread, and its result amends the current state without adding a command.

#include "core/evaluation/training.h"
#include "core/study/source_edits.h"
#include "ui/common/job.h"
#include "ui/session/edit_command.h"

#include <QObject>
#include <QUndoStack>

namespace attrition::ui::session {

// The workflow stage of the study. Each stage implies the preceding ones.
enum class Stage : std::uint8_t {
    Empty,
    Table,
    Outcome, // the outcome is set and the schema has been inferred for it
    Workforce,
    Results, // at least one model
};

// The input of the open job.
struct OpenRequest {
    enum class Kind : std::uint8_t { Tables, Study, Retraining, SourceEdit };

    Kind kind = Kind::Tables;
    study::SourceEdit edit; // only Kind::SourceEdit uses more than its paths and options
    Message editName;       // for the Edit menu
    QString password;
};

struct OpenFailure : common::JobFailure {
    OpenRequest request;

    [[nodiscard]] bool isStudy() const { return request.kind == OpenRequest::Kind::Study; }
    [[nodiscard]] bool isPasswordError() const;
    // Of the request's first path; empty if it has none.
    [[nodiscard]] QString getFileName() const;
};

class Session : public QObject {
    Q_OBJECT

public:
    // Bounded because each command can keep a set of trained models in memory.
    static constexpr int maxUndoCount = 50;

    using TrainingFunction = std::function<decltype(evaluation::trainModels)>;

    explicit Session(QObject* parent = nullptr);

    // A copy is cheap. Whatever outlives the call, such as a table model or a job, must hold a copy.
    [[nodiscard]] const study::Study& getStudy() const { return state_.study; }
    [[nodiscard]] Stage getStage() const;

    // `handler` is called before a modified document is replaced or closed, and returns false to keep it. The
    // three functions below then return false.
    void setDiscardHandler(std::function<bool()> handler) { discardHandler_ = std::move(handler); }

    // The open study is replaced only after a file has been read successfully.
    bool openFiles(const QStringList& paths); // tables and directories, or one study
    // Imports a later export, transfers the current settings to it by column name, and trains.
    bool retrainOnFiles(const QStringList& paths);
    bool closeStudy();
    // Opens a study without a confirmation, which openFiles() has obtained: the retry after a password error.
    void openStudyFile(const QString& path, const QString& password);
    [[nodiscard]] common::Job& getOpenJob() { return openJob_; } // the window shows its progress and Cancel
    [[nodiscard]] const std::optional<OpenFailure>& getOpenFailure() const { return openFailure_; }
    void dismissOpenFailure();
    void retryOpen(const data::ImportOptions& options); // repeats the request of getOpenFailure()
    // The path of a file that was opened or added, also if it could not be read; empty if there is none.
    [[nodiscard]] QString findRequestedPath(const QString& fileName) const;

    // Both combine the sources again in the open job, and push the result as one command.
    void editSources(study::SourceEdit edit, const Message& name);
    void addFiles(const QStringList& paths); // a study is opened instead

    // Each stops the jobs that the restored state invalidates, and starts those that it needs.
    void undo();
    void redo();
    // Empty if there is nothing to undo or redo.
    [[nodiscard]] Message getUndoName() const { return getCommandName(undoStack_.index() - 1); }
    [[nodiscard]] Message getRedoName() const { return getCommandName(undoStack_.index()); }

    // Updates the schema's outcome immediately, then reruns schema inference, preserving the user's edits.
    void setOutcome(const std::optional<workforce::OutcomeSchema>& outcome);
    // These two do the same for the task and the question.
    void setForecastSettings(const workforce::ForecastSettings& settings, const QString& mergeKey = {});
    void setAsOfDate(OptionalDate asOfDate, const QString& mergeKey = {});
    // Whether the schema's inferred fields still precede the latest of those edits.
    [[nodiscard]] bool isInferringSchema() const { return state_.schemaBeforeInference.has_value(); }
    // Updates the schema immediately and rebuilds the workforce asynchronously. Returns false during
    // inference. `mergeKey`, here and below, identifies the slider or field that made the edit; see
    // EditDescription.
    bool setSchema(workforce::DatasetSchema schema, const QString& mergeKey = {});
    [[nodiscard]] bool isPreparing() const { return prepareJob_.isRunning(); }
    // Why the workforce is null.
    [[nodiscard]] const Message& getSchemaError() const { return state_.schemaError; }

    // The options for the next run; getStudy().training keeps those that produced the results.
    [[nodiscard]] const study::TrainingOptions& getTrainingOptions() const {
        return getStudy().getNextTrainingOptions();
    }
    void setTrainingOptions(const study::TrainingOptions& options);
    bool startTraining(); // returns false without a workforce
    // `reducedStudy` is the result of analysis::applyFeatureSelection() for the current feature selection.
    void trainOnSelectedFeatures(const study::Study& reducedStudy);
    void cancelTraining(); // keeps the models that have finished
    [[nodiscard]] bool isTraining() const { return trainJob_.isRunning(); }
    [[nodiscard]] const evaluation::TrainingProgress& getTrainingProgress() const { return progress_; }
    [[nodiscard]] Message getTrainingError() const {
        return state_.trainingRun ? state_.trainingRun->error : Message();
    }
    // Replaces evaluation::trainModels, so that a test can control when a run publishes and ends.
    void setTrainingFunction(TrainingFunction function) { trainingFunction_ = std::move(function); }

    [[nodiscard]] study::ModelPtr getSelectedModel() const { return getStudy().getSelectedModel(); }
    void setSelectedModel(const std::string& id);
    void setDecisions(const study::DecisionSettings& decisions, const QString& mergeKey = {});
    void setViewSettings(const study::ViewSettings& views);
    void setReportSettings(const study::ReportSettings& report, const QString& mergeKey = {});
    void setScoringInput(std::shared_ptr<const study::ScoringInput> input, const QString& mergeKey = {});
    // Stores analyses computed from `input`, and returns false if they are stale. Pages run analyses unasked,
    // so this is not a command: undo keeps an analysis for as long as it is valid.
    bool setAnalyses(const study::Study& input, const study::AnalysisResults& analyses);

    // Emits saved() or getSaveJob().failed(). Without `password`, the study keeps its own; an empty one
    // removes it.
    void saveToFile(const QString& path, const std::optional<QString>& password = {});
    [[nodiscard]] const QString& getPassword() const { return password_; } // empty unless encrypted
    [[nodiscard]] common::Job& getSaveJob() { return saveJob_; }
    [[nodiscard]] const QString& getStudyPath() const { return studyPath_; }
    [[nodiscard]] bool isModified() const { return !undoStack_.isClean(); }

Q_SIGNALS:
    void changed(attrition::ui::session::Changes changes);
    void trainingProgressed();
    void trainingFinished(); // not emitted on cancellation or failure
    void saved(const QString& path);

private:
    // Runs schema inference if it is pending, then builds the workforce or records why it cannot be built.
    static DocumentState prepareState(DocumentState state, const TaskContext& context);

    [[nodiscard]] bool confirmReplaceStudy() const;
    void startOpenJob(const OpenRequest& request);
    void finishOpen(const OpenRequest& request, DocumentState state);
    // `inputState` is the state that the job started from.
    void finishSourceEdit(const OpenRequest& request, const DocumentState& inputState, DocumentState state);
    void replaceDocument(DocumentState state);

    [[nodiscard]] Message getCommandName(int index) const;
    void pushStudy(study::Study study, EditDescription description);
    void pushForInference(study::Study study, EditDescription description);
    void pushState(DocumentState state, EditDescription description);
    void pushTrainingRun(study::Study study, const Message& name);
    void finishRestore(const DocumentState& previous);
    // Brings the jobs in line with the current state, and emits its differences from `previous`.
    void finishEdit(const DocumentState& previous);
    void notifyChanged(Changes changes);

    void startPrepareJob();
    void startTrainJob();
    void publishResults(std::shared_ptr<const study::TrainingResult> results);

    DocumentState state_;
    QUndoStack undoStack_;
    std::uint64_t revision_ = 0;   // detects a change during a save
    std::uint64_t documentId_ = 0; // detects a replacement during a save
    std::function<bool()> discardHandler_;
    TrainingFunction trainingFunction_ = evaluation::trainModels;
    QStringList requestedPaths_;
    QString studyPath_;
    QString password_;
    std::optional<OpenFailure> openFailure_;
    evaluation::TrainingProgress progress_;
    common::Job openJob_;
    common::Job prepareJob_;
    common::Job trainJob_;
    common::Job saveJob_;
};

} // namespace attrition::ui::session
