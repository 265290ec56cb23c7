// The analysis commands. Each loads a study and can save it with the result, for use in the report.

#include "app/cli/commands/commands.h"
#include "app/cli/options/model_option.h"
#include "app/cli/options/study_options.h"
#include "app/cli/output/analysis_output.h"
#include "app/cli/output/console.h"
#include "app/cli/output/training_output.h"
#include "core/analysis/clustering/segmentation.h"
#include "core/analysis/feature_selection/feature_selection_analysis.h"
#include "core/analysis/learning_curve/learning_curve_analysis.h"
#include "core/evaluation/training.h"
#include "core/storage/study_file.h"
#include "core/study/edits.h"
#include "core/text/render.h"

#include <QDeadlineTimer>

#include <mutex>

namespace attrition::cli {
namespace {

void parseAnalysisOptions(CommandLine& commandLine) {
    commandLine.addArgument("STUDY", "A study that `train --out` or the window saved.");
    commandLine.addOption("out", "STUDY",
                          "Saves the study with this analysis, for its report. It may be the same file.");
    commandLine.addFlag("json", "Prints JSON.");
    addPasswordOption(commandLine);
    commandLine.parse();
    if (commandLine.hasOption("out")) {
        storage::checkStudyPath(commandLine.getValue("out"));
    }
}

// Prints at most one progress line per interval.
class ProgressPrinter {
public:
    [[nodiscard]] TaskContext makeContext() {
        return {{}, [this](double fraction) {
                    const std::scoped_lock lock(mutex_);
                    if (deadline_.hasExpired()) {
                        deadline_.setRemainingTime(intervalMilliseconds);
                        printDiagnostic(
                            text::renderText(Message("Command", "%1 done").arg(Percent{fraction})));
                    }
                }};
    }

private:
    static constexpr qint64 intervalMilliseconds = 2'000;
    QDeadlineTimer deadline_{intervalMilliseconds};
    std::mutex mutex_;
};

template <typename Analysis>
void printAnalysis(const Analysis& analysis, const CommandLine& commandLine) {
    printNotices(analysis.notices);
    commandLine.hasOption("json") ? printJson(toJson(analysis))
                                  : printFinding(ui::presentation::Findings::makeFinding(analysis));
}

void saveStudyIfRequested(const study::Study& study, const CommandLine& commandLine,
                          const QString& password) {
    if (commandLine.hasOption("out")) {
        storage::saveStudy(study, commandLine.getValue("out"), password);
    }
}

void retrainOnSelectedFeatures(study::Study& study, const CommandLine& commandLine) {
    const auto analysis = study.analyses.featureSelection;
    if (analysis->hasSufficientSubset()) {
        study = evaluation::trainStudy(analysis::applyFeatureSelection(study, {}));
    } else {
        printDiagnostic(text::renderText(Message("Command", "The models are left as they were.")));
    }
    if (commandLine.hasOption("json")) {
        QJsonObject json = toJson(*analysis);
        json["retrained"] =
            analysis->hasSufficientSubset() ? QJsonValue(trainingResultToJson(study)) : QJsonValue::Null;
        printJson(json);
        return;
    }
    printAnalysis(*analysis, commandLine);
    if (analysis->hasSufficientSubset()) {
        printLine({});
        printTrainingResult(study, false);
    }
}

} // namespace

void runFeatureSelectionCommand(CommandLine& commandLine) {
    commandLine.addOption("model", "ID", "Default: the selected model, else the recommended one.");
    commandLine.addOption("method", "correlation|elimination|genetic", "Default: elimination.");
    commandLine.addFlag("retrain", "Trains again on the smallest set of columns that is as good.");
    parseAnalysisOptions(commandLine);
    const analysis::SelectionMethodInfo* method =
        commandLine.getEntryByKey("method", analysis::getSelectionMethods());
    const QString password = readPasswordOption(commandLine);
    study::Study study = openStudyArgument(commandLine, password);
    const auto result =
        std::make_shared<const analysis::FeatureSelectionResult>(analysis::runFeatureSelection(
            study, *resolveModelOption(study, commandLine),
            method != nullptr ? method->value : analysis::FeatureSelectionResult().method,
            ProgressPrinter().makeContext()));
    study = study::setAnalyses(study, study, {.featureSelection = result});
    commandLine.hasOption("retrain") ? retrainOnSelectedFeatures(study, commandLine)
                                     : printAnalysis(*result, commandLine);
    saveStudyIfRequested(study, commandLine, password);
}

void runLearningCurveCommand(CommandLine& commandLine) {
    commandLine.addOption("model", "ID", "Default: the selected model, else the recommended one.");
    parseAnalysisOptions(commandLine);
    const QString password = readPasswordOption(commandLine);
    study::Study study = openStudyArgument(commandLine, password);
    const auto result = std::make_shared<const analysis::LearningCurveResult>(analysis::analyzeLearningCurve(
        study, *resolveModelOption(study, commandLine), ProgressPrinter().makeContext()));
    study = study::setAnalyses(study, study, {.learningCurve = result});
    printAnalysis(*result, commandLine);
    saveStudyIfRequested(study, commandLine, password);
}

void runClusteringCommand(CommandLine& commandLine) {
    commandLine.addOption("method", "k-means|k-medians", "Default: k-means.");
    commandLine.addOption("count", "N", "The number of segments, from 2 to 8. Default: it is proposed.");
    parseAnalysisOptions(commandLine);
    analysis::SegmentOptions options{
        commandLine
            .getChoice<analysis::ClusteringMethod>("method",
                                                   {{"k-means", analysis::ClusteringMethod::KMeans},
                                                    {"k-medians", analysis::ClusteringMethod::KMedians}})
            .value_or(analysis::ClusteringMethod::KMeans),
        commandLine.getInteger("count", analysis::minSegmentCount, analysis::maxSegmentCount)};
    const QString password = readPasswordOption(commandLine);
    study::Study study = openStudyArgument(commandLine, password);
    if (!study.workforce) {
        throw UserError(Message("Command", "This study does not say yet who left and which columns to use."));
    }
    options.seed = study.training.seed;
    const auto result = std::make_shared<const analysis::Segmentation>(
        analysis::findSegments(*study.workforce, options, ProgressPrinter().makeContext()));
    study = study::setAnalyses(study, study, {.segments = result});
    printAnalysis(*result, commandLine);
    saveStudyIfRequested(study, commandLine, password);
}

} // namespace attrition::cli
