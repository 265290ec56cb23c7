#pragma once

// The curves that show a model's trade-off over all cutoffs.

#include "core/ml/metrics/ranking.h"

#include <cstdint>

namespace attrition::evaluation {

enum class CurveKind : std::uint8_t {
    Roc,             // x: false positive rate, y: recall
    PrecisionRecall, // x: recall, y: precision
    Gains,           // x: fraction of rows flagged, y: recall
};

ml::Curve computePerformanceCurve(CurveKind kind, const ml::Ranking& ranking);

// The expected curve of random scores. Only the class totals of `counts` are used.
ml::Curve computeChanceCurve(CurveKind kind, const ml::ConfusionMatrix& counts);

// The point of the curve at the cutoff that gave `counts`. A ratio with a zero denominator is 0.
ml::CurvePoint computeOperatingPoint(CurveKind kind, const ml::ConfusionMatrix& counts);

} // namespace attrition::evaluation
