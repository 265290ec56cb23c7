#pragma once

// Trains a network as scikit-learn's MLPClassifier does: the mean log loss plus alpha / 2 × the squared
// weights per row of a batch, by L-BFGS, by Adam (Kingma and Ba, 2015) or by gradient descent with Nesterov
// momentum.

#include "core/ml/learners/common/packed_features.h"
#include "core/ml/learners/neural_network/network_model.h"
#include "core/ml/model/params.h"

namespace attrition::ml {

enum class TrainingStatus : std::uint8_t { Converged, MaxIterationsReached, Diverged };

// The loss over a table and its gradient. `network`, `examples` and `context` must outlive this object.
class NetworkObjective {
public:
    NetworkObjective(const Network& network, const MergedExamples& examples, const Params& params,
                     const TaskContext& context);

    // Over all rows, with the penalty.
    double evaluate(std::span<const float> parameters, std::span<float> gradient);
    // Adds the weighted sums over some rows to a gradient of zeros, without the penalty.
    double accumulateGradient(RowSpan selectedRows, std::span<const float> targets,
                              std::span<const float> weights, std::span<const float> parameters,
                              std::span<float> gradient);

    [[nodiscard]] kernels::NetworkPass& getPass() { return *pass_; }

private:
    const Network& network_;
    const MergedExamples& examples_;
    const TaskContext& context_;
    std::unique_ptr<kernels::NetworkPass> pass_;
    RowIndices allRows_;
    double alpha_;
    float negligibleError_;
};

// Starts from the network's current weights. `examples` are those of `train`.
TrainingStatus trainNetwork(Network& network, const TrainingSet& train, const MergedExamples& examples,
                            const Params& params, Random& random, const TaskContext& context);

} // namespace attrition::ml
