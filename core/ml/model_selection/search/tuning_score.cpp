#include "core/ml/model_selection/search/tuning_score.h"

#include "core/ml/metrics/calibration.h"
#include "core/ml/metrics/ranking.h"
#include "core/ml/model/finite_values.h"

#include <cmath>

namespace attrition::ml {

double computeTuningScore(TuningMetric metric, const Scores& scores, std::span<const Label> labels,
                          ScoreScale scale) {
    if (!areAllFinite(scores)) {
        return 0;
    }
    if (metric == TuningMetric::Auc) {
        return computeAuc(scores, labels);
    }
    if (metric == TuningMetric::AveragePrecision) {
        return Ranking(scores, labels).computeAveragePrecision();
    }
    // Rows are classified by calibrated probability, so accuracy and F1 are computed on it.
    const Calibrator calibrator = Calibrator::fit(scores, labels, scale == ScoreScale::Probability);
    const ConfusionMatrix confusion =
        ConfusionMatrix::fromProbabilities(calibrator.predictProbabilities(scores), labels, 0.5);
    return metric == TuningMetric::Accuracy ? confusion.getAccuracy() : confusion.getF1Score();
}

} // namespace attrition::ml
