#pragma once

// Finds exact nearest neighbors. Long, narrow tables are partitioned, as by a k-d tree, into tiles of similar
// rows, and a tile is searched only if its bounding box is near enough. With many columns the boxes prune too
// little, so the search is brute force.

#include "core/ml/kernels/neighbors/nearest.h"
#include "core/ml/learners/common/point_set.h"

#include <optional>

namespace attrition::ml {

class NeighborIndex {
public:
    // With `isCosine`, `rule` must be the squared Euclidean distance.
    NeighborIndex(const FeatureMatrix& rows, kernels::DistanceMetric rule, bool isCosine,
                  const TaskContext& context);

    static bool usesBoundingBoxes(std::size_t rowCount, std::size_t blockCount, kernels::DistanceMetric rule,
                                  bool isCosine);

    // Calls `onResult` for each query in order with its k nearest rows and any that tie with the last,
    // nearest first.
    using ResultCallback =
        std::function<void(std::size_t query, std::span<const kernels::NeighborCandidate> nearest)>;
    void search(const PointSet& queries, std::size_t k, const TaskContext& context,
                const ResultCallback& onResult) const;

private:
    void searchBruteForce(const PointSet& queries, std::size_t k, const TaskContext& context,
                          const ResultCallback& onResult) const;
    void searchBoundingBoxes(const PointSet& queries, std::size_t k, const TaskContext& context,
                             const ResultCallback& onResult) const;

    PointSet points_;
    bool isCosine_;
    std::optional<PointSet::BoundingBoxes> boxes_;
    RowIndices rowByPoint_; // with boxes, which reorder the rows
};

} // namespace attrition::ml
