#include "app/cli/options/common_options.h"

#include "core/text/date_conversion.h"

namespace attrition::cli {

void addAsOfOption(CommandLine& commandLine) {
    commandLine.addOption("as-of", "YYYY-MM-DD",
                          "Ignores what FILE says about later dates. Default: its latest date.");
}

OptionalDate parseAsOfOption(const CommandLine& commandLine) {
    return parseDateOption(commandLine, "as-of");
}

OptionalDate parseDateOption(const CommandLine& commandLine, const QString& option) {
    if (!commandLine.hasOption(option)) {
        return std::nullopt;
    }
    const QDate date = QDate::fromString(commandLine.getValue(option), Qt::ISODate);
    if (!date.isValid()) {
        throw UserError(Message("Command", "--%1 %2 is not a date such as 2024-12-31.")
                            .arg(option)
                            .arg(commandLine.getValue(option)));
    }
    return text::fromQDate(date);
}

void addThreadsOption(CommandLine& commandLine) {
    commandLine.addOption("threads", "N", "Never changes a result. Default: every core.");
}

int parseThreadsOption(const CommandLine& commandLine) {
    return static_cast<int>(commandLine.getInteger("threads", 1, 4096).value_or(0));
}

} // namespace attrition::cli
