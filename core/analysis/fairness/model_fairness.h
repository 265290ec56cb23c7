#pragma once

#include "core/analysis/fairness/fairness_audit.h"
#include "core/study/study.h"

namespace attrition::analysis {

// Flag rates use the risk list's risks and cutoff. In a forecast, recall and calibration are the back-test's,
// at its own cutoff. May train: see refit.h.
std::vector<FairnessAudit> auditModelFairness(const study::Study& study, const ml::TrainedModel& model,
                                              const TaskContext& context = {});

} // namespace attrition::analysis
