#include "core/ml/kernels/neural_network/network_pass.h"

#include "core/ml/kernels/log_loss.h"
#include "core/ml/kernels/neural_network/input_layer.h"

#include <cmath>
#include <utility>

namespace attrition::ml::kernels {
namespace {

// Below this unit count, tracking sparsity costs more than it saves.
constexpr std::size_t minWideLayerUnits = 48;

// Uses the masked product if it is wide enough and `inputTile` has activation masks.
void multiplyByLayer(const LayerTile& inputTile, MatrixProduct<float> product) {
    product.left = inputTile.values.data();
    product.leftRowStride = inputTile.stride;
    product.width = product.stride;
    if (inputTile.masks.empty() || product.width < minWideLayerUnits) {
        multiplyMatrices(product);
        return;
    }
    const float* right = product.right;
    for (std::size_t group = 0; group < inputTile.masks.size(); ++group) {
        product.left = inputTile.values.data() + group * LayerTile::unitsPerMask;
        product.right = right + group * LayerTile::unitsPerMask * product.stride;
        multiplyMasked(product, inputTile.masks[group]);
        product.addend = product.out;
        product.addendStride = product.stride;
    }
}

void addWeightGradient(const LayerTile& inputs, const LayerTile& deltas, std::size_t rowCount,
                       const NetworkLayout::Layer& layer, float* gradient) {
    const auto makeProduct = [&](std::size_t first, std::size_t count) {
        float* sums = gradient + layer.weightOffset + first * layer.stride;
        return MatrixProduct<float>{.left = inputs.values.data() + first,
                                    .leftRowStride = 1,
                                    .leftInnerStride = inputs.stride,
                                    .right = deltas.values.data(),
                                    .stride = layer.stride,
                                    .addend = sums,
                                    .addendStride = layer.stride,
                                    .out = sums,
                                    .rowCount = count,
                                    .innerSize = rowCount,
                                    .width = layer.stride};
    };
    if (inputs.masks.empty() || layer.stride < minWideLayerUnits) {
        multiplyMatrices(makeProduct(0, layer.inputCount));
        return;
    }
    for (std::size_t first = 0; first < layer.inputCount; first += LayerTile::unitsPerMask) {
        MaskBlock masks{};
        std::copy_n(inputs.masks[first / LayerTile::unitsPerMask].begin(), rowCount, masks.begin());
        transposeBits(masks);
        multiplyMasked(makeProduct(first, std::min(LayerTile::unitsPerMask, layer.inputCount - first)),
                       masks);
    }
}

class TiledNetworkPass final : public NetworkPass {
public:
    TiledNetworkPass(const NetworkLayout& layout, const PackedRows& rows)
        : layout_(layout), inputLayer_(layout.hiddenLayers[0], rows) {
        std::size_t maxStride = 0;
        for (const NetworkLayout::Layer& layer : layout.hiddenLayers) {
            tiles_.emplace_back(layer.stride, layout.activation == Activation::Relu &&
                                                  layout.hiddenLayers.size() > 1 &&
                                                  layer.unitCount >= minWideLayerUnits);
            maxStride = std::max(maxStride, layer.stride);
        }
        zeros_.resize(maxStride);
        outputGradients_.resize(networkTileRows * maxStride);
        transposedWeights_.resize(layout.hiddenLayers.size());
    }

    void setParameters(std::span<const float> parameters) override {
        const simd::FlushDenormalsGuard flushGuard;
        parameters_ = parameters.data();
        inputLayer_.setParameters(parameters_);
        isTransposeStale_ = true;
    }

    void computeMargins(std::span<const std::uint32_t> rowIndices, std::span<float> margins) override {
        const simd::FlushDenormalsGuard flushGuard;
        for (std::size_t first = 0; first < rowIndices.size(); first += networkTileRows) {
            const auto tile = rowIndices.subspan(first, std::min(networkTileRows, rowIndices.size() - first));
            runForward(tile);
            std::copy_n(margins_.begin(), tile.size(), margins.data() + first);
        }
    }

    double addGradient(std::span<const std::uint32_t> rowIndices, const NetworkTargets& targets,
                       std::span<float> gradient) override {
        const simd::FlushDenormalsGuard flushGuard;
        updateTransposedWeights();
        double loss = 0;
        for (std::size_t first = 0; first < rowIndices.size(); first += networkTileRows) {
            const auto tile = rowIndices.subspan(first, std::min(networkTileRows, rowIndices.size() - first));
            runForward(tile);
            loss += computeOutputDeltas(targets, first, tile.size(), gradient.data());
            runBackward(dropConvergedRows(tile.size(), targets.errorTolerance), gradient.data());
        }
        return loss;
    }

    void finalizeGradient(std::span<float> gradient) override {
        const simd::FlushDenormalsGuard flushGuard;
        inputLayer_.finalizeGradient(gradient.data());
        // A logistic padding unit outputs 0.5, so the gradient of its weight must be zeroed.
        float* outputWeights = gradient.data() + layout_.outputLayer.weightOffset;
        std::fill(outputWeights + layout_.outputLayer.inputCount, outputWeights + tiles_.back().stride, 0.0F);
    }

private:
    using RowBuffer = std::array<float, simd::roundUpToLanes(networkTileRows)>;

    void updateTransposedWeights() {
        for (std::size_t index = 1; isTransposeStale_ && index < tiles_.size(); ++index) {
            const NetworkLayout::Layer& layer = layout_.hiddenLayers[index];
            const std::size_t stride = tiles_[index - 1].stride;
            transposedWeights_[index].resize(layer.stride * stride);
            transposeFloats(parameters_ + layer.weightOffset, layer.stride,
                            roundUpToMultiple(layer.inputCount, 4), roundUpToMultiple(layer.unitCount, 4),
                            transposedWeights_[index].data(), stride);
        }
        isTransposeStale_ = false;
    }

    void runForward(std::span<const std::uint32_t> rowIndices) {
        const std::size_t rowCount = rowIndices.size();
        inputLayer_.runForward(rowIndices, tiles_[0]);
        tiles_[0].applyActivation(layout_.activation, rowCount);
        for (std::size_t index = 1; index < tiles_.size(); ++index) {
            const NetworkLayout::Layer& layer = layout_.hiddenLayers[index];
            multiplyByLayer(tiles_[index - 1], {.right = parameters_ + layer.weightOffset,
                                                .stride = layer.stride,
                                                .addend = parameters_ + layer.biasOffset,
                                                .out = tiles_[index].values.data(),
                                                .rowCount = rowCount,
                                                .innerSize = layer.inputCount});
            tiles_[index].applyActivation(layout_.activation, rowCount);
        }
        LayerTile& lastTile = tiles_.back();
        const float* weights = parameters_ + layout_.outputLayer.weightOffset;
        const float bias = parameters_[layout_.outputLayer.biasOffset];
        for (std::size_t row = 0; row < rowCount; ++row) {
            simd::Floats sums{};
            for (std::size_t unit = 0; unit < lastTile.stride; unit += simd::laneCount) {
                sums = simd::fma(simd::load(lastTile.getRow(row) + unit), simd::load(weights + unit), sums);
            }
            margins_[row] = bias + simd::sum(sums);
        }
    }

    // Computes each row's output delta and returns the loss.
    double computeOutputDeltas(const NetworkTargets& targets, std::size_t first, std::size_t rowCount,
                               float* gradient) {
        RowBuffer positiveFractions{};
        std::copy_n(&targets.positiveFractions[first], rowCount, positiveFractions.begin());
        std::copy_n(&targets.weights[first], rowCount, rowWeights_.begin());
        for (std::size_t row = rowCount; row % simd::laneCount != 0; ++row) {
            margins_[row] = rowWeights_[row] = 0;
        }
        simd::Floats losses{};
        simd::Floats deltaSums{};
        for (std::size_t row = 0; row < rowCount; row += simd::laneCount) {
            const LogLossTerms terms =
                computeLogLossTerms(simd::load(&margins_[row]), simd::load(&positiveFractions[row]),
                                    simd::load(&rowWeights_[row]));
            simd::store(&rowDeltas_[row], terms.gradient);
            losses += terms.loss;
            deltaSums += terms.gradient;
        }
        gradient[layout_.outputLayer.biasOffset] += simd::sum(deltaSums);
        return simd::sum(losses);
    }

    // Moves the rows whose error reaches `errorTolerance` to the front, and returns their count.
    std::size_t dropConvergedRows(std::size_t rowCount, float errorTolerance) {
        if (zeros_.size() < minWideLayerUnits) {
            return rowCount;
        }
        for (std::size_t row = rowCount; row-- > 0;) {
            if (std::abs(rowDeltas_[row]) < errorTolerance * rowWeights_[row] && row != --rowCount) {
                rowDeltas_[row] = rowDeltas_[rowCount];
                inputLayer_.copyRow(rowCount, row);
                for (LayerTile& tile : tiles_) {
                    tile.copyRow(rowCount, row);
                }
            }
        }
        return rowCount;
    }

    void runBackward(std::size_t rowCount, float* gradient) {
        tiles_.back().convertToDeltas(
            layout_.activation, rowCount, rowDeltas_.data(), parameters_ + layout_.outputLayer.weightOffset,
            gradient + layout_.hiddenLayers.back().biasOffset, gradient + layout_.outputLayer.weightOffset);
        for (std::size_t index = tiles_.size() - 1; index > 0; --index) {
            LayerTile& previousTile = tiles_[index - 1];
            addWeightGradient(previousTile, tiles_[index], rowCount, layout_.hiddenLayers[index], gradient);
            multiplyByLayer(tiles_[index], {.right = transposedWeights_[index].data(),
                                            .stride = previousTile.stride,
                                            .addend = zeros_.data(),
                                            .out = outputGradients_.data(),
                                            .rowCount = rowCount,
                                            .innerSize = layout_.hiddenLayers[index].unitCount});
            previousTile.convertToDeltas(layout_.activation, rowCount, outputGradients_.data(),
                                         gradient + layout_.hiddenLayers[index - 1].biasOffset);
        }
        inputLayer_.addGradient(tiles_[0], rowCount, gradient);
    }

    const NetworkLayout& layout_;
    const float* parameters_ = nullptr;
    InputLayer inputLayer_;
    std::vector<LayerTile> tiles_;
    std::vector<AlignedFloats> transposedWeights_; // each later layer's weights, by unit
    bool isTransposeStale_ = true;
    AlignedFloats zeros_;
    AlignedFloats outputGradients_;
    RowBuffer margins_{};
    RowBuffer rowWeights_{};
    RowBuffer rowDeltas_{};
};

} // namespace

NetworkLayout makeNetworkLayout(std::size_t slotCount, std::span<const int> layerSizes,
                                Activation activation) {
    NetworkLayout layout{.activation = activation};
    const auto reserveFloats = [&](std::size_t count) {
        return std::exchange(layout.size, layout.size + roundUpToCacheLines(count));
    };
    std::size_t inputCount = slotCount;
    for (const int count : layerSizes) {
        const auto width = static_cast<std::size_t>(count);
        const std::size_t stride = simd::roundUpToLanes(width);
        // The first layer has a row of zeros for unseen levels; the others are transposed four rows at a
        // time.
        const std::size_t rowCount =
            layout.hiddenLayers.empty() ? inputCount + 1 : roundUpToMultiple(inputCount, 4);
        layout.hiddenLayers.push_back({inputCount, width, stride, reserveFloats(rowCount * stride)});
        inputCount = width;
    }
    layout.outputLayer = {inputCount, 1, 1, reserveFloats(inputCount)};
    layout.penalizedSize = layout.size;
    for (NetworkLayout::Layer& layer : layout.hiddenLayers) {
        layer.biasOffset = reserveFloats(layer.stride);
    }
    layout.outputLayer.biasOffset = reserveFloats(1);
    return layout;
}

std::unique_ptr<NetworkPass> makeNetworkPass(const NetworkLayout& layout, const PackedRows& rows) {
    return std::make_unique<TiledNetworkPass>(layout, rows);
}

} // namespace attrition::ml::kernels
