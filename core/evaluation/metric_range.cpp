#include "core/evaluation/metric_range.h"

#include <algorithm>
#include <cmath>

namespace attrition::evaluation {

void MetricRange::addValue(double value) {
    if (std::isfinite(value)) {
        minValue_ = std::min(minValue_, value);
        maxValue_ = std::max(maxValue_, value);
    }
}

std::optional<double> MetricRange::computeRelativeScore(double value) const {
    if (maxValue_ <= minValue_) {
        return std::nullopt;
    }
    const double fraction = std::clamp((value - minValue_) / (maxValue_ - minValue_), 0.0, 1.0);
    return higherIsBetter_ ? fraction : 1 - fraction;
}

} // namespace attrition::evaluation
