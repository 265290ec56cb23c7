#pragma once

#include "core/ml/model/learner.h"
#include "core/ml/model_selection/search/search_options.h"

namespace attrition::ml {

// The distinct parameter sets of a search. Throws a UserError when options.overrides yields too many.
std::vector<Params> generateCandidates(const Learner& learner, const SearchOptions& options);

// The parameters in which candidates differ, in the order in which the learner declares them.
std::vector<std::string> findSearchedParams(const Learner& learner, std::span<const Params> candidates);

} // namespace attrition::ml
