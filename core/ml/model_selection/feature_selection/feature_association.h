#pragma once

// The association of columns with the label and with each other, as symmetric uncertainty (Press and others,
// 1988): mutual information scaled to [0, 1]. Numeric columns are binned, so it detects nonlinear relations,
// but only pairwise ones.

#include "core/ml/model_selection/estimator.h"

namespace attrition::ml {

class FeatureAssociation {
public:
    FeatureAssociation(const LabeledFrame& data, const TaskContext& context);

    [[nodiscard]] double getRelevance(std::size_t column) const { return relevance_[column]; }
    [[nodiscard]] double computeRedundancy(std::size_t first, std::size_t second) const;

    // The `count` columns of highest univariate relevance, in descending order.
    [[nodiscard]] std::vector<std::uint32_t> findMostRelevant(std::size_t count) const;

private:
    std::vector<std::vector<std::uint8_t>> bins_;
    std::vector<double> relevance_;
};

} // namespace attrition::ml
