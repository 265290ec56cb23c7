#include "app/cli/options/source_options.h"

#include "app/cli/options/import_options.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "core/workforce/sources/source_dates.h"

#include <QRegularExpression>

namespace attrition::cli {
namespace {

std::optional<workforce::SourceRole> findRoleByKey(const QString& key) {
    for (const workforce::SourceRole role : workforce::allSourceRoles) {
        if (workforce::getKey(role) == key.toStdString()) {
            return role;
        }
    }
    return std::nullopt;
}

// Returns false if `value` is invalid for `field`.
bool setSourceField(workforce::Source& source, const QString& field, const QString& value) {
    workforce::SourceSettings& settings = source.settings;
    if (field == u"role") {
        return (settings.role = findRoleByKey(value)).has_value();
    }
    if (field == u"date") {
        return (settings.date = workforce::findDateInName(value)).has_value();
    }
    if (field == u"target") {
        settings.targetColumn = value;
        return true;
    }
    const QString column = field == u"map" ? value.section(u'>', 0, 0) : value;
    workforce::requireColumnIndex(*source.file.table, column);
    if (field == u"map") {
        settings.mappings.push_back({column, value.section(u'>', 1)});
    } else {
        (field == u"key" ? settings.keyColumn : settings.dateColumn) = column;
    }
    return true;
}

} // namespace

void addSourceOptions(CommandLine& commandLine) {
    commandLine.addRepeatedArgument(
        "FILE", "The staff tables: CSV, TSV, .xlsx or .xls, or a directory of them.", true);
    addImportOptions(commandLine);
    commandLine.addOption(
        "source", "NAME:FIELD=VALUE",
        "Corrects how the file or sheet NAME is combined: role, key, target, date-column, date, "
        "or map=COLUMN>COLUMN. Repeatable.");
}

workforce::ImportedSources importSourceArguments(const CommandLine& commandLine, qsizetype firstArgument) {
    static const QRegularExpression pattern(
        QStringLiteral("^(.+?):(role|key|target|date-column|date|map)=(.+)$"));
    workforce::ImportedSources imported = workforce::importSources(
        commandLine.getArgumentsFrom(firstArgument), parseImportOptions(commandLine));
    for (const QString& option : commandLine.getValues("source")) {
        const QRegularExpressionMatch match = pattern.match(option);
        const auto source = std::ranges::find_if(imported.sources, [&](const workforce::Source& candidate) {
            return candidate.file.fileName == match.captured(1) ||
                   candidate.file.sheetName == match.captured(1);
        });
        if (!match.hasMatch() || source == imported.sources.end() ||
            !setSourceField(*source, match.captured(2), match.captured(3))) {
            throw UserError(
                Message(
                    "Command",
                    "--source %1 does not name one of the files or sheets with a valid correction, such as "
                    "pay.csv:role=history or pay.csv:key=Sicil.")
                    .arg(option));
        }
    }
    return imported;
}

} // namespace attrition::cli
