#pragma once

// The vote of the nearest training rows. One search at the largest k serves every k. Rows that tie at the
// k-th distance split the remaining votes equally, so a vote depends on neither the row order nor the other
// queries.

#include "core/ml/learners/common/training_rows.h"
#include "core/ml/learners/knn/neighbor_index.h"

namespace attrition::ml {

struct NeighborMetric {
    // Serialized models store these values.
    enum class Kind : std::uint8_t { Minkowski = 0, Chebyshev = 1, Cosine = 2, Hamming = 3 };
    Kind kind = Kind::Minkowski;
    double power = 2; // of Minkowski

    [[nodiscard]] kernels::DistanceMetric getDistanceRule() const;
};

struct NeighborVote {
    std::size_t neighborCount = 5;   // all rows vote if there are fewer
    bool isDistanceWeighted = false; // each weighs 1 / distance; if any is at 0, only those count
};

class NeighborSearch {
public:
    NeighborSearch(CountedRows rows, NeighborMetric metric, const TaskContext& context);

    // For each of `votes`, the positive fraction of each row's vote.
    [[nodiscard]] std::vector<Scores> computeVotes(const FeatureMatrix& rows,
                                                   std::span<const NeighborVote> votes,
                                                   const TaskContext& context) const;

    [[nodiscard]] const CountedRows& getRows() const { return rows_; }
    [[nodiscard]] NeighborMetric getMetric() const { return metric_; }

private:
    // The training rows at one distance from a query.
    struct TieGroup {
        double distance = 0;
        double rowCount = 0;
        double positiveCount = 0;
    };
    void computeChunkVotes(const PointSet& queries, std::span<const NeighborVote> votes,
                           std::span<const std::span<float>> scores, const TaskContext& context) const;
    void collectTieGroups(std::span<const kernels::NeighborCandidate> nearest, bool takeRoots,
                          std::vector<TieGroup>& tieGroups) const;
    static float computePositiveFraction(std::span<const TieGroup> tieGroups, NeighborVote vote);

    CountedRows rows_;
    NeighborMetric metric_;
    NeighborIndex index_;
};

} // namespace attrition::ml
