#include "ui/presentation/findings.h"

#include "core/analysis/clustering/segmentation.h"
#include "core/analysis/feature_selection/feature_selection_analysis.h"
#include "core/analysis/learning_curve/learning_curve_analysis.h"
#include "core/evaluation/model_evaluation.h"
#include "core/evaluation/validation.h"
#include "core/text/render.h"
#include "ui/presentation/model_tables.h"

namespace attrition::ui::presentation {
namespace {

QString formatFindingCount(double count) {
    return text::renderText(Decimal{count, 0});
}

QString formatFindingAuc(double auc) {
    return text::renderText(Decimal{auc, 3});
}

void addAucPoint(charts::Series& series, double x, double auc, const ml::ConfidenceInterval& interval) {
    series.points.emplace_back(x, auc);
    series.errorRanges.push_back({interval.lower, interval.upper});
}

} // namespace

Finding Findings::makeFinding(const evaluation::ValidationResult& validation) {
    const QString cutoffHelp = validation.flagsTopDecile ? tr("With the tenth at the highest risk flagged.")
                                                         : tr("With a person flagged from a risk of 50%.");
    Finding finding{
        text::renderText(evaluation::getValidationSchemeInfo(validation.scheme).name),
        tr("%1 The settings are those that tuning chose. These figures change neither the recommendation "
           "nor anyone’s risk.")
            .arg(text::renderText(validation.description)),
        validation.notices,
        {},
        {tr("Model"), text::renderText(evaluation::getMetricInfo(evaluation::Metric::Auc).name),
         tr("95% interval"), text::renderText(evaluation::getMetricInfo(evaluation::Metric::Accuracy).name),
         text::renderText(evaluation::getMetricInfo(evaluation::Metric::F1).name)},
        {QString(), text::renderText(evaluation::getMetricInfo(evaluation::Metric::Auc).help),
         tr("Where the true AUC probably lies."), cutoffHelp, cutoffHelp}};
    for (const evaluation::ValidatedModel& model : validation.models) {
        finding.rows.push_back(
            {text::renderText(model.name), formatFindingAuc(model.auc),
             formatFindingAuc(model.aucInterval.lower) + u'–' + formatFindingAuc(model.aucInterval.upper),
             formatMetric(evaluation::Metric::Accuracy, model.accuracy),
             formatMetric(evaluation::Metric::F1, model.f1)});
    }
    return finding;
}

Finding Findings::makeFinding(const analysis::FeatureSelectionResult& analysis) {
    const ml::FeatureSelectionCurve& curve = analysis.curve;
    Finding finding{tr("Which columns do we really need?"),
                    text::renderText(analysis.summary),
                    analysis.notices,
                    {},
                    {tr("Best columns"), tr("Number"),
                     text::renderText(evaluation::getMetricInfo(evaluation::Metric::Auc).name)},
                    {tr("As chosen on all the training rows that took part."), QString(),
                     text::renderText(evaluation::getMetricInfo(evaluation::Metric::Auc).help)},
                    {},
                    curve.sufficientIndex};
    charts::Series aucSeries{.colorRole = charts::ColorRole::makeModel(analysis.modelId),
                             .shape = charts::Series::Shape::LineWithDots};
    for (std::size_t index = 0; index < curve.points.size(); ++index) {
        const ml::FeatureSelectionCurve::Point& point = curve.points[index];
        const auto count = static_cast<double>(point.columns.size());
        addAucPoint(aucSeries, count, point.auc, point.computeAucInterval());
        finding.rows.push_back({text::renderText(analysis.formatColumnNames(index)),
                                formatFindingCount(count), formatFindingAuc(point.auc)});
    }
    const double allColumnsAuc = curve.points.back().auc;
    charts::XyPlot plot{{tr("Number of columns"), charts::NumberFormat::makeCount()},
                        {tr("AUC on held-out people"), charts::NumberFormat::makeDecimal(3)},
                        {aucSeries,
                         {tr("All columns"),
                          {{1, allColumnsAuc}, aucSeries.points.back()},
                          charts::ColorRole::makeMuted(),
                          charts::Series::Shape::Reference}}};
    if (curve.sufficientIndex) {
        plot.marker =
            charts::PointMarker{aucSeries.points[*curve.sufficientIndex], tr("Enough"), aucSeries.colorRole};
    }
    finding.chart = {
        tr("%1: %2").arg(text::renderText(analysis.modelName),
                         text::renderText(analysis::getSelectionMethodInfo(analysis.method).name)),
        plot,
        tr("The columns were chosen anew inside each fold and judged on people who had no say. An AUC "
           "of 0.5 is guessing; the bars are 95% intervals.")};
    return finding;
}

Finding Findings::makeFinding(const analysis::LearningCurveResult& analysis) {
    Finding finding{tr("Would more data help?"),
                    text::renderText(analysis.summary),
                    analysis.notices,
                    {},
                    {tr("Employees learned from"), tr("AUC on them"), tr("AUC on new people")},
                    {QString(),
                     tr("Far above the score on new people, it shows overfitting: the model has learned "
                        "these people by heart."),
                     text::renderText(evaluation::getMetricInfo(evaluation::Metric::Auc).help)}};
    charts::Series validationSeries{tr("New people"),
                                    {},
                                    charts::ColorRole::makeModel(analysis.modelId),
                                    charts::Series::Shape::LineWithDots,
                                    {},
                                    true};
    charts::Series trainingSeries{tr("People it learned from"),
                                  {},
                                  charts::ColorRole::makeMuted(),
                                  charts::Series::Shape::LineWithDots};
    for (const ml::LearningCurve::Point& point : analysis.curve.points) {
        const double employeeCount = analysis.getEmployeeCount(point);
        addAucPoint(validationSeries, employeeCount, point.heldOutAuc, point.computeHeldOutInterval());
        trainingSeries.points.emplace_back(employeeCount, point.trainingAuc);
        finding.rows.push_back({formatFindingCount(employeeCount), formatFindingAuc(point.trainingAuc),
                                formatFindingAuc(point.heldOutAuc)});
    }
    finding.chart = {
        tr("%1: learning curve").arg(text::renderText(analysis.modelName)),
        charts::XyPlot{{tr("Employees learned from"), charts::NumberFormat::makeCount(), 0.0},
                       {text::renderText(evaluation::getMetricInfo(evaluation::Metric::Auc).name),
                        charts::NumberFormat::makeDecimal(3)},
                       {validationSeries, trainingSeries}},
        tr("If the score on new people is still climbing at the right, more data would help. The gap "
           "between the lines is overfitting.")};
    return finding;
}

Finding Findings::makeFinding(const analysis::Segmentation& analysis) {
    Finding finding{tr("Segments"),
                    text::renderText(analysis.summary),
                    analysis.notices,
                    {},
                    {tr("Segment"), tr("People"), tr("Share who left")},
                    {tr("What most sets it apart from the workforce as a whole."),
                     tr("Those who stayed and those who left."),
                     tr("Over the whole period that the file covers. It is not a rate per year.")}};
    const auto makeComponentAxis = [](const analysis::Segmentation::Axis& axis) {
        return charts::Axis{tr("%1 (%2 of the variation)")
                                .arg(text::renderText(axis.dominantFeatures),
                                     text::renderText(Percent{axis.explainedVarianceRatio})),
                            charts::NumberFormat::makeDecimal(1)};
    };
    charts::XyPlot plot{makeComponentAxis(analysis.xAxis), makeComponentAxis(analysis.yAxis)};
    for (const analysis::Segment& segment : analysis.segments) {
        const int index = static_cast<int>(plot.series.size());
        charts::Series scatterSeries{tr("Segment %1").arg(index + 1),
                                     {},
                                     charts::ColorRole::makeSeries(index),
                                     charts::Series::Shape::Dots};
        for (std::size_t point = 0; point < segment.xCoordinates.size(); ++point) {
            scatterSeries.points.emplace_back(segment.xCoordinates[point], segment.yCoordinates[point]);
        }
        plot.series.push_back(std::move(scatterSeries));
        finding.rows.push_back(
            {QString::number(index + 1) + QStringLiteral(". ") + text::renderText(segment.description),
             formatFindingCount(static_cast<double>(segment.employeeCount)),
             text::renderText(Percent{segment.getLeaverFraction()})});
    }
    finding.chart = {
        tr("Map of the workforce"), plot,
        tr("Each dot is a person, and people who are alike lie close together. The axes are the first two "
           "principal components, named after the columns that weigh most in them.")};
    return finding;
}

} // namespace attrition::ui::presentation
