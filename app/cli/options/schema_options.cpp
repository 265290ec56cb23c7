#include "app/cli/options/schema_options.h"

#include "app/cli/options/common_options.h"
#include "app/cli/options/source_options.h"
#include "core/study/edits.h"
#include "core/study/source_edits.h"
#include "core/workforce/schema/enum_names.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "core/workforce/schema_inference/schema_inference.h"
#include "core/workforce/schema_inference/temporal_inference.h"

#include <QRegularExpression>

namespace attrition::cli {
namespace {

std::optional<workforce::OutcomeSchema> resolveOutcome(const CommandLine& commandLine,
                                                       const data::Table& table) {
    std::optional<workforce::OutcomeSchema> outcome;
    if (commandLine.hasOption("outcome")) {
        outcome = workforce::makeOutcomeSchema(table, commandLine.getValue("outcome"),
                                               commandLine.getValues("left"));
    } else {
        outcome = workforce::inferOutcome(table);
        if (outcome && commandLine.hasOption("left")) {
            outcome = workforce::makeOutcomeSchema(table, table.getColumn(outcome->columnId).name,
                                                   commandLine.getValues("left"));
        }
    }
    if (outcome && commandLine.hasOption("leave-out")) {
        // Resolved as exit values first, so that a value absent from the column gives an error that names it.
        for (const QString& value :
             workforce::makeOutcomeSchema(table, table.getColumn(outcome->columnId).name,
                                          commandLine.getValues("leave-out"))
                 .exitValues) {
            outcome = workforce::relabelOutcomeValue(*outcome, value, workforce::OutcomeLabel::Excluded);
        }
    }
    return outcome;
}

workforce::DatasetSchema applyColumnOption(const data::Table& table, workforce::DatasetSchema schema,
                                           const QString& option) {
    // The column name and ordinal levels may both contain "=", so the encoding is matched by pattern.
    static const QRegularExpression pattern(R"(^(.+?)=(?:(ordinal):(.*)|([^=]*))$)",
                                            QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = pattern.match(option);
    const std::optional<workforce::ColumnEncoding> encoding =
        workforce::findEncodingByKey((match.captured(2) + match.captured(4)).toStdString());
    if (!encoding) {
        throw UserError(Message("Command", "--column %1 is not NAME=ROLE. The roles are number, label, "
                                           "one-hot, ordinal:low|middle|high, date, id and ignore.")
                            .arg(option));
    }
    return workforce::overrideEncoding(table, std::move(schema),
                                       workforce::requireColumnIndex(table, match.captured(1)), *encoding,
                                       match.captured(3).split(u'|', Qt::SkipEmptyParts));
}

workforce::DatasetSchema applyForecastOptions(const CommandLine& commandLine, const data::Table& table,
                                              workforce::DatasetSchema schema,
                                              std::optional<workforce::Task> defaultTask) {
    using workforce::ExitScope;
    using workforce::Task;
    workforce::ForecastSettings settings = schema.forecast;
    settings.horizonMonths = commandLine.getChoice<int>("horizon", {{"3", 3}, {"6", 6}, {"12", 12}});
    settings.windowStart = parseDateOption(commandLine, "window-start");
    settings.scope = commandLine.getChoice<ExitScope>(
        "exit-types", {{"resignation", ExitScope::Resignations}, {"all", ExitScope::AllExits}});
    settings.requestedTask = commandLine.getChoice<Task>(
        "task", {{"forecast", Task::Forecast}, {"classification", Task::Classification}});
    settings.requestedTask = settings.requestedTask ? settings.requestedTask : defaultTask;
    if (settings != schema.forecast) {
        schema = workforce::overrideForecastSettings(table, std::move(schema), settings);
    }
    const bool needsForecast = settings.requestedTask == Task::Forecast || settings.horizonMonths ||
                               settings.windowStart || settings.scope || commandLine.hasOption("static");
    if (needsForecast && schema.task != Task::Forecast) {
        throw UserError(schema.allowsForecast
                            ? Message("Command", "--horizon, --exit-types, --window-start and --static apply "
                                                 "only to a forecast.")
                            : workforce::describeMissingDates());
    }
    if (settings.scope == ExitScope::Resignations &&
        !std::ranges::contains(schema.forecast.reasons, workforce::ExitType::Resignation,
                               &workforce::ExitReason::type)) {
        throw UserError(
            Message("Command", "No column says which exits were resignations. Use --exit-types all."));
    }
    for (const QString& name : commandLine.getValues("static")) {
        schema = workforce::overrideTemporalKind(table, std::move(schema),
                                                 workforce::requireColumnIndex(table, name),
                                                 workforce::TemporalKind::Static);
    }
    return schema;
}

} // namespace

void addSchemaOptions(CommandLine& commandLine) {
    addSourceOptions(commandLine);
    commandLine.addOption("outcome", "COLUMN", "The column that says who left.");
    commandLine.addOption("left", "VALUE", "A value of it that means \"left\". Repeatable.");
    commandLine.addOption("leave-out", "VALUE", "A value of it whose rows take no part. Repeatable.");
    commandLine.addOption("column", "NAME=ROLE",
                          "number, label, one-hot, ordinal:low|middle|high, date, id or ignore. Repeatable.");
    commandLine.addFlag("use-sensitive", "Lets the models see the audit-only columns.");
    addAsOfOption(commandLine);
    commandLine.addOption("task", "forecast|classification",
                          "Default: a forecast if the file says when people were employed.");
    commandLine.addOption("horizon", "3|6|12",
                          "The months to look ahead. Default: 12, or what the data allow.");
    commandLine.addOption("exit-types", "resignation|all",
                          "The exits to forecast. Default: resignation, where reasons are recognised.");
    commandLine.addOption("window-start", "YYYY-MM-DD",
                          "From when the file holds every exit. Default: inferred.");
    commandLine.addOption("static", "COLUMN",
                          "A column that never changes, so a forecast may use it. Repeatable.");
    commandLine.addOption("missing", "mean|median|drop", "What becomes of a missing number. Default: mean.");
    commandLine.addFlag("no-repairs", "Keeps cells that look impossible.");
    commandLine.addFlag("split-copies", "Treats identical rows as different people.");
}

study::Study loadStudyWithSchema(const CommandLine& commandLine, std::optional<workforce::Task> defaultTask) {
    workforce::CombinedSources combined =
        study::combineWithoutPersonalNotices(importSourceArguments(commandLine));
    const data::Table& table = *combined.file.table;
    study::Study study = study::openTable(combined.file, resolveOutcome(commandLine, table));
    study.sources = std::move(combined.sources);
    workforce::DatasetSchema schema = study.schema;
    if (const OptionalDate asOfDate = parseAsOfOption(commandLine)) {
        schema = workforce::overrideAsOfDate(table, std::move(schema), asOfDate);
    }
    schema = applyForecastOptions(commandLine, table, std::move(schema), defaultTask);
    for (const QString& option : commandLine.getValues("column")) {
        schema = applyColumnOption(table, std::move(schema), option);
    }
    if (commandLine.hasOption("use-sensitive")) {
        schema = workforce::overrideSensitiveUse(table, std::move(schema), true);
    }
    using enum workforce::ImputationStrategy;
    schema.imputation = commandLine
                            .getChoice<workforce::ImputationStrategy>(
                                "missing", {{"mean", Mean}, {"median", Median}, {"drop", DropRow}})
                            .value_or(Mean);
    schema.repairInvalidValues = !commandLine.hasOption("no-repairs");
    schema.groupDuplicateRows = !commandLine.hasOption("split-copies");
    return study::setSchema(std::move(study), std::move(schema));
}

} // namespace attrition::cli
