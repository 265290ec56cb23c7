#include "app/cli/output/forecast_output.h"

#include "app/cli/output/console.h"
#include "core/evaluation/forecast_summary.h"
#include "core/text/render.h"

namespace attrition::cli {

void printForecastSummary(const study::Study& study, const study::ModelPtr& model) {
    if (study.getForecast() == nullptr) {
        return;
    }
    const evaluation::ForecastSummary summary = evaluation::summarizeForecast(
        study, evaluation::ModelEvaluation(study.results->experiment, model, true));
    for (const Message& sentence : {evaluation::describeForecastQuestion(*study.getForecast()),
                                    summary.backtestSentence, summary.outlookSentence}) {
        printLine(text::renderText(sentence));
    }
}

} // namespace attrition::cli
