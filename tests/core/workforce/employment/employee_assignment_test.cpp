#include "core/workforce/employment/id_keys.h"
#include "core/workforce/employment/timeline.h"
#include "core/workforce/sampling/table_encoding.h"
#include "tests/support/staff_table_builder.h"

#include <gmock/gmock.h>

namespace attrition::workforce {
namespace {

using testing::HasSubstr;

std::size_t countInferredEmployees(const StaffTableBuilder& builder) {
    const InferredDataset dataset(builder);
    return countEmployees(buildTimeline(dataset.table, dataset.schema)).totalCount;
}

StaffTableBuilder makeTableWithIds(const std::function<QString(int)>& generateId) {
    return StaffTableBuilder::makeDefault()
        .removeColumn("EmployeeID")
        .addRandomColumn("Shift", {"Day", "Night"})
        .addRandomColumn("Rating", {"1", "2", "3", "4"})
        .addColumn("Staff No", generateId);
}

// 60 employees with a row for each of 6 months.
StaffTableBuilder makeMonthlyPanel(const QString& idName, const std::function<QString(int)>& generateId) {
    return StaffTableBuilder::makeEmpty(360)
        .addColumn("Month", [](int row) { return QString("2022-0%1").arg(1 + row / 60); })
        .addColumn("Status", [](int row) { return row >= 340 ? "Left" : "Active"; })
        .addNumericColumn("Parcels", [](int row) { return StaffTableBuilder::generateNoise(row, 70); })
        .addNumericColumn("Depot", [](int row) { return StaffTableBuilder::generateNoise(row % 60, 7, 3); })
        .addColumn(idName, [&](int row) { return generateId(row % 60); });
}

TEST(IdKeys, IgnoreCaseLeadingZerosAndNumberFormat) {
    const data::Table table = StaffTableBuilder{
        {"Number", "Text"},
        {{"7", "007"},
         {"12.0", " 12"},
         {"3.00E+05", "300000.0"},
         {"", "ab-1"},
         {"4.1022E+11", "AB-1"},
         {"90071992547409921", "x"},
         {"90071992547409922",
          "y"}}}.buildTable();
    for (const std::size_t row : {0, 1, 2}) {
        EXPECT_EQ(makeIdKey(table.columns[0], row), makeIdKey(table.columns[1], row));
    }
    EXPECT_EQ(makeIdKey(table.columns[1], 3), makeIdKey(table.columns[1], 4));
    EXPECT_TRUE(makeIdKey(table.columns[0], 3).isEmpty());
    EXPECT_TRUE(makeIdKey(table.columns[0], 4).isEmpty());
    EXPECT_NE(makeIdKey(table.columns[0], 5), makeIdKey(table.columns[0], 6));
}

TEST(EmployeeAssignment, RoundedIdsDoNotMergeEmployees) {
    const StaffTableBuilder builder =
        makeTableWithIds([](int row) { return QString("7.3100%1E+12").arg(row % 7); });
    EXPECT_EQ(countInferredEmployees(builder), 400U);
    EXPECT_THAT(findNoticeText(InferredDataset(builder).schema.notices, "rounded-ids"), HasSubstr("E+12"));
    EXPECT_EQ(countInferredEmployees(
                  makeTableWithIds([](int row) { return QString("731%1000000").arg(100 + row / 3); })),
              400U);
}

TEST(EmployeeAssignment, PlaceholderIdDoesNotMergeEmployees) {
    for (const char* placeholder : {"0", "99999", "pendiente", "YENİ"}) {
        const StaffTableBuilder builder = makeTableWithIds(
            [&](int row) { return row % 7 == 0 ? placeholder : QString::number(3000 + row); });
        EXPECT_EQ(countInferredEmployees(builder), 400U) << placeholder;
    }
    EXPECT_EQ(countInferredEmployees(makeMonthlyPanel(
                  "Sicil", [](int employee) { return QString::number(employee < 9 ? 0 : employee); })),
              60U);
}

TEST(EmployeeAssignment, TwoCompaniesReuseIds) {
    StaffTableBuilder builder = makeTableWithIds([](int row) { return QString::number(100 + row % 230); });
    builder.addColumn("Last audit", [](int row) { return StaffTableBuilder::formatDay(row); });
    EXPECT_EQ(countInferredEmployees(builder), 400U);
    EXPECT_THAT(findNoticeText(InferredDataset(builder).schema.notices, "shared-ids"), HasSubstr("340"));
    EXPECT_EQ(
        countInferredEmployees(builder.addColumn("Firma", [](int row) { return row < 230 ? "A" : "B"; })),
        400U);

    StaffTableBuilder panel =
        makeMonthlyPanel("Sicil", [](int employee) { return QString::number(employee % 30); });
    const InferredDataset dataset(
        panel.addColumn("Firma", [](int row) { return row % 60 < 30 ? "A" : "B"; }));
    const Timeline timeline = buildTimeline(dataset.table, dataset.schema);
    for (std::uint32_t row = 0; row < 360; ++row) {
        EXPECT_EQ(timeline.employeeIndices[row], row % 60);
    }
}

TEST(EmployeeAssignment, RehireIsOneEmployeeUnlessTheBirthDateDiffers) {
    // Rows 397 to 399 reuse the IDs of the leavers in rows 0, 4 and 8.
    StaffTableBuilder builder =
        makeTableWithIds([](int row) { return QString::number(100 + (row < 397 ? row : 4 * (row - 397))); });
    builder.addColumn("Hire date", [](int row) { return StaffTableBuilder::formatDay(row); })
        .addColumn("Exit date", [](int row) {
            return StaffTableBuilder::isLeaver(row) ? StaffTableBuilder::formatDay(row + 2) : "";
        });
    const InferredDataset dataset(builder);
    EXPECT_THAT(countEmployees(buildTimeline(dataset.table, dataset.schema)),
                testing::FieldsAre(397, 300, 97));
    builder.addColumn("Birth date", [](int row) { return StaffTableBuilder::formatDay(-9000 - row % 397); });
    EXPECT_EQ(countInferredEmployees(builder), 399U);
}

TEST(IdInference, DetectsAnIdByItsValues) {
    for (const char* name : {"Kurye", "Tessera"}) {
        const InferredDataset panel(
            makeMonthlyPanel(name, [](int employee) { return QString::number(500 + 41 * employee); }));
        EXPECT_EQ(panel.table.getIndex(panel.schema.employeeIdColumn), panel.getColumnIndex(name));
    }
    const InferredDataset dataset(
        StaffTableBuilder::makeDefault()
            .removeColumn("EmployeeID")
            .addNumericColumn("Metres", [](int row) { return StaffTableBuilder::generateNoise(row, 9000); })
            .addNumericColumn("Tessera", [](int row) { return row % 9 == 0 ? 0 : 1000 + row * 613 % 4001; }));
    EXPECT_EQ(dataset.table.getIndex(dataset.schema.employeeIdColumn), dataset.getColumnIndex("Tessera"));
    EXPECT_TRUE(dataset["Metres"].isUsed());
    const InferredDataset twoCompanies(
        StaffTableBuilder::makeDefault().removeColumn("EmployeeID").addNumericColumn("Tessera", [](int row) {
            return 700 + row % 230;
        }));
    EXPECT_EQ(twoCompanies["Tessera"].exclusion, ExclusionReason::Id);
}

TEST(SplitGroups, GroupRepeatedRowsOfASmallTable) {
    StaffTableBuilder builder = StaffTableBuilder::makeDefault(50).removeColumn("EmployeeID");
    builder.addNumericColumn("Metres", [](int row) { return StaffTableBuilder::generateNoise(row, 900); });
    for (int row = 0; row < 250; ++row) {
        builder.rows.push_back(builder.rows[row]);
    }
    EXPECT_EQ(std::ranges::max(InferredDataset(builder).makeWorkforce().trainingRows.data.groups), 49U);
}

// Scores the table of `generateId` after a pay rise, with the IDs of `generateNewId`.
std::vector<std::optional<EmployeeId>> matchChangedIds(const std::function<QString(int)>& generateId,
                                                       const std::function<QString(int)>& generateNewId) {
    const InferredDataset dataset(makeTableWithIds(generateId));
    StaffTableBuilder builder = makeTableWithIds(generateNewId);
    for (int row = 0; row < 400; ++row) {
        builder.getCell(row, "Salary") += "1";
    }
    return encodeTable(dataset.table, dataset.schema, dataset.makeWorkforce(), builder.buildTable())
        .rows.employeeIds;
}

TEST(EmployeeMatching, MatchesIdsWithAnotherPrefix) {
    for (const auto& [format, newFormat] :
         {std::pair{"HR-00%1", "%1"}, {"%1", "p%1"}, {"7700%1", "0%1"}, {"A%1", "B-%1"}}) {
        const auto matches = matchChangedIds([&](int row) { return QString(format).arg(100 + row); },
                                             [&](int row) { return QString(newFormat).arg(100 + row); });
        for (std::uint32_t row = 0; row < 400; ++row) {
            ASSERT_EQ(matches[row], EmployeeId{row}) << format;
        }
    }
}

TEST(EmployeeMatching, RejectsIdsThatCannotBeMatchedReliably) {
    const auto generateId = [](int row) { return QString("E%1").arg(100 + row); };
    EXPECT_THAT(captureUserError(
                    [&] { matchChangedIds(generateId, [](int row) { return QString::number(499 - row); }); }),
                HasSubstr("prefix"));
    EXPECT_THAT(captureUserError([&] { matchChangedIds(generateId, [](int) { return "4.1E+11"; }); }),
                HasSubstr("rounded"));
    EXPECT_THAT(matchChangedIds(generateId, [](int row) { return QString("E%1").arg(500 + row); }),
                testing::Each(std::nullopt));
}

} // namespace
} // namespace attrition::workforce
