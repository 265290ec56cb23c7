#include "core/ml/metrics/confidence_interval.h"

#include "core/base/argsort.h"
#include "core/base/logistic.h"
#include "core/ml/metrics/ranking.h"

#include <algorithm>

namespace attrition::ml {

ConfidenceInterval computeWilsonInterval(double proportion, double trialCount) {
    if (trialCount <= 0) {
        return {0, 1};
    }
    const double shrinkage = z95 * z95 / trialCount;
    const double center = (proportion + shrinkage / 2) / (1 + shrinkage);
    const double halfWidth =
        std::sqrt(shrinkage * (proportion * (1 - proportion) + shrinkage / 4)) / (1 + shrinkage);
    return {std::max(0.0, center - halfWidth), std::min(1.0, center + halfWidth)};
}

std::vector<double> computeAucInfluence(std::span<const float> scores, std::span<const Label> labels) {
    const RowIndices order = argsortDescending(scores);
    const Ranking ranking(scores, labels, order);
    const std::span<const Ranking::Threshold> thresholds = ranking.getThresholds();
    std::vector<double> influence(scores.size(), 0);
    if (thresholds.empty() || thresholds.back().positiveCount == 0 || thresholds.back().negativeCount == 0) {
        return influence;
    }
    const double auc = ranking.computeAuc();
    const double positiveCount = thresholds.back().positiveCount;
    const double negativeCount = thresholds.back().negativeCount;
    auto threshold = thresholds.begin();
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        const RowIndex row = order[rank];
        threshold += rank == threshold->positiveCount + threshold->negativeCount ? 1 : 0;
        const Ranking::Threshold previous =
            threshold == thresholds.begin() ? Ranking::Threshold() : *(threshold - 1);
        // The fraction of the other class that is concordant with this row; ties count half.
        influence[row] =
            labels[row] != 0
                ? (1 - (previous.negativeCount + threshold->negativeCount) / (2 * negativeCount) - auc) /
                      positiveCount
                : ((previous.positiveCount + threshold->positiveCount) / (2 * positiveCount) - auc) /
                      negativeCount;
    }
    return influence;
}

double computeStandardError(std::span<const double> influence, std::span<const std::uint32_t> groups) {
    if (groups.empty()) {
        return 0;
    }
    std::vector<double> groupSums(std::ranges::max(groups) + 1, 0);
    for (std::size_t row = 0; row < influence.size(); ++row) {
        groupSums[groups[row]] += influence[row];
    }
    return std::sqrt(std::inner_product(groupSums.begin(), groupSums.end(), groupSums.begin(), 0.0));
}

ConfidenceInterval computeLogitInterval(double estimate, double standardError) {
    if (estimate <= 0 || estimate >= 1) {
        return {estimate, estimate};
    }
    const double halfWidth = z95 * standardError / (estimate * (1 - estimate));
    return {sigmoid(logit(estimate) - halfWidth), sigmoid(logit(estimate) + halfWidth)};
}

} // namespace attrition::ml
