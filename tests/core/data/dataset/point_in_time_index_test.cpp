#include "core/base/random.h"
#include "core/data/dataset/point_in_time_index.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace attrition::data {
namespace {

TEST(PointInTimeIndex, AgreesWithABruteForceJoin) {
    for (Seed seed = 1; seed <= 50; ++seed) {
        Random random(seed);
        const auto drawDate = [&] { return Date(std::chrono::days(random.nextBelow(30))); };
        std::vector<std::uint32_t> keys(random.nextBelow(200));
        std::vector<OptionalDate> dates;
        dates.reserve(keys.size());
        for (std::uint32_t& key : keys) {
            key = random.nextBelow(12);
            dates.push_back(random.nextBelow(10) == 0 ? std::nullopt : OptionalDate(drawDate()));
        }
        const PointInTimeIndex index(keys, dates);
        for (std::uint32_t key = 0; key < 14; ++key) {
            const Date date = drawDate();
            RowIndices expectedRows = makeRowIndices(keys.size());
            std::erase_if(expectedRows,
                          [&](RowIndex row) { return keys[row] != key || !dates[row] || dates[row] > date; });
            std::ranges::stable_sort(expectedRows, {}, [&](RowIndex row) { return dates[row]; });
            EXPECT_EQ(RowIndices(std::from_range,
                                 index.getRowsAsOf(key, date) | std::views::transform(&DatedRow::row)),
                      expectedRows)
                << "seed " << seed << ", key " << key;
        }
    }
}

} // namespace
} // namespace attrition::data
