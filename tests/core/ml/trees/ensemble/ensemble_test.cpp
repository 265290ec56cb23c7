#include "core/ml/trees/ensemble/ensemble.h"
#include "core/ml/trees/ensemble/forest.h"
#include "core/ml/trees/shapley/leaf_shapley.h"
#include "tests/support/synthetic.h"

#include <gmock/gmock.h>

#include <limits>

namespace attrition::ml {
namespace {

class TreeEnsembleTest : public testing::Test {
protected:
    const TrainingSet train = test::makeSyntheticSet({.rowCount = 600, .signalStrength = 1}, 1);
    const FeatureMatrix background = train.features.selectRows(makeRowIndices(5));
    const std::size_t blockCount = train.features.columns.size();

    [[nodiscard]] EnsembleModel fitForest(int depth) const {
        const ForestSettings settings{
            .treeCount = 6, .bootstrapSize = 600, .featuresPerSplit = 3, .pruning = {.maxDepth = depth}};
        return EnsembleModel({growForest(train, settings, {}), 0.25F, 6});
    }

    // Averages the marginal contributions over every permutation of the blocks.
    [[nodiscard]] std::vector<float> computeBruteForceShapley(const Model& model,
                                                              const FeatureMatrix& row) const {
        const FeatureMatrix repeatedRow = row.selectRows(RowIndices(background.rowCount, 0));
        std::vector<double> coalitionValues;
        for (unsigned coalition = 0; coalition < 1U << blockCount; ++coalition) {
            FeatureMatrix hybrid = background;
            for (std::size_t block = 0; block < blockCount; ++block) {
                hybrid.columns[block] =
                    (((coalition >> block) & 1U) != 0 ? repeatedRow : background).columns[block];
            }
            const Scores scores = model.predictScores(hybrid, {});
            coalitionValues.push_back(std::accumulate(scores.begin(), scores.end(), 0.0) /
                                      static_cast<double>(scores.size()));
        }
        std::vector<double> totals(blockCount);
        RowIndices permutation = makeRowIndices(blockCount);
        double permutationCount = 0;
        do {
            unsigned coalition = 0;
            for (const RowIndex block : permutation) {
                totals[block] += coalitionValues[coalition | 1U << block] - coalitionValues[coalition];
                coalition |= 1U << block;
            }
            ++permutationCount;
        } while (std::ranges::next_permutation(permutation).found);
        std::vector<float> values(blockCount);
        std::ranges::transform(totals, values.begin(),
                               [&](double total) { return static_cast<float>(total / permutationCount); });
        return values;
    }
};

TEST_F(TreeEnsembleTest, ShapleyValuesMatchBruteForce) {
    FeatureMatrix rows = test::makeSyntheticSet({.rowCount = 4200}, 2).features;
    rows.columns[4].levels[1] = 3; // an unseen level
    for (const int depth : {1, 4, unlimitedDepth}) {
        const EnsembleModel model = fitForest(depth);
        const std::vector<float> values = model.computeExactShapley(rows, background, {}).value();
        for (const RowIndex row : {0U, 1U, 300U, 4199U}) {
            const FeatureMatrix singleRow = rows.selectRows(RowIndices{row});
            const std::vector rowValues(&values[row * blockCount], &values[row * blockCount] + blockCount);
            EXPECT_THAT(rowValues, testing::Pointwise(testing::FloatNear(1e-5F),
                                                      computeBruteForceShapley(model, singleRow)));
            EXPECT_EQ(model.computeExactShapley(singleRow, background, {}), rowValues);
        }
    }
}

TEST_F(TreeEnsembleTest, PathShapleyValuesOfLargeTreesMatchBruteForce) {
    const TrainingSet noise = test::makeSyntheticSet({.rowCount = 20'000, .signalStrength = 0}, 3);
    const Ensemble ensemble{
        growForest(noise, {.treeCount = 3, .bootstrapSize = 20'000, .featuresPerSplit = 3}, {}), 0.25F, 3};
    ASSERT_FALSE(isLeafShapleyTractable(ensemble, background.rowCount));
    const EnsembleModel model(ensemble);
    FeatureMatrix rows = train.features.selectRows(makeRowIndices(300)); // includes the background rows
    rows.columns[4].levels[7] = 3;
    const std::vector<float> values = model.computeExactShapley(rows, background, {}).value();
    for (RowIndex row = 0; row < rows.rowCount; row += 7) {
        const FeatureMatrix singleRow = rows.selectRows(RowIndices{row});
        const std::vector rowValues(&values[row * blockCount], &values[row * blockCount] + blockCount);
        EXPECT_THAT(rowValues, testing::Pointwise(testing::FloatNear(1e-5F),
                                                  computeBruteForceShapley(model, singleRow)));
        EXPECT_EQ(model.computeExactShapley(singleRow, background, {}), rowValues);
    }
}

TEST_F(TreeEnsembleTest, ReturnsNoShapleyValuesForLargeTreeAndLargeBackground) {
    const TrainingSet noise = test::makeSyntheticSet({.rowCount = 20'000, .signalStrength = 0}, 3);
    const EnsembleModel model({growForest(noise, {}, {})});
    EXPECT_FALSE(model.computeExactShapley(background, train.features.selectRows(makeRowIndices(33)), {}));
}

TEST_F(TreeEnsembleTest, BatchScoresMatchSingleRowScores) {
    const FeatureMatrix rows = test::makeSyntheticSet({.rowCount = 2048 + 256 + 13}, 4).features;
    for (const int depth : {4, unlimitedDepth}) {
        const EnsembleModel model = fitForest(depth);
        const Scores batch = model.predictScores(rows, {});
        for (RowIndex row = 0; row < rows.rowCount; ++row) {
            ASSERT_EQ(model.predictScores(rows.selectRows(RowIndices{row}), {}).front(), batch[row]);
        }
    }
}

TEST_F(TreeEnsembleTest, DeserializesDocumentedFormat) {
    SerializedModel serialized;
    serialized.setArray<std::uint16_t>("blocks", {0, 65535, 4, 65535, 65535, 65535});
    serialized.setArray<float>("values", {-0.5F, 1, 2, 3, 5, 10});
    serialized.setArray<float>("base", {100});
    serialized.setArray<float>("divisor", {2});
    serialized.setScalar("trees", 2);
    FeatureMatrix rows = train.features.selectRows(makeRowIndices(3));
    rows.columns[0].numbers = {-0.5F, -0.4F, 9};
    rows.columns[4].levels = {2, 2, 1};
    const EnsembleModel model(Ensemble::deserialize(serialized, *rows.layout));
    EXPECT_THAT(model.predictScores(rows, {}), testing::ElementsAre(105.5F, 106.5F, 107.5F));
    EXPECT_EQ(model.serialize().arrays, serialized.arrays);
}

TEST_F(TreeEnsembleTest, RejectsCorruptSerializedModel) {
    const SerializedModel validModel = fitForest(3).serialize();
    const auto expectRejected = [&](const auto& corrupt) {
        auto splitBlocks = validModel.getArray<std::uint16_t>("blocks");
        auto values = validModel.getArray<float>("values");
        SerializedModel serialized = validModel;
        corrupt(splitBlocks, values, serialized);
        serialized.setArray("blocks", splitBlocks);
        serialized.setArray("values", values);
        EXPECT_THROW(Ensemble::deserialize(serialized, *train.features.layout), UserError);
    };
    expectRejected([](auto& splitBlocks, auto&, SerializedModel&) { splitBlocks[0] = 6; });
    expectRejected([](auto& splitBlocks, auto&, SerializedModel&) { splitBlocks.back() = 0; });
    expectRejected([](auto&, auto& values, SerializedModel&) { values.pop_back(); });
    expectRejected(
        [](auto&, auto& values, SerializedModel&) { values[0] = std::numeric_limits<float>::quiet_NaN(); });
    expectRejected([](auto& splitBlocks, auto& values, SerializedModel&) {
        splitBlocks[0] = 4;
        values[0] = 3;
    });
    expectRejected([](auto&, auto&, SerializedModel& serialized) { serialized.setScalar("trees", 5); });
    expectRejected(
        [](auto&, auto&, SerializedModel& serialized) { serialized.setArray<float>("divisor", {0}); });
}

} // namespace
} // namespace attrition::ml
