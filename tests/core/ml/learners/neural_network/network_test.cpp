#include "core/base/logistic.h"
#include "core/ml/learners/catalog.h"
#include "core/ml/learners/neural_network/network_training.h"
#include "core/ml/learners/optimization/lbfgs.h"
#include "core/ml/metrics/ranking.h"
#include "core/ml/model/common_params.h"
#include "tests/support/reference.h"
#include "tests/support/synthetic.h"

#include <gmock/gmock.h>

namespace attrition::ml {
namespace {

using kernels::Activation;
using testing::FloatNear;
using testing::Pointwise;

Params parseNetworkParams(const std::string& settings) {
    return test::parseParams(getLearner("mlp"), settings);
}

FitResult fitNetworkCase(const std::string& settings, const TrainingSet& train, Seed seed = 1) {
    return getLearner("mlp").fit(train, parseNetworkParams(settings), {.seed = seed});
}

std::vector<float> getSerializedWeights(const Network& network) {
    return NetworkModel(network).serialize().getArray<float>("weights");
}

// A naive reference implementation in doubles, with weights in serialization order.
struct ReferenceNetwork {
    std::vector<int> layerSizes;
    Activation activation;
    std::vector<double> weights;

    [[nodiscard]] double activate(double x) const {
        if (activation == Activation::Relu) {
            return std::max(x, 0.0);
        }
        return activation == Activation::Logistic ? sigmoid(x) : std::tanh(x);
    }

    [[nodiscard]] double computeMargin(std::span<const float> row) const {
        std::vector<double> inputs(row.begin(), row.end());
        const double* nextWeight = weights.data();
        for (std::size_t layer = 0; layer <= layerSizes.size(); ++layer) {
            inputs.push_back(1);
            std::vector<double> outputs(layer < layerSizes.size() ? layerSizes[layer] : 1);
            for (const double input : inputs) {
                for (double& output : outputs) {
                    output += input * *nextWeight++;
                }
            }
            for (double& output : outputs) {
                output = layer < layerSizes.size() ? activate(output) : output;
            }
            inputs = outputs;
        }
        return inputs[0];
    }

    [[nodiscard]] double computeLoss(const TrainingSet& set) const {
        const std::vector<float> dense = set.features.toDense();
        const std::size_t width = set.features.layout->getFeatureCount();
        double sum = 0;
        for (std::size_t row = 0; row < set.getRowCount(); ++row) {
            const double value = computeMargin(std::span(dense).subspan(row * width, width));
            sum += softplus(value) - set.labels[row] * value;
        }
        return sum / static_cast<double>(set.getRowCount());
    }
};

class NetworkShape : public testing::TestWithParam<std::tuple<std::vector<int>, Activation>> {
protected:
    NetworkShape() {
        set.features.columns[5].levels[2] = 5; // a level never seen
        network.initializeWeights(random);
        const std::vector<float> weights = getSerializedWeights(network);
        referenceNetwork.weights.assign(weights.begin(), weights.end());
    }

    kernels::AlignedFloats computeGradient(const std::string& settings, double& loss) const {
        const TaskContext context;
        const MergedExamples examples(set, {1, 1}, context);
        kernels::AlignedFloats gradient(network.networkLayout.size);
        loss = NetworkObjective(network, examples, parseNetworkParams(settings), context)
                   .evaluate(network.parameters, gradient);
        return gradient;
    }

    Random random{3};
    TrainingSet set = test::getReferenceTable().train.selectRows(makeRowIndices(67));
    ReferenceNetwork referenceNetwork{std::get<0>(GetParam()), std::get<1>(GetParam()), {}};
    Network network{*set.features.layout, referenceNetwork.layerSizes, referenceNetwork.activation};
};

TEST_P(NetworkShape, SingleRowAndBatchScoresMatchReference) {
    const NetworkModel model(network);
    const Scores scores = model.predictScores(set.features, {});
    for (RowIndex row = 0; row < set.getRowCount(); ++row) {
        const FeatureMatrix singleRow = set.features.selectRows(RowIndices{row});
        EXPECT_NEAR(scores[row], referenceNetwork.computeMargin(singleRow.toDense()), 1e-5);
        EXPECT_EQ(model.predictScores(singleRow, {}), Scores{scores[row]});
    }
}

TEST_P(NetworkShape, GradientMatchesFiniteDifferences) {
    double loss = 0;
    Network gradientNetwork = network;
    gradientNetwork.parameters = computeGradient("alpha=0", loss);
    EXPECT_NEAR(loss, referenceNetwork.computeLoss(set), 1e-6);
    const std::vector<float> gradient = getSerializedWeights(gradientNetwork);
    const auto countNonZero = [](const auto& values) {
        return std::ssize(values) - std::ranges::count(values, 0.0F);
    };
    EXPECT_EQ(countNonZero(gradientNetwork.parameters), countNonZero(gradient)) << "padding must stay zero";

    // Each random direction perturbs every weight, so any incorrect partial derivative is detected.
    for (int trial = 0; trial < 4; ++trial) {
        constexpr double step = 1e-8;
        ReferenceNetwork above = referenceNetwork;
        ReferenceNetwork below = referenceNetwork;
        double expected = 0;
        for (std::size_t i = 0; i < gradient.size(); ++i) {
            const double direction = random.nextNormal();
            above.weights[i] += step * direction;
            below.weights[i] -= step * direction;
            expected += direction * gradient[i];
        }
        EXPECT_NEAR((above.computeLoss(set) - below.computeLoss(set)) / (2 * step), expected, 1e-5);
    }
}

INSTANTIATE_TEST_SUITE_P(
    Network, NetworkShape,
    testing::Combine(testing::Values(std::vector{1}, std::vector{3, 5}, std::vector{10, 10},
                                     std::vector{100, 100, 100}, std::vector{141, 50, 7, 64}),
                     testing::Values(Activation::Relu, Activation::Logistic, Activation::Tanh)));

TEST(NetworkTraining, SkippingNegligibleErrorsPreservesGradient) {
    const TrainingSet& train = test::getReferenceTable().train;
    const auto model = fitNetworkCase("hidden_layer_sizes=64,64 solver=lbfgs max_iter=25", train).model;
    const Network& network = dynamic_cast<const NetworkModel&>(*model).getNetwork();
    const TaskContext context;
    const MergedExamples examples(train, {1, 1}, context);
    const auto computeGradient = [&](const std::string& tolerance) {
        kernels::AlignedFloats gradient(network.networkLayout.size);
        NetworkObjective(network, examples, parseNetworkParams(tolerance), context)
            .evaluate(network.parameters, gradient);
        return gradient;
    };
    EXPECT_NE(computeGradient("tol=1e-4"), computeGradient("tol=1e-12"));
    EXPECT_THAT(computeGradient("tol=1e-4"), Pointwise(FloatNear(1e-5), computeGradient("tol=1e-12")));
}

TEST(NetworkTraining, MatchesScikitLearnFromSameInitialWeights) {
    struct Case {
        std::string name;
        Activation activation;
        std::string settings;
    };
    const test::ReferenceValues reference = test::loadReference("linear_and_network");
    const TrainingSet& train = test::getReferenceTable().train;
    for (const auto& [name, activation, settings] :
         {Case{"mlp_adam", Activation::Relu, "max_iter=30 learning_rate_init=0.01"},
          Case{"mlp_sgd", Activation::Tanh, "max_iter=30 learning_rate_init=0.05 solver=sgd"},
          Case{"mlp_balanced", Activation::Logistic,
               "max_iter=30 learning_rate_init=0.01 class_weight=balanced"},
          Case{"mlp_lbfgs", Activation::Tanh, "max_iter=6 solver=lbfgs"},
          Case{"mlp_stopped", Activation::Tanh, "max_iter=500 learning_rate_init=0.01 tol=0.003"}}) {
        const std::vector<double>& start = reference.at(name + "_start");
        SerializedModel serialized =
            NetworkModel(Network(*train.features.layout, std::vector{5, 3}, activation)).serialize();
        serialized.setArray("weights", std::vector<float>(start.begin(), start.end()));
        Network network = NetworkModel::load(serialized, *train.features.layout)->getNetwork();
        const Params params = parseNetworkParams(settings + " alpha=0.5 batch_size=240");
        Random random(1);
        const TrainingStatus status =
            trainNetwork(network, train, {train, computeClassWeights(params, train), {}}, params, random, {});
        EXPECT_EQ(status,
                  name == "mlp_stopped" ? TrainingStatus::Converged : TrainingStatus::MaxIterationsReached)
            << name;
        EXPECT_THAT(getSerializedWeights(network), Pointwise(FloatNear(1e-4), reference.at(name + "_end")))
            << name;
    }
}

TEST(NetworkTraining, ReachesScikitLearnsAucOverSeeds) {
    const test::ReferenceValues reference = test::loadReference("linear_and_network");
    const test::ReferenceTable& table = test::getReferenceTable();
    for (const auto& [name, settings] : std::map<std::string, std::string>{
             {"mlp_default_auc", ""},
             {"mlp_lbfgs_auc", "hidden_layer_sizes=10,10 solver=lbfgs alpha=5"},
             {"mlp_sgd_auc", "hidden_layer_sizes=20 solver=sgd batch_size=16 activation=tanh"},
             {"mlp_early_auc", "early_stopping=true learning_rate_init=0.02 validation_fraction=0.3"}}) {
        constexpr Seed seedCount = 8;
        double sum = 0;
        for (Seed seed = 0; seed < seedCount; ++seed) {
            sum += computeAuc(
                fitNetworkCase(settings, table.train, seed).model->predictScores(table.test.features, {}),
                table.test.labels);
        }
        EXPECT_NEAR(sum / seedCount, reference.at(name).front(), 0.025) << name;
    }
}

TEST(NetworkTraining, ReportsIterationLimitAndDivergence) {
    const TrainingSet& train = test::getReferenceTable().train;
    for (const char* settings :
         {"max_iter=3", "max_iter=3 solver=lbfgs", "solver=sgd learning_rate_init=10 alpha=1000"}) {
        const FitResult fit = fitNetworkCase(settings, train);
        EXPECT_THAT(fit.notices, testing::ElementsAre(testing::Field(&Notice::code, "not-converged")))
            << settings;
        EXPECT_NO_THROW((void)NetworkModel::load(fit.model->serialize(), *train.features.layout)) << settings;
    }
    EXPECT_THAT(fitNetworkCase("early_stopping=true", train).notices, testing::IsEmpty());
}

TEST(NetworkTraining, RejectsNetworkAboveWeightLimit) {
    EXPECT_THROW(
        fitNetworkCase("hidden_layer_sizes=1000,1000,1000,1000,1000,1000", test::getReferenceTable().train),
        UserError);
}

TEST(NetworkTraining, ReportsSamplingAboveRowLimit) {
    const TrainingSet train = test::makeSyntheticSet({.rowCount = 21'000}, 1);
    EXPECT_THAT(fitNetworkCase("hidden_layer_sizes=230,230 max_iter=1", train).notices,
                testing::Contains(testing::Field(&Notice::code, "sampled")));
}

TEST(NetworkSerialization, RejectsCorruptData) {
    const FeatureLayout& layout = *test::getReferenceTable().train.features.layout;
    const SerializedModel saved = NetworkModel(Network(layout, std::vector{3}, Activation::Relu)).serialize();
    const auto expectRejected = [&](const std::string& name, auto values) {
        SerializedModel serialized = saved;
        serialized.setArray(name, std::move(values));
        EXPECT_THROW((void)NetworkModel::load(serialized, layout), UserError) << name;
    };
    expectRejected("activation", std::vector<std::uint8_t>{3});
    for (const std::vector<int>& layerSizes : {std::vector<int>{}, {0}, {-3}, {4}, {3, 3}, {2'000'000'000}}) {
        expectRejected("units", layerSizes);
    }
    expectRejected("weights", std::vector(saved.getArray<float>("weights").size(), std::nanf("")));
}

TEST(Lbfgs, MinimizesRosenbrockFunction) {
    kernels::AlignedFloats point(kernels::floatsPerCacheLine);
    point[0] = -1.2F;
    point[1] = 1;
    const auto rosenbrock = [](std::span<const float> position, std::span<float> gradient) {
        const double residual = position[1] - double{position[0]} * position[0];
        gradient[0] = static_cast<float>(2 * (position[0] - 1) - 400 * position[0] * residual);
        gradient[1] = static_cast<float>(200 * residual);
        return (position[0] - 1.0) * (position[0] - 1.0) + 100 * residual * residual;
    };
    EXPECT_TRUE(minimizeLbfgs(rosenbrock, point, {.maxIterations = 60}));
    EXPECT_NEAR(point[0], 1, 1e-3);
    EXPECT_NEAR(point[1], 1, 1e-3);
}

} // namespace
} // namespace attrition::ml
