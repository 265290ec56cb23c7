#pragma once

// Distances from a few rows to many. They are computed from differences, not dot products, so identical rows
// are at exactly 0, and a distance does not depend on the other rows in the batch.

#include "core/ml/kernels/export.h"

#include <cstddef>
#include <cstdint>
#include <span>

namespace attrition::ml::kernels {

inline constexpr std::size_t tileRows = 32;

// Rows in tiles of tileRows, each tile field-major. A numeric block is one field. The one-hot blocks follow,
// with two fields each: the level, and its contribution to the distance from a row at another level.
struct PointTiles {
    std::span<const float> values;
    std::size_t tileCount = 0;
    std::size_t numericCount = 0;
    std::size_t oneHotCount = 0;

    [[nodiscard]] std::size_t getFieldCount() const { return numericCount + 2 * oneHotCount; }
    [[nodiscard]] std::size_t getPaddedRowCount() const { return tileCount * tileRows; }
    [[nodiscard]] std::size_t getOffset(std::size_t row, std::size_t field) const {
        return (row / tileRows * getFieldCount() + field) * tileRows + row % tileRows;
    }
    void copyRow(std::size_t row, std::span<float> out) const {
        const std::size_t first = getOffset(row, 0);
        for (std::size_t field = 0; field < getFieldCount(); ++field) {
            out[field] = values[first + field * tileRows];
        }
    }
};

// How the differences between two rows' features are combined. No root is taken.
struct DistanceMetric {
    enum class Kind : std::uint8_t { SquaredEuclidean, Manhattan, Minkowski, Chebyshev, Hamming };
    Kind kind = Kind::SquaredEuclidean;
    float power = 2; // the exponent of Minkowski
};

// For each of `rows` of `queries`, writes points.getPaddedRowCount() distances.
ATTRITION_KERNEL void computeDistances(const PointTiles& points, const PointTiles& queries,
                                       std::span<const std::uint32_t> rows, DistanceMetric metric,
                                       std::span<float> out);

// From one query, given as its fields, to the rows of `tiles`, written tile by tile.
ATTRITION_KERNEL void computeDistancesToTiles(const PointTiles& points, std::span<const std::uint32_t> tiles,
                                              std::span<const float> query, DistanceMetric metric,
                                              std::span<float> out);

// From one query to each bounding box: a lower bound on the distance to any row inside it.
ATTRITION_KERNEL void computeDistancesToBoxes(const PointTiles& lowerBounds, const PointTiles& upperBounds,
                                              std::span<const float> query, DistanceMetric metric,
                                              std::span<float> out);

// Converts squared distances to 1 - cosine. A row of norm 0 is at distance 1 from every row.
ATTRITION_KERNEL void convertToCosineDistances(std::span<float> distances,
                                               std::span<const float> squaredNorms, float querySquaredNorm);

} // namespace attrition::ml::kernels
