#include "core/base/privacy.h"
#include "core/base/random.h"
#include "core/base/suppression.h"

#include <gmock/gmock.h>

#include <map>

namespace attrition {
namespace {

TEST(Suppression, AddsTheSmallestComplementOnlyWhereNeeded) {
    using Counts = std::vector<std::size_t>;
    EXPECT_THAT(selectSuppressedCells(Counts{9, 0, 5}), testing::Each(false));
    EXPECT_EQ(selectSuppressedCells(Counts{9, 2, 3}), (std::vector{false, true, true}));
    EXPECT_EQ(selectSuppressedCells(Counts{9, 2, 0, 7}), (std::vector{false, true, false, true}));
    EXPECT_EQ(selectSuppressedCells(Counts{9, 2, 8, 7}, std::vector<SubtotalIndices>{{0, 0, 1, 1}}),
              (std::vector{true, true, false, false}));
}

TEST(Suppression, NoTotalOrSubtotalMinusItsShownCellsIsSmall) {
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        std::vector<std::size_t> counts;
        std::vector<SubtotalIndices> subtotals(2);
        for (std::uint32_t remainingCount = 1 + random.nextBelow(12); remainingCount > 0; --remainingCount) {
            counts.push_back(random.nextBelow(random.nextBelow(3) == 0 ? 5 : 40));
            subtotals[0].push_back(random.nextBelow(4));
            subtotals[1].push_back(random.nextBelow(2));
        }
        const std::vector<bool> isSuppressed = selectSuppressedCells(counts, subtotals);
        subtotals.emplace_back(counts.size());
        for (const SubtotalIndices& subtotalByCell : subtotals) {
            std::map<std::uint32_t, std::pair<std::size_t, std::size_t>> totalAndShownCounts;
            for (std::size_t cell = 0; cell < counts.size(); ++cell) {
                ASSERT_TRUE(isSuppressed[cell] || !isSmallGroup(counts[cell])) << "trial " << trial;
                totalAndShownCounts[subtotalByCell[cell]].first += counts[cell];
                totalAndShownCounts[subtotalByCell[cell]].second += isSuppressed[cell] ? 0 : counts[cell];
            }
            for (const auto& [total, shownCount] : totalAndShownCounts | std::views::values) {
                // A subtotal that is small itself is suppressed in its own table.
                ASSERT_TRUE(isSmallGroup(total) || !isSmallGroup(total - shownCount)) << "trial " << trial;
            }
        }
    }
}

TEST(CoarsenValue, RoundsOnlyValuesThatFewEmployeesShare) {
    std::vector<double> values(5, 1234);
    for (int index = 0; index < 100; ++index) {
        values.push_back(2001 + 40 * index);
    }
    values.push_back(87'351);
    EXPECT_EQ(coarsenValue(1234, values), 1234);
    EXPECT_EQ(coarsenValue(3161, values), 3200);
    EXPECT_EQ(coarsenValue(87'351, values), 80'000);
    EXPECT_EQ(coarsenValue(0.337, std::vector{0.1, 0.2, 0.337, 0.5, 0.9}), 0.34);
}

TEST(RedactMessage, KeepsPublicTextsCountsAndLineNumbers) {
    const auto makeMessage = [](const std::string& cell, const Message::Argument& value) {
        return Message("Test", "%1 %2 %3 %4 %5 on line %6")
            .arg(std::string("Pay"))
            .arg(Message::fromVerbatim(cell))
            .arg(value)
            .arg(3)
            .arg(Decimal{0.99, 2})
            .arg(std::string("17"));
    };
    EXPECT_EQ(redactMessage(makeMessage("ill", Decimal{87'351}),
                            [](const std::string& text) { return text == "Pay"; }),
              makeMessage("…", std::string("…")));
}

} // namespace
} // namespace attrition
