#pragma once

// Selects among a learner's candidates by cross-validation. The full search scores all of them on every fold.
// The standard search is successive halving (Jamieson and Talwalkar, 2016) over folds: all candidates run on
// a few folds, the best third continue, and so on until the budget is spent. The budget is measured by the
// learners' cost estimates, never by elapsed time, so a search is reproducible.

#include "core/ml/model_selection/fold_provider.h"
#include "core/ml/model_selection/search/search_options.h"

namespace attrition::ml {

// Best first. A single candidate is returned unscored.
std::vector<CandidateResult> runSuccessiveHalving(const Learner& learner, std::span<const Params> candidates,
                                                  FoldProvider& folds, const SearchOptions& options,
                                                  const TaskContext& context);

// The estimated cost of runSuccessiveHalving(), in the learners' cost units.
double estimateSearchCost(const Learner& learner, std::span<const Params> candidates, FoldProvider& folds,
                          SearchDepth depth);

} // namespace attrition::ml
