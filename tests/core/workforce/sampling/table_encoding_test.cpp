#include "core/workforce/sampling/table_encoding.h"
#include "core/workforce/schema/name_index.h"
#include "tests/support/staff_table_builder.h"

#include <gmock/gmock.h>

namespace attrition::workforce {
namespace {

using testing::HasSubstr;

class TableEncodingTest : public testing::Test {
protected:
    static StaffTableBuilder makeBuilder() {
        return StaffTableBuilder::makeDefault()
            .addRandomColumn("Gender", {"F", "M"})
            .addRandomColumn("Band", {"1", "2", "3", "4+", "never"})
            .addRandomColumn("Bonus", {"", "100", "250.5", "900"})
            .addColumn("Hire date",
                       [](int row) {
                           return StaffTableBuilder::formatDay(-StaffTableBuilder::generateNoise(row, 3000));
                       })
            .addColumn("Exit date", [](int row) {
                return StaffTableBuilder::isLeaver(row) ? StaffTableBuilder::formatDay(row) : "";
            });
    }

    [[nodiscard]] EncodedTable encodeNewTable(const StaffTableBuilder& newTable) const {
        return encodeTable(dataset.table, dataset.schema, workforce, newTable.buildTable());
    }

    [[nodiscard]] StaffTableBuilder makeSingleRowTable(int row) const {
        return StaffTableBuilder{builder.header, {builder.rows[row]}}.removeColumn("Status").removeColumn(
            "Exit date");
    }

    void expectSameEncoding(const EncodedTable& encoded, std::size_t row, std::size_t workforceRow) const {
        for (std::size_t column = 0; column < encoded.rows.frame.columns.size(); ++column) {
            EXPECT_THAT(encoded.rows.frame.columns[column].values[row],
                        testing::NanSensitiveDoubleEq(
                            workforce.trainingRows.data.frame.columns[column].values[workforceRow]))
                << "row " << workforceRow << ", column " << column;
        }
    }

    StaffTableBuilder builder = makeBuilder();
    InferredDataset dataset{builder};
    Workforce workforce = dataset.makeWorkforce();
};

TEST_F(TableEncodingTest, IgnoresColumnOrderAndHeaderCase) {
    for (QStringList& row : builder.rows) {
        std::ranges::reverse(row);
    }
    std::ranges::reverse(builder.header);
    builder.header = builder.header.join(u'|').toUpper().split(u'|');
    const EncodedTable encoded = encodeNewTable(builder);
    for (RowIndex row = 0; row < 400; ++row) {
        expectSameEncoding(encoded, row, row);
        EXPECT_EQ(encoded.rows.employeeIds[row], EmployeeId{row});
        EXPECT_EQ(encoded.outcomeLabels[row] == OutcomeLabel::Left,
                  workforce.trainingRows.data.labels[row] != 0);
    }
}

TEST_F(TableEncodingTest, SingleRowMatchesItsWorkforceEncoding) {
    for (int row = 1; row < 60; row += 2) {
        const EncodedTable encoded = encodeNewTable(makeSingleRowTable(row));
        expectSameEncoding(encoded, 0, row);
        EXPECT_TRUE(encoded.outcomeLabels.empty());
    }
}

TEST_F(TableEncodingTest, LaterTableAdvancesTheAsOfDate) {
    StaffTableBuilder laterTable = makeSingleRowTable(1);
    laterTable.getCell(0, "Hire date") = StaffTableBuilder::formatDay(500);
    EXPECT_EQ(encodeNewTable(laterTable).asOfDate, *workforce.asOfDate + std::chrono::days(104));
}

TEST_F(TableEncodingTest, RejectsMissingOrUnparsableFeatureColumns) {
    EXPECT_THAT(captureUserError([&] { (void)encodeNewTable(makeSingleRowTable(1).removeColumn("Salary")); }),
                HasSubstr("Salary"));
    EXPECT_EQ(captureUserError([&] { (void)encodeNewTable(makeSingleRowTable(1).removeColumn("Gender")); }),
              "");
    builder.removeColumn("Salary").addRandomColumn("Salary", {"a", "b", "c", "d", "e", "f", "g"});
    EXPECT_THAT(captureUserError([&] { (void)encodeNewTable(builder); }), HasSubstr("should hold numbers"));
}

TEST_F(TableEncodingTest, UnseenLevelAddsARowNotice) {
    builder.getCell(7, "City") = "Mardin";
    builder.getCell(7, "Bonus") = "100";
    const EncodedTable encoded = encodeNewTable(builder);
    EXPECT_EQ(encoded.rows.frame.columns[1].values[7], 3);
    const auto rowNotice = std::ranges::find(encoded.rowNotices, 7U, &RowNotice::row);
    ASSERT_NE(rowNotice, encoded.rowNotices.end());
    EXPECT_THAT(text::renderText(rowNotice->text).toStdString(), HasSubstr("Mardin"));
}

TEST_F(TableEncodingTest, MatchesEmployeesByIdThenByRowHash) {
    StaffTableBuilder changedSalary = makeSingleRowTable(9);
    changedSalary.getCell(0, "Salary") = "1";
    changedSalary.getCell(0, "EmployeeID") = "001009";
    EXPECT_EQ(encodeNewTable(changedSalary).rows.employeeIds[0], EmployeeId{9});
    EXPECT_FALSE(encodeNewTable(changedSalary.removeColumn("EmployeeID")).rows.employeeIds[0]);

    const EncodedTable withoutId = encodeNewTable(makeSingleRowTable(9).removeColumn("EmployeeID"));
    EXPECT_EQ(withoutId.rows.employeeIds[0], EmployeeId{9});
    EXPECT_THAT(findNoticeText(withoutId.notices, "no-ids"), HasSubstr("cannot be recognised"));
}

TEST(LevelNameKey, IsEqualForEverySpellingOfABoolean) {
    EXPECT_EQ(makeLevelNameKey("TRUE"), makeLevelNameKey("1.0"));
    EXPECT_EQ(makeLevelNameKey("Yanlış"), makeLevelNameKey("0"));
    EXPECT_NE(makeLevelNameKey("TRUE"), makeLevelNameKey("0"));
    EXPECT_NE(makeLevelNameKey("007"), makeLevelNameKey("7"));
}

TEST_F(TableEncodingTest, MatchingIsIndependentOfSensitiveColumns) {
    StaffTableBuilder changedId = makeSingleRowTable(9);
    changedId.getCell(0, "EmployeeID") = "5";
    for (const char* gender : {"F", "M"}) {
        changedId.getCell(0, "Gender") = gender;
        EXPECT_EQ(encodeNewTable(changedId).rows.employeeIds[0], EmployeeId{9});
    }
}

} // namespace
} // namespace attrition::workforce
