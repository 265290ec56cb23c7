#include "core/ml/learners/catalog.h"
#include "tests/support/reference.h"
#include "tests/support/synthetic.h"

#include <gmock/gmock.h>

#include <cmath>

namespace attrition::ml {
namespace {

class TreeLearners : public testing::Test {
protected:
    TrainingSet train = test::makeSyntheticSet({.rowCount = 500, .signalStrength = 1.5}, 1);
    TrainingSet heldOut = test::makeSyntheticSet({.rowCount = 100}, 2);

    [[nodiscard]] FitResult fit(const std::string& id, const std::string& settings) const {
        return getLearner(id).fit(train, test::parseParams(getLearner(id), settings), {.seed = 3});
    }
    [[nodiscard]] Scores computeScores(const std::string& id, const std::string& settings) const {
        return fit(id, settings).model->predictScores(heldOut.features, {});
    }

    void expectFamilyMatchesIndividualFits(const std::string& id, const std::string& commonSettings,
                                           const std::vector<std::string>& members) const {
        const Learner& learner = getLearner(id);
        std::vector<Params> family;
        family.reserve(members.size());
        for (const std::string& member : members) {
            family.push_back(
                test::parseParams(learner, std::string(commonSettings).append(" ").append(member)));
        }
        ASSERT_EQ(learner.groupIntoFamilies(family).size(), 1U);
        const std::vector<Scores> familyScores =
            learner.scoreFamily(train, heldOut.features, family, {.seed = 3});
        for (std::size_t index = 0; index < family.size(); ++index) {
            EXPECT_EQ(
                familyScores[index],
                learner.fit(train, family[index], {.seed = 3}).model->predictScores(heldOut.features, {}))
                << id << " " << members[index];
        }
    }
};

TEST_F(TreeLearners, PrunedTreesEqualIndividualFits) {
    const std::vector<std::string> pruningSettings{"max_depth=2",
                                                   "min_samples_split=30",
                                                   "max_depth=none",
                                                   "max_leaf_nodes=25 max_depth=6",
                                                   "min_impurity_decrease=0.004",
                                                   "ccp_alpha=0.003 min_samples_split=9"};
    expectFamilyMatchesIndividualFits("cart", "criterion=gini", pruningSettings);
    expectFamilyMatchesIndividualFits("cart", "max_features=2 criterion=entropy", pruningSettings);
    expectFamilyMatchesIndividualFits("rf", "n_estimators=12 class_weight=balanced min_samples_leaf=2",
                                      pruningSettings);
}

TEST_F(TreeLearners, EnsemblePrefixesEqualIndividualFits) {
    const std::vector<std::string> treeCounts{"n_estimators=25", "n_estimators=1", "n_estimators=60"};
    expectFamilyMatchesIndividualFits("rf", "max_samples=0.5",
                                      {"n_estimators=25 max_depth=3", "n_estimators=4", "n_estimators=9"});
    expectFamilyMatchesIndividualFits("gbm", "subsample=0.7 n_iter_no_change=2", treeCounts);
    expectFamilyMatchesIndividualFits("xgb", "subsample=0.7 colsample_bytree=0.5", treeCounts);
    expectFamilyMatchesIndividualFits("ada", "max_depth=2", treeCounts);
}

TEST_F(TreeLearners, DuplicateRowsCountTowardsMinSamplesLeaf) {
    const Scores treeScores = computeScores("cart", "min_samples_leaf=10");
    const Scores boostedScores = computeScores("gbm", "min_samples_leaf=10 n_estimators=1");
    RowIndices doubledRows = makeRowIndices(train.getRowCount());
    doubledRows.resize(2 * train.getRowCount());
    std::iota(doubledRows.begin() + std::ssize(train.labels), doubledRows.end(), 0U);
    train = train.selectRows(doubledRows);
    EXPECT_EQ(computeScores("cart", "min_samples_leaf=20"), treeScores);
    EXPECT_EQ(computeScores("gbm", "min_samples_leaf=20 n_estimators=1"), boostedScores);
}

TEST_F(TreeLearners, ExtremeSettingsStillGiveFiniteScores) {
    for (const auto& [id, settings] : std::vector<std::pair<std::string, std::string>>{
             {"gbm", "learning_rate=10 max_depth=none"},
             {"gbm", "subsample=0.001 n_iter_no_change=3 validation_fraction=0.9"},
             {"gbm", "min_samples_leaf=100000000 class_weight=balanced"},
             {"xgb", "learning_rate=10 reg_lambda=0 min_child_weight=0"},
             {"xgb", "learning_rate=1 reg_lambda=1000000 reg_alpha=1000000 colsample_bytree=0.001"},
             {"rf", "max_samples=1 max_features=1000 oob_score=true"},
             {"ada", "learning_rate=10"},
             {"ada", "max_depth=none"}}) {
        const auto model =
            getLearner(id).loadModel(fit(id, settings).model->serialize(), *train.features.layout);
        EXPECT_TRUE(std::ranges::all_of(model->predictScores(heldOut.features, {}),
                                        [](float x) { return std::isfinite(x); }))
            << id << " " << settings;
    }
}

TEST_F(TreeLearners, DeserializedOutlineHasNodeRowCounts) {
    const auto model = getLearner("cart").loadModel(fit("cart", "class_weight=balanced").model->serialize(),
                                                    *train.features.layout);
    const std::vector<OutlineNode> outline = model->getTreeOutline(2);
    ASSERT_EQ(outline.size(), 7U);
    EXPECT_EQ(outline[0].rowCount, train.getRowCount());
    EXPECT_EQ(outline[0].positiveCount, train.countPositives());
    const auto leftCount = std::ranges::count_if(train.features.columns[outline[0].block].numbers,
                                                 [&](float value) { return value <= outline[0].threshold; });
    EXPECT_EQ(outline[1].rowCount, static_cast<std::size_t>(leftCount));
    EXPECT_EQ(outline[2].positiveCount, outline[5].positiveCount + outline[6].positiveCount);
    EXPECT_TRUE(outline[4].isTruncated && outline[4].leftChild == -1);
    EXPECT_FALSE(fit("cart", "max_depth=1").model->getTreeOutline(2)[1].isTruncated);
}

TEST_F(TreeLearners, ForestCapsAndReportsBootstrapSize) {
    EXPECT_THAT(fit("rf", "n_estimators=1").notices, testing::IsEmpty());
    train = test::makeSyntheticSet({.rowCount = 41'000, .numericCount = 2, .oneHotLevels = {}}, 4);
    const FitResult bounded = fit("rf", "n_estimators=1");
    EXPECT_THAT(bounded.notices, testing::ElementsAre(testing::Field(&Notice::code, "sampled")));
    EXPECT_EQ(bounded.model->serialize().arrays,
              fit("rf", "n_estimators=1 max_samples=40000").model->serialize().arrays);
    EXPECT_THAT(fit("rf", "n_estimators=1 max_samples=1.0").notices, testing::IsEmpty());
}

TEST_F(TreeLearners, ForestWithoutBootstrapReportsUnusedOobScore) {
    const FitResult result = fit("rf", "n_estimators=2 bootstrap=false oob_score=true");
    EXPECT_FALSE(result.outOfBagAccuracy);
    EXPECT_THAT(result.notices, testing::ElementsAre(testing::Field(&Notice::code, "setting-unused")));
}

} // namespace
} // namespace attrition::ml
