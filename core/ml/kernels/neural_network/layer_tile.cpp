#include "core/ml/kernels/neural_network/layer_tile.h"

namespace attrition::ml::kernels {
namespace {

using simd::Floats;

template <typename Function>
void mapTileValues(float* values, std::size_t count, Function function) {
#pragma GCC unroll 2
    for (std::size_t i = 0; i < count; i += simd::laneCount) {
        simd::store(values + i, function(simd::load(values + i)));
    }
}

// Calls `function` with a callable that maps (activation, output gradient) to the input gradient.
template <typename Function>
void dispatchChainRule(Activation activation, Function function) {
    switch (activation) {
    case Activation::Relu:
        return function([](Floats value, Floats gradient) { return value > 0 ? gradient : Floats{}; });
    case Activation::Logistic:
        return function([](Floats value, Floats gradient) { return gradient * (value - value * value); });
    case Activation::Tanh:
        return function([](Floats value, Floats gradient) { return gradient * (1.0F - value * value); });
    }
}

// Alternates step(row, 0) and step(row, 1), so that two accumulators hide the latency of addition.
template <typename Step>
void forEachRowInterleaved(std::size_t rowCount, Step step) {
    for (std::size_t row = 0; row + 1 < rowCount; row += 2) {
        step(row, 0);
        step(row + 1, 1);
    }
    if (rowCount % 2 == 1) {
        step(rowCount - 1, 0);
    }
}

void applyReluWithMasks(LayerTile& tile, std::size_t rowCount) {
    for (std::size_t group = 0; group < tile.masks.size(); ++group) {
        const std::size_t first = group * LayerTile::unitsPerMask;
        const std::size_t unitCount = std::min(LayerTile::unitsPerMask, tile.stride - first);
        for (std::size_t row = 0; row < rowCount; ++row) {
            float* values = tile.getRow(row) + first;
            std::uint64_t mask = 0;
            for (std::size_t unit = 0; unit < unitCount; unit += simd::laneCount) {
                const Floats input = simd::load(values + unit);
                mask |= std::uint64_t{simd::getPositiveMask(input)} << unit;
                simd::store(values + unit, simd::max(input, Floats{}));
            }
            tile.masks[group][row] = mask;
        }
    }
}

} // namespace

void LayerTile::applyActivation(Activation activation, std::size_t rowCount) {
    if (!masks.empty()) {
        applyReluWithMasks(*this, rowCount);
    } else if (activation == Activation::Relu) {
        mapTileValues(values.data(), rowCount * stride, [](Floats x) { return simd::max(x, Floats{}); });
    } else if (activation == Activation::Logistic) {
        mapTileValues(values.data(), rowCount * stride, [](Floats x) { return simd::sigmoid(x); });
    } else {
        mapTileValues(values.data(), rowCount * stride, [](Floats x) { return simd::tanh(x); });
    }
}

void LayerTile::convertToDeltas(Activation activation, std::size_t rowCount, const float* outputGradients,
                                float* biasGradient) {
    dispatchChainRule(activation, [&, tile = values.data()](auto applyChainRule) {
        for (std::size_t unit = 0; unit < stride; unit += simd::laneCount) {
            Floats sums[2]{};
            forEachRowInterleaved(rowCount, [&](std::size_t row, std::size_t accumulatorIndex) {
                const std::size_t position = row * stride + unit;
                const Floats gradient =
                    applyChainRule(simd::load(tile + position), simd::load(outputGradients + position));
                simd::store(tile + position, gradient);
                sums[accumulatorIndex] += gradient;
            });
            simd::store(biasGradient + unit, simd::load(biasGradient + unit) + (sums[0] + sums[1]));
        }
    });
}

void LayerTile::convertToDeltas(Activation activation, std::size_t rowCount, const float* rowFactors,
                                const float* unitFactors, float* biasGradient, float* unitFactorGradient) {
    dispatchChainRule(activation, [&, tile = values.data()](auto applyChainRule) {
        for (std::size_t unit = 0; unit < stride; unit += simd::laneCount) {
            const Floats unitFactor = simd::load(unitFactors + unit);
            Floats sums[2]{};
            Floats products[2]{};
            forEachRowInterleaved(rowCount, [&](std::size_t row, std::size_t accumulatorIndex) {
                float* position = tile + row * stride + unit;
                const Floats value = simd::load(position);
                const Floats rowFactor = simd::broadcast(rowFactors[row]);
                const Floats gradient = applyChainRule(value, rowFactor * unitFactor);
                simd::store(position, gradient);
                sums[accumulatorIndex] += gradient;
                products[accumulatorIndex] = simd::fma(rowFactor, value, products[accumulatorIndex]);
            });
            simd::store(biasGradient + unit, simd::load(biasGradient + unit) + (sums[0] + sums[1]));
            simd::store(unitFactorGradient + unit,
                        simd::load(unitFactorGradient + unit) + (products[0] + products[1]));
        }
    });
}

void LayerTile::copyRow(std::size_t source, std::size_t destination) {
    std::copy_n(getRow(source), stride, getRow(destination));
    for (MaskBlock& group : masks) {
        group[destination] = group[source];
    }
}

void transposeFloats(const float* source, std::size_t sourceStride, std::size_t rowCount,
                     std::size_t columnCount, float* destination, std::size_t destinationStride) {
    using Float4 = float __attribute__((vector_size(4 * sizeof(float))));
    for (std::size_t row = 0; row < rowCount; row += 4) {
        for (std::size_t column = 0; column < columnCount; column += 4) {
            const auto loadRow = [&](std::size_t i) {
                return simd::load<Float4>(source + (row + i) * sourceStride + column);
            };
            const auto storeRow = [&](std::size_t i, Float4 value) {
                std::memcpy(destination + (column + i) * destinationStride + row, &value, sizeof value);
            };
            const Float4 upperLeft = __builtin_shufflevector(loadRow(0), loadRow(1), 0, 4, 1, 5);
            const Float4 upperRight = __builtin_shufflevector(loadRow(0), loadRow(1), 2, 6, 3, 7);
            const Float4 lowerLeft = __builtin_shufflevector(loadRow(2), loadRow(3), 0, 4, 1, 5);
            const Float4 lowerRight = __builtin_shufflevector(loadRow(2), loadRow(3), 2, 6, 3, 7);
            storeRow(0, __builtin_shufflevector(upperLeft, lowerLeft, 0, 1, 4, 5));
            storeRow(1, __builtin_shufflevector(upperLeft, lowerLeft, 2, 3, 6, 7));
            storeRow(2, __builtin_shufflevector(upperRight, lowerRight, 0, 1, 4, 5));
            storeRow(3, __builtin_shufflevector(upperRight, lowerRight, 2, 3, 6, 7));
        }
    }
}

} // namespace attrition::ml::kernels
