#pragma once

// A forecast's current risks come from a model's settings fitted again on every landmark. Training builds
// that refit for the preferred model only, so the first call here for any other model trains.

#include "core/study/study.h"

namespace attrition::risk {

// Requires the results of a forecast.
std::shared_ptr<const study::Refit> getRefit(const study::Study& study, const ml::TrainedModel& model,
                                             const TaskContext& context = {});

// The fits that give employees their risks: the refit in a forecast, else `model` itself.
study::ModelPtr getScoringModel(const study::Study& study, const study::ModelPtr& model,
                                const TaskContext& context = {});

// The study's cutoff for the current employees' risks from `model`.
double resolveCutoff(const study::Study& study, const ml::TrainedModel& model,
                     const TaskContext& context = {});

} // namespace attrition::risk
