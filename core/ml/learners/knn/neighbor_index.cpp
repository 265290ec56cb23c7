#include "core/ml/learners/knn/neighbor_index.h"

#include <limits>

namespace attrition::ml {

namespace {

constexpr float paddingDistance = std::numeric_limits<float>::infinity();

// The field in which a few pairs of the rows differ most.
std::size_t findMaxSpreadField(const kernels::PointTiles& points, RowSpan rows) {
    constexpr std::size_t pairCount = 16;
    std::size_t bestField = 0;
    float maxSpread = -1;
    for (std::size_t field = 0; field < points.getFieldCount();
         field += field < points.numericCount ? 1 : 2) {
        float spread = 0;
        for (std::size_t pair = 0; pair < pairCount; ++pair) {
            const std::size_t first = pair * rows.size() / (2 * pairCount);
            const std::size_t a = points.getOffset(rows[first], field);
            const std::size_t b = points.getOffset(rows[first + rows.size() / 2], field);
            const float difference = points.values[a] - points.values[b];
            if (field < points.numericCount) {
                spread += difference * difference;
            } else if (difference != 0) {
                spread +=
                    2 * std::min(points.values[a + kernels::tileRows], points.values[b + kernels::tileRows]);
            }
        }
        if (spread > maxSpread) {
            bestField = field;
            maxSpread = spread;
        }
    }
    return bestField;
}

void partitionIntoTiles(const kernels::PointTiles& points, std::span<RowIndex> rows,
                        std::span<kernels::NeighborCandidate> keys) {
    if (rows.size() <= kernels::tileRows) {
        return;
    }
    const std::size_t field = findMaxSpreadField(points, rows);
    keys = keys.first(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        keys[i] = {rows[i], points.values[points.getOffset(rows[i], field)]};
    }
    const std::size_t half = (rows.size() / kernels::tileRows + 1) / 2 * kernels::tileRows;
    std::ranges::nth_element(keys, keys.begin() + static_cast<std::ptrdiff_t>(half), {},
                             &kernels::NeighborCandidate::distance);
    std::ranges::transform(keys, rows.begin(), &kernels::NeighborCandidate::point);
    partitionIntoTiles(points, rows.first(half), keys);
    partitionIntoTiles(points, rows.subspan(half), keys);
}

// The distances to the rows of `tiles`, tile after tile.
std::span<const float> computeSelectedTileDistances(const PointSet& points,
                                                    std::span<const kernels::NeighborCandidate> tiles,
                                                    std::span<const float> query, RowIndices& selectedTiles,
                                                    std::span<float> output) {
    selectedTiles.clear();
    for (const kernels::NeighborCandidate tile : tiles) {
        if (tile.point < points.getTiles().tileCount) {
            selectedTiles.push_back(tile.point);
        }
    }
    kernels::computeDistancesToTiles(points.getTiles(), selectedTiles, query, points.getDistanceRule(),
                                     output);
    const auto lastTileIndex = static_cast<std::size_t>(
        std::ranges::find(selectedTiles, points.getTiles().tileCount - 1) - selectedTiles.begin());
    if (lastTileIndex < selectedTiles.size()) {
        const std::size_t padding = points.getPaddedSize() - points.size();
        std::ranges::fill(output.first((lastTileIndex + 1) * kernels::tileRows).last(padding),
                          paddingDistance);
    }
    return output.first(selectedTiles.size() * kernels::tileRows);
}

} // namespace

bool NeighborIndex::usesBoundingBoxes(std::size_t rowCount, std::size_t blockCount,
                                      kernels::DistanceMetric rule, bool isCosine) {
    // A box is never farther than a row in it, rounding included, except where powers are approximated.
    return rowCount >= 2048 && blockCount >= 1 && blockCount <= 14 && !isCosine &&
           rule.kind != kernels::DistanceMetric::Kind::Minkowski;
}

NeighborIndex::NeighborIndex(const FeatureMatrix& rows, kernels::DistanceMetric rule, bool isCosine,
                             const TaskContext& context)
    : points_(rows, rule, context), isCosine_(isCosine) {
    if (usesBoundingBoxes(rows.rowCount, rows.columns.size(), rule, isCosine)) {
        rowByPoint_ = makeRowIndices(rows.rowCount);
        std::vector<kernels::NeighborCandidate> keys(rows.rowCount);
        partitionIntoTiles(points_.getTiles(), rowByPoint_, keys);
        points_ = points_.selectRows(rowByPoint_);
        boxes_ = points_.computeBoundingBoxes();
    }
}

void NeighborIndex::search(const PointSet& queries, std::size_t k, const TaskContext& context,
                           const ResultCallback& onResult) const {
    k = std::min(k, points_.size());
    if (boxes_) {
        searchBoundingBoxes(queries, k, context, onResult);
    } else {
        searchBruteForce(queries, k, context, onResult);
    }
}

void NeighborIndex::searchBruteForce(const PointSet& queries, std::size_t k, const TaskContext& context,
                                     const ResultCallback& onResult) const {
    const std::size_t stride = points_.getPaddedSize();
    const RowIndices queryRows = makeRowIndices(queries.size());
    const std::size_t batchSize = std::min(points_.getQueryBatchSize(), queryRows.size());
    kernels::AlignedFloats distances(batchSize * stride);
    std::vector<kernels::NeighborCandidate> nearest(stride);
    for (std::size_t row = 0; row < queryRows.size(); ++row) {
        if (row % batchSize == 0) {
            context.throwIfCancelled();
            points_.computeDistances(
                queries, RowSpan(queryRows).subspan(row, std::min(batchSize, queryRows.size() - row)),
                distances);
        }
        const std::span<float> rowDistances = std::span(distances).subspan(row % batchSize * stride, stride);
        if (isCosine_) {
            kernels::convertToCosineDistances(rowDistances, points_.getSquaredNorms(),
                                              queries.getSquaredNorms()[row]);
        }
        std::ranges::fill(rowDistances.subspan(points_.size()), paddingDistance);
        std::size_t count = kernels::selectNearest(rowDistances, k, nearest);
        while (nearest[count - 1].point >= points_.size()) { // padding ties with a distance that overflowed
            --count;
        }
        onResult(row, std::span(nearest).first(count));
    }
}

void NeighborIndex::searchBoundingBoxes(const PointSet& queries, std::size_t k, const TaskContext& context,
                                        const ResultCallback& onResult) const {
    const std::size_t tileCount = boxes_->lowerBounds.size();
    const std::size_t initialTileCount = std::min(4 + k / 8, tileCount);
    kernels::AlignedFloats boxDistances(boxes_->lowerBounds.getPaddedSize());
    kernels::AlignedFloats rowDistances(points_.getPaddedSize());
    std::vector<kernels::NeighborCandidate> nearest(points_.getPaddedSize());
    std::vector<float> query(points_.getFieldCount());
    RowIndices selectedTiles;
    const auto computeDistances = [&](std::size_t tiles) {
        return computeSelectedTileDistances(points_, std::span(nearest).first(tiles), query, selectedTiles,
                                            rowDistances);
    };
    for (std::size_t row = 0; row < queries.size(); ++row) {
        context.throwIfCancelled();
        queries.getTiles().copyRow(row, query);
        kernels::computeDistancesToBoxes(boxes_->lowerBounds.getTiles(), boxes_->upperBounds.getTiles(),
                                         query, points_.getDistanceRule(), boxDistances);
        std::ranges::fill(std::span(boxDistances).subspan(tileCount), paddingDistance);
        // The nearest tiles bound the search radius.
        kernels::selectNearest(boxDistances, initialTileCount, nearest);
        const float radius = kernels::computeKthDistanceBound(computeDistances(initialTileCount), k);
        const std::span<const float> distances =
            computeDistances(kernels::collectWithinBound(boxDistances, radius, nearest));
        const std::span neighbors = std::span(nearest).first(kernels::selectNearest(distances, k, nearest));
        for (kernels::NeighborCandidate& neighbor : neighbors) {
            neighbor.point =
                rowByPoint_[selectedTiles[neighbor.point / kernels::tileRows] * kernels::tileRows +
                            neighbor.point % kernels::tileRows];
        }
        onResult(row, neighbors);
    }
}

} // namespace attrition::ml
