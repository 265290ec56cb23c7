#pragma once

// An additive model whose terms are piecewise linear in the raw values, and constant beyond the outer knots.
// Saved as "knots" and "values", "knot_offsets" (each feature's first knot, then the end) and "intercept".

#include "core/ml/learners/additive/additive_model.h"

namespace attrition::ml {

// A value's position between two knots.
struct KnotPosition {
    std::uint16_t segment = 0;
    float fraction = 0;
};

// `knots` has at least two values, in strictly ascending order.
KnotPosition locateAmongKnots(std::span<const float> knots, float value);

struct ShapeFunctions {
    std::vector<std::int32_t> knotOffsets{0};
    std::vector<float> knots;
    std::vector<double> values; // at the knots

    void addFeature(std::span<const float> featureKnots, std::span<const double> featureValues);
};

class ShapeFunctionModel final : public AdditiveModel {
public:
    ShapeFunctionModel(ShapeFunctions shapes, double intercept)
        : AdditiveModel(intercept), shapes_(std::move(shapes)) {}

    static std::shared_ptr<const Model> load(const SerializedModel& serialized, const FeatureLayout& layout);
    [[nodiscard]] SerializedModel serialize() const override;

private:
    void addNumericTerms(const FeatureLayout& layout, std::size_t feature, std::span<const float> rawValues,
                         std::span<double> sums) const override;

    ShapeFunctions shapes_;
};

} // namespace attrition::ml
