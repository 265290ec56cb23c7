#pragma once

// A model whose score is an intercept plus one term for each block. A block's Shapley value is then its
// term less that term's mean over the background rows.

#include "core/ml/model/model.h"

#include <span>

namespace attrition::ml {

class AdditiveModel : public Model {
public:
    [[nodiscard]] Scores predictScores(const FeatureMatrix& rows, const TaskContext& context) const final;
    [[nodiscard]] std::optional<std::vector<float>>
    computeExactShapley(const FeatureMatrix& rows, const FeatureMatrix& background,
                        const TaskContext& context) const final;

    [[nodiscard]] double getIntercept() const { return intercept_; }

protected:
    explicit AdditiveModel(double intercept) : intercept_(intercept) {}

    // Adds the term of the numeric `feature` to each row's sum.
    virtual void addNumericTerms(const FeatureLayout& layout, std::size_t feature,
                                 std::span<const float> rawValues, std::span<double> sums) const = 0;

private:
    void addBlockTerms(const FeatureMatrix& rows, std::size_t block, std::span<double> sums) const;

    double intercept_;
};

// Always finite, although large weights on an outlier can overflow.
float clampScore(double score);

// For loading: calls throwCorruptModel() unless every value is finite.
void requireFinite(std::span<const double> values);

} // namespace attrition::ml
