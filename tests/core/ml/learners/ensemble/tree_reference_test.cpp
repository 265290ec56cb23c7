// The tree learners against the numbers of tests/reference/trees.py.

#include "core/ml/learners/catalog.h"
#include "core/ml/metrics/ranking.h"
#include "tests/support/reference.h"

#include <gmock/gmock.h>

#include <cmath>

namespace attrition::ml {
namespace {

// Calls check(fit for a seed, reference values) for every case that stores `quantity`.
template <typename Check>
void forEachTreeCase(const std::string& quantity, Check check) {
    int caseCount = 0;
    for (const auto& [name, numbers] : test::loadReference("trees")) {
        const std::size_t first = name.find(':');
        const std::size_t last = name.rfind(':');
        if (name.substr(last + 1) == quantity) {
            SCOPED_TRACE(name);
            const Learner& learner = getLearner(name.substr(0, first));
            std::string settings = name.substr(first + 1, last - first - 1);
            std::ranges::replace(settings, ',', ' ');
            const Params params = test::parseParams(learner, settings);
            check([&](Seed seed) { return learner.fit(test::getReferenceTable().train, params, {seed}); },
                  numbers);
            ++caseCount;
        }
    }
    EXPECT_GT(caseCount, 0);
}

void expectTreeScores(const std::string& quantity, const TrainingSet& dataset) {
    forEachTreeCase(quantity, [&](const auto& fit, const std::vector<double>& expected) {
        EXPECT_THAT(fit(1).model->predictScores(dataset.features, {}),
                    testing::Pointwise(testing::FloatNear(2e-5F), Scores(expected.begin(), expected.end())));
    });
}

// The stored numbers are a mean and a spread over twenty seeds; two such means may differ by 3.5 standard
// errors.
template <typename Measure>
void expectTreeMeans(const std::string& quantity, Measure measure) {
    forEachTreeCase(quantity, [&](const auto& fit, const std::vector<double>& expected) {
        constexpr int seedCount = 20;
        double mean = 0;
        for (Seed seed = 0; seed < seedCount; ++seed) {
            mean += measure(fit(seed)) / seedCount;
        }
        EXPECT_NEAR(mean, expected[0], 3.5 * expected[1] * std::sqrt(2.0 / seedCount));
    });
}

TEST(TreeReference, TrainingRowsGetTheSameLeafValues) {
    expectTreeScores("train", test::getReferenceTable().train);
}

TEST(TreeReference, NewRowsGetTheSameLeafValues) {
    expectTreeScores("test", test::getReferenceTable().test);
}

TEST(TreeReference, ADecisionTreeHasTheSameSplits) {
    forEachTreeCase("splits", [](const auto& fit, const std::vector<double>& expected) {
        std::vector<double> splits;
        for (const OutlineNode& node : fit(1).model->getTreeOutline(100)) {
            if (node.leftChild >= 0) {
                const bool isOneHot =
                    test::getReferenceTable().train.features.layout->blocks[node.block].isOneHot;
                splits.insert(splits.end(),
                              {static_cast<double>(node.rowCount), static_cast<double>(node.block),
                               isOneHot ? static_cast<double>(node.level) : node.threshold});
            }
        }
        EXPECT_THAT(splits, testing::Pointwise(testing::DoubleNear(1e-5), expected));
    });
}

TEST(TreeReference, RandomMethodsReachTheSameAuc) {
    const TrainingSet& dataset = test::getReferenceTable().test;
    expectTreeMeans("auc", [&](const FitResult& fit) {
        return computeAuc(fit.model->predictScores(dataset.features, {}), dataset.labels);
    });
}

TEST(TreeReference, EarlyStoppingKeepsAsManyTrees) {
    expectTreeMeans("trees", [](const FitResult& fit) { return fit.model->serialize().getScalar("trees"); });
}

TEST(TreeReference, TheOutOfBagAccuracyIsTheSame) {
    expectTreeMeans("oob", [](const FitResult& fit) { return fit.outOfBagAccuracy.value(); });
}

} // namespace
} // namespace attrition::ml
