#include "core/base/random.h"
#include "core/data/dataset/column_operations.h"
#include "core/data/import/table_builder.h"

#include <gtest/gtest.h>

namespace attrition::data {
namespace {

Column buildColumnOf(const QStringList& cells) {
    std::vector<QStringList> rows;
    for (const QString& cell : cells) {
        rows.push_back({cell});
    }
    return buildTableFromText({"Value"}, rows).columns.front();
}

// Equal up to which spelling names a level.
void expectSameCells(const Column& actual, const Column& expected) {
    ASSERT_EQ(actual.getRowCount(), expected.getRowCount());
    ASSERT_EQ(actual.getLevelCount(), expected.getLevelCount());
    for (std::size_t row = 0; row < actual.getRowCount(); ++row) {
        ASSERT_EQ(actual.getText(row), expected.getText(row));
        ASSERT_EQ(actual.getLevel(row), expected.getLevel(row)) << "row " << row;
    }
}

TEST(ColumnOperations, SelectingAndConcatenatingEqualImportingTheSameCells) {
    for (const QStringList& values :
         {QStringList{"3", "3.0", "10", "-1", "", "7.5"}, QStringList{"b", "B", "a", "c", "", "d"},
          QStringList{"2021-03-04", "2020-01-31", "", "2022-12-13"}}) {
        for (Seed seed = 1; seed <= 10; ++seed) {
            Random random(seed);
            const auto drawCells = [&] {
                QStringList cells{values[0]};
                for (std::uint32_t count = random.nextBelow(8); count > 0; --count) {
                    cells.push_back(values[random.nextBelow(values.size())]);
                }
                return cells;
            };
            const QStringList firstCells = drawCells();
            const QStringList secondCells = drawCells();
            const Column first = buildColumnOf(firstCells);
            const Column second = buildColumnOf(secondCells);
            const Column concatenated =
                concatenateColumns(std::array{ColumnPart{&first, first.getRowCount()}, ColumnPart{nullptr, 1},
                                              ColumnPart{&second, second.getRowCount()}});
            expectSameCells(concatenated, buildColumnOf(firstCells + QStringList{""} + secondCells));
            RowIndices rows = makeRowIndices(first.getRowCount());
            rows.push_back(noRow);
            expectSameCells(selectRows(concatenated, rows), buildColumnOf(firstCells + QStringList{""}));
        }
    }
}

TEST(ColumnOperations, NumbersBesideTextBecomeText) {
    const Column numbers = buildColumnOf({"1", "2"});
    const Column codes = buildColumnOf({"A1", "B2", "2"});
    const Column column = concatenateColumns(std::array{ColumnPart{&numbers, 2}, ColumnPart{&codes, 3}});
    EXPECT_FALSE(column.hasNumericValues());
    EXPECT_EQ(column.getLevelCount(), 4U);
}

} // namespace
} // namespace attrition::data
