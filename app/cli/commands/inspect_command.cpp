#include "app/cli/commands/commands.h"
#include "app/cli/options/schema_options.h"
#include "app/cli/output/console.h"
#include "core/study/source_edits.h"
#include "core/text/date_conversion.h"
#include "core/text/render.h"
#include "core/workforce/column_profiling/column_summary.h"
#include "core/workforce/employment/spells.h"
#include "core/workforce/employment/timeline.h"
#include "core/workforce/schema/enum_names.h"

#include <algorithm>
#include <cmath>

namespace attrition::cli {
namespace {

constexpr std::size_t previewRowCount = 10;

QString getKeyString(auto value) {
    return QString::fromUtf8(workforce::getKey(value));
}

QJsonValue cellValueToJson(const data::Column& column, double value) {
    if (column.type == data::ColumnType::Date) {
        return text::toQDate(fromDayNumber(value)).toString(Qt::ISODate);
    }
    return value;
}

QJsonObject columnToJson(const data::Column& column, const workforce::ColumnSchema& columnSchema) {
    const workforce::ColumnSummary summary = workforce::summarizeColumn(column);
    QJsonObject json{{"name", column.name},
                     {"type", getKeyString(column.type)},
                     {"role", getKeyString(columnSchema.encoding)},
                     {"used", columnSchema.isUsed()},
                     {"missing", countToJson(summary.missingCount)},
                     {"distinct", countToJson(summary.distinctCount)},
                     {"why", text::renderText(columnSchema.reason)}};
    if (!columnSchema.isUsed()) {
        json["reason"] = getKeyString(columnSchema.exclusion);
    }
    if (summary.min && summary.max && summary.mean) {
        json["min"] = cellValueToJson(column, *summary.min);
        json["max"] = cellValueToJson(column, *summary.max);
        if (column.type == data::ColumnType::Number) {
            json["mean"] = *summary.mean;
        }
    }
    if (columnSchema.encoding == workforce::ColumnEncoding::Ordinal) {
        json["levels"] = QJsonArray::fromStringList(columnSchema.levelOrder);
    } else if (column.type == data::ColumnType::Category ||
               columnSchema.encoding == workforce::ColumnEncoding::Label ||
               columnSchema.encoding == workforce::ColumnEncoding::OneHot) {
        QStringList levels;
        for (const workforce::LevelCount& level : summary.levels) {
            levels << level.name;
        }
        levels.sort();
        json["levels"] = QJsonArray::fromStringList(levels);
    }
    return json;
}

QJsonValue outcomeToJson(const study::Study& study, std::size_t leaverCount) {
    const std::optional<workforce::OutcomeSchema>& outcome = study.schema.outcome;
    if (!outcome || !outcome->isComplete()) {
        return QJsonValue::Null;
    }
    return QJsonObject{{"column", study.getTable().getColumn(outcome->columnId).name},
                       {"left", QJsonArray::fromStringList(outcome->exitValues)},
                       {"leavers", countToJson(leaverCount)}};
}

QJsonArray sourcesToJson(const study::Study& study) {
    const auto toNullableJson = [](const QString& text) {
        return text.isEmpty() ? QJsonValue() : QJsonValue(text);
    };
    QJsonArray sources;
    for (const workforce::Source& source : study::getSources(study)) {
        const workforce::SourceReport& report = source.report;
        QJsonObject mappings;
        for (const auto& [column, targetColumn] : report.mappings) {
            if (!targetColumn.isEmpty() && targetColumn != column) {
                mappings[column] = targetColumn;
            }
        }
        sources.append(QJsonObject{{"file", source.file.fileName},
                                   {"sheet", toNullableJson(source.file.sheetName)},
                                   {"role", QLatin1String(QByteArrayView(workforce::getKey(report.role)))},
                                   {"key", toNullableJson(report.keyColumn)},
                                   {"date_column", toNullableJson(report.dateColumn)},
                                   {"date", toNullableJson(text::toQDate(report.date).toString(Qt::ISODate))},
                                   {"mapped_columns", mappings},
                                   {"matched_count", countToJson(report.matchedCount)}});
    }
    return sources;
}

void printSources(const study::Study& study) {
    for (const workforce::Source& source : study.sources) {
        printLine(text::renderText((source.report.role == workforce::SourceRole::Unused
                                        ? Message("Command", "%1: %2")
                                        : Message("Command", "%1: %2. Employees: %3 of %4"))
                                       .arg(source.getName())
                                       .arg(workforce::getDisplayName(source.report.role))
                                       .arg(source.report.matchedCount)
                                       .arg(source.report.employeeCount)));
    }
}

QJsonObject inspectionToJson(const study::Study& study, std::span<const Notice> notices) {
    const data::Table& table = study.getTable();
    QJsonArray columns;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        QJsonObject column = columnToJson(table.columns[index], study.schema.columns[index]);
        if (study.schema.task == workforce::Task::Forecast) {
            column["temporal_kind"] = QLatin1String(
                QByteArrayView(workforce::getKey(study.schema.columns[index].getTemporalKind())));
        }
        columns.append(column);
    }
    QJsonArray preview;
    for (std::size_t row = 0; row < std::min(previewRowCount, table.getRowCount()); ++row) {
        QJsonArray cells;
        for (const data::Column& column : table.columns) {
            cells.append(column.getText(row));
        }
        preview.append(cells);
    }
    const workforce::Timeline timeline = workforce::buildTimeline(table, study.schema);
    const workforce::EmployeeCounts counts = workforce::countEmployees(timeline);
    const OptionalDate asOfDate = study.schema.task == workforce::Task::Forecast
                                      ? workforce::buildEmploymentHistory(table, study.schema).asOfDate
                                      : workforce::resolveAsOfDate(table, study.schema, timeline);
    return {{"rows", countToJson(table.getRowCount())},
            {"employee_count", countToJson(counts.totalCount)},
            {"active_count", countToJson(counts.activeCount)},
            {"as_of", asOfDate ? QJsonValue(text::toQDate(asOfDate).toString(Qt::ISODate)) : QJsonValue()},
            {"outcome", outcomeToJson(study, counts.leaverCount)},
            {"task", study.schema.task == workforce::Task::Forecast ? "forecast" : "classification"},
            {"sources", sourcesToJson(study)},
            {"columns", columns},
            {"preview", preview},
            {"notices", noticesToJson(notices)}};
}

void printInspection(const study::Study& study) {
    const data::Table& table = study.getTable();
    printSources(study);
    printLine(text::renderText(Message("Command", "Rows: %1").arg(table.getRowCount())));
    if (const auto& outcome = study.schema.outcome; outcome && outcome->isComplete()) {
        const std::vector<Label> labels = workforce::buildTimeline(table, study.schema).getBinaryLabels();
        printLine(text::renderText(Message("Command", "Outcome: %1. Rows that say “left”: %2")
                                       .arg(table.getColumn(outcome->columnId).name)
                                       .arg(static_cast<std::size_t>(std::ranges::count(labels, 1)))));
    } else {
        printLine(
            text::renderText(Message("Command", "Outcome: not found. Name it with --outcome and --left.")));
    }
    QList<QStringList> rows{
        {text::renderText(Message("Command", "Column")), text::renderText(Message("Command", "Type")),
         text::renderText(Message("Command", "Treatment")), text::renderText(Message("Command", "Why"))}};
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const workforce::ColumnSchema& columnSchema = study.schema.columns[index];
        rows.append(
            {table.columns[index].name,
             text::renderText(workforce::getDisplayName(table.columns[index].type)),
             text::renderText(columnSchema.isUsed() ? workforce::getDisplayName(columnSchema.encoding)
                                                    : workforce::getDisplayName(columnSchema.exclusion)),
             text::renderText(columnSchema.reason)});
    }
    printLine({});
    printTable(rows);
}

} // namespace

void runInspectCommand(CommandLine& commandLine) {
    addSchemaOptions(commandLine);
    commandLine.addFlag("json", "Prints JSON.");
    commandLine.parse();

    const study::Study study = loadStudyWithSchema(commandLine);
    std::vector<Notice> notices = study.source.notices;
    notices.append_range(study.schema.notices);
    printNotices(notices);
    if (commandLine.hasOption("json")) {
        printJson(inspectionToJson(study, notices));
    } else {
        printInspection(study);
    }
}

} // namespace attrition::cli
