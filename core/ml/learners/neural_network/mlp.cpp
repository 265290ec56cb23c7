// A multi-layer perceptron with scikit-learn's settings.

#include "core/ml/learners/common/training_rows.h"
#include "core/ml/learners/neural_network/network_training.h"
#include "core/ml/model/common_params.h"
#include "core/ml/model/learner.h"

namespace attrition::ml {
namespace {

// L-BFGS keeps 27 copies of the weights.
constexpr std::size_t maxNetworkWeights = 5'000'000;

std::vector<ParamSpec> makeMlpParamSpecs() {
    return {
        {.name = "hidden_layer_sizes",
         .defaultValue = std::vector{100},
         .help = Message("Learners",
                         "How many units each layer has. More can learn finer patterns, and more noise."),
         .layerSizeRange = {1, maxLayerUnits}},
        {.name = "activation",
         .defaultValue = "relu",
         .help = Message("Learners", "How a unit responds to its input: with a bend (relu) or an S-curve."),
         .keywords = {"relu", "logistic", "tanh"}},
        {.name = "solver",
         .defaultValue = "adam",
         .help = Message("Learners",
                         "How it learns: lbfgs from all rows at once, adam and sgd from small batches."),
         .keywords = {"lbfgs", "adam", "sgd"}},
        {.name = "alpha",
         .defaultValue = 1e-4,
         .help = Message("Learners",
                         "How strongly weights are held back. A larger value gives a more cautious model."),
         .realRange = {0, 1e6}},
        {.name = "batch_size",
         .defaultValue = "auto",
         .help = Message("Learners", "How many rows adam and sgd see for each step; auto is 200."),
         .keywords = {"auto"},
         .integerRange = {1, 100'000'000}},
        {.name = "learning_rate_init",
         .defaultValue = 1e-3,
         .help = Message("Learners", "How large a step adam and sgd take."),
         .realRange = {1e-9, 10}},
        {.name = "momentum",
         .defaultValue = 0.9,
         .help = Message("Learners", "How much of its last step sgd carries into the next."),
         .realRange = {0, 1}},
        {.name = "early_stopping",
         .defaultValue = "false",
         .help = Message("Learners", "Whether adam and sgd set some training rows aside and stop once their "
                                     "accuracy on those no longer improves."),
         .keywords = {"false", "true"}},
        {.name = "validation_fraction",
         .defaultValue = 0.1,
         .help = Message("Learners", "The share of the training rows that early stopping sets aside."),
         .realRange = {0.001, 0.9}},
        {.name = "n_iter_no_change",
         .defaultValue = std::int64_t{10},
         .help = Message("Learners", "How many rounds without improvement adam and sgd put up with."),
         .integerRange = {1, 1'000'000}},
        makeClassWeightSpec(),
        makeToleranceSpec(1e-4),
        makeMaxIterationsSpec(200)};
}

LearnerInfo makeMlpInfo() {
    using LayerSizes = std::vector<int>;
    return {.id = "mlp",
            .name = Message("Learners", "Neural network"),
            .summary = Message(
                "Learners", "Passes the facts through layers of simple units, which learn how they combine."),
            .params = makeMlpParamSpecs(),
            .fullGrid = {{"alpha", {5.0, 1.0, 0.1, 0.03, 0.01, 0.005, 0.0001}},
                         {"hidden_layer_sizes",
                          {LayerSizes{10, 10}, LayerSizes{100, 100, 100}, LayerSizes{100, 100},
                           LayerSizes{3, 5}}},
                         {"solver", {"lbfgs", "adam"}},
                         {"activation", {"relu", "logistic"}}},
            // Small, strongly regularized networks nearly match the large ones at a twentieth of the cost.
            // With a large alpha, a logistic network's weights collapse to zero on few columns or rows, so
            // that combination is omitted.
            .reducedGrids = {{{"alpha", {5.0, 1.0}},
                              {"hidden_layer_sizes", {LayerSizes{10, 10}, LayerSizes{3, 5}}},
                              {"solver", {"lbfgs"}},
                              {"activation", {"relu"}}},
                             {{"alpha", {1.0, 0.1}},
                              {"hidden_layer_sizes", {LayerSizes{10, 10}}},
                              {"solver", {"adam"}},
                              {"activation", {"relu"}}},
                             {{"alpha", {0.03}},
                              {"hidden_layer_sizes", {LayerSizes{10, 10}}},
                              {"solver", {"adam"}},
                              {"activation", {"logistic"}}}}};
}

kernels::Activation parseActivation(const Params& params) {
    if (params.hasKeyword("activation", "relu")) {
        return kernels::Activation::Relu;
    }
    return params.hasKeyword("activation", "logistic") ? kernels::Activation::Logistic
                                                       : kernels::Activation::Tanh;
}

// A pass over the rows is limited to a billion products; a one-hot block counts as one input.
std::size_t getNetworkRowLimit(const Params& params, std::size_t blockCount) {
    constexpr std::size_t productsPerPass = 1'000'000'000;
    constexpr std::size_t minRowLimit = 20'000;
    return std::max(minRowLimit,
                    productsPerPass /
                        countNetworkWeights(blockCount, params.getLayerSizes("hidden_layer_sizes")));
}

FitResult fitNetwork(const TrainingSet& train, const Params& params, const FitContext& context) {
    Random random(context.seed);
    Network network(*train.features.layout, params.getLayerSizes("hidden_layer_sizes"),
                    parseActivation(params));
    network.initializeWeights(random);
    const MergedExamples examples(train, computeClassWeights(params, train), context.taskContext);
    const TrainingStatus status = trainNetwork(network, train, examples, params, random, context.taskContext);
    FitResult fit{std::make_shared<NetworkModel>(std::move(network))};
    if (status == TrainingStatus::MaxIterationsReached) {
        fit.notices.push_back(makeNotConvergedNotice(params.getInteger("max_iter")));
    } else if (status == TrainingStatus::Diverged) {
        fit.notices.push_back(
            {"not-converged",
             Message("Learners", "Training ran out of control, so the best network before that was "
                                 "kept. Try a smaller learning_rate_init."),
             Notice::Level::Warning});
    }
    return fit;
}

double estimateNetworkFitCost(const Params& params, const ProblemShape& shape) {
    const std::vector<int>& layerSizes = params.getLayerSizes("hidden_layer_sizes");
    const bool isRelu = params.hasKeyword("activation", "relu");
    double rowCost = 10;
    double inputCount =
        0.67 * static_cast<double>(shape.blockCount); // the first layer needs no input gradient
    for (std::size_t layer = 0; layer < layerSizes.size(); ++layer) {
        const double width = std::ceil(layerSizes[layer] / 8.0) * 8;
        const double activeFraction = isRelu && layer > 0 && layerSizes[layer] >= 48 ? 0.5 : 1;
        rowCost += width * (0.07 * inputCount * activeFraction + (isRelu ? 0.3 : 0.6));
        inputCount = layerSizes[layer];
    }
    const auto rowCount =
        static_cast<double>(std::min(shape.rowCount, getNetworkRowLimit(params, shape.blockCount)));
    const auto weightCount = static_cast<double>(countNetworkWeights(shape.featureCount, layerSizes));
    auto iterationCount = static_cast<double>(params.getInteger("max_iter"));
    // With far more weights than rows, a wide ReLU network soon fits them all and stops.
    if (isRelu && layerSizes.front() >= 48 && weightCount > 10 * rowCount) {
        iterationCount = std::min(iterationCount, 80.0);
    }
    double iterationCost = rowCount * rowCost + 5 * weightCount;
    if (!params.hasKeyword("solver", "lbfgs")) {
        const double batchSize = params.hasKeyword("batch_size", "auto") ? 200 : params.getReal("batch_size");
        const double shuffleCost = 8 + std::min(rowCount / 8000, 100.0); // large tables miss the cache
        iterationCost =
            rowCount * (rowCost + shuffleCost) + std::ceil(rowCount / batchSize) * (0.7 * weightCount + 300);
        iterationCount = std::min(iterationCount, 25 + 1'400'000 / (rowCount + 1));
    }
    return std::min(iterationCount, 1000.0) * iterationCost +
           static_cast<double>(shape.validationRowCount) * rowCost / 2;
}

class MlpLearner final : public Learner {
public:
    MlpLearner() : Learner(makeMlpInfo()) {}

    [[nodiscard]] FitResult fit(const TrainingSet& train, const Params& params,
                                const FitContext& context) const override {
        const FeatureLayout& layout = *train.features.layout;
        const std::size_t weightCount =
            countNetworkWeights(layout.getFeatureCount(), params.getLayerSizes("hidden_layer_sizes"));
        if (weightCount > maxNetworkWeights) {
            throw UserError(Message("Learners",
                                    "A network this size would have %1 weights, and the limit is %2. "
                                    "Choose smaller layers or fewer columns.")
                                .arg(weightCount)
                                .arg(maxNetworkWeights));
        }
        const RowSample sample(train, getNetworkRowLimit(params, layout.blocks.size()), context.seed);
        FitResult fit = fitNetwork(sample.getTrainingSet(), params, context);
        fit.notices.append_range(sample.getNotices());
        return fit;
    }

    [[nodiscard]] double estimateCost(std::span<const Params> family,
                                      const ProblemShape& shape) const override {
        double total = 0;
        for (const Params& params : family) {
            total += estimateNetworkFitCost(params, shape);
        }
        return total;
    }

    [[nodiscard]] std::shared_ptr<const Model> loadModel(const SerializedModel& serialized,
                                                         const FeatureLayout& layout) const override {
        return NetworkModel::load(serialized, layout);
    }
};

} // namespace

const Learner& getMlpLearner() {
    static const MlpLearner learner;
    return learner;
}

} // namespace attrition::ml
