#include "core/base/logistic.h"
#include "core/ml/kernels/trees/boosting_gradient.h"
#include "core/ml/trees/growing/grower.h"
#include "tests/support/synthetic.h"

#include <gmock/gmock.h>

#include <cmath>

namespace attrition::ml {
namespace {

// Compares the splits of a tree grown on exact bins with a brute-force search.
class GrowerBruteForceTest : public testing::TestWithParam<test::SyntheticShape> {
protected:
    GrowerBruteForceTest() {
        for (std::size_t block = 0; block < GetParam().numericCount; ++block) {
            for (float& value : trainingSet.features.columns[block].numbers) {
                value = std::round(value * (block % 3 == 0 ? 25.0F : 1.0F));
            }
        }
    }

    [[nodiscard]] float getValue(std::uint32_t block, RowIndex row) const {
        const FeatureMatrix::Column& column = trainingSet.features.columns[block];
        return column.levels.empty() ? column.numbers[row] : static_cast<float>(column.levels[row]);
    }

    [[nodiscard]] std::array<RowIndices, 2> splitRows(const RowIndices& rows,
                                                      const SplitCondition& condition) const {
        std::array<RowIndices, 2> parts;
        for (const RowIndex row : rows) {
            const float value = getValue(condition.block, row);
            parts[(condition.isOneHot ? value == condition.value : value <= condition.value) ? 0 : 1]
                .push_back(row);
        }
        return parts;
    }

    [[nodiscard]] double computeGini(const RowIndices& rows) const {
        const auto positiveCount =
            static_cast<double>(std::ranges::count(gatherRows(trainingSet.labels, rows), 1));
        return rows.empty() ? 0 : 2 * positiveCount * (1 - positiveCount / static_cast<double>(rows.size()));
    }

    [[nodiscard]] double computeGain(const RowIndices& rows, const SplitCondition& condition) const {
        const auto [leftRows, rightRows] = splitRows(rows, condition);
        return computeGini(rows) - computeGini(leftRows) - computeGini(rightRows);
    }

    [[nodiscard]] double findBestGain(const RowIndices& rows, const BinnedTable& table,
                                      RowSpan features) const {
        double maxGain = 0;
        for (const std::uint32_t feature : features) {
            const std::uint32_t block = table.featureToBlock[feature];
            const BinnedColumn& column = table.columns[block];
            const std::vector level{static_cast<float>(feature - column.firstFeature)};
            for (const float value : column.isOneHot ? level : column.binMinima) {
                maxGain = std::max(maxGain, computeGain(rows, {block, column.isOneHot, value}));
            }
        }
        return maxGain;
    }

    void expectBestSplits(std::size_t featureStride) const {
        const BinnedTable table(trainingSet, {});
        const ImpurityCriterion impurity({});
        std::vector<PackedSums> rowSums(table.rowCount);
        for (const std::uint32_t code : table.rowLabelCodes) {
            rowSums[code / 2] += impurity.getUnitSums(code % 2);
        }
        RowIndices features = makeRowIndices(table.featureToBlock.size());
        std::erase_if(features, [&](RowIndex feature) { return feature % featureStride != 0; });
        TreeGrower grower(table, {});
        if (featureStride > 1) {
            grower.restrictFeatures(features);
        }
        const GrownTree& tree = grower.growTree(rowSums, impurity, 0, {});
        ASSERT_GT(tree.size(), 20U);
        std::vector<RowIndices> rows(tree.size());
        rows[0] = makeRowIndices(trainingSet.getRowCount());
        for (std::size_t index = 0; index < tree.size(); ++index) {
            const GrownNode& node = tree[index];
            ASSERT_EQ(impurity.getRowCount(node.sums), std::ssize(rows[index]));
            ASSERT_NEAR(node.gain, findBestGain(rows[index], table, features), 1e-4);
            if (!node.isLeaf()) {
                ASSERT_NEAR(node.gain, computeGain(rows[index], node.condition), 1e-9);
                std::ranges::move(splitRows(rows[index], node.condition), rows.begin() + node.leftChild);
            }
        }
    }

    TrainingSet trainingSet = test::makeSyntheticSet(GetParam(), 1);
};

TEST_P(GrowerBruteForceTest, EverySplitIsOptimal) {
    expectBestSplits(1);
}

TEST_P(GrowerBruteForceTest, EverySplitIsOptimalAmongAllowedFeatures) {
    expectBestSplits(3);
}

// Narrow enough for bundles and merged rows; wider than a panel and than 64 blocks; a block of many levels.
INSTANTIATE_TEST_SUITE_P(Shapes, GrowerBruteForceTest,
                         testing::Values(test::SyntheticShape{900, 3, {2, 3, 2, 4}, 1},
                                         test::SyntheticShape{120, 66, {3, 3}, 0},
                                         test::SyntheticShape{300, 2, {300}, 1}));

TEST(TreeGrower, PartitionOfUnsampledRowsMatchesPrediction) {
    const TrainingSet trainingSet = test::makeSyntheticSet({.rowCount = 3000, .signalStrength = 1}, 2);
    const BinnedTable table(trainingSet, {});
    const ImpurityCriterion impurity({});
    std::vector<PackedSums> rowSums(table.rowCount);
    for (std::size_t row = 0; row < table.rowCount; row += 5) {
        rowSums[row] = impurity.getUnitSums(trainingSet.labels[row]);
    }
    for (const int depth : {3, unlimitedDepth}) {
        TreeGrower grower(table, {.maxDepth = depth, .partitionAllRows = true});
        GrownTree& tree = grower.growTree(rowSums, impurity, 0, {});
        std::vector<float> partitionValues(trainingSet.getRowCount());
        for (GrownNode& node : tree) {
            node.value = static_cast<float>(node.begin + 1);
            for (const RowIndex row : node.isLeaf() ? grower.getNodeRows(node) : RowSpan()) {
                partitionValues[row] = node.value;
            }
        }
        std::vector<float> predictedValues(trainingSet.getRowCount());
        Tree(tree).addLeafValues(predictedValues, KeyedRows(trainingSet.features));
        EXPECT_EQ(predictedValues, partitionValues);
    }
}

TEST(BoostingGradient, MatchesFiniteDifferencesOfTheLoss) {
    const std::vector<float> margins{-12, -3, -0.4F, 0, 0.1F, 0.35F, 1, 2.5F, 7, 11};
    const std::vector<float> negativeWeights(margins.size(), 3);
    const std::vector<float> positiveWeights(margins.size(), 0.5F);
    std::vector<float> residuals(margins.size());
    std::vector<float> hessians(margins.size());
    kernels::computeLogisticResiduals(margins, negativeWeights, positiveWeights, residuals, hessians);
    const auto computeLoss = [](double margin) { return 3 * softplus(margin) + 0.5 * softplus(-margin); };
    constexpr double step = 5e-3;
    for (std::size_t row = 0; row < margins.size(); ++row) {
        const double point = margins[row];
        EXPECT_NEAR(residuals[row], (computeLoss(point - step) - computeLoss(point + step)) / (2 * step),
                    1e-5);
        EXPECT_NEAR(hessians[row] * step * step /
                        (computeLoss(point - step) - 2 * computeLoss(point) + computeLoss(point + step)),
                    1, 1e-4);
    }
}

} // namespace
} // namespace attrition::ml
