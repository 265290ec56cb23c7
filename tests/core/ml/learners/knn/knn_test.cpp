#include "core/ml/learners/catalog.h"
#include "core/ml/learners/knn/neighbor_search.h"
#include "tests/support/reference.h"
#include "tests/support/synthetic.h"

#include <gmock/gmock.h>

#include <cmath>

namespace attrition::ml {
namespace {

class Knn : public testing::Test {
protected:
    const Learner& knn = getLearner("knn");
    TrainingSet train = test::getReferenceTable().train;
    FeatureMatrix heldOut = test::getReferenceTable().test.features;

    [[nodiscard]] FitResult fit(const std::string& settings) const {
        return knn.fit(train, test::parseParams(knn, settings), {.seed = 1});
    }
    [[nodiscard]] Scores computeScores(const std::string& settings) const {
        return fit(settings).model->predictScores(heldOut, {});
    }

    static FeatureMatrix makeSingleColumn(std::vector<float> values) {
        auto layout = std::make_shared<FeatureLayout>();
        layout->addNumericBlock();
        const std::size_t rows = values.size();
        return {layout, rows, {{.numbers = std::move(values)}}};
    }
};

TEST_F(Knn, ScoresMatchScikitLearn) {
    for (const auto& [key, expected] : test::loadReference("knn")) {
        std::string settings = key;
        std::ranges::replace(settings, ',', ' ');
        const Scores values = computeScores(settings);
        ASSERT_LT(std::ranges::count(expected, -1), 40) << key;
        for (std::size_t row = 0; row < values.size(); ++row) {
            EXPECT_TRUE(expected[row] < 0 || std::abs(values[row] - expected[row]) < 1e-5)
                << key << ", row " << row;
        }
    }
}

TEST_F(Knn, NeighborsMatchScikitLearn) {
    const test::ReferenceValues expected = test::loadReference("neighbours");
    std::vector<double> rows;
    std::vector<double> distances;
    NeighborIndex(train.features, {}, false, {})
        .search(PointSet(heldOut, {}, {}), 5, {},
                [&](std::size_t, std::span<const kernels::NeighborCandidate> nearest) {
                    for (const auto [point, distance] : nearest) {
                        rows.push_back(point);
                        distances.push_back(std::sqrt(distance));
                    }
                });
    EXPECT_EQ(rows, expected.at("rows"));
    EXPECT_THAT(distances, testing::Pointwise(testing::DoubleNear(1e-5), expected.at("distances")));
}

TEST_F(Knn, TilePruningMatchesBruteForce) {
    using enum kernels::DistanceMetric::Kind;
    train = test::makeSyntheticSet({.rowCount = 2501}, 3);
    heldOut = test::makeSyntheticSet({.rowCount = 40}, 4).features;
    heldOut.columns[4].levels[0] = 3; // never seen
    for (const kernels::DistanceMetric rule :
         {kernels::DistanceMetric{SquaredEuclidean}, {Manhattan}, {Chebyshev}, {Hamming}}) {
        ASSERT_TRUE(NeighborIndex::usesBoundingBoxes(train.getRowCount(), 6, rule, false));
        const NeighborIndex index(train.features, rule, false, {});
        const PointSet points(train.features, rule, {});
        const PointSet queries(heldOut, rule, {});
        std::vector<float> allDistances(points.getPaddedSize());
        for (const std::size_t k : {1, 11, 50, 300, 2501}) {
            index.search(
                queries, k, {}, [&](std::size_t query, std::span<const kernels::NeighborCandidate> nearest) {
                    points.computeDistances(queries, RowIndices{static_cast<RowIndex>(query)}, allDistances);
                    const auto unpadded = std::span(allDistances).first(points.size());
                    const float maxDistance = nearest.back().distance;
                    ASSERT_GE(nearest.size(), k);
                    ASSERT_EQ(nearest[k - 1].distance, maxDistance);
                    ASSERT_EQ(
                        std::ranges::count_if(unpadded, [&](float entry) { return entry <= maxDistance; }),
                        std::ssize(nearest));
                    ASSERT_TRUE(std::ranges::all_of(
                        nearest, [&](auto entry) { return unpadded[entry.point] == entry.distance; }));
                });
        }
    }
}

TEST_F(Knn, SplitsRemainingVotesAmongTiedRows) {
    train = {makeSingleColumn({0, -2, 2, 2, 2, 9}), {1, 1, 0, 0, 0, 1}};
    heldOut = makeSingleColumn({0});
    EXPECT_THAT(computeScores("n_neighbors=3"),
                testing::ElementsAre(0.5F)); // one positive, plus a quarter of two votes
    EXPECT_THAT(computeScores("n_neighbors=3 weights=distance"), testing::ElementsAre(1.0F));
    EXPECT_THAT(computeScores("n_neighbors=50"), testing::ElementsAre(0.5F));
}

TEST_F(Knn, IgnoresTheOrderOfTheTrainingRows) {
    const Scores originalScores = computeScores("metric=hamming");
    RowIndices order = makeRowIndices(train.getRowCount());
    Random(2).shuffle(order);
    train = train.selectRows(order);
    EXPECT_EQ(computeScores("metric=hamming"), originalScores);
}

TEST_F(Knn, FamilySingleRowAndDeserializedScoresMatch) {
    heldOut.columns[0].numbers[1] = 1e30F;
    for (const char* metric : {"p=2", "p=1", "p=16", "metric=chebyshev", "metric=cosine", "metric=hamming"}) {
        const std::vector<Params> family =
            expandGrid(test::parseParams(knn, metric),
                       {{"n_neighbors", {9, 1, 200}}, {"weights", {"uniform", "distance"}}});
        const std::vector<Scores> familyScores = knn.scoreFamily(train, heldOut, family, {});
        for (std::size_t i = 0; i < family.size(); ++i) {
            const auto model =
                knn.loadModel(knn.fit(train, family[i], {}).model->serialize(), *heldOut.layout);
            EXPECT_EQ(model->predictScores(heldOut, {}), familyScores[i]) << metric << ", candidate " << i;
            EXPECT_EQ(model->predictScores(heldOut.selectRows(RowIndices{3}), {}), Scores{familyScores[i][3]})
                << metric;
        }
    }
}

TEST_F(Knn, LearnsFromAStratifiedSampleOfALargeTable) {
    train = test::makeSyntheticSet({.rowCount = 2 * maxPairwiseRows}, 6);
    const RowSample sample(train, maxPairwiseRows, 1);
    EXPECT_EQ(sample.getTrainingSet().getRowCount(), maxPairwiseRows);
    EXPECT_EQ(sample.getTrainingSet().countPositives(), train.countPositives() / 2);
    EXPECT_THAT(fit("").notices, testing::ElementsAre(testing::Field(&Notice::code, "sampled")));

    std::ranges::fill(train.labels, Label{0});
    train.labels[7] = 1;
    EXPECT_EQ(RowSample(train, 100, 1).getTrainingSet().countPositives(), 1U);
}

TEST_F(Knn, RejectsCorruptSerializedModel) {
    const auto expectRejected = [&](const std::string& name, auto value) {
        SerializedModel serialized = fit("").model->serialize();
        std::get<std::vector<decltype(value)>>(serialized.arrays.at(name)).front() = value;
        EXPECT_THROW((void)knn.loadModel(serialized, *heldOut.layout), UserError) << name;
    };
    expectRejected("rows", 239.0);
    expectRejected("metric", 4.0);
    expectRejected("p", std::nan(""));
    expectRejected("n_neighbors", 0.0);
    expectRejected("levels", LevelCode{4});
    expectRejected("numbers", std::nanf(""));
    expectRejected("positives", std::int32_t{-1});
}

} // namespace
} // namespace attrition::ml
