#include "app/cli/commands/commands.h"
#include "app/cli/output/console.h"
#include "core/base/version.h"
#include "core/data/import/importer.h"
#include "core/ml/kernels/instruction_set.h"
#include "core/text/render.h"
#include "ui/common/language.h"

#include <QApplication>
#include <QLoggingCategory>

#include <iostream>
#include <memory>

namespace attrition::cli {
namespace {

constexpr int usageErrorExitCode = 2;

struct Command {
    std::string_view name;
    const char* summary;
    void (*handler)(CommandLine&);
    bool requiresGui = false;
};

constexpr auto commandTable = std::to_array<Command>({
    {"inspect", "Shows how a file is read and what is proposed for each column.", runInspectCommand},
    {"train", "Trains and compares the models, and saves a study.", runTrainCommand},
    {"report", "Writes a study's PDF report.", runReportCommand, true},
    {"score", "Writes the risks of a study's current employees, or of a new file.", runScoreCommand},
    {"fewer-columns", "Finds the fewest columns that do as well as all of them.", runFeatureSelectionCommand},
    {"segments", "Groups people who are alike, with each group's leaving rate.", runClusteringCommand},
    {"more-data", "Says whether more employees would make a model better.", runLearningCurveCommand},
});

void printUsage() {
    QList<QStringList> rows{{"Usage:", "attrition-cli COMMAND [--help] ..."}, {}};
    for (const Command& command : commandTable) {
        rows.append({QString::fromUtf8(command.name), QString::fromUtf8(command.summary)});
    }
    printTable(rows);
}

std::unique_ptr<QCoreApplication> createApplication(const Command& command, int& argc, char** argv) {
    if (!command.requiresGui) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt warns if a scheduled job has no runtime directory, although offscreen rendering does not use one.
    QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    return std::make_unique<QApplication>(argc, argv);
}

int runCommand(const Command& command, int argc, char** argv) {
    const auto application = createApplication(command, argc, argv);
    ui::common::installLanguage(ui::common::Language::English);
    try {
        CommandLine commandLine(QCoreApplication::arguments());
        command.handler(commandLine);
        return std::cout.flush() ? EXIT_SUCCESS : EXIT_FAILURE;
    } catch (const std::exception& error) {
        printDiagnostic("attrition-cli: " + text::renderText(describeException(error)));
        if (dynamic_cast<const data::MalformedRowsError*>(&error) != nullptr) {
            printDiagnostic(
                text::renderText(Message("Command", "--skip-broken-rows goes on without such rows.")));
        }
        return dynamic_cast<const UserError*>(&error) != nullptr ? usageErrorExitCode : EXIT_FAILURE;
    }
}

int runProgram(int argc, char** argv) {
    const std::string_view commandName = argc > 1 ? argv[1] : "";
    if (const auto command = std::ranges::find(commandTable, commandName, &Command::name);
        command != commandTable.end()) {
        return runCommand(*command, argc, argv);
    }
    if (commandName == "--version") {
        std::cout << "attrition-cli " << getProductVersion() << " (" << ml::kernels::getInstructionSet()
                  << ")\n";
        return EXIT_SUCCESS;
    }
    if (commandName == "--help" || commandName == "-h") {
        printUsage();
        return EXIT_SUCCESS;
    }
    std::cerr << "attrition-cli: “" << commandName << "” is not a command. See attrition-cli --help.\n";
    return usageErrorExitCode;
}

} // namespace
} // namespace attrition::cli

int main(int argc, char** argv) {
    return attrition::cli::runProgram(argc, argv);
}
