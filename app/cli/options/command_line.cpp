#include "app/cli/options/command_line.h"

#include "core/ml/model/params.h"
#include "ui/common/language.h"

namespace attrition::cli {

CommandLine::CommandLine(QStringList arguments) : arguments_(std::move(arguments)) {
    addFlag("help", "Shows this help.");
    addOption("lang", "en|tr", "The language of messages and reports. Default: en.");
    addArgument(arguments_.value(1), "This command.");
    requiredArguments_.clear();
    arguments_.removeAt(1);
}

void CommandLine::addArgument(const QString& name, const QString& help) {
    parser_.addPositionalArgument(name, help);
    requiredArguments_ << name;
}

void CommandLine::addRepeatedArgument(const QString& name, const QString& help, bool isRequired) {
    parser_.addPositionalArgument(name, help, isRequired ? name + "..." : u'[' + name + "...]");
    requiredArguments_ << (isRequired ? QStringList{name} : QStringList());
    optionalArgumentCount_ = arguments_.size();
}

void CommandLine::addOption(const QString& name, const QString& valueName, const QString& help) {
    parser_.addOption({name, help, valueName});
}

void CommandLine::parse() {
    if (!parser_.parse(arguments_)) {
        throw UserError(Message::fromVerbatim(parser_.errorText().toStdString()));
    }
    if (hasOption("help")) {
        parser_.showHelp();
    }
    if (const auto language = getChoice<ui::common::Language>(
            "lang", {{"en", ui::common::Language::English}, {"tr", ui::common::Language::Turkish}})) {
        ui::common::installLanguage(*language);
    }
    const QStringList positionalArguments = parser_.positionalArguments();
    if (positionalArguments.size() < requiredArguments_.size()) {
        throw UserError(Message("Command", "%1 is missing. See --help.")
                            .arg(requiredArguments_[positionalArguments.size()]));
    }
    if (positionalArguments.size() > requiredArguments_.size() + optionalArgumentCount_) {
        throw UserError(Message("Command", "“%1” is one argument too many. See --help.")
                            .arg(positionalArguments[requiredArguments_.size() + optionalArgumentCount_]));
    }
}

QString CommandLine::getRequiredValue(const QString& option) const {
    if (getValue(option).isEmpty()) {
        throw UserError(Message("Command", "%1 is missing. See --help.").arg("--" + option));
    }
    return getValue(option);
}

std::optional<std::int64_t> CommandLine::getInteger(const QString& option, std::int64_t min,
                                                    std::int64_t max) const {
    const ml::ParamSpec spec{.name = ("--" + option).toStdString(), .integerRange = {min, max}};
    return hasOption(option)
               ? std::optional(std::get<std::int64_t>(spec.parseValue(getValue(option).toStdString())))
               : std::nullopt;
}

std::optional<double> CommandLine::getDouble(const QString& option, double min, double max) const {
    const ml::ParamSpec spec{.name = ("--" + option).toStdString(), .realRange = {min, max}};
    return hasOption(option)
               ? std::optional(std::get<double>(spec.parseValue(getValue(option).toStdString())))
               : std::nullopt;
}

qsizetype CommandLine::getChoiceIndex(const QString& option, const QStringList& allowedValues) const {
    ml::ParamSpec spec{.name = ("--" + option).toStdString()};
    std::ranges::transform(allowedValues, std::back_inserter(spec.keywords),
                           [](const QString& name) { return name.toStdString(); });
    return allowedValues.indexOf(
        QString::fromStdString(std::get<std::string>(spec.parseValue(getValue(option).toStdString()))));
}

} // namespace attrition::cli
