#pragma once

// Standardised rows, laid out for the distance kernels. Two rows at different levels of a one-hot block
// differ in just those two features, so the block costs one comparison however many levels it has.

#include "core/base/task_context.h"
#include "core/ml/kernels/aligned_allocator.h"
#include "core/ml/kernels/neighbors/distances.h"
#include "core/ml/kernels/rounding.h"
#include "core/ml/model/feature_matrix.h"

#include <functional>

namespace attrition::ml {

class PointSet {
public:
    PointSet(const FeatureMatrix& rows, kernels::DistanceMetric rule, const TaskContext& context);

    [[nodiscard]] PointSet selectRows(RowSpan selectedRows) const;

    // A row for each tile, with the lowest or highest value of each field in it.
    struct BoundingBoxes;
    [[nodiscard]] BoundingBoxes computeBoundingBoxes() const;

    [[nodiscard]] kernels::PointTiles getTiles() const {
        return {values_, kernels::divideRoundingUp(size_, kernels::tileRows), numericCount_, oneHotCount_};
    }
    [[nodiscard]] kernels::DistanceMetric getDistanceRule() const { return rule_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::size_t getPaddedSize() const { return getTiles().getPaddedRowCount(); }
    [[nodiscard]] std::size_t getFieldCount() const { return getTiles().getFieldCount(); }
    // Of the standardized rows; getPaddedSize() values.
    [[nodiscard]] std::span<const float> getSquaredNorms() const { return squaredNorms_; }

    // For each of `rows` of `queries`, writes getPaddedSize() distances, of which the first size() are valid.
    void computeDistances(const PointSet& queries, RowSpan rows, std::span<float> output) const {
        kernels::computeDistances(getTiles(), queries.getTiles(), rows, rule_, output);
    }
    // Queries per computeDistances() call: enough to amortize each load, few enough to stay in cache and to
    // cancel promptly.
    [[nodiscard]] std::size_t getQueryBatchSize() const;

private:
    PointSet(std::size_t size, std::size_t numericCount, std::size_t oneHotCount,
             kernels::DistanceMetric rule);
    void writeNumbers(const FeatureMatrix& rows, std::size_t block, std::size_t field);
    void writeLevels(const FeatureMatrix& rows, std::size_t block, std::size_t field);

    std::size_t size_;
    std::size_t numericCount_;
    std::size_t oneHotCount_;
    kernels::DistanceMetric rule_;
    kernels::AlignedFloats values_;
    std::vector<float> squaredNorms_;
};

struct PointSet::BoundingBoxes {
    PointSet lowerBounds;
    PointSet upperBounds;
};

// Writes one score for each row of `queries` into each span of `scores`.
using PointScorer = std::function<void(const PointSet& queries, std::span<const std::span<float>> scores)>;

// Runs `scorer` in parallel over chunks of `rows`, with identical rows scored once. Returns `outputCount`
// score vectors.
std::vector<std::vector<float>> scorePoints(const FeatureMatrix& rows, kernels::DistanceMetric rule,
                                            std::size_t outputCount, const TaskContext& context,
                                            const PointScorer& scorer);

} // namespace attrition::ml
