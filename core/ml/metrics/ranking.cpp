#include "core/ml/metrics/ranking.h"

#include "core/base/argsort.h"

#include <algorithm>

namespace attrition::ml {

Ranking::Ranking(std::span<const float> scores, std::span<const Label> labels)
    : Ranking(scores, labels, argsortDescending(scores)) {}

Ranking::Ranking(std::span<const float> scores, std::span<const Label> labels, RowSpan order) {
    for (const RowIndex row : order) {
        if (thresholds_.empty() || scores[row] != totals_.score) {
            thresholds_.emplace_back();
        }
        totals_.score = scores[row];
        ++(labels[row] != 0 ? totals_.positiveCount : totals_.negativeCount);
        thresholds_.back() = totals_;
    }
}

ConfusionMatrix Ranking::toConfusionMatrix(const Threshold& threshold) const {
    return {threshold.positiveCount, threshold.negativeCount, totals_.positiveCount - threshold.positiveCount,
            totals_.negativeCount - threshold.negativeCount};
}

ConfusionMatrix Ranking::getConfusionMatrix(double cutoff) const {
    const auto firstBelowCutoff = std::ranges::partition_point(
        thresholds_, [&](const Threshold& threshold) { return threshold.score >= cutoff; });
    return toConfusionMatrix(firstBelowCutoff == thresholds_.begin() ? Threshold() : *(firstBelowCutoff - 1));
}

double Ranking::computeAuc() const {
    if (totals_.positiveCount == 0 || totals_.negativeCount == 0) {
        return 0.5;
    }
    double area = 0;
    Threshold previous;
    for (const Threshold& threshold : thresholds_) {
        area += (threshold.negativeCount - previous.negativeCount) *
                (static_cast<double>(threshold.positiveCount) + previous.positiveCount) / 2;
        previous = threshold;
    }
    return area / totals_.positiveCount / totals_.negativeCount;
}

double Ranking::computeAveragePrecision() const {
    double sum = 0;
    std::uint32_t truePositiveCount = 0;
    for (const Threshold& threshold : thresholds_) {
        sum += (threshold.positiveCount - truePositiveCount) * toConfusionMatrix(threshold).getPrecision();
        truePositiveCount = threshold.positiveCount;
    }
    return totals_.positiveCount == 0 ? 0 : sum / totals_.positiveCount;
}

double Ranking::computeLift(double topFraction) const {
    const double topCount = topFraction * (totals_.positiveCount + totals_.negativeCount);
    Threshold previous;
    for (const Threshold& threshold : thresholds_) {
        const double countBefore = previous.positiveCount + previous.negativeCount;
        const double countAfter = threshold.positiveCount + threshold.negativeCount;
        if (countAfter >= topCount && totals_.positiveCount > 0) {
            // Interpolates linearly within tied scores.
            const double truePositiveCount =
                previous.positiveCount + (threshold.positiveCount - previous.positiveCount) *
                                             (topCount - countBefore) / (countAfter - countBefore);
            return truePositiveCount / totals_.positiveCount / topFraction;
        }
        previous = threshold;
    }
    return 0;
}

std::vector<ConfusionMatrix> Ranking::downsampleThresholds() const {
    constexpr double minPointDistance = 1.0 / 200;
    std::vector<ConfusionMatrix> kept{toConfusionMatrix({})};
    const auto isNearLastPoint = [&](const Threshold& threshold) {
        const ConfusionMatrix counts = toConfusionMatrix(threshold);
        return counts.getRecall() - kept.back().getRecall() + kept.back().getSpecificity() -
                   counts.getSpecificity() <
               minPointDistance;
    };
    for (auto threshold = thresholds_.begin(); threshold != thresholds_.end(); ++threshold) {
        threshold = std::partition_point(threshold, thresholds_.end() - 1, isNearLastPoint);
        kept.push_back(toConfusionMatrix(*threshold));
    }
    return kept;
}

Curve Ranking::computeRocCurve() const {
    Curve curve;
    for (const ConfusionMatrix& counts : downsampleThresholds()) {
        curve.push_back({1 - counts.getSpecificity(), counts.getRecall()});
    }
    return curve;
}

Curve Ranking::computePrecisionRecallCurve() const {
    Curve curve;
    for (const ConfusionMatrix& counts : downsampleThresholds()) {
        if (counts.getPredictedPositiveCount() > 0) {
            if (curve.empty()) {
                curve.push_back({0, counts.getPrecision()});
            }
            curve.push_back({counts.getRecall(), counts.getPrecision()});
        }
    }
    return curve;
}

Curve Ranking::computeGainsCurve() const {
    Curve curve;
    for (const ConfusionMatrix& counts : downsampleThresholds()) {
        curve.push_back({static_cast<double>(counts.getPredictedPositiveCount()) /
                             static_cast<double>(counts.getTotalCount()),
                         counts.getRecall()});
    }
    return curve;
}

} // namespace attrition::ml
