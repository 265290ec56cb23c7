#include "ui/presentation/model_figures.h"

#include "core/text/render.h"

#include <cmath>

namespace attrition::ui::presentation {
namespace {

charts::ColorRole getModelColorRole(const evaluation::ModelEvaluation& model) {
    return model.getModel() ? charts::ColorRole::makeModel(model.getModel()->id)
                            : charts::ColorRole::makeMuted();
}

charts::Axis makePercentAxis(const QString& title, double end = 1) {
    return {title, charts::NumberFormat::makePercent(), 0.0, end};
}

std::vector<QPointF> convertToChartPoints(const ml::Curve& curve) {
    std::vector<QPointF> points;
    points.reserve(curve.size());
    for (const ml::CurvePoint& point : curve) {
        points.emplace_back(point.x, point.y);
    }
    return points;
}

charts::Series makeCurveSeries(CurveKind kind, const evaluation::ModelEvaluation& model) {
    return {text::renderText(model.getName()),
            convertToChartPoints(evaluation::computePerformanceCurve(kind, model.getTestRanking())),
            getModelColorRole(model)};
}

} // namespace

std::vector<const evaluation::ModelEvaluation*>
listTrainedModels(const evaluation::ModelComparison& comparison) {
    std::vector<const evaluation::ModelEvaluation*> models;
    models.reserve(comparison.models.size() + 1);
    for (const evaluation::ModelEvaluation& model : comparison.models) {
        models.push_back(&model);
    }
    if (comparison.blend) {
        models.push_back(&*comparison.blend);
    }
    return models;
}

charts::Chart ModelFigures::labelTestChart(charts::Chart chart, const workforce::Workforce& workforce) {
    if (workforce.forecast && workforce.forecast->period.hasBacktest) {
        chart.title = tr("%1 · back-test from %2")
                          .arg(chart.title, text::renderText(workforce.forecast->period.getBacktestDate()));
    }
    if (workforce.forecast && workforce.forecast->isOptimistic) {
        chart.title = tr("%1 (optimistic)").arg(chart.title);
    }
    return chart;
}

charts::Chart ModelFigures::makeConfusionChart(const workforce::Workforce& workforce,
                                               const ml::ConfusionMatrix& counts) {
    return {tr("Confusion matrix"),
            charts::ConfusionMatrixPlot{text::renderText(workforce.leftLabelName),
                                        text::renderText(workforce.stayedLabelName), counts.tp, counts.fn,
                                        counts.fp, counts.tn},
            text::renderText(Message("ModelFigures",
                                     "In the test rows. Leavers found: %1. Leavers missed: %2. False "
                                     "alarms: %3. Rightly not flagged: %4.")
                                 .arg(counts.tp)
                                 .arg(counts.fn)
                                 .arg(counts.fp)
                                 .arg(counts.tn))};
}

charts::PointMarker ModelFigures::makeCutoffMarker(CurveKind kind, const evaluation::ModelEvaluation& model,
                                                   study::Cutoff cutoff) {
    const ml::CurvePoint point = evaluation::computeOperatingPoint(kind, model.getConfusionMatrix(cutoff));
    return {QPointF(point.x, point.y),
            model.isForecast() && !cutoff ? tr("Top tenth")
                                          : tr("Cut-off %1").arg(formatCutoff(model.resolveCutoff(cutoff))),
            getModelColorRole(model)};
}

charts::Chart ModelFigures::assembleCurveChart(CurveKind kind, std::vector<charts::Series> series,
                                               const evaluation::ModelEvaluation& markedModel,
                                               study::Cutoff cutoff) {
    const ml::Curve chanceCurve =
        evaluation::computeChanceCurve(kind, markedModel.getConfusionMatrix(cutoff));
    series.push_back({tr("Guessing"), convertToChartPoints(chanceCurve), charts::ColorRole::makeMuted(),
                      charts::Series::Shape::Reference});
    const charts::Axis recallAxis = makePercentAxis(tr("Leavers found"));
    charts::XyPlot plot{recallAxis, recallAxis, std::move(series),
                        makeCutoffMarker(kind, markedModel, cutoff)};
    if (kind == CurveKind::Roc) {
        plot.x.title = tr("Stayers wrongly flagged");
        return {tr("ROC curve"), plot,
                tr("Each point is one cut-off. The nearer the curve comes to the top left corner, the "
                   "better; the dashed line is guessing.")};
    }
    if (kind == CurveKind::Gains) {
        plot.x.title = tr("People approached, highest risk first");
        return {tr("Gains"), plot,
                tr("How many of the leavers you reach by talking to the people at highest risk first.")};
    }
    plot.y.title = tr("Flagged people who left");
    return {tr("Precision and recall"), plot,
            tr("Finding more of the leavers costs more false alarms. The higher the curve, the better.")};
}

charts::Chart ModelFigures::makeCurveChart(CurveKind kind, const evaluation::ModelEvaluation& model,
                                           study::Cutoff cutoff) {
    charts::Chart chart = assembleCurveChart(kind, {makeCurveSeries(kind, model)}, model, cutoff);
    for (charts::Series& series : std::get<charts::XyPlot>(chart.plot).series) {
        series.name.clear(); // one curve needs no legend
    }
    const QString auc = text::renderText(
        Decimal{model.estimateMetric(evaluation::Metric::Auc, cutoff).value.value_or(NAN), 3});
    chart.title = kind == CurveKind::Roc ? tr("ROC curve, AUC %1").arg(auc) : chart.title;
    return chart;
}

charts::Chart ModelFigures::makeComparisonChart(CurveKind kind, const evaluation::ModelComparison& comparison,
                                                const evaluation::ModelEvaluation& emphasizedModel,
                                                study::Cutoff cutoff) {
    std::vector<charts::Series> series;
    for (const evaluation::ModelEvaluation* model : listTrainedModels(comparison)) {
        series.push_back(makeCurveSeries(kind, *model));
        series.back().isEmphasized = model == &emphasizedModel;
    }
    charts::Chart chart = assembleCurveChart(kind, std::move(series), emphasizedModel, cutoff);
    chart.title = tr("%1: all models").arg(chart.title);
    return chart;
}

charts::Chart ModelFigures::makeCalibrationChart(const evaluation::ModelEvaluation& model) {
    charts::Series observed{
        text::renderText(model.getName()), {}, getModelColorRole(model), charts::Series::Shape::LineWithDots};
    for (const ml::CalibrationBin& bin : model.getCalibrationBins()) {
        observed.points.emplace_back(bin.meanProbability, bin.positiveFraction);
    }
    // A forecast's risks are small, so the axes end at the next tenth above its points.
    double axisEnd = model.isForecast() ? 0.1 : 1;
    for (const QPointF& point : observed.points) {
        axisEnd = std::max(axisEnd, std::ceil(10 * std::max(point.x(), point.y())) / 10);
    }
    const charts::Series ideal{tr("Perfect"),
                               {{0, 0}, {axisEnd, axisEnd}},
                               charts::ColorRole::makeMuted(),
                               charts::Series::Shape::Reference};
    return {
        tr("Calibration"),
        charts::XyPlot{makePercentAxis(tr("Risk given"), axisEnd),
                       makePercentAxis(tr("Share who left"), axisEnd),
                       {observed, ideal}},
        tr("Each dot is a group of people with a similar risk. On the dashed line, a risk of 30% means that "
           "30 in 100 left.")};
}

charts::Chart ModelFigures::makeTreeChart(const std::vector<analysis::RuleNode>& rules) {
    charts::TreeDiagram diagram;
    for (const analysis::RuleNode& rule : rules) {
        diagram.nodes.push_back({rule.trueChild >= 0 ? text::renderText(rule.condition) : QString(),
                                 text::renderText(rule.outcome), rule.leaverFraction, rule.trueChild,
                                 rule.falseChild, rule.isTruncated});
    }
    return {tr("The tree's first questions"), diagram,
            tr("Start at the left and follow the answers. Each box gives the share of its training rows that "
               "left; a dotted line means that the tree goes on.")};
}

std::vector<analysis::RuleNode> findSingleTreeRules(const study::Study& study) {
    for (const study::ModelPtr& model : study.results->models) {
        if (auto rules = analysis::extractTreeRules(study, *model, ModelFigures::maxTreeDepth);
            !rules.empty()) {
            return rules;
        }
    }
    return {};
}

QString formatCutoff(double cutoff) {
    const bool isWholePercent = std::abs(100 * cutoff - std::round(100 * cutoff)) < 0.05;
    return text::renderText(Percent{cutoff, isWholePercent ? 0 : 1});
}

} // namespace attrition::ui::presentation
