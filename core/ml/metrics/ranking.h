#pragma once

// Metrics that depend only on the ranking of the scores. Tied scores form one threshold, so no result depends
// on the row order.

#include "core/ml/metrics/confusion_matrix.h"

#include <span>
#include <vector>

namespace attrition::ml {

struct CurvePoint {
    double x = 0;
    double y = 0;
};
using Curve = std::vector<CurvePoint>;

class Ranking {
public:
    // Cumulative counts of the rows whose score is at least `score`.
    struct Threshold {
        float score = 0;
        std::uint32_t positiveCount = 0;
        std::uint32_t negativeCount = 0;
    };

    Ranking() = default;
    Ranking(std::span<const float> scores, std::span<const Label> labels);
    // `order` is a precomputed argsortDescending(scores).
    Ranking(std::span<const float> scores, std::span<const Label> labels, RowSpan order);

    [[nodiscard]] std::span<const Threshold> getThresholds() const {
        return thresholds_;
    } // highest score first
    [[nodiscard]] ConfusionMatrix getConfusionMatrix(double cutoff) const; // in logarithmic time

    [[nodiscard]] double computeAuc() const; // 0.5 when a class is absent
    [[nodiscard]] double computeAveragePrecision() const;
    // The positive rate among the highest-scoring `topFraction` of rows, divided by the base rate.
    [[nodiscard]] double computeLift(double topFraction) const;

    // Downsampled to a few hundred points, for plotting.
    [[nodiscard]] Curve computeRocCurve() const;             // false positive rate, recall
    [[nodiscard]] Curve computePrecisionRecallCurve() const; // recall, precision
    [[nodiscard]] Curve computeGainsCurve() const;           // fraction of rows, recall

private:
    [[nodiscard]] ConfusionMatrix toConfusionMatrix(const Threshold& threshold) const;
    [[nodiscard]] std::vector<ConfusionMatrix> downsampleThresholds() const;

    std::vector<Threshold> thresholds_;
    Threshold totals_;
};

inline double computeAuc(std::span<const float> scores, std::span<const Label> labels) {
    return Ranking(scores, labels).computeAuc();
}

} // namespace attrition::ml
