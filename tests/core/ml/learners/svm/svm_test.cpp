#include "core/ml/learners/catalog.h"
#include "core/ml/learners/svm/smo_solver.h"
#include "tests/support/reference.h"
#include "tests/support/synthetic.h"

#include <gmock/gmock.h>

#include <cmath>

namespace attrition::ml {
namespace {

class Svm : public testing::Test {
protected:
    const Learner& svm = getLearner("svm");
    TrainingSet train = test::getReferenceTable().train;
    FeatureMatrix heldOut = test::getReferenceTable().test.features;

    [[nodiscard]] FitResult fit(const std::string& settings) const {
        return svm.fit(train, test::parseParams(svm, settings), {.seed = 1});
    }
    [[nodiscard]] Scores computeScores(const std::string& settings) const {
        return fit(settings).model->predictScores(heldOut, {});
    }
    static auto isNear(const Scores& expected, float tolerance) {
        return testing::Pointwise(testing::FloatNear(tolerance), expected);
    }
    static auto hasOnlyNotice(const std::string& code) {
        return testing::ElementsAre(testing::Field(&Notice::code, code));
    }
};

TEST_F(Svm, DecisionValuesMatchScikitLearn) {
    for (const auto& [key, values] : test::loadReference("svm")) {
        SCOPED_TRACE(key);
        std::string settings = key;
        std::ranges::replace(settings, ',', ' ');
        const Scores expected(values.begin(), values.end());
        EXPECT_THAT(computeScores(settings + " tol=1e-6"), isNear(expected, 5e-4F));
        EXPECT_THAT(computeScores(settings), isNear(expected, 1e-2F));
        EXPECT_THAT(fit(settings).notices, testing::IsEmpty());
    }
}

TEST_F(Svm, RegularizationPathMatchesIndividualFits) {
    for (const std::string commonSettings :
         {"kernel=linear", "kernel=rbf", "kernel=poly", "kernel=sigmoid", "max_iter=20"}) {
        std::vector<Params> family;
        for (const double c : {8.0, 1.0, 2.0, 0.001, 3.0}) {
            family.push_back(test::parseParams(svm, commonSettings + " tol=1e-5").withValue("C", c));
        }
        const std::vector<Scores> familyScores = svm.scoreFamily(train, heldOut, family, {});
        for (std::size_t i = 0; i < family.size(); ++i) {
            EXPECT_THAT(familyScores[i],
                        isNear(svm.fit(train, family[i], {}).model->predictScores(heldOut, {}), 1e-3F))
                << commonSettings << ", candidate " << i;
        }
    }
}

TEST_F(Svm, DuplicatingRowsEqualsDoublingC) {
    const Scores linear = computeScores("kernel=linear C=2 tol=1e-6");
    const Scores rbf = computeScores("C=2 tol=1e-6");
    RowIndices doubledRows = makeRowIndices(2 * train.getRowCount());
    std::ranges::for_each(doubledRows, [](RowIndex& row) { row /= 2; });
    train = train.selectRows(doubledRows);
    EXPECT_THAT(computeScores("kernel=linear tol=1e-6"), isNear(linear, 1e-4F));
    EXPECT_THAT(computeScores("tol=1e-6"), isNear(rbf, 1e-4F));
}

// A polynomial of degree 1 is the linear kernel, and the two solvers have no arithmetic in common.
TEST_F(Svm, SolversAgreeOnLongAndWideTables) {
    for (const test::SyntheticShape& shape :
         {test::SyntheticShape{.rowCount = 3000}, test::SyntheticShape{.rowCount = 1700, .numericCount = 60},
          test::SyntheticShape{.rowCount = 300, .numericCount = 30, .oneHotLevels = {3, 400}}}) {
        train = test::makeSyntheticSet(shape, 4);
        heldOut = train.features.selectRows(makeRowIndices(100));
        EXPECT_THAT(computeScores("kernel=linear C=0.05 tol=1e-5"),
                    isNear(computeScores("kernel=poly degree=1 gamma=1 C=0.05 tol=1e-5"), 2e-3F))
            << shape.rowCount;
    }
}

TEST_F(Svm, SatisfiesKktConditionsForAnyCacheSize) {
    const SvmRows rows(test::makeSyntheticSet({.rowCount = 2500}, 5), {1, 2});
    const kernels::SvmKernel kernel{.gamma = 0.2F};
    const TaskContext context;
    for (const std::size_t cacheBytes : {std::size_t{0}, std::size_t{300'000}, kernelCacheBytes}) {
        SvmDual dual(rows, 4);
        ASSERT_TRUE(SmoSolver(PointSet(rows.features, {}, context), kernel, context, cacheBytes)
                        .solve(dual, {4, 1e-3, 1'000'000}));
        EXPECT_NEAR(std::reduce(dual.coefficients.begin(), dual.coefficients.end()), 0, 1e-8);
        const KernelExpansion expansion{{dual.coefficients.begin(), dual.coefficients.end()},
                                        dual.computeIntercept()};
        const Scores values =
            KernelMachine(rows.features, kernel, {expansion}, context).predictScores(rows.features, context);
        for (std::size_t row = 0; row < values.size(); ++row) {
            const double residual = rows.signs[row] - values[row];
            ASSERT_TRUE(!dual.canIncrease(row) || residual < 1.2e-3) << row;
            ASSERT_TRUE(!dual.canDecrease(row) || residual > -1.2e-3) << row;
        }
    }
}

TEST_F(Svm, ReportsNonConvergence) {
    EXPECT_THAT(fit("max_iter=2").notices, hasOnlyNotice("not-converged"));
    EXPECT_THAT(fit("kernel=linear max_iter=2").notices, hasOnlyNotice("not-converged"));
}

TEST_F(Svm, ReportsSampling) {
    RowIndices repeated = makeRowIndices(15'001);
    std::ranges::for_each(repeated, [&](RowIndex& row) { row %= train.getRowCount(); });
    train = train.selectRows(repeated);
    EXPECT_THAT(fit("kernel=rbf").notices, hasOnlyNotice("sampled"));
    EXPECT_THAT(fit("kernel=linear").notices, testing::IsEmpty());
}

TEST_F(Svm, ExtremeParametersGiveFiniteSerializableScores) {
    heldOut.columns[0].numbers[0] = 1e30F;
    for (const char* settings :
         {"kernel=linear C=1e6", "kernel=linear C=1e-6", "kernel=linear max_iter=0", "max_iter=0",
          "gamma=10000", "gamma=1e-9 C=1e6", "kernel=sigmoid C=1e6 coef0=-10000",
          "kernel=poly degree=10 gamma=10000 C=1e6 max_iter=5000"}) {
        const auto model = fit(settings).model;
        const Scores values = model->predictScores(heldOut, {});
        EXPECT_TRUE(std::ranges::all_of(values, [](float value) { return std::isfinite(value); }))
            << settings;
        EXPECT_EQ(svm.loadModel(model->serialize(), *heldOut.layout)->predictScores(heldOut, {}), values)
            << settings;
    }
}

TEST_F(Svm, RejectsCorruptSerializedModel) {
    const SerializedModel validModel = fit("kernel=rbf").model->serialize();
    for (const auto& [name, value] : std::map<std::string, double>{{"rows", 3},
                                                                   {"kernel", 3},
                                                                   {"gamma", -1},
                                                                   {"degree", 2.5},
                                                                   {"coef0", 1e30},
                                                                   {"intercept", std::nan("")}}) {
        SerializedModel serialized = validModel;
        serialized.setScalar(name, value);
        EXPECT_THROW((void)svm.loadModel(serialized, *heldOut.layout), UserError) << name;
    }
}

} // namespace
} // namespace attrition::ml
