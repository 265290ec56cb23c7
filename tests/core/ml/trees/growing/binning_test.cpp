#include "core/ml/trees/growing/binning.h"
#include "tests/support/synthetic.h"

#include <gmock/gmock.h>

namespace attrition::ml {
namespace {

BinnedTable makeBinnedTable(std::vector<float> numbers) {
    TrainingSet trainingSet =
        test::makeSyntheticSet({.rowCount = numbers.size(), .numericCount = 2, .oneHotLevels = {}}, 1);
    trainingSet.features.columns[0].numbers = std::move(numbers);
    return {trainingSet, {}};
}

TEST(Binning, AssignsSortedBinPerValueAtLowCardinality) {
    const BinnedColumn column = makeBinnedTable({3, -0.0F, -7, 0, 3, 1e30F}).columns[0];
    EXPECT_THAT(column.bins, testing::ElementsAre(2, 1, 0, 1, 2, 3));
    EXPECT_THAT(column.binMinima, testing::ElementsAre(-7, 0, 3, 1e30F));
}

TEST(Binning, UsesOneBinForFrequentValueAndQuantilesForOthers) {
    std::vector<float> numbers(5000, 0);
    std::iota(numbers.begin() + 4000, numbers.end(), 1.0F);
    const BinnedColumn column = makeBinnedTable(numbers).columns[0];
    ASSERT_EQ(column.binCount, maxNumericBins);
    for (std::size_t bin = 1; bin < column.binCount; ++bin) {
        EXPECT_LT(column.binMaxima[bin - 1], column.binMinima[bin]);
        EXPECT_LE(column.binMaxima[bin] - column.binMinima[bin], 4);
    }
}

TEST(Binning, KeepsEveryValueOfALargeColumnWithinItsBin) {
    const TrainingSet trainingSet =
        test::makeSyntheticSet({.rowCount = 40'000, .numericCount = 2, .oneHotLevels = {}}, 2);
    const BinnedTable table(trainingSet, {});
    const BinnedColumn& column = table.columns[0];
    for (std::size_t row = 0; row < trainingSet.getRowCount(); ++row) {
        const Bin bin = column.bins[table.rowLabelCodes[row] / 2];
        const float value = trainingSet.features.columns[0].numbers[row];
        ASSERT_TRUE(column.binMinima[bin] <= value && value <= column.binMaxima[bin]);
    }
}

TEST(Binning, MergesIdenticalRowsAndKeepsTheirLabels) {
    TrainingSet trainingSet = test::makeSyntheticSet({}, 3).selectRows(RowIndices{5, 9, 5, 5});
    trainingSet.labels = {0, 1, 1, 0};
    const BinnedTable table(trainingSet, {});
    EXPECT_EQ(table.rowCount, 2U);
    EXPECT_THAT(table.rowLabelCodes, testing::ElementsAre(0, 3, 1, 0));
}

} // namespace
} // namespace attrition::ml
