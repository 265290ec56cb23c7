#include "core/ml/kernels/neural_network/input_layer.h"

namespace attrition::ml::kernels {
namespace {

// Calls function(vector count, first unit) across `width`, with a compile-time vector count.
template <std::size_t VectorCount = 7, typename Function>
void forEachUnitPanel(std::size_t width, std::size_t unit, Function function) {
    for (; unit + VectorCount * simd::laneCount <= width; unit += VectorCount * simd::laneCount) {
        function(std::integral_constant<std::size_t, VectorCount>{}, unit);
    }
    if constexpr (VectorCount > 1) {
        forEachUnitPanel<VectorCount - 1>(width, unit, function);
    }
}

} // namespace

InputLayer::InputLayer(const NetworkLayout::Layer& layer, const PackedRows& rows)
    : layer_(layer), rows_(rows), baselineInputs_(layer.stride),
      numericValues_(networkTileRows * rows.getStride()) {}

void InputLayer::setParameters(const float* parameters) {
    parameters_ = parameters;
    multiplyMatrices<float>({.left = rows_.inactiveValues.data(),
                             .right = parameters + getLevelWeightOffset(),
                             .stride = layer_.stride,
                             .addend = parameters + layer_.biasOffset,
                             .out = baselineInputs_.data(),
                             .rowCount = 1,
                             .innerSize = rows_.levelCount,
                             .width = layer_.stride});
}

void InputLayer::runForward(std::span<const std::uint32_t> rowIndices, LayerTile& outputTile) {
    const std::size_t rowStride = rows_.getStride();
    const std::size_t stride = layer_.stride;
    const std::size_t oneHotCount = rows_.oneHotCount;
    std::ranges::copy(rowIndices, rowIndices_.begin());
    const float* table = rows_.values.data();
    float* numericValues = numericValues_.data();
    for (std::size_t row = 0; row < rowIndices.size(); ++row) {
        for (std::size_t column = 0; column < rows_.numericCount; column += 8) {
            std::memcpy(numericValues + row * rowStride + column,
                        table + rowIndices[row] * rowStride + column, 8 * sizeof(float));
        }
    }

    const float* weights = parameters_ + getLevelWeightOffset();
    forEachUnitPanel(
        stride, 0, [&]<std::size_t Count>(std::integral_constant<std::size_t, Count>, std::size_t unit) {
            for (std::size_t row = 0; row < rowIndices.size(); ++row) {
                const std::uint32_t* levels = rows_.levelIndices.data() + rowIndices[row] * oneHotCount;
                simd::Floats sums[Count];
#pragma GCC unroll 8
                for (std::size_t v = 0; v < Count; ++v) {
                    sums[v] = simd::load(baselineInputs_.data() + unit + v * simd::laneCount);
                }
                for (std::size_t block = 0; block < oneHotCount; ++block) {
                    const simd::Floats activeDelta = simd::broadcast(rows_.activeDeltas[levels[block]]);
                    const float* levelWeights = weights + levels[block] * stride + unit;
#pragma GCC unroll 8
                    for (std::size_t v = 0; v < Count; ++v) {
                        sums[v] =
                            simd::fma(activeDelta, simd::load(levelWeights + v * simd::laneCount), sums[v]);
                    }
                }
#pragma GCC unroll 8
                for (std::size_t v = 0; v < Count; ++v) {
                    simd::store(outputTile.getRow(row) + unit + v * simd::laneCount, sums[v]);
                }
            }
        });
    multiplyMatrices<float>({.left = numericValues,
                             .leftRowStride = rowStride,
                             .right = parameters_ + layer_.weightOffset,
                             .stride = stride,
                             .addend = outputTile.values.data(),
                             .addendStride = stride,
                             .out = outputTile.values.data(),
                             .rowCount = rowIndices.size(),
                             .innerSize = rows_.numericCount,
                             .width = stride});
}

void InputLayer::copyRow(std::size_t sourceRow, std::size_t destinationRow) {
    std::copy_n(numericValues_.data() + sourceRow * rows_.getStride(), rows_.numericCount,
                numericValues_.data() + destinationRow * rows_.getStride());
    rowIndices_[destinationRow] = rowIndices_[sourceRow];
}

void InputLayer::addGradient(const LayerTile& deltas, std::size_t rowCount, float* gradient) const {
    const std::size_t stride = layer_.stride;
    const std::size_t oneHotCount = rows_.oneHotCount;
    multiplyMatrices<float>({.left = numericValues_.data(),
                             .leftRowStride = 1,
                             .leftInnerStride = rows_.getStride(),
                             .right = deltas.values.data(),
                             .stride = stride,
                             .addend = gradient + layer_.weightOffset,
                             .addendStride = stride,
                             .out = gradient + layer_.weightOffset,
                             .rowCount = rows_.numericCount,
                             .innerSize = rowCount,
                             .width = stride});
    float* levelGradients = gradient + getLevelWeightOffset();
    forEachUnitPanel(
        stride, 0, [&]<std::size_t Count>(std::integral_constant<std::size_t, Count>, std::size_t unit) {
            for (std::size_t row = 0; row < rowCount; ++row) {
                const std::uint32_t* levels = rows_.levelIndices.data() + rowIndices_[row] * oneHotCount;
                simd::Floats delta[Count];
#pragma GCC unroll 8
                for (std::size_t v = 0; v < Count; ++v) {
                    delta[v] = simd::load(deltas.values.data() + row * stride + unit + v * simd::laneCount);
                }
                for (std::size_t block = 0; block < oneHotCount; ++block) {
                    float* destination = levelGradients + levels[block] * stride + unit;
#pragma GCC unroll 8
                    for (std::size_t v = 0; v < Count; ++v) {
                        simd::store(destination + v * simd::laneCount,
                                    simd::load(destination + v * simd::laneCount) + delta[v]);
                    }
                }
            }
        });
}

void InputLayer::finalizeGradient(float* gradient) const {
    const float* biasGradient = gradient + layer_.biasOffset;
    float* sums = gradient + getLevelWeightOffset();
    for (std::size_t level = 0; level < rows_.levelCount; ++level, sums += layer_.stride) {
        const float activeDelta = rows_.activeDeltas[level];
        const float inactiveValue = rows_.inactiveValues[level];
        for (std::size_t unit = 0; unit < layer_.stride; unit += simd::laneCount) {
            simd::store(sums + unit, activeDelta * simd::load(sums + unit) +
                                         inactiveValue * simd::load(biasGradient + unit));
        }
    }
    std::fill_n(sums, layer_.stride, 0.0F); // unseen levels have no weights
}

} // namespace attrition::ml::kernels
