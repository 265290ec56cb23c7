#include "ui/presentation/risk_figures.h"

#include "core/text/render.h"

#include <algorithm>
#include <cmath>

namespace attrition::ui::presentation {
namespace {

bool hasCostColumn(const risk::RiskSummary& summary) {
    return summary.assumptions &&
           (summary.assumptions->annualTurnoverRate || summary.assumptions->costPerExit > 0);
}

} // namespace

QString formatRisk(double risk) {
    if (risk < 0.01) {
        return u'<' + text::renderText(Percent{0.01});
    }
    if (risk > 0.99) {
        return u'>' + text::renderText(Percent{0.99});
    }
    return text::renderText(Percent{risk});
}

QString formatRisk(double risk, const risk::RiskBandThresholds& bands) {
    const Percent rounded = bands.roundRisk(risk);
    if (rounded.decimalPlaces == 0) {
        return formatRisk(risk);
    }
    return rounded.fraction > 0 ? text::renderText(rounded) : u'<' + text::renderText(Percent{0.001, 1});
}

QString RiskFigures::formatRiskHeader(const workforce::Workforce& workforce) {
    return workforce.forecast ? tr("Risk in %1 months").arg(workforce.forecast->period.horizonMonths)
                              : tr("Risk");
}

QString RiskFigures::formatMeanRiskTitle(const risk::RiskSummary& summary) {
    return summary.assumptions && !summary.assumptions->annualTurnoverRate
               ? tr("Mean risk in %1 months").arg(summary.assumptions->horizonMonths)
               : tr("Mean risk");
}

charts::Chart RiskFigures::makeImportanceChart(const workforce::Workforce& workforce,
                                               const risk::ImportanceResult& importances,
                                               std::size_t maxColumns) {
    charts::BarPlot plot{
        .valueAxis = {tr("Loss of AUC when the column is shuffled"), charts::NumberFormat::makeDecimal(3)},
        .isHorizontal = true};
    charts::BarSet bars;
    for (const risk::FeatureImportance& featureImportance :
         std::span(importances.features).first(std::min(maxColumns, importances.features.size()))) {
        plot.categories << text::renderText(workforce.features[featureImportance.featureIndex].displayName);
        bars.values.push_back(featureImportance.importance);
        bars.errorRanges.push_back({featureImportance.interval.lower, featureImportance.interval.upper});
        bars.categoryColorRoles.push_back(featureImportance.isSignificant() ? charts::ColorRole::makeAccent()
                                                                            : charts::ColorRole::makeMuted());
    }
    plot.sets = {bars};
    return {tr("What the model leans on most"), plot,
            tr("A longer bar means that the model does worse without that column. The thin line is the 95% "
               "interval; where it reaches zero, the bar is grey and may be chance.")};
}

charts::Chart RiskFigures::makePartialDependenceChart(const workforce::Workforce& workforce,
                                                      const risk::FeatureImportance& featureImportance) {
    const workforce::FeatureSpec& feature = workforce.features[featureImportance.featureIndex];
    const QString name = text::renderText(feature.displayName);
    const charts::Axis riskAxis{
        workforce.forecast ? tr("Average risk in %1 months").arg(workforce.forecast->period.horizonMonths)
                           : tr("Average risk"),
        charts::NumberFormat::makePercent(), 0};
    charts::Chart chart{tr("How risk moves with %1").arg(name),
                        {},
                        text::renderText(risk::describePartialDependence(featureImportance, feature))};
    if (feature.levels.empty() && featureImportance.partialDependence.size() > 2) {
        charts::Series line{.shape = charts::Series::Shape::LineWithDots};
        for (const risk::FeatureImportance::Point& point : featureImportance.partialDependence) {
            line.points.emplace_back(point.value, point.risk);
        }
        chart.plot = charts::XyPlot{
            {name, feature.isInteger ? charts::NumberFormat::makeCount() : charts::NumberFormat()},
            riskAxis,
            {line}};
        return chart;
    }
    std::vector<risk::FeatureImportance::Point> points = featureImportance.partialDependence;
    if (feature.encoding == workforce::ColumnEncoding::OneHot) {
        std::ranges::stable_sort(points, std::greater(), &risk::FeatureImportance::Point::risk);
    }
    charts::BarPlot plot{.sets = {charts::BarSet()}, .valueAxis = riskAxis, .isHorizontal = true};
    for (const risk::FeatureImportance::Point& point : points) {
        plot.categories << text::renderText(risk::describeValue(feature, point.value));
        plot.sets.front().values.push_back(point.risk);
    }
    chart.plot = plot;
    return chart;
}

charts::Chart RiskFigures::makeGroupRiskChart(const risk::RiskSummary& summary, const QString& columnName,
                                              std::size_t maxGroups) {
    charts::BarPlot plot{.sets = {charts::BarSet()},
                         .valueAxis = {formatMeanRiskTitle(summary), charts::NumberFormat::makePercent(1), 0},
                         .isHorizontal = true};
    for (const risk::GroupRisk& group :
         std::span(summary.groups).first(std::min(maxGroups, summary.groups.size()))) {
        plot.categories << text::renderText(group.name);
        plot.sets.front().values.push_back(group.meanRisk);
    }
    if (summary.total) {
        plot.reference =
            charts::ReferenceLine{summary.total->meanRisk, text::renderText(summary.total->name)};
    }
    const QString title =
        summary.groups.size() > maxGroups ? tr("Mean risk by %1: the highest groups") : tr("Mean risk by %1");
    return {title.arg(columnName), plot, tr("Each bar is the mean risk of the people in one group.")};
}

charts::Chart RiskFigures::makeWaterfallChart(const risk::WhatIfModel& form,
                                              const risk::EmployeeProfile& employee,
                                              const risk::Explanation& explanation) {
    constexpr std::size_t maxSteps = 7;
    charts::Waterfall plot{tr("Baseline"),
                           explanation.baseline,
                           {},
                           tr("This person"),
                           {{}, charts::NumberFormat::makePercent(1)}};
    for (const risk::WaterfallStep& step : form.buildWaterfall(employee, explanation, maxSteps)) {
        plot.steps.push_back({text::renderText(step.name), step.endRisk - step.startRisk});
    }
    return {
        tr("What makes up this risk"), plot,
        tr("The baseline is the risk of a colleague with an average score. Each bar is one column's share of "
           "the way from there to this person's risk.")};
}

QStringList RiskFigures::makeSummaryHeader(const risk::RiskSummary& summary, const QString& columnName) {
    QStringList header{columnName, tr("People"), formatMeanRiskTitle(summary), tr("Flagged")};
    if (summary.assumptions) {
        const bool isScenario = summary.assumptions->annualTurnoverRate.has_value();
        header << (isScenario ? tr("Leavers (scenario)") : tr("Expected to leave"));
        if (hasCostColumn(summary)) {
            header << (isScenario ? tr("Cost (scenario)") : tr("Expected cost"));
        }
    }
    return header;
}

std::vector<QStringList> RiskFigures::makeSummaryRows(const risk::RiskSummary& summary) {
    std::vector<risk::GroupRisk> groups = summary.groups;
    if (summary.total) {
        groups.push_back(*summary.total);
    }
    const auto formatHeadcount = [](std::size_t employeeCount) {
        return text::renderText(Decimal{static_cast<double>(employeeCount), 0});
    };
    std::vector<QStringList> rows;
    for (const risk::GroupRisk& group : groups) {
        rows.push_back({text::renderText(group.name), formatHeadcount(group.employeeCount),
                        text::renderText(Percent{group.meanRisk, 1}), formatHeadcount(group.flaggedCount)});
        if (summary.assumptions) {
            rows.back() << text::renderText(Decimal{group.expectedLeavers, 1});
        }
        if (hasCostColumn(summary)) {
            rows.back() << text::renderText(Decimal{group.expectedCost, 0});
        }
    }
    return rows;
}

} // namespace attrition::ui::presentation
