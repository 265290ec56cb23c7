#include "core/analysis/descriptive_statistics/headcount.h"
#include "core/analysis/feature_selection/feature_selection_analysis.h"
#include "core/evaluation/cutoff.h"
#include "core/evaluation/forecast_summary.h"
#include "core/text/render.h"
#include "ui/charts/description/scale.h"
#include "ui/presentation/model_figures.h"
#include "ui/presentation/risk_figures.h"
#include "ui/report/sections/section_catalog.h"

namespace attrition::ui::report {
namespace {

constexpr std::size_t maxSummaryFeatures = 5;

std::vector<KeyFigure> makeForecastFigures(const ReportData& reportData, const TaskContext& context) {
    const workforce::Workforce& workforce = reportData.getWorkforce();
    const int horizonMonths = workforce.forecast->period.horizonMonths;
    const bool isResignations = workforce.forecast->scope == workforce::ExitScope::Resignations;
    const risk::ExitForecast exits =
        risk::forecastExits(reportData.getStudy(), *reportData.getModel(), context);
    return {
        {text::renderText(Decimal{exits.expectedCount, 0}),
         text::renderText((isResignations ? Message("Report", "resignations expected in %1 months (%2 to %3)")
                                          : Message("Report", "exits expected in %1 months (%2 to %3)"))
                              .arg(horizonMonths)
                              .arg(Decimal{exits.lowerCount, 0})
                              .arg(Decimal{exits.upperCount, 0}))},
        {text::renderText(Percent{workforce.getBaseRate(), 1}),
         text::renderText(Message("Report", "the company’s past rate in %1 months").arg(horizonMonths))}};
}

std::vector<KeyFigure> makeHeadcountFigures(const workforce::Workforce& workforce) {
    const analysis::Headcount count = analysis::computeHeadcount(workforce);
    return {
        {charts::formatCount(count.getTotal()), text::renderText(Message("Report", "people in the data"))},
        {text::renderText(Percent{count.getAttritionRate(), 1}),
         text::renderText(Message("Report", "of them left"))}};
}

std::vector<KeyFigure> makeKeyFigures(const ReportData& reportData, const TaskContext& context) {
    const workforce::Workforce& workforce = reportData.getWorkforce();
    std::vector<KeyFigure> figures =
        workforce.forecast ? makeForecastFigures(reportData, context) : makeHeadcountFigures(workforce);
    figures.push_back({charts::formatCount(workforce.getCurrentEmployeeCount()),
                       text::renderText(Message("Report", "current employees"))});
    if (reportData.getResults().recommendedId) {
        const double cutoff = reportData.resolveCurrentCutoff(context);
        figures.push_back(
            {charts::formatCount(
                 evaluation::countFlaggedEmployees(reportData.getStudy(), *reportData.getModel(), cutoff)),
             text::renderText(Message("Report", "of these are flagged: their risk is %1 or more")
                                  .arg(presentation::formatCutoff(cutoff)))});
    }
    return figures;
}

void addTopFeatures(Section& section, ReportData& reportData, const risk::ImportanceResult& importances) {
    std::vector<Message> names;
    for (const risk::FeatureImportance& featureImportance : importances.features) {
        if (featureImportance.isSignificant() && names.size() < 3) {
            names.push_back(reportData.getWorkforce().features[featureImportance.featureIndex].displayName);
        }
    }
    if (!names.empty()) {
        section.addBullet(text::renderText(
            Message("Report", "What tells leavers from stayers most: %1. These go with leaving; "
                              "that does not make them its causes.")
                .arg(names)));
    }
}

} // namespace

void writeSummarySection(Section& section, ReportData& reportData, const TaskContext& context) {
    section.isFrontPage = true;
    const evaluation::Verdict verdict = reportData.buildVerdict(context);
    const workforce::Forecast* forecast = reportData.getStudy().getForecast();
    if (forecast != nullptr) {
        section.addSubheading(text::renderText(evaluation::describeForecastQuestion(*forecast)));
    }
    section.addCallout(text::renderText(verdict.headline), text::renderText(verdict.detail));
    section.addKeyFigures(makeKeyFigures(reportData, context));
    section.addSubheading(text::renderText(Message("Report", "In plain words")));
    section.addNotices(verdict.notices);
    if (forecast != nullptr) {
        section.addBullet(text::renderText(evaluation::describeForecastTest(*forecast)));
        section.addBullet(
            text::renderText(Message("Report", "The real count should fall in the expected range nine times "
                                               "in ten, unless conditions change.")));
    } else {
        section.addBullet(text::renderText(Message(
            "Report", "The models learned from past records, and were then tested on records "
                      "that they had never seen. Their scores describe the past: they are no forecast.")));
    }
    if (const auto notice = analysis::getSelectionBiasNotice(reportData.getStudy())) {
        section.addNotices({*notice});
    }
    if (!reportData.getResults().recommendedId) {
        return;
    }
    const risk::ImportanceResult& importances = reportData.getImportances(context);
    addTopFeatures(section, reportData, importances);
    section.addBullet(text::renderText(
        Message("Report", "Use a flag to start a conversation. Never base a decision about a "
                          "person on it alone.")));
    section.addChartRow(
        {presentation::RiskFigures::makeImportanceChart(reportData.getWorkforce(), importances,
                                                        maxSummaryFeatures),
         reportData.labelTestChart(presentation::ModelFigures::makeCurveChart(
             presentation::CurveKind::Gains, reportData.getEvaluation(), reportData.getCutoff()))});
}

} // namespace attrition::ui::report
