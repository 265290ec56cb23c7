#pragma once

// A learning curve (Cortes and others, 1994): the same parameters fitted on increasing numbers of groups,
// scored on training and held-out rows. Five folds, repeated if the budget allows. It selects nothing, so it
// uses every row; a table that exceeds the budget is sampled.

#include "core/ml/metrics/confidence_interval.h"
#include "core/ml/model_selection/estimator.h"

namespace attrition::ml {

struct LearningCurve {
    struct Point {
        double meanRowCount = 0; // in a fit, on average
        double trainingAuc = 0;
        double heldOutAuc = 0;
        double standardError = 0; // of heldOutAuc

        [[nodiscard]] ConfidenceInterval computeHeldOutInterval() const {
            return computeLogitInterval(heldOutAuc, standardError);
        }
    };
    std::vector<Point> points; // smallest first
    double lastGain = 0;       // in held-out AUC, from half the rows to all
    double lastGainError = 0;
    bool beatsChance = false;
    bool isSampled = false;
};

LearningCurve computeLearningCurve(const Experiment& experiment, const Estimator& model,
                                   const TaskContext& context);

} // namespace attrition::ml
