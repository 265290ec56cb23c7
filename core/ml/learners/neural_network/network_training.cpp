#include "core/ml/learners/neural_network/network_training.h"

#include "core/ml/kernels/optimizer_steps.h"
#include "core/ml/learners/common/class_moments.h"
#include "core/ml/learners/optimization/lbfgs.h"
#include "core/ml/model/common_params.h"

#include <limits>

namespace attrition::ml {
namespace {

// Adam or momentum: moves the parameters by one batch's gradient.
class MiniBatchOptimizer {
public:
    MiniBatchOptimizer(Network& network, const Params& params)
        : network_(network), usesAdam_(params.hasKeyword("solver", "adam")), alpha_(params.getReal("alpha")),
          learningRate_(params.getReal("learning_rate_init")),
          momentum_(static_cast<float>(params.getReal("momentum"))),
          gradientSums_(network.networkLayout.size), velocity_(network.networkLayout.size),
          meanSquares_(network.networkLayout.size) {}

    // Zeroed; the next batch accumulates its gradient here.
    [[nodiscard]] std::span<float> getGradientBuffer() { return gradientSums_; }

    // Returns the penalty before the step, times the batch's weight.
    double applyStep(double batchWeight) {
        beta1Power_ *= kernels::adamBeta1;
        beta2Power_ *= kernels::adamBeta2;
        const double learningRate =
            usesAdam_ ? learningRate_ * std::sqrt(1 - beta2Power_) / (1 - beta1Power_) : learningRate_;
        const auto updateRange = [&](std::size_t first, std::size_t count, double alpha) {
            const auto slice = [&](kernels::AlignedFloats& values) {
                return std::span(values).subspan(first, count);
            };
            const kernels::StochasticStep step{slice(network_.parameters),
                                               slice(gradientSums_),
                                               slice(velocity_),
                                               static_cast<float>(1 / batchWeight),
                                               static_cast<float>(alpha / batchWeight),
                                               static_cast<float>(learningRate)};
            return alpha / 2 *
                   (usesAdam_ ? kernels::applyAdamStep(step, slice(meanSquares_))
                              : kernels::applyNesterovStep(step, momentum_));
        };
        // Both would otherwise end as denormal numbers.
        beta1Power_ = std::max(beta1Power_, 1e-30);
        beta2Power_ = std::max(beta2Power_, 1e-30);
        const std::size_t weights = network_.networkLayout.penalizedSize;
        return updateRange(0, weights, alpha_) +
               updateRange(weights, network_.networkLayout.size - weights, 0);
    }

private:
    Network& network_;
    bool usesAdam_;
    double alpha_;
    double learningRate_;
    float momentum_;
    double beta1Power_ = 1;
    double beta2Power_ = 1;
    kernels::AlignedFloats gradientSums_;
    kernels::AlignedFloats velocity_;
    kernels::AlignedFloats meanSquares_;
};

class EpochTrainer {
public:
    EpochTrainer(Network& network, const TrainingSet& train, const MergedExamples& examples,
                 const Params& params, Random& random, const TaskContext& context)
        : network_(network), train_(train), examples_(examples), params_(params), random_(random),
          context_(context), classWeights_(computeClassWeights(params, train)),
          objective_(network, examples, params, context), optimizer_(network, params) {
        splitValidationRows(
            params.hasKeyword("early_stopping", "true") ? params.getReal("validation_fraction") : 0);
        constexpr std::int64_t defaultBatchSize = 200;
        const std::int64_t requestedBatchSize =
            params.hasKeyword("batch_size", "auto") ? defaultBatchSize : params.getInteger("batch_size");
        batchSize_ = std::min(static_cast<std::size_t>(requestedBatchSize), trainingRows_.size());
    }

    TrainingStatus run() {
        const double tolerance = params_.getReal("tol");
        const std::int64_t maxStaleEpochs = params_.getInteger("n_iter_no_change");
        const std::int64_t maxEpochs = params_.getInteger("max_iter");
        kernels::AlignedFloats bestParameters = network_.parameters;
        double bestError = std::numeric_limits<double>::infinity();
        TrainingStatus status = TrainingStatus::MaxIterationsReached;
        for (std::int64_t epoch = 0, staleEpochs = 0;
             epoch < maxEpochs && status == TrainingStatus::MaxIterationsReached; ++epoch) {
            const double loss = runEpoch();
            if (!std::isfinite(loss + kernels::dotProduct(network_.parameters, network_.parameters))) {
                status = TrainingStatus::Diverged;
                break;
            }
            const double error = validationRows_.empty() ? loss : computeValidationError();
            staleEpochs = error > bestError - tolerance ? staleEpochs + 1 : 0;
            if (error < bestError) {
                bestError = error;
                bestParameters = network_.parameters;
            }
            status = staleEpochs > maxStaleEpochs ? TrainingStatus::Converged : status;
        }
        if (status == TrainingStatus::Diverged || !validationRows_.empty()) {
            network_.parameters = std::move(bestParameters);
        }
        return status;
    }

private:
    // Holds out `validationFraction` of each class, but never a whole class.
    void splitValidationRows(double validationFraction) {
        for (RowIndices& rows : groupRowsByClass(train_.labels)) {
            const auto validationCount =
                static_cast<std::ptrdiff_t>(std::ceil(validationFraction * static_cast<double>(rows.size())));
            const auto boundary =
                rows.begin() + std::min(validationCount, std::max<std::ptrdiff_t>(std::ssize(rows) - 1, 0));
            random_.shuffle(rows);
            validationRows_.insert(validationRows_.end(), rows.begin(), boundary);
            trainingRows_.insert(trainingRows_.end(), boundary, rows.end());
        }
    }

    // Returns the mean of the batches' penalised losses.
    double runEpoch() {
        random_.shuffle(trainingRows_);
        double loss = 0;
        for (std::size_t first = 0; first < trainingRows_.size(); first += batchSize_) {
            const std::size_t count = std::min(batchSize_, trainingRows_.size() - first);
            const double weight = gatherBatch(RowSpan(trainingRows_).subspan(first, count));
            const double sum = objective_.accumulateGradient(batch_, targets_, weights_, network_.parameters,
                                                             optimizer_.getGradientBuffer());
            loss += (sum + optimizer_.applyStep(weight)) / weight * static_cast<double>(count);
        }
        return loss / static_cast<double>(trainingRows_.size());
    }

    // Returns the batch's total weight.
    double gatherBatch(RowSpan rows) {
        batch_.resize(rows.size());
        targets_.resize(rows.size());
        weights_.resize(rows.size());
        std::size_t positiveCount = 0;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const Label label = train_.labels[rows[i]];
            batch_[i] = examples_.mergedIndexByRow[rows[i]];
            targets_[i] = label;
            weights_[i] = static_cast<float>(classWeights_[label]);
            positiveCount += label;
        }
        return classWeights_[0] * static_cast<double>(rows.size() - positiveCount) +
               classWeights_[1] * static_cast<double>(positiveCount);
    }

    // The weighted misclassification rate on the validation rows.
    double computeValidationError() {
        const double weight = gatherBatch(validationRows_);
        margins_.resize(validationRows_.size());
        network_.score(objective_.getPass(), batch_, margins_, context_);
        double misclassifiedWeight = 0;
        for (std::size_t i = 0; i < margins_.size(); ++i) {
            misclassifiedWeight += (margins_[i] > 0) == (targets_[i] > 0) ? 0 : weights_[i];
        }
        return misclassifiedWeight / weight;
    }

    Network& network_;
    const TrainingSet& train_;
    const MergedExamples& examples_;
    const Params& params_;
    Random& random_;
    const TaskContext& context_;
    std::array<double, 2> classWeights_;
    NetworkObjective objective_;
    MiniBatchOptimizer optimizer_;
    std::size_t batchSize_ = 0;
    RowIndices trainingRows_;
    RowIndices validationRows_;
    RowIndices batch_;
    std::vector<float> targets_;
    std::vector<float> weights_;
    std::vector<float> margins_;
};

} // namespace

NetworkObjective::NetworkObjective(const Network& network, const MergedExamples& examples,
                                   const Params& params, const TaskContext& context)
    : network_(network), examples_(examples), context_(context),
      pass_(kernels::makeNetworkPass(network.networkLayout, examples.rows)),
      allRows_(makeRowIndices(examples.rows.rowCount)), alpha_(params.getReal("alpha")),
      negligibleError_(static_cast<float>(std::min(params.getReal("tol"), 1e-4) / 10)) {}

double NetworkObjective::accumulateGradient(RowSpan selectedRows, std::span<const float> targets,
                                            std::span<const float> weights, std::span<const float> parameters,
                                            std::span<float> gradient) {
    const std::size_t chunkSize = network_.getRowsPerCheckpoint();
    pass_->setParameters(parameters);
    double loss = 0;
    for (std::size_t first = 0; first < selectedRows.size(); first += chunkSize) {
        context_.throwIfCancelled();
        loss +=
            pass_->addGradient(selectedRows.subspan(first, std::min(chunkSize, selectedRows.size() - first)),
                               {targets.subspan(first), weights.subspan(first), negligibleError_}, gradient);
    }
    pass_->finalizeGradient(gradient);
    return loss;
}

double NetworkObjective::evaluate(std::span<const float> parameters, std::span<float> gradient) {
    std::ranges::fill(gradient, 0.0F);
    const double loss =
        accumulateGradient(allRows_, examples_.targets, examples_.weights, parameters, gradient);
    const auto scale = static_cast<float>(1 / examples_.totalWeight);
    const std::span<const float> weights = parameters.first(network_.networkLayout.penalizedSize);
    const std::span<float> biasGradient = gradient.subspan(weights.size());
    kernels::combineLinearly(scale, gradient, static_cast<float>(alpha_) * scale, weights,
                             gradient.first(weights.size()));
    kernels::combineLinearly(scale, biasGradient, 0, biasGradient, biasGradient);
    return (loss + alpha_ / 2 * kernels::dotProduct(weights, weights)) / examples_.totalWeight;
}

TrainingStatus trainNetwork(Network& network, const TrainingSet& train, const MergedExamples& examples,
                            const Params& params, Random& random, const TaskContext& context) {
    if (!params.hasKeyword("solver", "lbfgs")) {
        return EpochTrainer(network, train, examples, params, random, context).run();
    }
    NetworkObjective objective(network, examples, params, context);
    const bool converged =
        minimizeLbfgs([&](std::span<const float> point,
                          std::span<float> gradient) { return objective.evaluate(point, gradient); },
                      network.parameters, {params.getInteger("max_iter"), params.getReal("tol")});
    return converged ? TrainingStatus::Converged : TrainingStatus::MaxIterationsReached;
}

} // namespace attrition::ml
