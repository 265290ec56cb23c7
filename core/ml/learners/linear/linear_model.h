#pragma once

// score = intercept + weights · standardised features. Saved as "weights" and "intercept".

#include "core/ml/learners/additive/additive_model.h"

#include <memory>

namespace attrition::ml {

class LinearModel final : public AdditiveModel {
public:
    // One weight for each feature of the layout.
    LinearModel(std::vector<double> weights, double intercept)
        : AdditiveModel(intercept), weights_(std::move(weights)) {}

    static std::shared_ptr<const LinearModel> load(const SerializedModel& serialized,
                                                   const FeatureLayout& layout);
    [[nodiscard]] SerializedModel serialize() const override;

    [[nodiscard]] const std::vector<double>& getWeights() const { return weights_; }

private:
    void addNumericTerms(const FeatureLayout& layout, std::size_t feature, std::span<const float> rawValues,
                         std::span<double> sums) const override;

    std::vector<double> weights_;
};

} // namespace attrition::ml
