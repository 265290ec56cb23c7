#pragma once

// Stacking (Wolpert, 1992): a logistic regression on the members' out-of-fold log-odds, with non-negative,
// L2-penalized weights, so that near-equal members get similar weights.

#include "core/ml/model_selection/search/search_options.h"
#include "core/ml/model_selection/trained_model.h"

namespace attrition::ml {

constexpr std::string_view blendId = "blend";
Message getBlendName();

TrainedModel trainBlend(std::span<const std::shared_ptr<const TrainedModel>> members,
                        const Experiment& experiment, TuningMetric metric, const TaskContext& context);

} // namespace attrition::ml
