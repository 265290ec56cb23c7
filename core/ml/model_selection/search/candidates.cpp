#include "core/ml/model_selection/search/candidates.h"

#include <algorithm>

namespace attrition::ml {
namespace {

constexpr std::size_t maxCandidates = 5'000;

std::vector<Grid> selectGrids(const LearnerInfo& info, SearchDepth depth) {
    if (depth == SearchDepth::None) {
        return {Grid()};
    }
    return depth == SearchDepth::Standard && !info.reducedGrids.empty() ? info.reducedGrids
                                                                        : std::vector<Grid>{info.fullGrid};
}

} // namespace

std::vector<Params> generateCandidates(const Learner& learner, const SearchOptions& options) {
    const Params defaults = Params::fromDefaults(learner.getInfo().params);
    std::vector<Params> candidates;
    for (Grid grid : selectGrids(learner.getInfo(), options.depth)) {
        for (const GridAxis& overrideAxis : options.overrides) {
            std::erase_if(grid, [&](const GridAxis& axis) { return axis.name == overrideAxis.name; });
            grid.push_back(overrideAxis);
        }
        std::size_t combinationCount = 1;
        for (const GridAxis& axis : grid) {
            combinationCount *= axis.values.size();
            if (combinationCount > maxCandidates) {
                throw UserError(
                    Message("Search",
                            "The lists of settings for %1 make more than %2 combinations. Shorten them.")
                        .arg(learner.getInfo().name)
                        .arg(maxCandidates));
            }
        }
        for (Params& candidate : expandGrid(defaults, grid)) {
            if (!std::ranges::contains(candidates, candidate)) {
                candidates.push_back(std::move(candidate));
            }
        }
    }
    return candidates;
}

std::vector<std::string> findSearchedParams(const Learner& learner, std::span<const Params> candidates) {
    std::vector<std::string> names;
    for (const ParamSpec& spec : learner.getInfo().params) {
        if (std::ranges::any_of(candidates, [&](const Params& other) {
                return other.at(spec.name) != candidates.front().at(spec.name);
            })) {
            names.push_back(spec.name);
        }
    }
    return names;
}

} // namespace attrition::ml
