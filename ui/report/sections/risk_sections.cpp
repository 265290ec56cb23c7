#include "core/risk/scoring/risk_summary.h"
#include "core/text/render.h"
#include "core/workforce/column_profiling/personal_identifiers.h"
#include "core/workforce/lexicon/column_name_patterns.h"
#include "ui/presentation/model_figures.h"
#include "ui/presentation/risk_figures.h"
#include "ui/report/sections/section_catalog.h"

#include <algorithm>

namespace attrition::ui::report {
namespace {

constexpr std::size_t maxImportanceBars = 15;
constexpr std::size_t maxDependenceCharts = 6;
constexpr std::size_t maxGroupings = 4;
constexpr std::size_t maxListedEmployees = 50;

DocumentTable makeGroupRiskTable(const risk::RiskSummary& summary, const QString& columnName) {
    constexpr std::size_t meanRiskColumn = 2;
    DocumentTable table =
        DocumentTable::fromNumericRows(presentation::RiskFigures::makeSummaryHeader(summary, columnName),
                                       presentation::RiskFigures::makeSummaryRows(summary));
    const double maxRisk = std::ranges::max(summary.groups, {}, &risk::GroupRisk::meanRisk).meanRisk;
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        const bool isTotalRow = i == summary.groups.size();
        const double risk = isTotalRow ? summary.total->meanRisk : summary.groups[i].meanRisk;
        table.rows[i].cells[meanRiskColumn].barFraction = maxRisk > 0 ? risk / maxRisk : 0;
        table.rows[i].cells.front().isBold = isTotalRow;
        table.rows[i].hasTopBorder = isTotalRow;
    }
    return table;
}

// The columns of people's names, without the contact details that have the same exclusion reason.
std::vector<const data::Column*> findNameColumns(const study::Study& study) {
    std::vector<const data::Column*> columns;
    for (std::size_t index = 0; index < study.schema.columns.size(); ++index) {
        if (const data::Column& column = study.getTable().columns[index];
            study.schema.columns[index].exclusion == workforce::ExclusionReason::Name &&
            !workforce::isPersonalIdentifier(column) &&
            !workforce::names::matchesContactName(text::TokenizedText(column.name))) {
            columns.push_back(&column);
        }
    }
    return columns;
}

QString joinCellTexts(std::span<const data::Column* const> columns, RowIndex row) {
    QStringList parts;
    for (const data::Column* column : columns) {
        parts << column->getText(row);
    }
    return parts.join(u' ');
}

} // namespace

void writeImportanceSection(Section& section, ReportData& reportData, const TaskContext& context) {
    const risk::ImportanceResult& importances = reportData.getImportances(context);
    section.addParagraph(text::renderText(risk::getAssociationCaveat()));
    addOptimismWarning(section, reportData);
    section.addChartRow({presentation::RiskFigures::makeImportanceChart(reportData.getWorkforce(),
                                                                        importances, maxImportanceBars)});
    std::vector<charts::Chart> dependenceCharts;
    for (const risk::FeatureImportance& featureImportance : importances.features) {
        if (featureImportance.isSignificant() && dependenceCharts.size() < maxDependenceCharts) {
            dependenceCharts.push_back(presentation::RiskFigures::makePartialDependenceChart(
                reportData.getWorkforce(), featureImportance));
        }
    }
    section.addChartGrid(std::move(dependenceCharts));
}

void writeGroupRiskSection(Section& section, ReportData& reportData, const TaskContext& context) {
    const risk::RiskList& riskList = reportData.getRiskList(context);
    study::Study study = reportData.getStudy();
    if (study.getForecast() != nullptr &&
        study.decisions.costs.exitCost == study::RetentionCosts().exitCost) {
        study.decisions.costs.exitCost = 0; // the default is a placeholder in no currency, and is not printed
    }
    std::size_t groupingCount = 0;
    for (const std::size_t column : risk::findGroupingColumns(reportData.getStudy(), riskList)) {
        context.throwIfCancelled();
        if (groupingCount == maxGroupings || reportData.getStudy().schema.columns[column].isSensitive) {
            break; // sensitive columns are sorted last and reported in the fairness section
        }
        const risk::RiskSummary summary = risk::summarizeByColumn(study, riskList, column);
        if (summary.groups.size() < 2) {
            continue;
        }
        if (groupingCount++ == 0) {
            section.addParagraph(text::renderText(
                Message("Report", "Current employees only, each scored by a model that was not "
                                  "trained on them, and flagged from a risk of %1.")
                    .arg(presentation::formatCutoff(riskList.resolveCutoff(reportData.getCutoff())))));
            addOptimismWarning(section, reportData);
        }
        const QString& name = riskList.getTable().columns[column].name;
        section.addSubheading(text::renderText(Message("Report", "By %1").arg(name)));
        section.addTable(makeGroupRiskTable(summary, name));
        for (const Message& note : risk::buildSummaryNotes(summary)) {
            section.addNote(text::renderText(note));
        }
    }
}

void writeEmployeeListSection(Section& section, ReportData& reportData, const TaskContext& context) {
    const risk::RiskList& riskList = reportData.getRiskList(context);
    const RowSpan employees =
        RowSpan(riskList.rankedRows).first(std::min(maxListedEmployees, riskList.size()));
    const std::vector<risk::TopReasons> reasons = risk::computeReasons(riskList, employees, context);
    const std::vector<const data::Column*> nameColumns = findNameColumns(reportData.getStudy());
    DocumentTable table{{{riskList.getIdHeader()},
                         {presentation::RiskFigures::formatRiskHeader(reportData.getWorkforce()), true},
                         {text::renderText(Message("Report", "Band"))},
                         {text::renderText(Message("Report", "Main reasons"))}}};
    for (std::size_t i = 0; i < employees.size(); ++i) {
        const RowIndex employee = employees[i];
        QStringList reasonTexts;
        for (const risk::Reason& reason : reasons[i]) {
            reasonTexts << riskList.formatReason(employee, reason, risk::ValueDisclosure::Withheld);
        }
        reasonTexts.removeAll(QString());
        table.addRow({riskList.getEmployeeId(employee),
                      presentation::formatRisk(riskList.risks[employee], riskList.bands),
                      text::renderText(risk::getBandName(riskList.getBand(employee))),
                      reasonTexts.join(QStringLiteral("; "))});
        table.rows.back().cells.front().note = joinCellTexts(nameColumns, riskList.tableRows[employee]);
    }
    section.addNotices(
        {{"personal-data",
          Message("Report", "This part identifies people. Share it only with those who need it."),
          Notice::Level::Warning},
         {"listed", Message("Report", "Current employees listed, highest risk first: %1 of %2.")
                        .arg(employees.size())
                        .arg(riskList.size())},
         {"meaning", risk::getRiskDefinition(reportData.getWorkforce())},
         {"bands", riskList.bands.describeThresholds()}});
    addOptimismWarning(section, reportData);
    section.addTable(std::move(table));
}

} // namespace attrition::ui::report
