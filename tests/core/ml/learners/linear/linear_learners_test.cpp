#include "core/ml/learners/catalog.h"
#include "core/ml/learners/linear/class_covariance.h"
#include "core/ml/learners/linear/logistic_objective.h"
#include "tests/support/reference.h"
#include "tests/support/synthetic.h"

#include <gmock/gmock.h>

#include <numeric>

namespace attrition::ml {
namespace {

using testing::DoubleNear;
using testing::FloatNear;
using testing::Pointwise;

FitResult fitLinearCase(const std::string& id, const std::string& settings, const TrainingSet& train) {
    const Learner& learner = getLearner(id);
    return learner.fit(train, test::parseParams(learner, settings), {});
}

// The same table, made wide by a block whose features are always zero.
TrainingSet appendZeroBlock(TrainingSet set) {
    constexpr LevelCode levels = 500;
    auto layout = std::make_shared<FeatureLayout>(*set.features.layout);
    layout->addOneHotBlock(levels);
    set.features.layout = layout;
    set.features.columns.push_back({.levels = std::vector(set.getRowCount(), levels)});
    return set;
}

struct LinearCase {
    std::string name;
    std::string id;
    std::string settings;
    bool hasUniqueWeights = true;
};

class LinearReference : public testing::TestWithParam<LinearCase> {
protected:
    const test::ReferenceValues reference = test::loadReference("linear_and_network");
    const test::ReferenceTable& table = test::getReferenceTable();
};

TEST_P(LinearReference, MatchesScikitLearn) {
    const auto& [name, id, settings, hasUniqueWeights] = GetParam();
    const FitResult fit = fitLinearCase(id, settings, table.train);
    EXPECT_THAT(fit.notices, testing::IsEmpty());
    EXPECT_THAT(fit.model->predictScores(table.test.features, {}),
                Pointwise(FloatNear(1e-3), reference.at(name + "_scores")));
    if (hasUniqueWeights) {
        EXPECT_THAT(fit.model->serialize().getArray<double>("weights"),
                    Pointwise(DoubleNear(5e-5), reference.at(name + "_weights")));
    }
}

TEST_P(LinearReference, ShapleyValuesAreTheMeanEffectOfEachBlock) {
    const auto model = fitLinearCase(GetParam().id, GetParam().settings, table.train).model;
    const FeatureMatrix background = table.train.features.selectRows(makeRowIndices(20));
    const FeatureMatrix copies = table.test.features.selectRows(RowIndices(background.rowCount, 3));
    const std::vector<float> values = model->computeExactShapley(copies, background, {}).value();
    for (std::size_t block = 0; block < copies.columns.size(); ++block) {
        FeatureMatrix ablated = copies;
        ablated.columns[block] = background.columns[block];
        const Scores scores = model->predictScores(ablated, {});
        const double backgroundMean = std::accumulate(scores.begin(), scores.end(), 0.0) / 20;
        EXPECT_NEAR(values[copies.columns.size() + block],
                    model->predictScores(copies, {})[0] - backgroundMean, 1e-5);
    }
}

TEST_P(LinearReference, RejectsSerializedModelWithNanOrWrongLength) {
    const SerializedModel saved =
        fitLinearCase(GetParam().id, GetParam().settings, table.train).model->serialize();
    for (const auto& [name, array] : saved.arrays) {
        std::vector<double> notANumber = std::get<std::vector<double>>(array);
        std::vector<double> tooLong = notANumber;
        notANumber.back() = std::nan("");
        tooLong.push_back(1);
        for (const std::vector<double>& corrupted : {notANumber, tooLong}) {
            SerializedModel serialized = saved;
            serialized.setArray(name, corrupted);
            EXPECT_THROW((void)getLearner(GetParam().id).loadModel(serialized, *table.train.features.layout),
                         UserError)
                << name;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(
    Linear, LinearReference,
    testing::Values(
        LinearCase{"lr_l2", "lr", "C=0.5"}, LinearCase{"lr_balanced", "lr", "class_weight=balanced"},
        LinearCase{"lr_l1", "lr", "penalty=l1 C=0.1"},
        LinearCase{"lr_elasticnet", "lr", "penalty=elasticnet C=0.1 l1_ratio=0.3"},
        LinearCase{"lr_none", "lr", "penalty=none", false}, LinearCase{"lda_none", "lda", "", false},
        LinearCase{"lda_fixed", "lda", "shrinkage=0.3"}, LinearCase{"lda_auto", "lda", "shrinkage=auto"},
        LinearCase{"nb_default", "nb", "", false}, LinearCase{"nb_smooth", "nb", "var_smoothing=0.5", false}),
    [](const auto& instance) { return instance.param.name; });

TEST(WideLinearFit, MatchesNarrowFit) {
    const test::ReferenceTable& table = test::getReferenceTable();
    for (const auto& [id, settings] : std::vector<std::pair<std::string, std::string>>{
             {"lr", "C=0.5"}, {"lr", "penalty=l1 C=0.1"}, {"lr", "penalty=elasticnet C=0.1"}, {"lda", ""}}) {
        const FitResult wide = fitLinearCase(id, settings, appendZeroBlock(table.train));
        EXPECT_THAT(wide.notices, testing::IsEmpty()) << settings;
        EXPECT_THAT(
            wide.model->predictScores(appendZeroBlock(table.test).features, {}),
            Pointwise(FloatNear(0.02),
                      fitLinearCase(id, settings, table.train).model->predictScores(table.test.features, {})))
            << id << ' ' << settings;
    }
}

TEST(WideLinearFit, ShrinkageIsHighForIndependentAndLowForDuplicateColumns) {
    TrainingSet set = test::makeSyntheticSet(
        {.rowCount = 200, .numericCount = 450, .oneHotLevels = {3}, .signalStrength = 0}, 4);
    const auto computeShrinkage = [&] {
        const TaskContext context;
        return ClassCovariance(set.features, groupRowsByClass(set.labels)[0],
                               computeClassMoments(set, context)[0], context)
            .computeLedoitWolfShrinkage(1);
    };
    EXPECT_GT(computeShrinkage(), 0.9);
    std::fill_n(set.features.columns.begin() + 1, 400, set.features.columns[0]);
    EXPECT_LT(computeShrinkage(), 0.1);
}

TEST(LogisticObjective, DerivativesMatchFiniteDifferences) {
    const TaskContext context;
    const MergedExamples examples(test::getReferenceTable().train, {1, 2}, context);
    LogisticObjective objective(examples, context);
    Random random(1);
    std::vector<double> point(objective.size());
    std::ranges::generate(point, [&] { return 0.3 * random.nextNormal(); });
    std::vector<double> gradient(point.size());
    objective.evaluate(point, gradient);
    const std::vector<double> hessian = objective.computeHessian();
    for (std::size_t i = 0; i < point.size(); ++i) {
        constexpr double step = 0.01;
        std::vector<double> perturbed = point;
        std::vector<double> upperGradient(point.size());
        std::vector<double> lowerGradient(point.size());
        perturbed[i] = point[i] + step;
        const double upperLoss = objective.evaluate(perturbed, upperGradient);
        perturbed[i] = point[i] - step;
        EXPECT_NEAR((upperLoss - objective.evaluate(perturbed, lowerGradient)) / (2 * step), gradient[i],
                    5e-5);
        for (std::size_t j = 0; j < point.size(); ++j) {
            EXPECT_NEAR((upperGradient[j] - lowerGradient[j]) / (2 * step), hessian[i * point.size() + j],
                        5e-5);
        }
    }
}

TEST(LogisticRegression, CountsARepeatedRowEachTime) {
    const TrainingSet& train = test::getReferenceTable().train;
    RowIndices tripledRows;
    for (RowIndex row = 0; row < 3 * train.getRowCount(); ++row) {
        tripledRows.push_back(row / 3);
    }
    EXPECT_THAT(
        fitLinearCase("lr", "C=0.01", train.selectRows(tripledRows)).model->predictScores(train.features, {}),
        Pointwise(FloatNear(1e-4),
                  fitLinearCase("lr", "C=0.03", train).model->predictScores(train.features, {})));
}

TEST(LogisticRegression, WarmStartsMatchIndividualFits) {
    const Learner& learner = getLearner("lr");
    const TrainingSet train =
        test::makeSyntheticSet({.rowCount = 1500, .numericCount = 14, .signalStrength = 1.5}, 8);
    for (const char* settings : {"penalty=l2", "penalty=l1", "penalty=elasticnet", "max_iter=2"}) {
        const std::vector<Params> family =
            expandGrid(test::parseParams(learner, settings), {{"C", {1e7, 1e-3, 1.0, 0.01, 1e3}}});
        const std::vector<Scores> familyScores = learner.scoreFamily(train, train.features, family, {});
        for (std::size_t i = 0; i < family.size(); ++i) {
            EXPECT_THAT(familyScores[i],
                        Pointwise(FloatNear(2e-3),
                                  learner.fit(train, family[i], {}).model->predictScores(train.features, {})))
                << settings << ' ' << i;
        }
    }
}

TEST(LogisticRegression, ReportsNonConvergence) {
    const TrainingSet& train = test::getReferenceTable().train;
    for (const TrainingSet& set : {train, appendZeroBlock(train)}) {
        EXPECT_THAT(fitLinearCase("lr", "max_iter=1", set).notices,
                    testing::ElementsAre(testing::Field(&Notice::code, "not-converged")));
    }
}

TEST(LinearLearners, ClassifyLinearlySeparableData) {
    TrainingSet train = test::makeSyntheticSet({}, 5);
    std::ranges::copy(train.labels, train.features.columns[3].numbers.begin());
    for (const auto& [id, settings] :
         std::vector<std::pair<std::string, std::string>>{{"lr", "penalty=none tol=1e-12"},
                                                          {"lr", "penalty=l1 C=1e7"},
                                                          {"lda", ""},
                                                          {"nb", "var_smoothing=0"}}) {
        const Scores scores = fitLinearCase(id, settings, train).model->predictScores(train.features, {});
        for (std::size_t row = 0; row < train.getRowCount(); ++row) {
            ASSERT_EQ(scores[row] > 0, train.labels[row] == 1) << id << ' ' << settings;
        }
    }
}

} // namespace
} // namespace attrition::ml
