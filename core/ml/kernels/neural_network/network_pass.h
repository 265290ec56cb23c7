#pragma once

// Forward and backward passes of a fully connected network with one output, in floats. Rows pass through all
// layers one tile at a time, to stay in the cache; units map to vector lanes. One-hot blocks are lookups, and
// wide ReLU layers skip their zeros.

#include "core/ml/kernels/export.h"
#include "core/ml/kernels/packed_rows.h"

#include <memory>
#include <span>

namespace attrition::ml::kernels {

enum class Activation : std::uint8_t { Relu, Logistic, Tanh };

// The offsets of the parameters in one flat array. Padding stays zero. It depends on the instruction set, so
// such an array must never be serialized.
struct NetworkLayout {
    struct Layer {
        std::size_t inputCount = 0;
        std::size_t unitCount = 0;
        std::size_t stride = 0;       // between the weights of consecutive inputs
        std::size_t weightOffset = 0; // of the first weight
        std::size_t biasOffset = 0;
    };
    Activation activation = Activation::Relu;
    std::vector<Layer> hiddenLayers; // the inputs of the first are slots
    Layer outputLayer;
    std::size_t penalizedSize = 0; // all weights come before this offset and all biases after it
    std::size_t size = 0;          // a multiple of a cache line, like `penalizedSize`
};

ATTRITION_KERNEL NetworkLayout makeNetworkLayout(std::size_t slotCount, std::span<const int> layerSizes,
                                                 Activation activation);

struct NetworkTargets {
    std::span<const float> positiveFractions; // in the order of `rowIndices`
    std::span<const float> weights;
    // A row whose probability is within this distance of its target may be omitted from the gradient.
    float errorTolerance = 0;
};

// The working memory for one network on one table; both must outlive it.
class NetworkPass {
public:
    virtual ~NetworkPass() = default;

    // `parameters` must stay unchanged until the next call.
    virtual void setParameters(std::span<const float> parameters) = 0;
    virtual void computeMargins(std::span<const std::uint32_t> rowIndices, std::span<float> margins) = 0;

    // Adds the rows to `gradient` and returns their loss; both are weighted sums, not means. Start from
    // zeros, and call finalizeGradient() after the last rows.
    virtual double addGradient(std::span<const std::uint32_t> rowIndices, const NetworkTargets& targets,
                               std::span<float> gradient) = 0;
    virtual void finalizeGradient(std::span<float> gradient) = 0;
};

ATTRITION_KERNEL std::unique_ptr<NetworkPass> makeNetworkPass(const NetworkLayout& layout,
                                                              const PackedRows& rows);

} // namespace attrition::ml::kernels
