#include "core/analysis/feature_selection/feature_selection_analysis.h"
#include "ui/presentation/findings.h"
#include "ui/report/sections/section_catalog.h"

namespace attrition::ui::report {
namespace {

template <typename Analysis>
void addFinding(Section& section, const std::shared_ptr<const Analysis>& analysis) {
    if (!analysis) {
        return;
    }
    const presentation::Finding finding = presentation::Findings::makeFinding(*analysis);
    section.addSubheading(finding.title, true);
    section.addParagraph(finding.interpretation);
    if (finding.chart) {
        section.addChartRow({*finding.chart});
    }
    DocumentTable table;
    for (const QString& heading : finding.header) {
        table.columnHeaders.push_back({heading, !table.columnHeaders.empty()});
    }
    for (const QStringList& row : finding.rows) {
        table.addRow(row);
    }
    if (finding.emphasizedRow) {
        for (DocumentTable::Cell& cell : table.rows[*finding.emphasizedRow].cells) {
            cell.isBold = true;
        }
    }
    section.addTable(std::move(table));
    section.addNotices(finding.notices);
}

} // namespace

Message checkHasAnalyses(const study::Study& study) {
    const study::AnalysisResults& analyses = study.analyses;
    return study.results->validation || analyses.featureSelection || analyses.learningCurve ||
                   analyses.segments || study::findAppliedSelection(study) != nullptr
               ? Message()
               : Message("Report", "No further analysis has been run on this study.");
}

void writeAnalysesSection(Section& section, ReportData& reportData, const TaskContext& /*context*/) {
    const study::Study& study = reportData.getStudy();
    addFinding(section, reportData.getResults().validation);
    if (const study::AppliedFeatureSelection* choice = study::findAppliedSelection(study)) {
        addFinding(section, choice->analysis);
        section.addNotices({analysis::getSelectionBiasNotice(study).value()});
    }
    addFinding(section, study.analyses.featureSelection);
    addFinding(section, study.analyses.segments);
    addFinding(section, study.analyses.learningCurve);
}

} // namespace attrition::ui::report
