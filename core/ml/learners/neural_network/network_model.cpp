#include "core/ml/learners/neural_network/network_model.h"

#include "core/ml/learners/common/packed_features.h"

namespace attrition::ml {
namespace {

// Calls visit(offset, layer) for each weight and bias in the order in which they are saved.
template <typename Visitor>
void forEachNetworkWeight(const Network& network, Visitor visit) {
    const auto visitLayer = [&](const kernels::NetworkLayout::Layer& layer, bool first) {
        for (std::size_t input = 0; input <= layer.inputCount; ++input) {
            const std::size_t row =
                input == layer.inputCount
                    ? layer.biasOffset
                    : layer.weightOffset + (first ? network.slotByFeature[input] : input) * layer.stride;
            for (std::size_t unit = 0; unit < layer.unitCount; ++unit) {
                visit(row + unit, layer);
            }
        }
    };
    for (std::size_t index = 0; index < network.networkLayout.hiddenLayers.size(); ++index) {
        visitLayer(network.networkLayout.hiddenLayers[index], index == 0);
    }
    visitLayer(network.networkLayout.outputLayer, false);
}

} // namespace

Network::Network(const FeatureLayout& layout, std::span<const int> layerSizes, kernels::Activation activation)
    : networkLayout(kernels::makeNetworkLayout(layout.getFeatureCount(), layerSizes, activation)),
      parameters(networkLayout.size), slotByFeature(layout.getFeatureCount()) {
    const std::vector<std::size_t> features = getSlotFeatures(layout);
    for (std::size_t slot = 0; slot < features.size(); ++slot) {
        slotByFeature[features[slot]] = slot;
    }
}

void Network::initializeWeights(Random& random) {
    const double glorotFactor = networkLayout.activation == kernels::Activation::Logistic ? 2 : 6;
    forEachNetworkWeight(*this, [&](std::size_t offset, const kernels::NetworkLayout::Layer& layer) {
        const double bound =
            std::sqrt(glorotFactor / static_cast<double>(layer.inputCount + layer.unitCount));
        parameters[offset] = static_cast<float>(bound * (2 * random.nextUniform() - 1));
    });
}

std::size_t Network::getRowsPerCheckpoint() const {
    constexpr std::size_t productsPerCheckpoint = 20'000'000;
    return std::max<std::size_t>(4, productsPerCheckpoint / (networkLayout.size + 500));
}

void Network::score(kernels::NetworkPass& pass, RowSpan selectedRows, std::span<float> margins,
                    const TaskContext& context) const {
    pass.setParameters(parameters);
    for (std::size_t first = 0; first < selectedRows.size(); first += getRowsPerCheckpoint()) {
        context.throwIfCancelled();
        pass.computeMargins(
            selectedRows.subspan(first, std::min(getRowsPerCheckpoint(), selectedRows.size() - first)),
            margins.subspan(first));
    }
}

std::size_t countNetworkWeights(std::size_t inputCount, std::span<const int> layerSizes) {
    std::size_t count = 0;
    for (const int width : layerSizes) {
        count += (inputCount + 1) * static_cast<std::size_t>(width);
        inputCount = static_cast<std::size_t>(width);
    }
    return count + inputCount + 1;
}

std::shared_ptr<const NetworkModel> NetworkModel::load(const SerializedModel& serialized,
                                                       const FeatureLayout& layout) {
    const std::uint8_t activation = serialized.getArray<std::uint8_t>("activation", 1).front();
    const std::vector<std::int32_t>& layerSizes = serialized.getArray<std::int32_t>("units");
    if (activation > static_cast<std::uint8_t>(kernels::Activation::Tanh) || layerSizes.empty() ||
        std::ranges::any_of(layerSizes, [](int width) { return width < 1 || width > maxLayerUnits; })) {
        throwCorruptModel();
    }
    auto weightIterator =
        serialized.getArray<float>("weights", countNetworkWeights(layout.getFeatureCount(), layerSizes))
            .begin();
    Network network(layout, layerSizes, static_cast<kernels::Activation>(activation));
    forEachNetworkWeight(network, [&](std::size_t offset, const auto& /*layer*/) {
        if (!std::isfinite(*weightIterator)) {
            throwCorruptModel();
        }
        network.parameters[offset] = *weightIterator++;
    });
    return std::make_shared<NetworkModel>(std::move(network));
}

Scores NetworkModel::predictScores(const FeatureMatrix& rows, const TaskContext& context) const {
    constexpr std::size_t cellsPerBatch = 500'000;
    const std::size_t batchSize = std::max<std::size_t>(240, cellsPerBatch / (rows.columns.size() + 8));
    const RowIndices rowIndices = makeRowIndices(rows.rowCount);
    Scores scores(rows.rowCount);
    for (std::size_t first = 0; first < rows.rowCount; first += batchSize) {
        const std::size_t count = std::min(batchSize, rows.rowCount - first);
        const kernels::PackedRows packed = packRows(rows, RowSpan(rowIndices).subspan(first, count), context);
        network_.score(*kernels::makeNetworkPass(network_.networkLayout, packed),
                       RowSpan(rowIndices).first(count), std::span(scores).subspan(first), context);
    }
    std::ranges::transform(scores, scores.begin(), clampScore);
    return scores;
}

SerializedModel NetworkModel::serialize() const {
    std::vector<std::int32_t> layerSizes;
    layerSizes.reserve(network_.networkLayout.hiddenLayers.size());
    for (const kernels::NetworkLayout::Layer& layer : network_.networkLayout.hiddenLayers) {
        layerSizes.push_back(static_cast<std::int32_t>(layer.unitCount));
    }
    std::vector<float> weights;
    forEachNetworkWeight(network_, [&](std::size_t offset, const auto& /*layer*/) {
        weights.push_back(network_.parameters[offset]);
    });
    SerializedModel serialized;
    serialized.setArray("activation",
                        std::vector{static_cast<std::uint8_t>(network_.networkLayout.activation)});
    serialized.setArray("units", std::move(layerSizes));
    serialized.setArray("weights", std::move(weights));
    return serialized;
}

} // namespace attrition::ml
