#pragma once

#include "core/ml/model/learner.h"
#include "core/ml/model_selection/search/search_options.h"

namespace attrition::ml {

// `metric` on one fold's held-out scores; higher is better. Returns 0 if any score is not finite.
double computeTuningScore(TuningMetric metric, const Scores& scores, std::span<const Label> labels,
                          ScoreScale scale);

} // namespace attrition::ml
