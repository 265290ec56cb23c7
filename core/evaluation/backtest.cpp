#include "core/evaluation/backtest.h"

#include "core/risk/scoring/scoring_dataset.h"

namespace attrition::evaluation {

ml::Split makeBacktestSplit(const study::Study& study) {
    const workforce::TrainingRows& rows = study.workforce->trainingRows;
    const workforce::ForecastPeriod& period = study.getForecast()->period;
    const auto countRowsUpTo = [&](Date date) {
        return static_cast<std::size_t>(std::ranges::upper_bound(rows.recordDates, OptionalDate(date)) -
                                        rows.recordDates.begin());
    };
    const RowIndices allRows = makeRowIndices(rows.recordDates.size());
    return ml::makeSplit(
        rows.data, RowSpan(allRows).first(countRowsUpTo(period.getLastTuningLandmark())),
        RowSpan(allRows).subspan(countRowsUpTo(period.getBacktestDate() - std::chrono::days(1))),
        study.training.foldCount, study.training.seed);
}

ml::Experiment makeRefitExperiment(const ml::Experiment& experiment) {
    ml::Experiment refitExperiment = experiment;
    refitExperiment.split =
        ml::makeSplit(*experiment.data, RowSpan(), experiment.split.foldCount, experiment.seed);
    return refitExperiment;
}

void scoreBacktestOutOfFold(ml::TrainedModel& model, const ml::Experiment& experiment,
                            const workforce::Workforce& workforce, const TaskContext& context) {
    const std::vector<ml::FoldIndex> employeeFolds = risk::getEmployeeFolds(workforce, experiment.split);
    std::map<ml::FoldIndex, RowIndices> rowsByFold;
    for (const RowIndex row : experiment.split.getTestRows()) {
        rowsByFold[employeeFolds[toIndex(workforce.trainingRows.employeeIds[row])]].push_back(row);
    }
    rowsByFold.erase(ml::testFold);
    for (const auto& [fold, rows] : rowsByFold) {
        const ml::Scores scores =
            ml::Scorer::create(model, experiment, fold, context).score(experiment.data->frame, rows, context);
        for (const auto [row, score] : std::views::zip(rows, scores)) {
            model.heldOutScores[row] = score;
        }
    }
}

} // namespace attrition::evaluation
