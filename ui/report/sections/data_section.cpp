#include "core/analysis/descriptive_statistics/headcount.h"
#include "core/analysis/disclosure/notice_redaction.h"
#include "core/evaluation/forecast_summary.h"
#include "core/risk/value_grid.h"
#include "core/text/render.h"
#include "core/workforce/column_profiling/person_columns.h"
#include "core/workforce/schema/enum_names.h"
#include "ui/charts/description/scale.h"
#include "ui/report/sections/section_catalog.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace attrition::ui::report {
namespace {

QString formatMissingCount(const data::Column& column) {
    return charts::formatCount(static_cast<std::size_t>(std::ranges::count_if(
        column.rawIndices, [&](std::uint32_t cell) { return column.levels[cell] == data::noLevel; })));
}

QString formatValueList(QStringList values) {
    for (QString& value : values) {
        value = value.isEmpty() ? text::renderText(Message("Report", "(blank)")) : value;
    }
    return values.join(QStringLiteral(", "));
}

void addOutcomeDefinition(Section& section, const study::Study& study,
                          const analysis::NoticeRedactor& redactor) {
    const workforce::OutcomeSchema& outcome = *study.schema.outcome;
    const QString columnName = study.getTable().getColumn(outcome.columnId).name;
    section.addParagraph(text::renderText(
        outcome.isExitDate
            ? Message("Report", "A person counts as having left when “%1” is filled in.").arg(columnName)
            : Message("Report", "A person counts as having left when “%1” is: %2.")
                  .arg(columnName)
                  .arg(formatValueList(redactor.redactValues(outcome.exitValues)))));
    if (!outcome.excludedValues.isEmpty()) {
        section.addParagraph(
            text::renderText(Message("Report", "Rows with these values take no part: %1.")
                                 .arg(formatValueList(redactor.redactValues(outcome.excludedValues)))));
    }
}

Message describeCountedExits(const study::Study& study, const analysis::NoticeRedactor& redactor) {
    if (study.getForecast()->scope == workforce::ExitScope::AllExits) {
        return Message("Report", "Every exit from the company");
    }
    const workforce::ForecastSettings& settings = study.schema.forecast;
    QStringList reasons;
    for (const workforce::ExitReason& reason : settings.reasons) {
        if (settings.isPredicted(reason)) {
            reasons << reason.value;
        }
    }
    return Message("Report", "Those where “%1” is: %2")
        .arg(study.getTable().getColumn(*settings.reasonColumn).name)
        .arg(formatValueList(redactor.redactValues(reasons)));
}

void addForecastDefinition(Section& section, const study::Study& study,
                           const analysis::NoticeRedactor& redactor) {
    const workforce::Forecast& forecast = *study.getForecast();
    DocumentTable table;
    const auto addRow = [&](const Message& name, const Message& value) {
        table.addKeyValueRow(text::renderText(name), text::renderText(value));
    };
    addRow(Message("Report", "Question"), evaluation::describeForecastQuestion(forecast));
    addRow(Message("Report", "Exits that count"), describeCountedExits(study, redactor));
    addRow(Message("Report", "Observation window"),
           Message("Report", "From %1 to %2: the period in which the data record every exit")
               .arg(forecast.period.windowStart)
               .arg(forecast.period.asOfDate));
    addRow(Message("Report", "Test"), evaluation::describeForecastTest(forecast));
    section.addTable(std::move(table));
}

// Only a forecast's columns have a temporal kind. `columns` has the table's column index for each row.
void addTemporalKinds(DocumentTable& table, const study::Study& study, std::span<const std::size_t> columns) {
    if (study.getForecast() == nullptr) {
        return;
    }
    table.columnHeaders.insert(table.columnHeaders.begin() + 1,
                               {text::renderText(Message("Report", "Over time"))});
    for (const auto [row, column] : std::views::zip(table.rows, columns)) {
        const workforce::ColumnSchema& columnSchema = study.schema.columns[column];
        row.cells.insert(row.cells.begin() + 1,
                         {.text = text::renderText(workforce::getDisplayName(columnSchema.getTemporalKind())),
                          .note = columnSchema.isOptimistic()
                                      ? text::renderText(Message("Report", "makes the scores optimistic"))
                                      : QString()});
    }
}

void addMaskingNote(Section& section, const study::Study& study) {
    std::vector<Message> names;
    for (std::size_t column = 0; column < study.schema.columns.size(); ++column) {
        if (workforce::isPersonColumn(study.getTable(), study.schema, column)) {
            names.push_back(Message::fromVerbatim(study.getTable().columns[column].name.toStdString()));
        }
    }
    if (!names.empty()) {
        section.addBullet(text::renderText(
            Message("Report", "People are shown as arbitrary numbers, such as #1, in: %1.").arg(names)));
    }
}

// The minimum and the maximum are each one employee's value, so the range is trimmed and rounded.
Message describeFeatureValues(const workforce::Workforce& workforce, std::size_t featureIndex) {
    if (const QStringList& levels = workforce.features[featureIndex].levels; !levels.isEmpty()) {
        return Message("Report", "Different values: %1").arg(levels.size());
    }
    const std::vector<double> range = risk::buildValueGrid(workforce, featureIndex, 2);
    return range.empty()
               ? Message()
               : Message("Report", "Mostly %1 to %2").arg(Decimal{range.front()}).arg(Decimal{range.back()});
}

void addUsedColumns(Section& section, const study::Study& study, const analysis::NoticeRedactor& redactor) {
    DocumentTable table{{{text::renderText(Message("Report", "Column"))},
                         {text::renderText(Message("Report", "Treatment"))},
                         {text::renderText(Message("Report", "Values"))},
                         {text::renderText(Message("Report", "Blank cells")), true}}};
    std::vector<std::size_t> columns;
    for (std::size_t index = 0; index < study.workforce->features.size(); ++index) {
        const workforce::FeatureSpec& feature = study.workforce->features[index];
        const Message values = describeFeatureValues(*study.workforce, index);
        table.addRow({text::renderText(feature.displayName),
                      text::renderText(workforce::getDisplayName(feature.encoding)), text::renderText(values),
                      formatMissingCount(study.getTable().getColumn(feature.columnId))});
        columns.push_back(study.getTable().getIndex(feature.columnId));
    }
    addTemporalKinds(table, study, columns);
    section.addSubheading(text::renderText(Message("Report", "Columns that the models see")));
    section.addTable(std::move(table));
    for (const workforce::FeatureSpec& feature : study.workforce->features) {
        if (feature.encoding == workforce::ColumnEncoding::Ordinal) {
            section.addNote(
                text::renderText(Message("Report", "The order of “%1”, lowest first: %2.")
                                     .arg(feature.displayName)
                                     .arg(formatValueList(redactor.redactValues(feature.levels)))));
        }
    }
}

void addExcludedColumns(Section& section, const study::Study& study,
                        const analysis::NoticeRedactor& redactor) {
    DocumentTable table{{{text::renderText(Message("Report", "Column"))},
                         {text::renderText(Message("Report", "Left out as"))},
                         {text::renderText(Message("Report", "Why"))}}};
    for (std::size_t i = 0; i < study.schema.columns.size(); ++i) {
        if (const workforce::ColumnSchema& columnSchema = study.schema.columns[i];
            !columnSchema.isUsed() && columnSchema.exclusion != workforce::ExclusionReason::Outcome) {
            table.addRow({study.getTable().columns[i].name,
                          text::renderText(workforce::getDisplayName(columnSchema.exclusion)),
                          text::renderText(redactor.redactText(columnSchema.reason))});
        }
    }
    if (!table.rows.empty()) {
        section.addSubheading(text::renderText(Message("Report", "Columns that were left out")));
        section.addTable(std::move(table));
    }
}

// Aggregates repairs by column and reason, so that the table is short and identifies no employee.
void addRepairs(Section& section, const study::Study& study, const analysis::NoticeRedactor& redactor) {
    std::map<std::pair<std::size_t, std::string>, std::pair<const workforce::CellRepair*, std::size_t>>
        repairGroups;
    for (const workforce::CellRepair& repair : study.workforce->repairs) {
        ++repairGroups
              .try_emplace({study.getTable().getIndex(repair.columnId), repair.reason.source}, &repair, 0)
              .first->second.second;
    }
    DocumentTable table{{{text::renderText(Message("Report", "Column"))},
                         {text::renderText(Message("Report", "Why"))},
                         {text::renderText(Message("Report", "Cells")), true}}};
    for (const auto& [key, repairGroup] : repairGroups) {
        table.addRow({study.getTable().columns[key.first].name,
                      text::renderText(redactor.redactText(repairGroup.first->reason)),
                      charts::formatCount(repairGroup.second)});
    }
    if (!table.rows.empty()) {
        section.addSubheading(text::renderText(Message("Report", "Impossible cells that were made blank")));
        section.addTable(std::move(table));
    }
}

} // namespace

void writeDataSection(Section& section, ReportData& reportData, const TaskContext& /*context*/) {
    const study::Study& study = reportData.getStudy();
    const analysis::Headcount count = analysis::computeHeadcount(reportData.getWorkforce().getRecords());
    section.addKeyFigures(
        {{charts::formatCount(study.getTable().getRowCount()),
          text::renderText(Message("Report", "rows in the file"))},
         {charts::formatCount(count.getTotal()), text::renderText(Message("Report", "people in the data"))},
         {charts::formatCount(count.leaverCount), text::renderText(Message("Report", "of them left"))},
         {text::renderText(Message("Report", "%1 of %2")
                               .arg(reportData.getWorkforce().getRecords().features.size())
                               .arg(study.getTable().columns.size())),
          text::renderText(Message("Report", "columns used"))}});
    const analysis::NoticeRedactor redactor(study);
    if (study.getForecast() != nullptr) {
        addForecastDefinition(section, study, redactor);
    }
    addOutcomeDefinition(section, study, redactor);
    section.addNotices(redactor.redactNotices(study.source.notices));
    section.addNotices(redactor.redactNotices(study.schema.notices));
    section.addNotices(redactor.redactNotices(reportData.getWorkforce().notices));
    addMaskingNote(section, study);
    addUsedColumns(section, study, redactor);
    addExcludedColumns(section, study, redactor);
    addRepairs(section, study, redactor);
}

} // namespace attrition::ui::report
