#include "app/cli/output/analysis_output.h"

#include "app/cli/output/console.h"
#include "core/analysis/clustering/segmentation.h"
#include "core/analysis/feature_selection/feature_selection_analysis.h"
#include "core/analysis/learning_curve/learning_curve_analysis.h"
#include "core/evaluation/validation.h"
#include "core/text/render.h"

namespace attrition::cli {

QJsonObject toJson(const evaluation::ValidationResult& validation) {
    QJsonArray models;
    for (const evaluation::ValidatedModel& model : validation.models) {
        models.append(
            QJsonObject{{"id", QString::fromStdString(model.id)},
                        {"auc", model.auc},
                        {"auc_interval", QJsonArray{model.aucInterval.lower, model.aucInterval.upper}},
                        {"accuracy", model.accuracy},
                        {"f1", model.f1}});
    }
    return {{"scheme", QString::fromStdString(evaluation::getValidationSchemeInfo(validation.scheme).key)},
            {"description", text::renderText(validation.description)},
            {"fits", countToJson(validation.fitCount)},
            {"models", models},
            {"notices", noticesToJson(validation.notices)}};
}

QJsonObject toJson(const analysis::FeatureSelectionResult& analysis) {
    QJsonArray points;
    for (const ml::FeatureSelectionCurve::Point& point : analysis.curve.points) {
        QJsonArray names;
        for (const std::uint32_t column : point.columns) {
            names.append(text::renderText(analysis.columnNames[column]));
        }
        points.append(QJsonObject{
            {"count", names.size()}, {"columns", names}, {"auc", point.auc}, {"error", point.standardError}});
    }
    const auto selectedIndex = analysis.curve.sufficientIndex;
    return {{"model", QString::fromStdString(analysis.modelId)},
            {"method", QString::fromStdString(analysis::getSelectionMethodInfo(analysis.method).key)},
            {"rows", countToJson(analysis.curve.rowCount)},
            {"points", points},
            {"enough", selectedIndex ? points.at(static_cast<qsizetype>(*selectedIndex))
                                     : QJsonValue(QJsonValue::Null)},
            {"reading", text::renderText(analysis.summary)},
            {"notices", noticesToJson(analysis.notices)}};
}

QJsonObject toJson(const analysis::LearningCurveResult& analysis) {
    QJsonArray points;
    for (const ml::LearningCurve::Point& point : analysis.curve.points) {
        points.append(QJsonObject{{"people", analysis.getEmployeeCount(point)},
                                  {"training_auc", point.trainingAuc},
                                  {"held_out_auc", point.heldOutAuc},
                                  {"error", point.standardError}});
    }
    return {{"model", QString::fromStdString(analysis.modelId)},
            {"points", points},
            {"gain_from_doubling", analysis.curve.lastGain},
            {"more_would_help", analysis.needsMoreData},
            {"overfits", analysis.isOverfitting},
            {"reading", text::renderText(analysis.summary)},
            {"notices", noticesToJson(analysis.notices)}};
}

QJsonObject toJson(const analysis::Segmentation& analysis) {
    QJsonArray segments;
    for (const analysis::Segment& segment : analysis.segments) {
        QJsonArray coordinates;
        for (std::size_t point = 0; point < segment.xCoordinates.size(); ++point) {
            coordinates.append(QJsonArray{segment.xCoordinates[point], segment.yCoordinates[point]});
        }
        segments.append(QJsonObject{{"description", text::renderText(segment.description)},
                                    {"people", countToJson(segment.employeeCount)},
                                    {"left", countToJson(segment.leaverCount)},
                                    {"leaving_rate", segment.getLeaverFraction()},
                                    {"map", coordinates}});
    }
    QJsonArray axes;
    for (const analysis::Segmentation::Axis& axis : {analysis.xAxis, analysis.yAxis}) {
        axes.append(QJsonObject{{"led_by", text::renderText(axis.dominantFeatures)},
                                {"variance", axis.explainedVarianceRatio}});
    }
    return {
        {"method", analysis.options.method == analysis::ClusteringMethod::KMeans ? "k-means" : "k-medians"},
        {"proposed_count", countToJson(analysis.recommendedCount)},
        {"silhouette", analysis.silhouette},
        {"axes", axes},
        {"segments", segments},
        {"reading", text::renderText(analysis.summary)},
        {"notices", noticesToJson(analysis.notices)}};
}

void printFinding(const ui::presentation::Finding& finding) {
    printLine(finding.interpretation + u'\n');
    QList<QStringList> rows(finding.rows.begin(), finding.rows.end());
    rows.prepend(finding.header);
    // A wide first column is moved last, so that the numeric columns stay within the terminal width.
    if (std::ranges::any_of(rows, [](const QStringList& row) { return row.front().size() > 40; })) {
        for (QStringList& row : rows) {
            row.move(0, row.size() - 1);
        }
    }
    printTable(rows);
}

} // namespace attrition::cli
