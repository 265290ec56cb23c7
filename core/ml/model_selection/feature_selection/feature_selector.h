#pragma once

// Feature selection methods. A selector receives only training rows.

#include "core/ml/model_selection/estimator.h"

namespace attrition::ml {

enum class SelectionMethod : std::uint8_t { Correlation, Elimination, Genetic };

// A wider table is first screened to this many columns by univariate relevance.
constexpr std::size_t maxSearchedFeatures = 50;

class FeatureSelector {
public:
    virtual ~FeatureSelector() = default;

    // One subset for each of `sizes`, which are ascending and at most the column count or
    // maxSearchedFeatures. Wrapper methods evaluate subsets with `estimator`.
    [[nodiscard]] virtual std::vector<ColumnSet> selectSubsets(const Experiment& experiment,
                                                               std::span<const std::size_t> sizes,
                                                               const Estimator& estimator,
                                                               const TaskContext& context) const = 0;

    // The estimated cost of one selectSubsets() call, in the learners' cost units.
    [[nodiscard]] virtual double estimateCost(std::span<const std::size_t> sizes, const Estimator& estimator,
                                              const ProblemShape& shape) const = 0;
};

const FeatureSelector& getFeatureSelector(SelectionMethod method);

} // namespace attrition::ml
