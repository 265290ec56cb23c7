#pragma once

// A model's AUC on its best 1, 2, 3... columns. Selection is repeated inside each fold and evaluated on
// held-out rows (Ambroise and McLachlan, 2002), so noise scores at chance level. The test set is not used.
// The learners' cost estimates bound the computation: a large table is sampled.

#include "core/ml/metrics/confidence_interval.h"
#include "core/ml/model_selection/feature_selection/feature_selector.h"

#include <optional>

namespace attrition::ml {

struct FeatureSelectionCurve {
    struct Point {
        ColumnSet columns; // selected on all rows; each fold selects its own subset of this size
        double auc = 0;
        double standardError = 0;

        [[nodiscard]] ConfidenceInterval computeAucInterval() const {
            return computeLogitInterval(auc, standardError);
        }
    };
    std::vector<Point> points; // fewest columns first; the last has them all
    // The first point within one standard error of the best. Empty when it does not beat chance.
    std::optional<std::size_t> sufficientIndex;
    std::size_t rowCount = 0; // training rows used
    bool isSampled = false;
    bool usedSurrogate = false;
};

// `surrogate` is a fast model that guides the search where `model` would exceed the budget. The curve always
// shows `model`.
FeatureSelectionCurve computeFeatureSelectionCurve(const Experiment& experiment, const Estimator& model,
                                                   const FeatureSelector& selector,
                                                   const Estimator& surrogate, const TaskContext& context);

} // namespace attrition::ml
