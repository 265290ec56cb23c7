#include "core/evaluation/performance_curve.h"

#include <algorithm>

namespace attrition::evaluation {
namespace {

double computeCountFraction(std::size_t count, std::size_t total) {
    return static_cast<double>(count) / static_cast<double>(std::max<std::size_t>(total, 1));
}

} // namespace

ml::Curve computePerformanceCurve(CurveKind kind, const ml::Ranking& ranking) {
    switch (kind) {
    case CurveKind::Roc:
        return ranking.computeRocCurve();
    case CurveKind::Gains:
        return ranking.computeGainsCurve();
    case CurveKind::PrecisionRecall:
        break;
    }
    return ranking.computePrecisionRecallCurve();
}

ml::Curve computeChanceCurve(CurveKind kind, const ml::ConfusionMatrix& counts) {
    if (kind != CurveKind::PrecisionRecall) {
        return {{0, 0}, {1, 1}};
    }
    const double positiveRate = computeCountFraction(counts.getPositiveCount(), counts.getTotalCount());
    return {{0, positiveRate}, {1, positiveRate}};
}

ml::CurvePoint computeOperatingPoint(CurveKind kind, const ml::ConfusionMatrix& counts) {
    switch (kind) {
    case CurveKind::Roc:
        return {computeCountFraction(counts.fp, counts.getNegativeCount()), counts.getRecall()};
    case CurveKind::Gains:
        return {computeCountFraction(counts.getPredictedPositiveCount(), counts.getTotalCount()),
                counts.getRecall()};
    case CurveKind::PrecisionRecall:
        break;
    }
    return {counts.getRecall(), counts.getPrecision()};
}

} // namespace attrition::evaluation
