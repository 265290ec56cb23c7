#pragma once

// What training does only for a forecast. The back-test runs the whole pipeline as of one horizon ago, and
// the refit then learns from every landmark with the same settings.

#include "core/study/study.h"

namespace attrition::evaluation {

// Tunes on the landmarks whose horizons had ended by the back-test date, and tests on that date.
ml::Split makeBacktestSplit(const study::Study& study);

// Folds by employee over every landmark, with no test set.
ml::Experiment makeRefitExperiment(const ml::Experiment& experiment);

// Rescores each test row with the fit that held out its employee, as the list of that date would have.
void scoreBacktestOutOfFold(ml::TrainedModel& model, const ml::Experiment& experiment,
                            const workforce::Workforce& workforce, const TaskContext& context);

} // namespace attrition::evaluation
