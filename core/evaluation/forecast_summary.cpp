#include "core/evaluation/forecast_summary.h"

namespace attrition::evaluation {
namespace {

Message describeBacktest(const ForecastSummary& summary, const workforce::Forecast& forecast) {
    const workforce::ForecastPeriod& period = forecast.period;
    const std::size_t flaggedCount = summary.backtest.getPredictedPositiveCount();
    if (summary.exits.isFromBaseRate) {
        return Message("Verdict",
                       "No model tells who will leave better than chance, so none is recommended.");
    }
    if (flaggedCount == 0) {
        return Message("Verdict", "At this cut-off the test flags nobody.");
    }
    const Message flagged =
        !period.hasBacktest
            ? Message("Verdict", "Tested on people whom it had not seen, this method flagged %1 cases.")
                  .arg(flaggedCount)
        : period.horizonMonths == 12
            ? Message("Verdict", "A year ago this method would have flagged %1 people.").arg(flaggedCount)
            : Message("Verdict", "%1 months ago this method would have flagged %2 people.")
                  .arg(period.horizonMonths)
                  .arg(flaggedCount);
    return (forecast.scope == workforce::ExitScope::Resignations
                ? Message("Verdict", "%1 %2 resigned: %3 times the company’s rate.")
                : Message("Verdict", "%1 %2 left: %3 times the company’s rate."))
        .arg(flagged)
        .arg(summary.backtest.tp)
        .arg(Decimal{summary.lift, 1});
}

Message describeOutlook(const risk::ExitForecast& exits, const workforce::Forecast& forecast) {
    const Message outlook = (forecast.scope == workforce::ExitScope::Resignations
                                 ? Message("Verdict", "In the next %1 months expect %2 to %3 resignations.")
                                 : Message("Verdict", "In the next %1 months expect %2 to %3 exits."))
                                .arg(forecast.period.horizonMonths)
                                .arg(Decimal{exits.lowerCount, 0})
                                .arg(Decimal{exits.upperCount, 0});
    return exits.isFromBaseRate
               ? Message("Verdict", "%1 That follows from the company’s past rate alone.").arg(outlook)
               : outlook;
}

} // namespace

ForecastSummary summarizeForecast(const study::Study& study, const ModelEvaluation& evaluation,
                                  const TaskContext& context) {
    ForecastSummary summary{.backtest = evaluation.getConfusionMatrix(study.decisions.cutoff),
                            .exits = risk::forecastExits(study, *evaluation.getModel(), context)};
    if (summary.backtest.getPredictedPositiveCount() > 0) {
        summary.lift = summary.backtest.getPrecision() *
                       static_cast<double>(summary.backtest.getTotalCount()) /
                       static_cast<double>(summary.backtest.getPositiveCount());
    }
    summary.backtestSentence = describeBacktest(summary, *study.getForecast());
    summary.outlookSentence = describeOutlook(summary.exits, *study.getForecast());
    return summary;
}

Message describeForecastQuestion(const workforce::Forecast& forecast) {
    return (forecast.scope == workforce::ExitScope::Resignations
                ? Message("Verdict", "Who will resign within %1 months of %2?")
            : forecast.scope == workforce::ExitScope::AllExits
                ? Message("Verdict", "Who will leave within %1 months of %2?")
                : Message("Verdict",
                          "Who will leave for one of the selected reasons within %1 months of %2?"))
        .arg(forecast.period.horizonMonths)
        .arg(forecast.period.asOfDate);
}

Message describeForecastTest(const workforce::Forecast& forecast) {
    const workforce::ForecastPeriod& period = forecast.period;
    return period.hasBacktest
               ? Message("Verdict",
                         "The scores come from a back-test: each model ranked the staff of %1 from what "
                         "was known then, and is judged by the exits up to %2.")
                     .arg(period.getBacktestDate())
                     .arg(period.asOfDate)
               : Message("Verdict",
                         "The data allow no back-test, so the scores come from past dates of employees "
                         "whom the models never saw.");
}

} // namespace attrition::evaluation
