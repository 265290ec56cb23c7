#include "core/base/random.h"
#include "core/ml/kernels/neighbors/nearest.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace attrition::ml::kernels {
namespace {

TEST(SelectNearest, MatchesFullSortIncludingTies) {
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        std::vector<float> distances(32 * (1 + random.nextBelow(20)));
        const std::size_t distinctCount = trial % 2 == 0 ? 1 + random.nextBelow(30) : 100'000;
        std::vector<std::pair<float, std::uint32_t>> expected;
        for (std::uint32_t point = 0; point < distances.size(); ++point) {
            distances[point] = static_cast<float>(random.nextBelow(distinctCount));
            expected.emplace_back(distances[point], point);
        }
        const std::size_t k = 1 + random.nextBelow(trial % 3 == 0 ? distances.size() : 32);
        std::ranges::sort(expected);
        const float kthDistance = expected[k - 1].first;
        std::erase_if(expected, [&](const auto& entry) { return entry.first > kthDistance; });

        std::vector<NeighborCandidate> nearest(distances.size());
        ASSERT_EQ(selectNearest(distances, k, nearest), expected.size());
        for (std::size_t i = 0; i < expected.size(); ++i) {
            ASSERT_EQ(std::pair(nearest[i].distance, nearest[i].point), expected[i]);
        }
    }
}

} // namespace
} // namespace attrition::ml::kernels
