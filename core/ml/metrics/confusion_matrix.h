#pragma once

#include "core/base/rows.h"

#include <span>

namespace attrition::ml {

// Label 1 is the positive class. A ratio with a zero denominator is 0.
struct ConfusionMatrix {
    std::size_t tp = 0;
    std::size_t fp = 0;
    std::size_t fn = 0;
    std::size_t tn = 0;

    // A row is predicted positive when its probability is at least `cutoff`.
    static ConfusionMatrix fromProbabilities(std::span<const float> probabilities,
                                             std::span<const Label> labels, double cutoff);

    [[nodiscard]] std::size_t getTotalCount() const { return tp + fp + fn + tn; }
    [[nodiscard]] std::size_t getPredictedPositiveCount() const { return tp + fp; }
    [[nodiscard]] std::size_t getPositiveCount() const { return tp + fn; }
    [[nodiscard]] std::size_t getNegativeCount() const { return tn + fp; }

    [[nodiscard]] double getAccuracy() const;
    [[nodiscard]] double getPrecision() const;
    [[nodiscard]] double getRecall() const;
    [[nodiscard]] double getF1Score() const;
    [[nodiscard]] double getSpecificity() const { return withClassesSwapped().getRecall(); }
    [[nodiscard]] double getBalancedAccuracy() const { return (getRecall() + getSpecificity()) / 2; }

    // The same counts with label 0 as the positive class.
    [[nodiscard]] ConfusionMatrix withClassesSwapped() const { return {tn, fn, fp, tp}; }

    bool operator==(const ConfusionMatrix&) const = default;
};

} // namespace attrition::ml
