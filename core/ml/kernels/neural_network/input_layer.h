#pragma once

// The first layer of a network: a product with the numeric features and a lookup per one-hot block. Internal
// to the kernels library.

#include "core/ml/kernels/neural_network/layer_tile.h"

namespace attrition::ml::kernels {

class InputLayer {
public:
    InputLayer(const NetworkLayout::Layer& layer, const PackedRows& rows);

    void setParameters(const float* parameters);
    // Writes the pre-activations of at most one tile of rows.
    void runForward(std::span<const std::uint32_t> rowIndices, LayerTile& outputTile);
    void copyRow(std::size_t sourceRow, std::size_t destinationRow);
    // For the rows of the last runForward(). The levels' part is complete only after finalizeGradient().
    void addGradient(const LayerTile& deltas, std::size_t rowCount, float* gradient) const;
    void finalizeGradient(float* gradient) const;

private:
    [[nodiscard]] std::size_t getLevelWeightOffset() const {
        return layer_.weightOffset + rows_.numericCount * layer_.stride;
    }

    NetworkLayout::Layer layer_;
    const PackedRows& rows_;
    const float* parameters_ = nullptr;
    AlignedFloats baselineInputs_; // pre-activations from the biases, with every level inactive
    AlignedFloats numericValues_;
    std::array<std::uint32_t, networkTileRows> rowIndices_{};
};

} // namespace attrition::ml::kernels
