#pragma once

#include <limits>
#include <optional>

namespace attrition::evaluation {

// The range of one metric over the compared models, for min-max normalization.
class MetricRange {
public:
    explicit MetricRange(bool higherIsBetter) : higherIsBetter_(higherIsBetter) {}

    void addValue(double value); // ignores a non-finite value

    // 0 for the worst value and 1 for the best, clamped. Returns nullopt without two distinct values.
    [[nodiscard]] std::optional<double> computeRelativeScore(double value) const;

private:
    bool higherIsBetter_;
    double minValue_ = std::numeric_limits<double>::infinity();
    double maxValue_ = -std::numeric_limits<double>::infinity();
};

} // namespace attrition::evaluation
