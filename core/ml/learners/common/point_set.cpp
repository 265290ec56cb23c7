#include "core/ml/learners/common/point_set.h"

#include "core/base/parallel.h"

#include <cmath>

namespace attrition::ml {

namespace {

std::size_t countBlocksOfKind(const FeatureMatrix& rows, bool isOneHot) {
    return static_cast<std::size_t>(
        std::ranges::count(rows.layout->blocks, isOneHot, &FeatureLayout::Block::isOneHot));
}

// The contribution of `difference` in one feature to a distance.
float computeDistanceTerm(float difference, kernels::DistanceMetric rule) {
    using enum kernels::DistanceMetric::Kind;
    switch (rule.kind) {
    case SquaredEuclidean:
        return difference * difference;
    case Minkowski:
        return std::pow(difference, rule.power);
    case Hamming:
        return difference != 0 ? 1 : 0;
    default:
        return difference;
    }
}

} // namespace

PointSet::PointSet(std::size_t size, std::size_t numericCount, std::size_t oneHotCount,
                   kernels::DistanceMetric rule)
    : size_(size), numericCount_(numericCount), oneHotCount_(oneHotCount), rule_(rule) {
    values_.resize(getPaddedSize() * getFieldCount());
    squaredNorms_.resize(getPaddedSize());
}

PointSet::PointSet(const FeatureMatrix& rows, kernels::DistanceMetric rule, const TaskContext& context)
    : PointSet(rows.rowCount, countBlocksOfKind(rows, false), countBlocksOfKind(rows, true), rule) {
    std::size_t numberField = 0;
    std::size_t levelField = numericCount_;
    for (std::size_t block = 0; block < rows.columns.size(); ++block) {
        context.throwIfCancelled();
        if (rows.layout->blocks[block].isOneHot) {
            writeLevels(rows, block, levelField);
            levelField += 2;
        } else {
            writeNumbers(rows, block, numberField++);
        }
    }
}

void PointSet::writeNumbers(const FeatureMatrix& rows, std::size_t block, std::size_t field) {
    const kernels::PointTiles tileView = getTiles();
    const std::size_t feature = rows.layout->blocks[block].firstFeature;
    for (std::size_t row = 0; row < size_; ++row) {
        const float value = rows.layout->standardizeValue(feature, rows.columns[block].numbers[row]);
        values_[tileView.getOffset(row, field)] = value;
        squaredNorms_[row] += value * value;
    }
}

void PointSet::writeLevels(const FeatureMatrix& rows, std::size_t block, std::size_t field) {
    const FeatureLayout::Block& blockLayout = rows.layout->blocks[block];
    // The last entry of each is for a level unseen in training.
    std::vector<float> terms(blockLayout.width + 1);
    std::vector<double> normDeltas(blockLayout.width + 1);
    double inactiveNorm = 0;
    for (std::size_t level = 0; level < blockLayout.width; ++level) {
        const double inactiveValue = rows.layout->standardizeValue(blockLayout.firstFeature + level, 0);
        const double activeValue = rows.layout->standardizeValue(blockLayout.firstFeature + level, 1);
        terms[level] = computeDistanceTerm(static_cast<float>(std::abs(activeValue - inactiveValue)), rule_);
        normDeltas[level] = activeValue * activeValue - inactiveValue * inactiveValue;
        inactiveNorm += inactiveValue * inactiveValue;
    }
    const kernels::PointTiles tileView = getTiles();
    for (std::size_t row = 0; row < size_; ++row) {
        const LevelCode level = rows.columns[block].levels[row];
        values_[tileView.getOffset(row, field)] = level;
        values_[tileView.getOffset(row, field + 1)] = terms[level];
        squaredNorms_[row] += static_cast<float>(std::max(inactiveNorm + normDeltas[level], 0.0));
    }
}

PointSet PointSet::selectRows(RowSpan selectedRows) const {
    PointSet subset(selectedRows.size(), numericCount_, oneHotCount_, rule_);
    const kernels::PointTiles tileView = getTiles();
    for (std::size_t row = 0; row < selectedRows.size(); ++row) {
        const std::size_t from = tileView.getOffset(selectedRows[row], 0);
        const std::size_t to = tileView.getOffset(row, 0);
        for (std::size_t offset = 0; offset < tileView.getFieldCount() * kernels::tileRows;
             offset += kernels::tileRows) {
            subset.values_[to + offset] = values_[from + offset];
        }
        subset.squaredNorms_[row] = squaredNorms_[selectedRows[row]];
    }
    return subset;
}

PointSet::BoundingBoxes PointSet::computeBoundingBoxes() const {
    const kernels::PointTiles tileView = getTiles();
    const PointSet empty(tileView.tileCount, numericCount_, oneHotCount_, rule_);
    BoundingBoxes boxes{empty, empty};
    for (std::size_t tile = 0; tile < tileView.tileCount; ++tile) {
        const std::size_t first = tile * kernels::tileRows;
        for (std::size_t field = 0; field < tileView.getFieldCount(); ++field) {
            const auto [low, high] = std::ranges::minmax(tileView.values.subspan(
                tileView.getOffset(first, field), std::min(kernels::tileRows, size_ - first)));
            boxes.lowerBounds.values_[tileView.getOffset(tile, field)] = low;
            boxes.upperBounds.values_[tileView.getOffset(tile, field)] = high;
        }
    }
    return boxes;
}

std::size_t PointSet::getQueryBatchSize() const {
    // Powers are some twenty times slower than the other rules, and gain nothing from sharing loads.
    return rule_.kind == kernels::DistanceMetric::Kind::Minkowski ? 1 : 8;
}

std::vector<std::vector<float>> scorePoints(const FeatureMatrix& rows, kernels::DistanceMetric rule,
                                            std::size_t outputCount, const TaskContext& context,
                                            const PointScorer& scorer) {
    constexpr std::size_t chunkSize = 512;
    context.throwIfCancelled();
    const DistinctRows distinct = findDistinctRows(rows);
    std::vector<std::vector<float>> scores(outputCount, std::vector<float>(distinct.firstRows.size()));
    parallelForChunks(distinct.firstRows.size(), chunkSize, [&](std::size_t begin, std::size_t end) {
        std::vector<std::span<float>> chunks;
        chunks.reserve(outputCount);
        for (std::vector<float>& outputScores : scores) {
            chunks.push_back(std::span(outputScores).subspan(begin, end - begin));
        }
        scorer(
            PointSet(rows.selectRows(RowSpan(distinct.firstRows).subspan(begin, end - begin)), rule, context),
            chunks);
    });
    for (std::vector<float>& outputScores : scores) {
        outputScores = gatherRows(outputScores, distinct.inverseIndices);
    }
    return scores;
}

} // namespace attrition::ml
