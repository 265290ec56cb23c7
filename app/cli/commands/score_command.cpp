#include "app/cli/commands/commands.h"
#include "app/cli/options/common_options.h"
#include "app/cli/options/import_options.h"
#include "app/cli/options/model_option.h"
#include "app/cli/options/study_options.h"
#include "app/cli/output/console.h"
#include "app/cli/output/forecast_output.h"
#include "core/base/parallel.h"
#include "core/data/export/exporter.h"
#include "core/risk/monitoring/scale_mismatch.h"
#include "core/risk/scoring/file_scoring.h"
#include "core/risk/scoring/risk_export.h"
#include "core/text/render.h"

#include <QElapsedTimer>

namespace attrition::cli {
namespace {

std::vector<study::ColumnScale> parseScaleOptions(const CommandLine& commandLine) {
    std::vector<study::ColumnScale> scales;
    for (const QString option : {"divide", "multiply"}) {
        for (const QString& value : commandLine.getValues(option)) {
            const qsizetype separatorIndex = value.lastIndexOf(u'=');
            const double number = value.mid(separatorIndex + 1).toDouble();
            if (separatorIndex <= 0 || !std::isnormal(number) || number < 0) {
                throw UserError(Message("Command", "--%1 %2 is not COLUMN=NUMBER with a positive number.")
                                    .arg(option)
                                    .arg(value));
            }
            if (commandLine.getArgument(1).isNull()) {
                throw UserError(Message("Command", "--%1 needs a FILE to convert.").arg(option));
            }
            scales.push_back({value.first(separatorIndex), option == u"divide" ? number : 1 / number});
        }
    }
    return scales;
}

UserError addScaleOptionHint(const risk::ScaleMismatchError& error) {
    QStringList options;
    for (const auto& [columnName, factor] : error.getScales()) {
        options << QStringLiteral("--%1 \"%2=%3\"")
                       .arg(factor > 1 ? u"divide" : u"multiply", columnName,
                            QString::number(std::max(factor, 1 / factor)));
    }
    return UserError(
        Message("Command", "%1 To convert, add %2. If the values are right as they are, give the factor 1.")
            .arg(error.message())
            .arg(options.join(u' ')));
}

risk::RiskList scoreInputFile(const study::Study& study, const study::ModelPtr& model,
                              const CommandLine& commandLine, const std::vector<study::ColumnScale>& scales) {
    const study::ScoringInput input{
        risk::importForScoring(study, commandLine.getArgumentsFrom(1), parseImportOptions(commandLine)),
        parseAsOfOption(commandLine), scales};
    risk::ScoredFile scored;
    try {
        scored = risk::scoreFile(study, model, input);
    } catch (const risk::ScaleMismatchError& error) {
        throw scales.empty()
            ? addScaleOptionHint(error)
            : UserError(Message("Command", "After --divide and --multiply: %1").arg(error.message()));
    }
    printNotices(scored.notices);
    for (const Message& message : scored.describeDrift()) {
        printDiagnostic(text::renderText(message));
    }
    for (const Message& message : scored.describePerformance()) {
        printLine(text::renderText(message));
    }
    return std::move(scored.list);
}

// Indexed by employee; empty for those outside the top `count`.
std::vector<risk::TopReasons> computeTopReasons(const risk::RiskList& riskList, std::size_t count) {
    constexpr qint64 progressIntervalMilliseconds = 3000;
    std::vector<risk::TopReasons> reasons(riskList.size());
    std::size_t completedCount = 0;
    QElapsedTimer progressTimer;
    progressTimer.start();
    const auto storeBatch = [&](RowSpan employees, const std::vector<risk::TopReasons>& batchReasons) {
        for (std::size_t i = 0; i < employees.size(); ++i) {
            reasons[employees[i]] = batchReasons[i];
        }
        completedCount += employees.size();
        if (progressTimer.hasExpired(progressIntervalMilliseconds) && completedCount < count) {
            progressTimer.restart();
            printDiagnostic(text::renderText(
                Message("Command", "Reasons: %1 of %2 done (--reasons N stops after the top N)")
                    .arg(completedCount)
                    .arg(count)));
        }
    };
    risk::computeReasonsInBatches(*riskList.explainer, riskList.scoringData,
                                  RowSpan(riskList.rankedRows).first(count), storeBatch);
    return reasons;
}

} // namespace

void runScoreCommand(CommandLine& commandLine) {
    commandLine.addArgument("STUDY", "A saved study.");
    commandLine.addRepeatedArgument("FILE",
                                    "The people to score: a later export of the study's files, or their "
                                    "directory. Default: the study's current employees.",
                                    false);
    commandLine.addOption("out", "RISKS", "The .csv or .xlsx file to write.");
    commandLine.addOption("model", "ID", "Default: the selected model, else the recommended one.");
    commandLine.addOption("reasons", "N",
                          "Gives reasons only for the N highest risks; 0 for none. Default: everyone.");
    commandLine.addFlag("exact-values",
                        "Quotes each person's values, such as pay, in the reasons and notes.");
    commandLine.addOption("divide", "COLUMN=NUMBER",
                          "Converts a column of FILE to the study's unit, such as Pay=12. Repeatable.");
    commandLine.addOption("multiply", "COLUMN=NUMBER", "The same, by multiplying.");
    addAsOfOption(commandLine);
    addThreadsOption(commandLine);
    addImportOptions(commandLine);
    addPasswordOption(commandLine);
    commandLine.parse();
    const QString outputPath = commandLine.getRequiredValue("out");
    data::checkExportPath(outputPath);
    const std::vector<study::ColumnScale> scales = parseScaleOptions(commandLine);
    constexpr std::int64_t unlimited = std::numeric_limits<RowIndex>::max();
    const auto maxExplainedCount =
        static_cast<std::size_t>(commandLine.getInteger("reasons", 0, unlimited).value_or(unlimited));

    runWithThreadLimit(parseThreadsOption(commandLine), [&] {
        const study::Study study = openStudyArgument(commandLine, readPasswordOption(commandLine));
        risk::checkRiskListPath(outputPath, study.source);
        const study::ModelPtr model = resolveModelOption(study, commandLine);
        for (const std::optional<Notice>& warning :
             {risk::getChanceLevelWarning(*study.results), risk::getOptimismWarning(*study.workforce)}) {
            if (warning) {
                printNotices(std::span(&*warning, 1));
            }
        }
        const bool hasInputFile = !commandLine.getArgument(1).isNull();
        const risk::RiskList riskList = hasInputFile ? scoreInputFile(study, model, commandLine, scales)
                                                     : risk::scoreActiveEmployees(study, model);
        risk::exportRisks(outputPath, riskList,
                          hasInputFile ? makeRowIndices(riskList.size()) : riskList.rankedRows,
                          computeTopReasons(riskList, std::min(maxExplainedCount, riskList.size())),
                          study.views.findListColumns(riskList.getTable()),
                          commandLine.hasOption("exact-values") ? risk::ValueDisclosure::Exact
                                                                : risk::ValueDisclosure::Withheld);
        printLine(text::renderText(Message("Command", "Scored by %1. High risk: %2, raised: %3, low: %4.")
                                       .arg(model->name)
                                       .arg(riskList.countEmployeesInBand(risk::RiskBand::High))
                                       .arg(riskList.countEmployeesInBand(risk::RiskBand::Raised))
                                       .arg(riskList.countEmployeesInBand(risk::RiskBand::Low))));
        if (riskList.activeRows.size() < riskList.size()) {
            printLine(text::renderText(
                Message("Command", "Former employees and older rows, which are written but not counted: %1.")
                    .arg(riskList.size() - riskList.activeRows.size())));
        }
        printLine(text::renderText(risk::getRiskDefinition(*study.workforce)));
        printLine(text::renderText(riskList.bands.describeThresholds()));
        if (!hasInputFile) {
            printForecastSummary(study, model);
        }
    });
}

} // namespace attrition::cli
