#include "app/cli/options/training_options.h"

#include "app/cli/options/common_options.h"
#include "core/evaluation/training.h"
#include "core/evaluation/validation.h"
#include "core/ml/learners/catalog.h"

#include <QRegularExpression>

namespace attrition::cli {
namespace {

void addParameterOverride(study::TrainingOptions& options, const QString& assignment) {
    static const QRegularExpression pattern(R"(^(\w+)\.(\w+)=(.+)$)");
    const QRegularExpressionMatch match = pattern.match(assignment);
    if (!match.hasMatch()) {
        throw UserError(
            Message("Command", "--set %1 is not MODEL.SETTING=VALUE, such as rf.n_estimators=100.")
                .arg(assignment));
    }
    const ml::Learner& learner = ml::getLearner(match.captured(1).toStdString());
    const ml::ParamSpec& spec = learner.getParamSpec(match.captured(2).toStdString());
    ml::GridAxis axis{spec.name, {}};
    for (const QString& value : match.captured(3).split(u'|')) {
        axis.values.push_back(spec.parseValue(value.toStdString()));
    }
    options.gridOverrides[learner.getInfo().id].push_back(std::move(axis));
}

} // namespace

void addTrainingOptions(CommandLine& commandLine) {
    commandLine.addOption("models", "lr,rf", "The models to train. Default: the standard nine.");
    commandLine.addOption("search", "none|standard|full", "How thoroughly to tune. Default: standard.");
    commandLine.addOption("tune-for", "auc|accuracy|f1|average-precision",
                          "What tuning ranks by. Default: auc.");
    commandLine.addOption("set", "MODEL.SETTING=VALUE",
                          "Fixes a setting, or with a|b|c searches those values. Repeatable.");
    commandLine.addOption("folds", "N", "Folds of cross-validation. Default: 10, or 5 in a forecast.");
    commandLine.addOption("test-share", "X", "The share of people held back for the test. Default: 0.3.");
    commandLine.addOption("split-column", "NAME", "Rows whose value there is \"test\" are the test rows.");
    commandLine.addOption("validation", "holdout|repeated|leave-one-out|bootstrap|latest-period",
                          "Adds a second estimate of each model. Default: none.");
    commandLine.addOption("repeats", "N",
                          "Repeats of the folds, or bootstrap draws. Default: as many as are quick.");
    commandLine.addOption("seed", "N", "Decides every random choice. Default: 1.");
    addThreadsOption(commandLine);
}

study::TrainingOptions parseTrainingOptions(const CommandLine& commandLine) {
    study::TrainingOptions options;
    for (const QString& id : commandLine.getValues("models").join(u',').split(u',', Qt::SkipEmptyParts)) {
        options.learnerIds.push_back(ml::getLearner(id.trimmed().toStdString()).getInfo().id);
    }
    for (const QString& assignment : commandLine.getValues("set")) {
        addParameterOverride(options, assignment);
    }
    options.searchDepth = commandLine
                              .getChoice<ml::SearchDepth>("search", {{"none", ml::SearchDepth::None},
                                                                     {"standard", ml::SearchDepth::Standard},
                                                                     {"full", ml::SearchDepth::Full}})
                              .value_or(options.searchDepth);
    options.metric = commandLine
                         .getChoice<ml::TuningMetric>(
                             "tune-for", {{"auc", ml::TuningMetric::Auc},
                                          {"accuracy", ml::TuningMetric::Accuracy},
                                          {"f1", ml::TuningMetric::F1},
                                          {"average-precision", ml::TuningMetric::AveragePrecision}})
                         .value_or(options.metric);
    options.foldCount =
        static_cast<int>(commandLine.getInteger("folds", evaluation::minFoldCount, evaluation::maxFoldCount)
                             .value_or(options.foldCount));
    options.testFraction =
        commandLine.getDouble("test-share", evaluation::minTestFraction, evaluation::maxTestFraction)
            .value_or(options.testFraction);
    if (const evaluation::ValidationSchemeInfo* scheme =
            commandLine.getEntryByKey("validation", evaluation::getValidationSchemes())) {
        options.validation = scheme->value;
    }
    options.validationRepeats =
        static_cast<int>(commandLine.getInteger("repeats", 1, evaluation::maxValidationRepeats).value_or(0));
    if (commandLine.hasOption("repeats") && options.validation != study::ValidationScheme::RepeatedKFold &&
        options.validation != study::ValidationScheme::Bootstrap) {
        throw UserError(
            Message("Command", "--repeats needs --validation repeated or --validation bootstrap."));
    }
    options.seed =
        commandLine.getInteger("seed", 0, std::numeric_limits<std::int64_t>::max()).value_or(options.seed);
    options.threadCount = parseThreadsOption(commandLine);
    return options;
}

} // namespace attrition::cli
