#pragma once

// One layer's values for a tile of rows, and the element-wise operations on them. Internal to the kernels
// library.

#include "core/ml/kernels/neural_network/masked_product.h"
#include "core/ml/kernels/neural_network/network_pass.h"
#include "core/ml/kernels/rounding.h"

namespace attrition::ml::kernels {

// A multiple of the products' block heights that fits a mask.
inline constexpr std::size_t networkTileRows = 60;

struct LayerTile {
    // The weights of this many units fit the L1 cache.
    static constexpr std::size_t unitsPerMask = simd::laneCount == 16 ? 64 : 56;

    LayerTile(std::size_t rowStride, bool hasMasks)
        : stride(rowStride), values(networkTileRows * rowStride),
          masks(hasMasks ? divideRoundingUp(rowStride, unitsPerMask) : 0) {}

    [[nodiscard]] float* getRow(std::size_t index) { return values.data() + index * stride; }

    void applyActivation(Activation activation, std::size_t rowCount);
    // Replaces each activation with its delta, the loss's gradient with respect to the pre-activation, and
    // adds the deltas to `biasGradient`. The gradient with respect to the output is given in full, or as the
    // outer product of `rowFactors` and `unitFactors`.
    void convertToDeltas(Activation activation, std::size_t rowCount, const float* outputGradients,
                         float* biasGradient);
    void convertToDeltas(Activation activation, std::size_t rowCount, const float* rowFactors,
                         const float* unitFactors, float* biasGradient, float* unitFactorGradient);
    void copyRow(std::size_t source, std::size_t destination);

    std::size_t stride;
    AlignedFloats values;
    std::vector<MaskBlock> masks; // by unit group, then row: the active units. Empty in a dense layer.
};

// `rowCount` and `columnCount` must be multiples of 4.
void transposeFloats(const float* source, std::size_t sourceStride, std::size_t rowCount,
                     std::size_t columnCount, float* destination, std::size_t destinationStride);

} // namespace attrition::ml::kernels
