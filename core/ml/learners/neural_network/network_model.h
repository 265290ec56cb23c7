#pragma once

// A fitted network. Saved as "activation", "units", and "weights": layer after layer, the weights by input
// and then unit, followed by the biases. The first layer's inputs are the standardised features.

#include "core/base/random.h"
#include "core/ml/kernels/neural_network/network_pass.h"
#include "core/ml/model/model.h"

namespace attrition::ml {

inline constexpr int maxLayerUnits = 1000;

struct Network {
    // All weights zero.
    Network(const FeatureLayout& layout, std::span<const int> layerSizes, kernels::Activation activation);

    // Uniform within Glorot and Bengio's bounds, biases too, as in scikit-learn.
    void initializeWeights(Random& random);
    // How many rows a pass takes in a few milliseconds.
    [[nodiscard]] std::size_t getRowsPerCheckpoint() const;
    // Writes a margin for each of `selectedRows`.
    void score(kernels::NetworkPass& pass, RowSpan selectedRows, std::span<float> margins,
               const TaskContext& context) const;

    kernels::NetworkLayout networkLayout;
    kernels::AlignedFloats parameters;
    std::vector<std::size_t> slotByFeature; // by feature
};

// Biases included.
std::size_t countNetworkWeights(std::size_t inputCount, std::span<const int> layerSizes);

class NetworkModel final : public Model {
public:
    explicit NetworkModel(Network network) : network_(std::move(network)) {}
    static std::shared_ptr<const NetworkModel> load(const SerializedModel& serialized,
                                                    const FeatureLayout& layout);

    [[nodiscard]] Scores predictScores(const FeatureMatrix& rows, const TaskContext& context) const override;
    [[nodiscard]] SerializedModel serialize() const override;

    [[nodiscard]] const Network& getNetwork() const { return network_; }

private:
    Network network_;
};

} // namespace attrition::ml
