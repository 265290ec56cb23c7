#pragma once

// Selects the k smallest distances without a heap. The distances are partitioned into groups; the k-th
// smallest group minimum is an upper bound on the k-th smallest distance, and few others are below it.

#include "core/ml/kernels/export.h"

#include <cstddef>
#include <cstdint>
#include <span>

namespace attrition::ml::kernels {

struct NeighborCandidate {
    std::uint32_t point = 0;
    float distance = 0;
};

// An upper bound on the k-th smallest distance, tight for small `k`.
ATTRITION_KERNEL float computeKthDistanceBound(std::span<const float> distances, std::size_t k);

// Writes the points within `bound`, in index order, and returns their count.
ATTRITION_KERNEL std::size_t collectWithinBound(std::span<const float> distances, float bound,
                                                std::span<NeighborCandidate> out);

// Writes the k nearest points, and any that tie with the last, sorted by distance and then index. Returns
// their count. `distances` must be non-negative and fill whole tiles; `out` must be at least as long.
ATTRITION_KERNEL std::size_t selectNearest(std::span<const float> distances, std::size_t k,
                                           std::span<NeighborCandidate> out);

} // namespace attrition::ml::kernels
