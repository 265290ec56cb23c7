#include "core/evaluation/forecast_summary.h"
#include "core/text/render.h"
#include "ui/presentation/model_figures.h"
#include "ui/presentation/model_tables.h"
#include "ui/report/sections/section_catalog.h"

namespace attrition::ui::report {
namespace {

DocumentTable makeScoreTable(ReportData& reportData, std::span<const evaluation::Metric> metrics) {
    DocumentTable table{{{text::renderText(Message("Report", "Model"))}}};
    for (const evaluation::Metric metric : metrics) {
        table.columnHeaders.push_back({text::renderText(evaluation::getMetricInfo(metric).name), true});
    }
    for (const presentation::ScoreRow& scores :
         presentation::makeScoreRows(reportData.getStudy(), reportData.getComparison(), metrics)) {
        const bool isRecommended = scores.status == presentation::ScoreRow::Status::Recommended;
        DocumentTable::Row row{{{.text = scores.name, .note = scores.statusText, .isBold = isRecommended}},
                               scores.kind != presentation::ScoreRow::Kind::Model};
        for (const presentation::ScoreCell& cell : scores.cells) {
            row.cells.push_back({.text = cell.text,
                                 .note = cell.interval,
                                 .heatValue = cell.relativeScore,
                                 .isBold = isRecommended});
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

void addComparisonIntroduction(Section& section, ReportData& reportData) {
    const QString cutoff =
        presentation::formatCutoff(reportData.getEvaluation().resolveCutoff(reportData.getCutoff()));
    const workforce::Forecast* forecast = reportData.getStudy().getForecast();
    if (forecast == nullptr) {
        section.addParagraph(text::renderText(
            Message("Report", "Scores on the test rows, with a person flagged from a risk of %1. The "
                              "recommendation comes from cross-validation alone, so the test rows "
                              "chose nothing.")
                .arg(cutoff)));
        return;
    }
    section.addParagraph(text::renderText(
        Message("Report",
                "%1 %2 The recommendation comes from cross-validation alone, so the test chose nothing.")
            .arg(evaluation::describeForecastTest(*forecast))
            .arg(reportData.getCutoff()
                     ? Message("Report", "A person is flagged from a risk of %1.").arg(cutoff)
                     : Message("Report", "Each model flags the tenth that it ranks highest."))));
    addOptimismWarning(section, reportData);
}

void addGlossary(Section& section, std::span<const evaluation::Metric> metrics) {
    DocumentTable table;
    for (const evaluation::Metric metric : metrics) {
        table.addKeyValueRow(text::renderText(evaluation::getMetricInfo(metric).name),
                             text::renderText(evaluation::getMetricInfo(metric).help));
    }
    section.addSubheading(text::renderText(Message("Report", "What the measures mean")));
    section.addTable(std::move(table));
}

// Adds a note with the full text of each split condition that may be elided in its node.
void addLongConditionNotes(Section& section, const charts::TreeDiagram& tree, int nodeIndex) {
    constexpr qsizetype maxConditionLength = 45;
    if (const charts::TreeDiagram::Node& node = tree.nodes[nodeIndex]; node.trueChild >= 0) {
        if (node.condition.size() > maxConditionLength) {
            section.addNote(text::renderText(
                Message("Report", "The box with “%1” asks: %2").arg(node.detail).arg(node.condition)));
        }
        addLongConditionNotes(section, tree, node.trueChild);
        addLongConditionNotes(section, tree, node.falseChild);
    }
}

void addTreeChart(Section& section, const charts::Chart& tree) {
    section.addChartRow({tree});
    addLongConditionNotes(section, std::get<charts::TreeDiagram>(tree.plot), 0);
}

void addBlendMemberTable(Section& section, const ml::TrainedModel& blend) {
    std::vector<QStringList> rows;
    for (const presentation::HyperparameterRow& member : presentation::makeHyperparameterRows(blend)) {
        rows.push_back({member.name, member.value});
    }
    section.addTable(
        DocumentTable::fromNumericRows({text::renderText(Message("Report", "Model")),
                                        text::renderText(Message("Report", "Weight in the blend"))},
                                       rows));
}

void addHyperparameterTable(Section& section, const ml::TrainedModel& model) {
    if (model.learner == nullptr) {
        addBlendMemberTable(section, model);
        return;
    }
    QStringList fixedParameters;
    DocumentTable table{{{text::renderText(Message("Report", "Setting"))},
                         {text::renderText(Message("Report", "Value"))},
                         {text::renderText(Message("Report", "What it does"))}}};
    for (const presentation::HyperparameterRow& parameter : presentation::makeHyperparameterRows(model)) {
        if (parameter.isTuned) {
            table.addRow({parameter.name, parameter.value, parameter.help});
        } else {
            fixedParameters << parameter.name + u'=' + parameter.value;
        }
    }
    section.addTable(std::move(table));
    if (!fixedParameters.isEmpty()) {
        section.addNote(text::renderText(
            Message("Report", "Fixed settings: %1.").arg(fixedParameters.join(QStringLiteral("; ")))));
    }
}

} // namespace

void writeComparisonSection(Section& section, ReportData& reportData, const TaskContext& /*context*/) {
    addComparisonIntroduction(section, reportData);
    const std::vector<evaluation::Metric> metrics = presentation::getPrimaryMetrics();
    section.addTable(makeScoreTable(reportData, metrics));
    section.addNote(text::renderText(
        Message("Report", "Each column is shaded from its best score to its worst. Small figures are "
                          "95% intervals.")));
    for (const QString& note : {presentation::getAccuracyCaveat(reportData.getWorkforce()),
                                presentation::getOptimismLegend(reportData.getWorkforce())}) {
        if (!note.isEmpty()) {
            section.addNote(note);
        }
    }
    section.addChartRow({reportData.labelTestChart(presentation::ModelFigures::makeComparisonChart(
        presentation::CurveKind::Roc, reportData.getComparison(), reportData.getEvaluation(),
        reportData.getCutoff()))});
    section.addChartRow(
        {reportData.labelTestChart(presentation::ModelFigures::makeCurveChart(
             presentation::CurveKind::PrecisionRecall, reportData.getEvaluation(), reportData.getCutoff())),
         reportData.labelTestChart(
             presentation::ModelFigures::makeCalibrationChart(reportData.getEvaluation()))});
    section.addNote(
        text::renderText(Message("Report", "These two charts show: %1.").arg(reportData.getModel()->name)));
    addGlossary(section, metrics);
}

void writeModelsSection(Section& section, ReportData& reportData, const TaskContext& /*context*/) {
    for (const evaluation::ModelEvaluation* evaluation :
         presentation::listTrainedModels(reportData.getComparison())) {
        const ml::TrainedModel& model = *evaluation->getModel();
        section.addSubheading(text::renderText(model.name), true);
        if (model.learner != nullptr) {
            section.addParagraph(text::renderText(model.learner->getInfo().summary));
        }
        section.addChartRow(
            {reportData.labelTestChart(presentation::ModelFigures::makeConfusionChart(
                 reportData.getWorkforce(), evaluation->getConfusionMatrix(reportData.getCutoff()))),
             reportData.labelTestChart(presentation::ModelFigures::makeCurveChart(
                 presentation::CurveKind::Roc, *evaluation, reportData.getCutoff()))},
            false);
        section.addNotices(presentation::collectFitNotices(model));
        addHyperparameterTable(section, model);
        if (const auto rules = analysis::extractTreeRules(reportData.getStudy(), model,
                                                          presentation::ModelFigures::maxTreeDepth);
            !rules.empty()) {
            addTreeChart(section, presentation::ModelFigures::makeTreeChart(rules));
        }
    }
}

} // namespace attrition::ui::report
