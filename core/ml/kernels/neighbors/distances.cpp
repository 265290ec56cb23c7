#include "core/ml/kernels/neighbors/distances.h"

#include "core/ml/kernels/simd.h"

#include <vector>

namespace attrition::ml::kernels {

namespace {

using DistanceKind = DistanceMetric::Kind;

constexpr std::size_t vectorsPerTile = tileRows / simd::laneCount;
// Eight accumulators saturate the arithmetic units and leave registers for the operands.
constexpr std::size_t queryBatchSize = 8 / vectorsPerTile;

simd::Floats raiseToPower(simd::Floats magnitude, float power) {
    const auto bits = std::bit_cast<simd::Ints>(magnitude);
    const simd::Floats exponent = __builtin_convertvector((bits >> 23) - 127, simd::Floats);
    const auto mantissa = std::bit_cast<simd::Floats>((bits & 0x007fffff) | 0x3f800000);
    const simd::Floats log = simd::fma(exponent, simd::broadcast(0.693147181F), simd::log1p(mantissa - 1.0F));
    return magnitude == 0 ? magnitude : simd::exp(log * power);
}

template <DistanceKind kind>
simd::Floats accumulateDifference(simd::Floats total, simd::Floats difference, [[maybe_unused]] float power) {
    if constexpr (kind == DistanceKind::SquaredEuclidean) {
        return simd::fma(difference, difference, total);
    } else if constexpr (kind == DistanceKind::Manhattan) {
        return total + simd::abs(difference);
    } else if constexpr (kind == DistanceKind::Minkowski) {
        return total + raiseToPower(simd::abs(difference), power);
    } else if constexpr (kind == DistanceKind::Chebyshev) {
        return simd::max(total, simd::abs(difference));
    } else {
        return total + (difference != 0 ? simd::broadcast(1) : simd::Floats{});
    }
}

template <DistanceKind kind>
simd::Floats accumulateLevelMismatch(simd::Floats total, simd::Ints mismatchMask, simd::Floats levelDistance,
                                     simd::Floats queryLevelDistance) {
    const auto applyMask = [&](simd::Floats value) {
        return std::bit_cast<simd::Floats>(mismatchMask & std::bit_cast<simd::Ints>(value));
    };
    if constexpr (kind == DistanceKind::Chebyshev) {
        return simd::max(total, applyMask(simd::max(levelDistance, queryLevelDistance)));
    } else {
        return total + applyMask(levelDistance + queryLevelDistance);
    }
}

template <DistanceKind kind, std::size_t queryCount>
inline void computeTileDistances(const PointTiles& points, const float* tile, const float* queries,
                                 float power, float* out) {
    const std::size_t fieldCount = points.getFieldCount();
    simd::Floats totals[queryCount * vectorsPerTile] = {};
    std::size_t field = 0;
    for (; field < points.numericCount; ++field, tile += tileRows) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < queryCount * vectorsPerTile; ++i) {
            const simd::Floats values = simd::load(tile + i / queryCount * simd::laneCount);
            totals[i] = accumulateDifference<kind>(
                totals[i], values - queries[i % queryCount * fieldCount + field], power);
        }
    }
    for (; field < fieldCount; field += 2, tile += 2 * tileRows) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < queryCount * vectorsPerTile; ++i) {
            const float* levels = tile + i / queryCount * simd::laneCount;
            const float* query = queries + i % queryCount * fieldCount + field;
            totals[i] =
                accumulateLevelMismatch<kind>(totals[i], simd::load(levels) != query[0],
                                              simd::load(levels + tileRows), simd::broadcast(query[1]));
        }
    }
#pragma GCC unroll 8
    for (std::size_t i = 0; i < queryCount * vectorsPerTile; ++i) {
        simd::store(out + i % queryCount * points.getPaddedRowCount() + i / queryCount * simd::laneCount,
                    totals[i]);
    }
}

template <DistanceKind kind>
void computeAllTileDistances(const PointTiles points, const float* queries, std::size_t queryCount,
                             float power, float* out) {
    const std::size_t fieldCount = points.getFieldCount();
    const std::size_t stride = points.getPaddedRowCount();
    for (std::size_t first = 0; first < stride; first += tileRows) {
        const float* tile = points.values.data() + first * fieldCount;
        std::size_t query = 0;
        for (; query + queryBatchSize <= queryCount; query += queryBatchSize) {
            computeTileDistances<kind, queryBatchSize>(points, tile, queries + query * fieldCount, power,
                                                       out + query * stride + first);
        }
        for (; query < queryCount; ++query) {
            computeTileDistances<kind, 1>(points, tile, queries + query * fieldCount, power,
                                          out + query * stride + first);
        }
    }
}

template <DistanceKind kind>
void computeBoxTileDistances(const PointTiles& shape, const float* lowerBounds, const float* upperBounds,
                             const float* query, float power, float* out) {
    simd::Floats totals[vectorsPerTile] = {};
    std::size_t field = 0;
    for (; field < shape.numericCount; ++field) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < vectorsPerTile; ++i) {
            const std::size_t offset = field * tileRows + i * simd::laneCount;
            const simd::Floats closest =
                simd::min(simd::max(simd::broadcast(query[field]), simd::load(lowerBounds + offset)),
                          simd::load(upperBounds + offset));
            totals[i] = accumulateDifference<kind>(totals[i], closest - query[field], power);
        }
    }
    for (; field < shape.getFieldCount(); field += 2) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < vectorsPerTile; ++i) {
            const std::size_t offset = field * tileRows + i * simd::laneCount;
            const simd::Ints outsideMask = (simd::load(lowerBounds + offset) > query[field]) |
                                           (simd::load(upperBounds + offset) < query[field]);
            totals[i] = accumulateLevelMismatch<kind>(totals[i], outsideMask,
                                                      simd::load(lowerBounds + offset + tileRows),
                                                      simd::broadcast(query[field + 1]));
        }
    }
    std::memcpy(out, totals, sizeof totals);
}

// Calls function.operator()<kind>(), so that the loops are specialized for each kind.
template <typename Function>
void dispatchDistanceKind(DistanceKind kind, const Function& function) {
    switch (kind) {
    case DistanceKind::SquaredEuclidean:
        return function.template operator()<DistanceKind::SquaredEuclidean>();
    case DistanceKind::Manhattan:
        return function.template operator()<DistanceKind::Manhattan>();
    case DistanceKind::Minkowski:
        return function.template operator()<DistanceKind::Minkowski>();
    case DistanceKind::Chebyshev:
        return function.template operator()<DistanceKind::Chebyshev>();
    case DistanceKind::Hamming:
        return function.template operator()<DistanceKind::Hamming>();
    }
}

} // namespace

void computeDistances(const PointTiles& points, const PointTiles& queries,
                      std::span<const std::uint32_t> rows, DistanceMetric metric, std::span<float> out) {
    std::vector<float> packed(rows.size() * points.getFieldCount());
    for (std::size_t query = 0; query < rows.size(); ++query) {
        queries.copyRow(rows[query], std::span(packed).subspan(query * points.getFieldCount()));
    }
    dispatchDistanceKind(metric.kind, [&]<DistanceKind kind>() {
        computeAllTileDistances<kind>(points, packed.data(), rows.size(), metric.power, out.data());
    });
}

void computeDistancesToTiles(const PointTiles& points, std::span<const std::uint32_t> tiles,
                             std::span<const float> query, DistanceMetric metric, std::span<float> out) {
    dispatchDistanceKind(metric.kind, [&]<DistanceKind kind>() {
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            computeTileDistances<kind, 1>(points,
                                          &points.values[tiles[i] * tileRows * points.getFieldCount()],
                                          query.data(), metric.power, &out[i * tileRows]);
        }
    });
}

void computeDistancesToBoxes(const PointTiles& lowerBounds, const PointTiles& upperBounds,
                             std::span<const float> query, DistanceMetric metric, std::span<float> out) {
    dispatchDistanceKind(metric.kind, [&]<DistanceKind kind>() {
        for (std::size_t first = 0; first < lowerBounds.getPaddedRowCount(); first += tileRows) {
            const std::size_t offset = first * lowerBounds.getFieldCount();
            computeBoxTileDistances<kind>(lowerBounds, &lowerBounds.values[offset],
                                          &upperBounds.values[offset], query.data(), metric.power,
                                          &out[first]);
        }
    });
}

void convertToCosineDistances(std::span<float> distances, std::span<const float> squaredNorms,
                              float querySquaredNorm) {
    const float queryNorm = __builtin_sqrtf(querySquaredNorm);
    for (std::size_t i = 0; i < distances.size(); i += simd::laneCount) {
        const simd::Floats norm = simd::sqrt(simd::load(&squaredNorms[i]));
        const simd::Floats normDifference = norm - queryNorm;
        const simd::Floats product = norm * (2 * queryNorm);
        const simd::Floats angularTerm =
            simd::max(simd::fma(-normDifference, normDifference, simd::load(&distances[i])), simd::Floats{});
        simd::store(&distances[i], product > 0 ? angularTerm / product : simd::broadcast(1));
    }
}

} // namespace attrition::ml::kernels
