#include "app/cli/commands/commands.h"
#include "app/cli/options/schema_options.h"
#include "app/cli/options/study_options.h"
#include "app/cli/options/training_options.h"
#include "app/cli/output/console.h"
#include "app/cli/output/training_output.h"
#include "core/base/parallel.h"
#include "core/evaluation/training.h"
#include "core/storage/study_file.h"
#include "core/study/edits.h"
#include "core/text/render.h"
#include "core/workforce/schema_inference/schema_edits.h"

namespace attrition::cli {
namespace {

study::Study prepareStudy(const CommandLine& commandLine, study::TrainingOptions options) {
    study::Study study = loadStudyWithSchema(commandLine, commandLine.hasOption("split-column")
                                                              ? std::optional(workforce::Task::Classification)
                                                              : std::nullopt);
    if (commandLine.hasOption("split-column")) {
        const std::size_t columnIndex =
            workforce::requireColumnIndex(study.getTable(), commandLine.getValue("split-column"));
        options.splitColumn = study.getTable().getId(columnIndex);
        study =
            study::setSchema(study, workforce::overrideEncoding(study.getTable(), study.schema, columnIndex,
                                                                workforce::ColumnEncoding::Ignore));
    }
    if (!commandLine.hasOption("folds")) {
        options.foldCount = study.training.foldCount;
    }
    study = study::setTrainingOptions(std::move(study), options);
    printNotices(study.source.notices);
    if (!study.schema.outcome || !study.schema.outcome->isComplete()) {
        throw UserError(Message("Command",
                                "It is not clear which column says who left. Name it with --outcome COLUMN, "
                                "and its values for leaving with --left VALUE."));
    }
    printNotices(study.schema.notices);
    study = study::buildWorkforce(std::move(study));
    printNotices(study.workforce->notices);
    return study;
}

void printTrainingProgress(const evaluation::TrainingProgress& progress, int& lastPrintedDecile) {
    if (const int decile = static_cast<int>(10 * progress.fraction);
        decile > lastPrintedDecile && progress.remainingSeconds > 2) {
        lastPrintedDecile = decile;
        printDiagnostic(text::renderText(Message("Command", "Training: %1 done, about %2 s left")
                                             .arg(Percent{progress.fraction})
                                             .arg(Decimal{*progress.remainingSeconds, 0})));
    }
}

} // namespace

void runTrainCommand(CommandLine& commandLine) {
    addSchemaOptions(commandLine);
    addTrainingOptions(commandLine);
    commandLine.addOption(
        "cutoff", "X",
        "The risk from which a person is flagged. Default: 0.5, or the top tenth in a forecast.");
    commandLine.addOption("out", "STUDY", "Saves the study, which holds employee data.");
    commandLine.addFlag("json", "Prints JSON.");
    addPasswordOption(commandLine);
    commandLine.parse();
    const study::TrainingOptions options = parseTrainingOptions(commandLine);
    const std::optional<double> cutoff = commandLine.getDouble("cutoff", 0, 1);
    if (commandLine.hasOption("out")) {
        storage::checkStudyPath(commandLine.getValue("out"));
    }
    const QString password = readPasswordOption(commandLine);

    runWithThreadLimit(options.threadCount, [&] {
        study::Study study = prepareStudy(commandLine, options);
        if (cutoff) {
            study = study::setDecisions(std::move(study), {.cutoff = cutoff});
        }
        int lastPrintedDecile = 0;
        study = evaluation::trainStudy(std::move(study), {[&](const evaluation::TrainingProgress& progress) {
                                           printTrainingProgress(progress, lastPrintedDecile);
                                       }});
        printTrainingResult(study, commandLine.hasOption("json"));
        if (commandLine.hasOption("out")) {
            storage::saveStudy(study, commandLine.getValue("out"), password);
        }
    });
}

} // namespace attrition::cli
