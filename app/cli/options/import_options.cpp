#include "app/cli/options/import_options.h"

#include <limits>

namespace attrition::cli {
namespace {

const std::pair<const char*, data::ColumnFormat> namedColumnFormats[] = {
    {"number", {{}, data::ColumnType::Number}},
    {"decimal-point", {{}, data::ColumnType::Number, data::DecimalMark::Point}},
    {"decimal-comma", {{}, data::ColumnType::Number, data::DecimalMark::Comma}},
    {"date", {{}, data::ColumnType::Date}},
    {"dmy", {{}, data::ColumnType::Date, {}, data::DateOrder::DayFirst}},
    {"mdy", {{}, data::ColumnType::Date, {}, data::DateOrder::MonthFirst}},
    {"ymd", {{}, data::ColumnType::Date, {}, data::DateOrder::YearFirst}},
    {"category", {{}, data::ColumnType::Category}}};

QStringList getColumnFormatNames() {
    QStringList names;
    for (const auto& [name, format] : namedColumnFormats) {
        names.append(QString::fromLatin1(name));
    }
    return names;
}

std::optional<char> parseDelimiterOption(const CommandLine& commandLine) {
    const QByteArray optionValue = commandLine.getValue("delimiter").toUtf8();
    if (optionValue.size() == 1 && optionValue != "\"" && optionValue != "\n" && optionValue != "\r") {
        return optionValue.front();
    }
    return commandLine.getChoice<char>("delimiter",
                                       {{"comma", ','}, {"semicolon", ';'}, {"tab", '\t'}, {"pipe", '|'}});
}

std::optional<std::uint32_t> parseHeaderOption(const CommandLine& commandLine) {
    if (commandLine.getValue("header") == u"none") {
        return 0;
    }
    const auto lineNumber = commandLine.getInteger("header", 0, std::numeric_limits<std::int32_t>::max());
    return lineNumber ? std::optional(static_cast<std::uint32_t>(*lineNumber)) : std::nullopt;
}

data::ColumnFormat parseColumnFormatOption(const QString& optionValue) {
    const qsizetype separatorIndex = optionValue.lastIndexOf(u'=');
    if (const qsizetype index = getColumnFormatNames().indexOf(optionValue.mid(separatorIndex + 1));
        index >= 0 && separatorIndex > 0) {
        data::ColumnFormat format = namedColumnFormats[index].second;
        format.columnName = optionValue.left(separatorIndex);
        return format;
    }
    throw UserError(Message("Command", "--read takes COLUMN=HOW, where HOW is one of: %1. It was given “%2”.")
                        .arg(getColumnFormatNames().join(u", "))
                        .arg(optionValue));
}

} // namespace

void addImportOptions(CommandLine& commandLine) {
    commandLine.addOption("sheet", "NAME", "The workbook's sheet.");
    commandLine.addOption("encoding", "NAME", "A text file's encoding, such as UTF-8 or windows-1254.");
    commandLine.addOption("delimiter", "NAME", "comma, semicolon, tab, pipe, or the character itself.");
    commandLine.addOption("header", "LINE", "The line that holds the column names, or none.");
    commandLine.addOption("decimal", "MARK", "point or comma, for columns where 1.234 could be either.");
    commandLine.addOption("date-order", "ORDER",
                          "dmy, mdy or ymd, for columns where 03/04/2021 could be either.");
    commandLine.addOption("read", "COLUMN=HOW",
                          "How to read one column: " + getColumnFormatNames().join(u", ") + ". Repeatable.");
    commandLine.addOption("repair", "COLUMN",
                          "Count the column's suspect values, such as 999, as blank. Repeatable.");
    commandLine.addFlag("skip-broken-rows",
                        "Go on without rows that have too many cells or an unclosed quote.");
}

data::ImportOptions parseImportOptions(const CommandLine& commandLine) {
    const auto getOptionalValue = [&](const char* option) {
        return commandLine.hasOption(option) ? std::optional(commandLine.getValue(option)) : std::nullopt;
    };
    data::ImportOptions options{
        .sheetName = getOptionalValue("sheet"),
        .skipMalformedRows = commandLine.hasOption("skip-broken-rows"),
        .encoding = getOptionalValue("encoding"),
        .delimiter = parseDelimiterOption(commandLine),
        .headerLine = parseHeaderOption(commandLine),
        .decimalMark = commandLine.getChoice<data::DecimalMark>(
            "decimal", {{"point", data::DecimalMark::Point}, {"comma", data::DecimalMark::Comma}}),
        .dateOrder =
            commandLine.getChoice<data::DateOrder>("date-order", {{"dmy", data::DateOrder::DayFirst},
                                                                  {"mdy", data::DateOrder::MonthFirst},
                                                                  {"ymd", data::DateOrder::YearFirst}}),
        .repairedColumns = commandLine.getValues("repair")};
    for (const QString& optionValue : commandLine.getValues("read")) {
        options.columnOverrides.push_back(parseColumnFormatOption(optionValue));
    }
    return options;
}

} // namespace attrition::cli
