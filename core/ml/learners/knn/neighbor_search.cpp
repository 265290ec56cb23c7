#include "core/ml/learners/knn/neighbor_search.h"

#include <cmath>
#include <limits>

namespace attrition::ml {

kernels::DistanceMetric NeighborMetric::getDistanceRule() const {
    using enum kernels::DistanceMetric::Kind;
    switch (kind) {
    case Kind::Chebyshev:
        return {Chebyshev};
    case Kind::Cosine:
        return {SquaredEuclidean};
    case Kind::Hamming:
        return {Hamming};
    default:
        return {power == 2   ? SquaredEuclidean
                : power == 1 ? Manhattan
                             : Minkowski,
                static_cast<float>(power)};
    }
}

NeighborSearch::NeighborSearch(CountedRows rows, NeighborMetric metric, const TaskContext& context)
    : rows_(std::move(rows)), metric_(metric),
      index_(rows_.features, metric.getDistanceRule(), metric.kind == NeighborMetric::Kind::Cosine, context) {
}

std::vector<Scores> NeighborSearch::computeVotes(const FeatureMatrix& rows,
                                                 std::span<const NeighborVote> votes,
                                                 const TaskContext& context) const {
    return scorePoints(rows, metric_.getDistanceRule(), votes.size(), context,
                       [&](const PointSet& queries, std::span<const std::span<float>> scores) {
                           computeChunkVotes(queries, votes, scores, context);
                       });
}

void NeighborSearch::computeChunkVotes(const PointSet& queries, std::span<const NeighborVote> votes,
                                       std::span<const std::span<float>> scores,
                                       const TaskContext& context) const {
    const std::size_t maxNeighborCount =
        std::ranges::max(votes, {}, &NeighborVote::neighborCount).neighborCount;
    const bool takeRoots = metric_.kind == NeighborMetric::Kind::Minkowski &&
                           std::ranges::any_of(votes, &NeighborVote::isDistanceWeighted);
    std::vector<TieGroup> tieGroups;
    index_.search(queries, maxNeighborCount, context,
                  [&](std::size_t row, std::span<const kernels::NeighborCandidate> nearest) {
                      collectTieGroups(nearest, takeRoots, tieGroups);
                      for (std::size_t vote = 0; vote < votes.size(); ++vote) {
                          scores[vote][row] = computePositiveFraction(tieGroups, votes[vote]);
                      }
                  });
}

void NeighborSearch::collectTieGroups(std::span<const kernels::NeighborCandidate> nearest, bool takeRoots,
                                      std::vector<TieGroup>& tieGroups) const {
    tieGroups.clear();
    float previousDistance = -1;
    for (const auto [point, distance] : nearest) {
        if (distance != previousDistance) {
            const double finiteDistance = std::min(distance, std::numeric_limits<float>::max());
            tieGroups.push_back(
                {.distance = takeRoots ? std::pow(finiteDistance, 1 / metric_.power) : finiteDistance});
            previousDistance = distance;
        }
        tieGroups.back().rowCount +=
            static_cast<double>(rows_.negativeCounts[point]) + rows_.positiveCounts[point];
        tieGroups.back().positiveCount += rows_.positiveCounts[point];
    }
}

float NeighborSearch::computePositiveFraction(std::span<const TieGroup> tieGroups, NeighborVote vote) {
    if (vote.isDistanceWeighted && tieGroups.front().distance == 0) {
        return static_cast<float>(tieGroups.front().positiveCount / tieGroups.front().rowCount);
    }
    auto remainingCount = static_cast<double>(vote.neighborCount);
    double positiveWeight = 0;
    double totalWeight = 0;
    for (const TieGroup& group : tieGroups) {
        const double weight = vote.isDistanceWeighted ? 1 / group.distance : 1;
        if (group.rowCount >= remainingCount) {
            positiveWeight += weight * (remainingCount * group.positiveCount / group.rowCount);
            totalWeight += weight * remainingCount;
            break;
        }
        positiveWeight += weight * group.positiveCount;
        totalWeight += weight * group.rowCount;
        remainingCount -= group.rowCount;
    }
    return static_cast<float>(positiveWeight / totalWeight);
}

} // namespace attrition::ml
