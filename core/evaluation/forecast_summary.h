#pragma once

// A forecast in words: how its list would have fared, and how many exits to expect.

#include "core/evaluation/model_evaluation.h"
#include "core/risk/scoring/exit_forecast.h"

namespace attrition::evaluation {

struct ForecastSummary {
    ml::ConfusionMatrix backtest; // at the study's cutoff
    double lift = 0; // the exit rate of the flagged over that of everyone; 0 if nobody is flagged
    risk::ExitForecast exits;

    // "A year ago this method would have flagged 390 people. 104 resigned: 2.4 times the company's rate."
    Message backtestSentence;
    Message outlookSentence; // "In the next 12 months expect 385 to 502 resignations."
};

// Requires the results of a forecast; `evaluation` is that of one of its models. May train that model's
// refit.
ForecastSummary summarizeForecast(const study::Study& study, const ModelEvaluation& evaluation,
                                  const TaskContext& context = {});

// "Who will resign within 12 months of 30 Sep 2025?"
Message describeForecastQuestion(const workforce::Forecast& forecast);

// Whom the scores are measured on, and over which dates.
Message describeForecastTest(const workforce::Forecast& forecast);

} // namespace attrition::evaluation
