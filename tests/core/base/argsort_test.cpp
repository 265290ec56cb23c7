#include "core/base/argsort.h"
#include "core/base/random.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace attrition {
namespace {

TEST(Argsort, MatchesStableSort) {
    using Limits = std::numeric_limits<float>;
    constexpr std::array edgeValues{
        0.0F, -0.0F, 1.0F, -1.0F, Limits::infinity(), -Limits::infinity(), Limits::denorm_min()};
    Random random(1);
    for (const std::size_t size : {0U, 1U, 2U, 50U, 5000U}) {
        std::vector<float> scores(size);
        for (float& score : scores) {
            score = random.nextBelow(3) == 0
                        ? edgeValues.at(random.nextBelow(edgeValues.size()))
                        : static_cast<float>(random.nextNormal() * std::exp(10 * random.nextNormal()));
        }
        const auto getScore = [&](RowIndex row) { return scores[row]; };
        RowIndices expectedAscending = makeRowIndices(size);
        RowIndices expectedDescending = expectedAscending;
        std::ranges::stable_sort(expectedAscending, std::less(), getScore);
        std::ranges::stable_sort(expectedDescending, std::greater(), getScore);
        EXPECT_EQ(argsortAscending(scores), expectedAscending);
        EXPECT_EQ(argsortDescending(scores), expectedDescending);
    }
}

} // namespace
} // namespace attrition
