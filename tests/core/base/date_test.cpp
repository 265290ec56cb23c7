#include "core/base/date.h"

#include <gtest/gtest.h>

namespace attrition {
namespace {

TEST(Date, DayNumbersRoundTrip) {
    const Date date = std::chrono::year(1969) / 12 / 31;
    EXPECT_EQ(toDayNumber(date), -1);
    EXPECT_EQ(fromDayNumber(-0.5), date);
    EXPECT_EQ(fromDayNumber(toDayNumber(std::nullopt)), std::nullopt);
    EXPECT_EQ(fromDayNumber(1e300), std::nullopt);
}

TEST(Date, PlaceholdersLieOutside1901To2098) {
    EXPECT_TRUE(isPlaceholderDate(std::chrono::year(1900) / 12 / 31));
    EXPECT_FALSE(isPlaceholderDate(std::chrono::year(1901) / 1 / 1));
    EXPECT_FALSE(isPlaceholderDate(std::chrono::year(2098) / 12 / 31));
    EXPECT_TRUE(isPlaceholderDate(std::chrono::year(2099) / 1 / 1));
}

} // namespace
} // namespace attrition
