#include "core/base/median.h"

#include <gtest/gtest.h>

namespace attrition {
namespace {

TEST(Median, AveragesTheMiddleValuesOfAnEvenCount) {
    std::vector<double> values{9, 1, 4};
    EXPECT_EQ(computeMedian(values), 4);
    values.push_back(2);
    EXPECT_EQ(computeMedian(values), 3);
}

} // namespace
} // namespace attrition
