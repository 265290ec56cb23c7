#include "core/ml/learners/linear/linear_model.h"

namespace attrition::ml {

std::shared_ptr<const LinearModel> LinearModel::load(const SerializedModel& serialized,
                                                     const FeatureLayout& layout) {
    const std::vector<double>& weights = serialized.getArray<double>("weights", layout.getFeatureCount());
    requireFinite(weights);
    requireFinite(serialized.getArray<double>("intercept"));
    return std::make_shared<LinearModel>(weights, serialized.getScalar("intercept"));
}

SerializedModel LinearModel::serialize() const {
    SerializedModel serialized;
    serialized.setArray("weights", weights_);
    serialized.setScalar("intercept", getIntercept());
    return serialized;
}

void LinearModel::addNumericTerms(const FeatureLayout& layout, std::size_t feature,
                                  std::span<const float> rawValues, std::span<double> sums) const {
    const double weight = weights_[feature];
    for (std::size_t row = 0; row < rawValues.size(); ++row) {
        sums[row] += weight * layout.standardizeValue(feature, rawValues[row]);
    }
}

} // namespace attrition::ml
