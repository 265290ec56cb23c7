#pragma once

// The arguments of one command. An invalid argument throws a UserError, which gives exit code 2.

#include "core/base/error.h"

#include <QCommandLineParser>

#include <optional>
#include <span>

namespace attrition::cli {

class CommandLine {
public:
    explicit CommandLine(QStringList arguments);

    void addArgument(const QString& name, const QString& help);
    // The last argument, which takes all the remaining ones.
    void addRepeatedArgument(const QString& name, const QString& help, bool isRequired);
    void addOption(const QString& name, const QString& valueName, const QString& help);
    void addFlag(const QString& name, const QString& help) { addOption(name, {}, help); }

    // Also handles --help and --lang, which all commands accept.
    void parse();

    [[nodiscard]] QString getArgument(qsizetype index) const {
        return parser_.positionalArguments().value(index);
    }
    [[nodiscard]] QStringList getArgumentsFrom(qsizetype index) const {
        return parser_.positionalArguments().mid(index);
    }
    [[nodiscard]] bool hasOption(const QString& option) const { return parser_.isSet(option); }
    [[nodiscard]] QString getValue(const QString& option) const { return parser_.value(option); }
    [[nodiscard]] QString getRequiredValue(const QString& option) const;
    [[nodiscard]] QStringList getValues(const QString& option) const { return parser_.values(option); }
    [[nodiscard]] std::optional<std::int64_t> getInteger(const QString& option, std::int64_t min,
                                                         std::int64_t max) const;
    [[nodiscard]] std::optional<double> getDouble(const QString& option, double min, double max) const;

    template <typename Value>
    [[nodiscard]] std::optional<Value>
    getChoice(const QString& option, std::initializer_list<std::pair<const char*, Value>> choices) const {
        QStringList allowedValues;
        for (const auto& [name, value] : choices) {
            allowedValues << QString::fromUtf8(name);
        }
        return hasOption(option)
                   ? std::optional(choices.begin()[getChoiceIndex(option, allowedValues)].second)
                   : std::nullopt;
    }

    // The entry whose `key` equals the value of `option`; null if the option is not set.
    template <typename Entry>
    [[nodiscard]] const Entry* getEntryByKey(const QString& option, std::span<const Entry> entries) const {
        QStringList allowedValues;
        for (const Entry& entry : entries) {
            allowedValues << QString::fromStdString(entry.key);
        }
        return hasOption(option) ? &entries[getChoiceIndex(option, allowedValues)] : nullptr;
    }

private:
    [[nodiscard]] qsizetype getChoiceIndex(const QString& option, const QStringList& allowedValues) const;

    QStringList arguments_;
    QStringList requiredArguments_;
    qsizetype optionalArgumentCount_ = 0;
    QCommandLineParser parser_;
};

} // namespace attrition::cli
