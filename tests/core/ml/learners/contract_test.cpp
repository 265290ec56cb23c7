// The contract of every learner in the catalog. Cancellation is in cancellation_test.cpp.

#include "core/base/parallel.h"
#include "core/ml/learners/catalog.h"
#include "core/ml/metrics/ranking.h"
#include "tests/support/synthetic.h"

#include <gmock/gmock.h>

#include <cmath>

namespace attrition::ml {
namespace {

class LearnerContract : public testing::TestWithParam<std::string> {
protected:
    const Learner& learner = getLearner(GetParam());
    const Params defaults = Params::fromDefaults(learner.getInfo().params);
    TrainingSet train = test::makeSyntheticSet({}, 1);
    TrainingSet heldOut = test::makeSyntheticSet({.rowCount = 300}, 2);

    [[nodiscard]] std::shared_ptr<const Model> fitModel() const {
        return learner.fit(train, defaults, {.seed = 5}).model;
    }
    [[nodiscard]] Scores computeScores() const { return fitModel()->predictScores(heldOut.features, {}); }

    void expectValidScores(const Scores& values) const {
        ASSERT_EQ(values.size(), heldOut.getRowCount());
        for (const float value : values) {
            ASSERT_TRUE(std::isfinite(value));
            ASSERT_TRUE(learner.getInfo().scale == ScoreScale::Margin || (value >= 0 && value <= 1));
        }
    }
};

TEST_P(LearnerContract, ReachesMinimumAucOnSyntheticData) {
    const Scores values = computeScores();
    expectValidScores(values);
    EXPECT_GT(computeAuc(values, heldOut.labels), 0.74);
}

TEST_P(LearnerContract, SingleRowScoreMatchesBatchScore) {
    const auto model = fitModel();
    const Scores batch = model->predictScores(heldOut.features, {});
    for (const RowIndex row : {0U, 7U, 130U, 299U}) {
        EXPECT_EQ(model->predictScores(heldOut.features.selectRows(RowIndices{row}), {}), Scores{batch[row]});
    }
    EXPECT_THAT(model->predictScores(heldOut.features.selectRows({}), {}), testing::IsEmpty());
}

TEST_P(LearnerContract, IsIndependentOfThreadCount) {
    Scores singleThreaded;
    runWithThreadLimit(1, [&] { singleThreaded = computeScores(); });
    EXPECT_EQ(computeScores(), singleThreaded);
}

TEST_P(LearnerContract, HandlesConstantAndExtremeColumns) {
    auto layout = std::make_shared<FeatureLayout>(*train.features.layout);
    layout->scale[3] = 1e-29F;
    for (TrainingSet* set : {&train, &heldOut}) {
        set->features.layout = layout;
        std::ranges::fill(set->features.columns[2].numbers, 0.0F); // also what an all-missing column becomes
        for (float& value : set->features.columns[3].numbers) {
            value *= 1e29F;
        }
        std::ranges::fill(set->features.columns[5].levels, LevelCode{1});
    }
    heldOut.features.columns[0].numbers[0] = 1e30F;
    const Scores values = computeScores();
    expectValidScores(values);
    EXPECT_GT(computeAuc(values, heldOut.labels), 0.74);
}

TEST_P(LearnerContract, HandlesIdenticalRows) {
    train.features = train.features.selectRows(RowIndices(train.getRowCount(), 0));
    expectValidScores(computeScores());
}

TEST_P(LearnerContract, HandlesFourRows) {
    train = train.selectRows(makeRowIndices(4));
    train.labels = {0, 1, 0, 0};
    expectValidScores(computeScores());
}

TEST_P(LearnerContract, ScoresUnseenLevel) {
    std::ranges::fill(heldOut.features.columns[4].levels, LevelCode{3});
    expectValidScores(computeScores());
}

TEST_P(LearnerContract, SerializationPreservesScores) {
    const auto model = fitModel();
    EXPECT_EQ(
        learner.loadModel(model->serialize(), *train.features.layout)->predictScores(heldOut.features, {}),
        model->predictScores(heldOut.features, {}));
}

TEST_P(LearnerContract, RejectsEmptySerializedModel) {
    EXPECT_THROW((void)learner.loadModel({}, *train.features.layout), UserError);
}

TEST_P(LearnerContract, FamilyScoresMatchIndividualFits) {
    train = train.selectRows(makeRowIndices(150));
    const std::vector<Params> candidates = expandGrid(defaults, learner.getInfo().fullGrid);
    std::vector<Params> family;
    const auto families = learner.groupIntoFamilies(candidates);
    for (const std::size_t index : families.front()) {
        family.push_back(candidates[index]);
    }
    const std::vector<Scores> familyScores =
        learner.scoreFamily(train, heldOut.features, family, {.seed = 5});
    ASSERT_EQ(familyScores.size(), family.size());
    for (std::size_t i = 0; i < family.size(); i += 1 + family.size() / 6) {
        const Scores individualScores =
            learner.fit(train, family[i], {.seed = 5}).model->predictScores(heldOut.features, {});
        EXPECT_NEAR(computeAuc(familyScores[i], heldOut.labels), computeAuc(individualScores, heldOut.labels),
                    1e-3)
            << "candidate " << i;
    }
    EXPECT_GT(learner.estimateCost(family, {1000, 100, 6, 12}), 0);
}

TEST_P(LearnerContract, ParsesDefaultAndGridValues) {
    std::vector<Grid> grids = learner.getInfo().reducedGrids;
    grids.push_back(learner.getInfo().fullGrid);
    for (const ParamSpec& spec : learner.getInfo().params) {
        EXPECT_FALSE(spec.help.empty()) << spec.name;
        grids.push_back({{spec.name, {spec.defaultValue}}});
    }
    for (const Grid& grid : grids) {
        for (const GridAxis& axis : grid) {
            for (const ParamValue& value : axis.values) {
                EXPECT_EQ(learner.getParamSpec(axis.name).parseValue(formatParamValue(value)), value)
                    << axis.name;
            }
        }
    }
}

std::vector<std::string> getCatalogIds() {
    std::vector<std::string> ids;
    for (const CatalogEntry& entry : getLearnerCatalog()) {
        ids.push_back(entry.learner->getInfo().id);
    }
    return ids;
}

INSTANTIATE_TEST_SUITE_P(Catalog, LearnerContract, testing::ValuesIn(getCatalogIds()),
                         [](const auto& instance) { return instance.param; });

} // namespace
} // namespace attrition::ml
