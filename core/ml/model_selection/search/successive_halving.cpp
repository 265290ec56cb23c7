#include "core/ml/model_selection/search/successive_halving.h"

#include "core/base/parallel.h"
#include "core/ml/model_selection/search/tuning_score.h"

#include <algorithm>
#include <atomic>

namespace attrition::ml {
namespace {

constexpr double baseSearchBudget = 1.5e8;
constexpr double searchBudgetPerRow = 7e4;
constexpr std::size_t halvingFactor = 3;

struct CandidateFamily {
    std::vector<std::size_t> indices; // into the results
    std::vector<Params> params;
    double cost = 0; // of one fold
};

struct HalvingRound {
    std::vector<CandidateFamily> families; // in descending order of cost
    double cost = 0;                       // of one fold

    HalvingRound(const Learner& learner, std::span<const Params> activeCandidates,
                 const ProblemShape& shape) {
        for (std::vector<std::size_t>& indices : learner.groupIntoFamilies(activeCandidates)) {
            CandidateFamily& family = families.emplace_back(CandidateFamily{std::move(indices)});
            for (const std::size_t index : family.indices) {
                family.params.push_back(activeCandidates[index]);
            }
            family.cost = learner.estimateCost(family.params, shape);
            cost += family.cost;
        }
        std::ranges::stable_sort(families, std::greater(), &CandidateFamily::cost);
    }
};

double computeSearchBudget(const HalvingRound& firstRound, const ProblemShape& shape, int foldCount,
                           SearchDepth depth) {
    const double exhaustiveCost = firstRound.cost * foldCount;
    const double budget = baseSearchBudget + searchBudgetPerRow * static_cast<double>(shape.rowCount);
    return depth == SearchDepth::Full ? exhaustiveCost : std::clamp(budget, firstRound.cost, exhaustiveCost);
}

// All the remaining folds if the budget allows; else half of the budget, keeping the rest for the survivors.
int computeRoundFoldCount(double roundCost, double remainingBudget, int remainingFolds) {
    if (roundCost * remainingFolds <= remainingBudget * (1 + 1e-9)) {
        return remainingFolds;
    }
    return std::max(1, static_cast<int>(remainingBudget / 2 / roundCost));
}

} // namespace

double estimateSearchCost(const Learner& learner, std::span<const Params> candidates, FoldProvider& folds,
                          SearchDepth depth) {
    const ProblemShape shape = folds.getProblemShape(depth == SearchDepth::Standard);
    return candidates.size() < 2 ? 0
                                 : computeSearchBudget(HalvingRound(learner, candidates, shape), shape,
                                                       folds.getFoldCount(), depth);
}

std::vector<CandidateResult> runSuccessiveHalving(const Learner& learner, std::span<const Params> candidates,
                                                  FoldProvider& folds, const SearchOptions& options,
                                                  const TaskContext& context) {
    const bool isSampled = options.depth == SearchDepth::Standard;
    const ProblemShape shape = folds.getProblemShape(isSampled);
    const double budget = estimateSearchCost(learner, candidates, folds, options.depth);
    std::vector<CandidateResult> results;
    for (const Params& params : candidates) {
        results.push_back({params});
    }

    // The active candidates are at the front of `results`.
    std::size_t activeCount = results.size();
    int completedFolds = 0;
    double spentCost = 0;
    while (activeCount > 1 && completedFolds < folds.getFoldCount()) {
        std::vector<Params> activeCandidates(activeCount);
        std::ranges::transform(std::span(results).first(activeCount), activeCandidates.begin(),
                               &CandidateResult::params);
        const HalvingRound round(learner, activeCandidates, shape);
        // A second fold may exceed the budget, so that no candidate is selected on a single fold.
        if (completedFolds > 1 && spentCost + round.cost > budget) {
            break;
        }
        const int roundFoldCount =
            computeRoundFoldCount(round.cost, budget - spentCost, folds.getFoldCount() - completedFolds);

        std::vector scores(roundFoldCount, std::vector<double>(activeCount));
        std::atomic<double> progress = spentCost;
        parallelFor(round.families.size() * roundFoldCount, [&](std::size_t task) {
            const CandidateFamily& family = round.families[task / roundFoldCount];
            const auto fold =
                folds.getFold(static_cast<FoldIndex>(completedFolds + task % roundFoldCount), isSampled);
            const std::vector<Scores> heldOutScores = learner.scoreFamily(
                fold->train, fold->heldOut.features, family.params, {fold->seed, context.withoutProgress()});
            for (std::size_t member = 0; member < heldOutScores.size(); ++member) {
                scores[task % roundFoldCount][family.indices[member]] = computeTuningScore(
                    options.metric, heldOutScores[member], fold->heldOut.labels, learner.getInfo().scale);
            }
            context.reportProgress(std::min(1.0, (progress += family.cost) / budget));
        });
        for (const std::vector<double>& fold : scores) {
            for (std::size_t index = 0; index < activeCount; ++index) {
                results[index].score += (fold[index] - results[index].score) / ++results[index].foldCount;
            }
        }
        std::ranges::stable_sort(std::span(results).first(activeCount), std::greater(),
                                 &CandidateResult::score);
        completedFolds += roundFoldCount;
        spentCost += round.cost * roundFoldCount;
        activeCount =
            activeCount > 2 ? std::max<std::size_t>(2, (activeCount + halvingFactor - 1) / halvingFactor) : 1;
    }
    return results;
}

} // namespace attrition::ml
