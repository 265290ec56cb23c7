#include "core/ml/kernels/neighbors/nearest.h"

#include "core/ml/kernels/neighbors/distances.h"
#include "core/ml/kernels/simd_reduction.h"

#include <algorithm>
#include <limits>

namespace attrition::ml::kernels {

namespace {

// Up to this size, a vectorized all-pairs comparison is faster than a sort with its branch mispredictions.
constexpr std::size_t maxRankSortSize = 128;
constexpr float infiniteDistance = std::numeric_limits<float>::infinity();

// For each lane of `laneValues`, the number of smaller elements in `values`.
simd::Ints countBelow(std::span<const float> values, simd::Floats laneValues) {
    simd::Ints smallerCounts{};
    for (const float value : values) {
        smallerCounts -= simd::broadcast(value) < laneValues;
    }
    return smallerCounts;
}

// Stable, as equal distances take consecutive positions from their common rank.
void rankSortByDistance(std::span<NeighborCandidate> points) {
    float distances[maxRankSortSize] = {};
    std::uint32_t pointIndices[maxRankSortSize];
    std::uint8_t tieCounts[maxRankSortSize] = {};
    for (std::size_t i = 0; i < points.size(); ++i) {
        distances[i] = points[i].distance;
        pointIndices[i] = points[i].point;
    }
    for (std::size_t first = 0; first < points.size(); first += simd::laneCount) {
        const simd::Ints ranks = countBelow({distances, points.size()}, simd::load(distances + first));
        for (std::size_t i = first; i < std::min(first + simd::laneCount, points.size()); ++i) {
            const std::int32_t rank = ranks[i - first];
            points[rank + tieCounts[rank]++] = {pointIndices[i], distances[i]};
        }
    }
}

std::size_t keepNearest(std::span<NeighborCandidate> points, std::size_t k) {
    const auto isNearer = [](NeighborCandidate a, NeighborCandidate b) {
        return a.distance < b.distance || (a.distance == b.distance && a.point < b.point);
    };
    const auto last = points.begin() + static_cast<std::ptrdiff_t>(std::min(k, points.size()) - 1);
    const auto isTied = [&](NeighborCandidate other) { return other.distance == last->distance; };
    if (points.size() <= maxRankSortSize) {
        rankSortByDistance(points);
        return static_cast<std::size_t>(std::find_if_not(last, points.end(), isTied) - points.begin());
    }
    std::nth_element(points.begin(), last, points.end(), isNearer);
    const auto end = std::partition(last + 1, points.end(), isTied);
    std::sort(points.begin(), end, isNearer);
    return static_cast<std::size_t>(end - points.begin());
}

} // namespace

float computeKthDistanceBound(std::span<const float> distances, std::size_t k) {
    const std::size_t groupCount =
        std::min({roundUpToMultiple(2 * k, tileRows), maxRankSortSize, distances.size()});
    if (k > groupCount) {
        return infiniteDistance;
    }
    float minima[maxRankSortSize];
    for (std::size_t first = 0; first < groupCount; first += tileRows) {
        simd::Floats groupMinima[tileRows / simd::laneCount];
        std::ranges::fill(groupMinima, simd::broadcast(infiniteDistance));
        for (std::size_t tile = first; tile < distances.size(); tile += groupCount) {
            for (std::size_t part = 0; part < std::size(groupMinima); ++part) {
                groupMinima[part] =
                    simd::min(groupMinima[part], simd::load(&distances[tile + part * simd::laneCount]));
            }
        }
        std::memcpy(minima + first, groupMinima, sizeof groupMinima);
    }
    simd::Floats bound{};
    for (std::size_t first = 0; first < groupCount; first += simd::laneCount) {
        const simd::Floats laneValues = simd::load(minima + first);
        const simd::Ints smallerCounts = countBelow({minima, groupCount}, laneValues);
        bound = simd::max(bound, smallerCounts < static_cast<std::int32_t>(k) ? laneValues : simd::Floats{});
    }
    return simd::reduceMax(bound);
}

std::size_t collectWithinBound(std::span<const float> distances, float bound,
                               std::span<NeighborCandidate> out) {
    constexpr std::size_t wordBits = 64;
    std::size_t foundCount = 0;
    for (std::size_t first = 0; first < distances.size(); first += wordBits) {
        const std::size_t length = std::min(wordBits, distances.size() - first);
        std::uint64_t withinMask = 0;
        for (std::size_t tile = 0; tile < length; tile += tileRows) {
            for (std::size_t i = 0; i < tileRows; i += simd::laneCount) {
                const simd::Floats laneValues = simd::load(&distances[first + tile + i]);
                withinMask |= std::uint64_t{simd::getLessEqualMask(laneValues, simd::broadcast(bound))}
                              << (tile + i);
            }
        }
        for (; withinMask != 0; withinMask &= withinMask - 1) {
            const std::size_t point = first + static_cast<std::size_t>(std::countr_zero(withinMask));
            out[foundCount++] = {static_cast<std::uint32_t>(point), distances[point]};
        }
    }
    return foundCount;
}

std::size_t selectNearest(std::span<const float> distances, std::size_t k, std::span<NeighborCandidate> out) {
    return keepNearest(out.first(collectWithinBound(distances, computeKthDistanceBound(distances, k), out)),
                       k);
}

} // namespace attrition::ml::kernels
