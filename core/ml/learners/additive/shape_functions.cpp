#include "core/ml/learners/additive/shape_functions.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace attrition::ml {

KnotPosition locateAmongKnots(std::span<const float> knots, float value) {
    // Counting has no unpredictable branch, and there are few knots.
    std::uint16_t segment = 0;
    for (const float knot : knots.subspan(1, knots.size() - 2)) {
        segment += value >= knot ? 1 : 0;
    }
    const double fraction = (double{value} - knots[segment]) / (double{knots[segment + 1]} - knots[segment]);
    return {segment, static_cast<float>(std::clamp(fraction, 0.0, 1.0))};
}

void ShapeFunctions::addFeature(std::span<const float> featureKnots, std::span<const double> featureValues) {
    knots.append_range(featureKnots);
    values.append_range(featureValues);
    knotOffsets.push_back(static_cast<std::int32_t>(knots.size()));
}

std::shared_ptr<const Model> ShapeFunctionModel::load(const SerializedModel& serialized,
                                                      const FeatureLayout& layout) {
    ShapeFunctions shapes{serialized.getArray<std::int32_t>("knot_offsets", layout.getFeatureCount() + 1),
                          serialized.getArray<float>("knots")};
    shapes.values = serialized.getArray<double>("values", shapes.knots.size());
    requireFinite(shapes.values);
    requireFinite(serialized.getArray<double>("intercept"));
    for (std::size_t feature = 0; feature < layout.getFeatureCount(); ++feature) {
        const std::int64_t begin = shapes.knotOffsets[feature];
        const std::int64_t end = shapes.knotOffsets[feature + 1];
        if (begin < 0 || end < begin + 2 || end > std::ssize(shapes.knots) ||
            std::adjacent_find(shapes.knots.begin() + begin, shapes.knots.begin() + end,
                               std::not_fn(std::less())) != shapes.knots.begin() + end) {
            throwCorruptModel();
        }
    }
    return std::make_shared<ShapeFunctionModel>(std::move(shapes), serialized.getScalar("intercept"));
}

SerializedModel ShapeFunctionModel::serialize() const {
    SerializedModel serialized;
    serialized.setArray("knot_offsets", shapes_.knotOffsets);
    serialized.setArray("knots", shapes_.knots);
    serialized.setArray("values", shapes_.values);
    serialized.setScalar("intercept", getIntercept());
    return serialized;
}

void ShapeFunctionModel::addNumericTerms(const FeatureLayout& /*layout*/, std::size_t feature,
                                         std::span<const float> rawValues, std::span<double> sums) const {
    const auto offset = static_cast<std::size_t>(shapes_.knotOffsets[feature]);
    const auto knots = std::span(shapes_.knots).subspan(offset, shapes_.knotOffsets[feature + 1] - offset);
    for (std::size_t row = 0; row < rawValues.size(); ++row) {
        const auto [segment, fraction] = locateAmongKnots(knots, rawValues[row]);
        sums[row] +=
            std::lerp(shapes_.values[offset + segment], shapes_.values[offset + segment + 1], fraction);
    }
}

} // namespace attrition::ml
