#pragma once

#include "core/ml/model_selection/fold_provider.h"
#include "core/ml/model_selection/search/search_options.h"

namespace attrition::ml {

// Tunes a learner on the training set, then fits the best candidate on every fold and on the whole training
// set, and calibrates it. The test rows are only scored. The result still holds its fold models.
TrainedModel trainModel(const Learner& learner, FoldProvider& folds, const SearchOptions& options,
                        const TaskContext& context);

// Fits and calibrates the settings of `tuned`, which is not a blend, on other folds.
TrainedModel refitModel(const TrainedModel& tuned, FoldProvider& folds, TuningMetric metric,
                        const TaskContext& context);

// The estimated cost of trainModel(), in the learners' cost units.
double estimateTrainingCost(const Learner& learner, FoldProvider& folds, const SearchOptions& options);

} // namespace attrition::ml
