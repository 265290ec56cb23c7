#include "core/ml/model/feature_matrix.h"
#include "tests/support/synthetic.h"

#include <gmock/gmock.h>

namespace attrition::ml {
namespace {

TEST(DistinctRows, MergesOnlyIdenticalRows) {
    const FeatureMatrix features =
        test::makeSyntheticSet({}, 1).features.selectRows(RowIndices{5, 9, 5, 2, 9, 5});
    const DistinctRows distinct = findDistinctRows(features);
    EXPECT_THAT(distinct.firstRows, testing::ElementsAre(0, 1, 3));
    EXPECT_THAT(distinct.inverseIndices, testing::ElementsAre(0, 1, 0, 2, 1, 0));
}

} // namespace
} // namespace attrition::ml
