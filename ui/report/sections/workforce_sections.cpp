#include "core/analysis/fairness/model_fairness.h"
#include "core/text/render.h"
#include "ui/presentation/workforce_figures.h"
#include "ui/report/sections/section_catalog.h"

#include <algorithm>

namespace attrition::ui::report {
namespace {

constexpr std::size_t maxFeatureColumns = 10;
constexpr std::size_t maxAuditColumns = 4;

// Returns the columns in descending order of importance, followed by the audit-only columns.
std::vector<std::size_t> selectExploredColumns(ReportData& reportData, const TaskContext& context) {
    const workforce::DatasetSchema& schema = reportData.getStudy().schema;
    const std::vector<std::size_t> chartable = analysis::getChartableColumns(schema);
    std::vector<std::size_t> columns;
    for (const risk::FeatureImportance& featureImportance : reportData.getImportances(context).features) {
        const std::size_t column = reportData.getStudy().getTable().getIndex(
            reportData.getWorkforce().features[featureImportance.featureIndex].columnId);
        if (columns.size() < maxFeatureColumns && std::ranges::contains(chartable, column) &&
            !std::ranges::contains(columns, column)) {
            columns.push_back(column);
        }
    }
    const std::size_t maxColumns = columns.size() + maxAuditColumns;
    for (const std::size_t column : chartable) {
        if (columns.size() < maxColumns &&
            schema.columns[column].exclusion == workforce::ExclusionReason::Sensitive) {
            columns.push_back(column);
        }
    }
    return columns;
}

} // namespace

void writeExplorationSection(Section& section, ReportData& reportData, const TaskContext& context) {
    const study::Study& study = reportData.getStudy();
    std::vector<charts::Chart> overview{
        presentation::WorkforceFigures::makeOutcomeChart(reportData.getWorkforce().getRecords())};
    if (auto retention = presentation::WorkforceFigures::makeRetentionChart(study, std::nullopt)) {
        overview.push_back(std::move(*retention));
    }
    section.addChartRow(std::move(overview));
    if (auto correlation = presentation::WorkforceFigures::makeCorrelationChart(
            reportData.getWorkforce().getRecords(), context)) {
        section.addChartRow({std::move(*correlation)});
    }
    section.addSubheading(text::renderText(Message("Report", "Column by column")));
    section.addParagraph(
        text::renderText(Message("Report", "The columns that the model leans on most come first, then those "
                                           "that are kept from it as sensitive.")));
    for (const std::size_t column : selectExploredColumns(reportData, context)) {
        context.throwIfCancelled();
        presentation::WorkforceFigures::ColumnCharts figures =
            presentation::WorkforceFigures::makeColumnCharts(study, column);
        section.addChartGrid({std::move(figures.headcount), std::move(figures.attritionRate)});
    }
}

void writeFairnessSection(Section& section, ReportData& reportData, const TaskContext& context) {
    const std::vector<analysis::FairnessAudit> audits =
        analysis::auditModelFairness(reportData.getStudy(), *reportData.getModel(), context);
    if (audits.empty()) {
        section.addParagraph(text::renderText(
            Message("Report", "The file has no age and no sensitive column to compare groups by.")));
        return;
    }
    section.addParagraph(text::renderText(analysis::getFairnessCaveat()));
    if (const QString sources =
            presentation::WorkforceFigures::describeFairnessSources(reportData.getWorkforce());
        !sources.isEmpty()) {
        section.addParagraph(sources);
    }
    addOptimismWarning(section, reportData);
    const QStringList header = presentation::WorkforceFigures::getFairnessHeader();
    for (const analysis::FairnessAudit& audit : audits) {
        section.addSubheading(presentation::WorkforceFigures::formatFairnessTitle(audit));
        section.addNotices({audit.getSummary()});
        section.addTable(
            DocumentTable::fromNumericRows(header, presentation::WorkforceFigures::makeFairnessRows(audit)));
    }
    DocumentTable glossary;
    for (qsizetype i = 1; i < header.size(); ++i) {
        glossary.addKeyValueRow(
            header[i], presentation::WorkforceFigures::getFairnessHelp(reportData.getWorkforce())[i]);
    }
    section.addSubheading(text::renderText(Message("Report", "What the measures mean")));
    section.addTable(std::move(glossary));
}

} // namespace attrition::ui::report
