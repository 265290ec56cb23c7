#include "ui/presentation/workforce_figures.h"

#include "core/analysis/descriptive_statistics/breakdown.h"
#include "core/analysis/descriptive_statistics/correlation_matrix.h"
#include "core/base/privacy.h"
#include "core/text/render.h"
#include "ui/charts/description/scale.h"

namespace attrition::ui::presentation {
namespace {

constexpr std::size_t maxRetentionCurves = 5;
constexpr std::size_t maxCorrelatedColumns = 11;

QStringList renderMessages(std::span<const Message> messages) {
    QStringList texts;
    for (const Message& message : messages) {
        texts << text::renderText(message);
    }
    return texts;
}

} // namespace

QString WorkforceFigures::appendPrivacyNote(const QString& description, const analysis::Grouping& grouping) {
    return !grouping.hasPool
               ? description
               : description + u' ' +
                     tr("Groups of fewer than %1 people are combined with others.").arg(minReportedGroupSize);
}

charts::Chart WorkforceFigures::makeOutcomeChart(const workforce::Workforce& workforce) {
    const analysis::Headcount count = analysis::computeHeadcount(workforce);
    const charts::BarSet headcountBars{
        .values = {static_cast<double>(count.stayerCount), static_cast<double>(count.leaverCount)},
        .categoryColorRoles = {charts::ColorRole::makeStayed(), charts::ColorRole::makeLeft()}};
    return {tr("Headcount by outcome"),
            charts::BarPlot{.categories = {text::renderText(workforce.stayedLabelName),
                                           text::renderText(workforce.leftLabelName)},
                            .sets = {headcountBars},
                            .valueAxis = {tr("People"), charts::NumberFormat::makeCount()}},
            tr("Of %1 people, %2 left (%3) and %4 stayed.")
                .arg(charts::formatCount(count.getTotal()), charts::formatCount(count.leaverCount),
                     text::renderText(Percent{count.getAttritionRate(), 1}),
                     charts::formatCount(count.stayerCount))};
}

WorkforceFigures::ColumnCharts WorkforceFigures::makeColumnCharts(const study::Study& study,
                                                                  std::size_t column) {
    const workforce::Workforce& workforce = study.workforce->getRecords();
    const auto [grouping, groups, total] =
        analysis::computeAttritionBreakdown(study, column, risk::maxComparedGroupCount);
    charts::BarSet stayed{text::renderText(workforce.stayedLabelName), {}, charts::ColorRole::makeStayed()};
    charts::BarSet left{text::renderText(workforce.leftLabelName), {}, charts::ColorRole::makeLeft()};
    charts::BarSet rate{{}, {}, charts::ColorRole::makeLeft()};
    for (const auto& [count, rateInterval] : groups) {
        stayed.values.push_back(static_cast<double>(count.stayerCount));
        left.values.push_back(static_cast<double>(count.leaverCount));
        rate.values.push_back(count.getAttritionRate());
        rate.errorRanges.push_back({rateInterval.lower, rateInterval.upper});
    }
    const QString name = text::renderText(grouping.name);
    charts::BarPlot headcountPlot{.categories = renderMessages(grouping.groupNames),
                                  .sets = {stayed, left},
                                  .valueAxis = {tr("People"), charts::NumberFormat::makeCount()},
                                  .isHorizontal = true,
                                  .isStacked = true};
    charts::BarPlot ratePlot{.categories = headcountPlot.categories,
                             .sets = {rate},
                             .valueAxis = {tr("Share who left"), charts::NumberFormat::makePercent(), 0},
                             .isHorizontal = true,
                             .reference = charts::ReferenceLine{total.getAttritionRate(), tr("Everyone")}};
    return {{tr("People by %1").arg(name), std::move(headcountPlot),
             appendPrivacyNote(tr("How many stayed and how many left in each group."), grouping)},
            {tr("Share who left, by %1").arg(name), std::move(ratePlot),
             tr("The share of each group in the file who have left, over all the years that it covers. The "
                "whiskers are 95% intervals.")}};
}

std::optional<charts::Chart> WorkforceFigures::makeCorrelationChart(const workforce::Workforce& workforce,
                                                                    const TaskContext& context) {
    const analysis::CorrelationMatrix correlationMatrix =
        analysis::computeCorrelationMatrix(workforce, maxCorrelatedColumns, context);
    if (correlationMatrix.names.size() < 2) {
        return std::nullopt;
    }
    return charts::Chart{
        tr("Which columns move together"),
        charts::HeatMap{renderMessages(correlationMatrix.names), renderMessages(correlationMatrix.names),
                        correlationMatrix.values},
        tr("Near 1, two columns rise together; near −1, one falls as the other rises. Shown are the "
           "numbers and ordered columns that go most with leaving.")};
}

std::optional<charts::Chart> WorkforceFigures::makeRetentionChart(const study::Study& study,
                                                                  std::optional<std::size_t> column) {
    const auto breakdown = analysis::computeRetentionBreakdown(study, column, maxRetentionCurves);
    if (!breakdown) {
        return std::nullopt;
    }
    const analysis::Grouping& grouping = breakdown->grouping;
    charts::XyPlot plot{{tr("Years of tenure"), {}, 0},
                        {tr("Still employed"), charts::NumberFormat::makePercent(), 0, 1}};
    for (const std::vector<analysis::RetentionStep>& curve : breakdown->curves) {
        const auto group = static_cast<int>(plot.series.size());
        charts::Series series{column ? text::renderText(grouping.groupNames[group]) : QString(),
                              {},
                              column ? charts::ColorRole::makeSeries(group) : charts::ColorRole::makeAccent(),
                              charts::Series::Shape::Steps};
        for (const analysis::RetentionStep& step : curve) {
            series.points.emplace_back(step.tenureYears, step.survivalProbability);
            if (!column) {
                series.errorRanges.push_back({step.interval.lower, step.interval.upper});
            }
        }
        plot.series.push_back(std::move(series));
    }
    return charts::Chart{
        column ? tr("Who is still employed, by %1").arg(text::renderText(grouping.name))
               : tr("Who is still employed"),
        std::move(plot),
        appendPrivacyNote(tr("A Kaplan–Meier curve: of those who join, the share still employed after "
                             "each year. It is too hopeful if the file lacks earlier leavers."),
                          grouping)};
}

QString WorkforceFigures::formatFairnessTitle(const analysis::FairnessAudit& audit) {
    return (audit.isUsedByModels ? tr("%1 (the models see it)") : tr("%1 (hidden from the models)"))
        .arg(text::renderText(audit.name));
}

QStringList WorkforceFigures::getFairnessHeader() {
    return {tr("Group"),  tr("People"),    tr("Flag rate"),  tr("Ratio"),
            tr("Recall"), tr("Mean risk"), tr("Really left")};
}

QString WorkforceFigures::describeFairnessSources(const workforce::Workforce& workforce) {
    if (!workforce.forecast) {
        return {};
    }
    const workforce::ForecastPeriod& period = workforce.forecast->period;
    return period.hasBacktest
               ? tr("Flag rates are those of today’s employees. The last three columns come from the "
                    "back-test from %1.")
                     .arg(text::renderText(period.getBacktestDate()))
               : tr("Flag rates are those of today’s employees. The last three columns come from the test.");
}

QStringList WorkforceFigures::getFairnessHelp(const workforce::Workforce& workforce) {
    const QString outcomeHelp = workforce.forecast ? tr("Of the group’s people in the test, the share who "
                                                        "had an exit of the forecast kind within %1 months.")
                                                         .arg(workforce.forecast->period.horizonMonths)
                                                   : tr("The share of the group's rows that say “left”.");
    return {tr("People are grouped by their latest row."),
            workforce.forecast ? tr("The group’s current employees.")
                               : tr("Everyone in the group, whether they left or stayed."),
            tr("The share of the group's current employees who are flagged at the cut-off."),
            tr("The group's flag rate divided by that of the most flagged group. Under four-fifths (0.80) is "
               "worth a look."),
            tr("Of the group's leavers, the share whom the model flags."),
            tr("The mean risk in the group. In a well calibrated model it is close to the share who really "
               "left."),
            outcomeHelp};
}

std::vector<QStringList> WorkforceFigures::makeFairnessRows(const analysis::FairnessAudit& audit) {
    const QString placeholder = QStringLiteral("–");
    const auto formatProportion = [&](const std::optional<analysis::Proportion>& proportion) {
        return proportion
                   ? tr("%1 (%2 of %3)")
                         .arg(text::renderText(Percent{proportion->getFraction(), 1}),
                              charts::formatCount(proportion->count), charts::formatCount(proportion->total))
                   : placeholder;
    };
    const auto formatFraction = [&](std::optional<double> fraction) {
        return fraction ? text::renderText(Percent{*fraction, 1}) : placeholder;
    };
    std::vector<QStringList> rows;
    for (const analysis::GroupFairness& group : audit.groups) {
        const QString ratio =
            group.impactRatio ? text::renderText(Decimal{*group.impactRatio, 2}) : placeholder;
        rows.push_back({text::renderText(group.name), charts::formatCount(group.employeeCount),
                        formatProportion(group.flagRate),
                        group.violatesFourFifthsRule() ? tr("%1, look").arg(ratio) : ratio,
                        formatProportion(group.recall), formatFraction(group.meanRisk),
                        formatFraction(group.attritionRate)});
    }
    return rows;
}

} // namespace attrition::ui::presentation
