#pragma once

// Decision threshold selection. Test labels are never used.

#include "core/evaluation/model_evaluation.h"

namespace attrition::evaluation {

double findMaxF1Cutoff(const ModelEvaluation& evaluation);
double findMinCostCutoff(const ModelEvaluation& evaluation, const study::RetentionCosts& costs);

// Flags the `capacity` active employees with the highest risk. It reads risks, never outcomes.
double findCapacityCutoff(const study::Study& study, const ml::TrainedModel& model, std::size_t capacity,
                          const TaskContext& context = {});
std::size_t countFlaggedEmployees(const study::Study& study, const ml::TrainedModel& model, double cutoff,
                                  const TaskContext& context = {});

} // namespace attrition::evaluation
