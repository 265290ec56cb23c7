#include "core/ml/learners/common/packed_features.h"

namespace attrition::ml {
namespace {

kernels::PackedRows allocatePackedRows(const FeatureLayout& layout, std::size_t rowCount) {
    kernels::PackedRows packed{.rowCount = rowCount};
    for (const FeatureLayout::Block& block : layout.blocks) {
        ++(block.isOneHot ? packed.oneHotCount : packed.numericCount);
        for (std::size_t level = 0; block.isOneHot && level < block.width; ++level) {
            packed.inactiveValues.push_back(layout.standardizeValue(block.firstFeature + level, 0));
            packed.activeDeltas.push_back(layout.standardizeValue(block.firstFeature + level, 1) -
                                          packed.inactiveValues.back());
        }
    }
    packed.levelCount = packed.inactiveValues.size();
    packed.activeDeltas.push_back(0);
    packed.values.resize(rowCount * packed.getStride());
    packed.levelIndices.resize(rowCount * packed.oneHotCount);
    return packed;
}

void packRowChunk(const FeatureMatrix& features, RowSpan selectedRows, std::size_t first,
                  kernels::PackedRows& packed) {
    const FeatureLayout& layout = *features.layout;
    const std::size_t stride = packed.getStride();
    float* values = packed.values.data() + first * stride;
    std::uint32_t* levels = packed.levelIndices.data() + first * packed.oneHotCount;
    std::size_t firstLevel = 0;
    for (std::size_t index = 0; index < layout.blocks.size(); ++index) {
        const FeatureLayout::Block block = layout.blocks[index];
        const FeatureMatrix::Column& column = features.columns[index];
        if (block.isOneHot) {
            for (std::size_t row = 0; row < selectedRows.size(); ++row) {
                const LevelCode code = column.levels[selectedRows[row]];
                levels[row * packed.oneHotCount] =
                    static_cast<std::uint32_t>(code < block.width ? firstLevel + code : packed.levelCount);
            }
            firstLevel += block.width;
            ++levels;
        } else {
            for (std::size_t row = 0; row < selectedRows.size(); ++row) {
                values[row * stride] =
                    layout.standardizeValue(block.firstFeature, column.numbers[selectedRows[row]]);
            }
            ++values;
        }
    }
    for (std::size_t row = 0; row < selectedRows.size(); ++row) {
        values[row * stride] = 1;
    }
}

} // namespace

kernels::PackedRows packRows(const FeatureMatrix& features, RowSpan selectedRows,
                             const TaskContext& context) {
    constexpr std::size_t chunkSize = 256;
    kernels::PackedRows packed = allocatePackedRows(*features.layout, selectedRows.size());
    for (std::size_t first = 0; first < selectedRows.size(); first += chunkSize) {
        context.throwIfCancelled();
        packRowChunk(features, selectedRows.subspan(first, std::min(chunkSize, selectedRows.size() - first)),
                     first, packed);
    }
    return packed;
}

std::vector<std::size_t> getSlotFeatures(const FeatureLayout& layout) {
    std::vector<std::size_t> features;
    for (const bool isOneHot : {false, true}) {
        for (const FeatureLayout::Block& block : layout.blocks) {
            for (std::size_t level = 0; block.isOneHot == isOneHot && level < block.width; ++level) {
                features.push_back(block.firstFeature + level);
            }
        }
    }
    return features;
}

std::shared_ptr<const LinearModel> makeLinearModelFromSlots(const FeatureLayout& layout,
                                                            std::span<const double> coefficients) {
    const std::vector<std::size_t> features = getSlotFeatures(layout);
    std::vector<double> weights(features.size());
    for (std::size_t slot = 0; slot < features.size(); ++slot) {
        weights[features[slot]] = coefficients[slot];
    }
    return std::make_shared<LinearModel>(std::move(weights), coefficients.back());
}

MergedExamples::MergedExamples(const TrainingSet& train, std::array<double, 2> classWeights,
                               const TaskContext& context) {
    DistinctRows distinct = findDistinctRows(train.features);
    rows = packRows(train.features, distinct.firstRows, context);
    mergedIndexByRow = std::move(distinct.inverseIndices);
    std::vector<std::array<std::uint32_t, 2>> counts(rows.rowCount);
    for (std::size_t row = 0; row < train.getRowCount(); ++row) {
        ++counts[mergedIndexByRow[row]][train.labels[row]];
    }
    weights.resize(rows.rowCount);
    targets.resize(rows.rowCount);
    for (std::size_t row = 0; row < rows.rowCount; ++row) {
        const double positiveWeight = counts[row][1] * classWeights[1];
        const double weight = counts[row][0] * classWeights[0] + positiveWeight;
        weights[row] = static_cast<float>(weight);
        targets[row] = static_cast<float>(positiveWeight / weight);
        totalWeight += weight;
    }
}

} // namespace attrition::ml
