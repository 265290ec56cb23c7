#include "core/workforce/sampling/workforce_column.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "tests/support/staff_table_builder.h"

#include <gmock/gmock.h>

#include <cmath>
#include <set>

namespace attrition::workforce {
namespace {

using testing::HasSubstr;

std::size_t countSplitGroups(const Workforce& workforce) {
    return std::set(workforce.trainingRows.data.groups.begin(), workforce.trainingRows.data.groups.end())
        .size();
}

// Rows 400 to 799 duplicate rows 0 to 399, except in `changedColumn`.
StaffTableBuilder makeDuplicatedTable(const QString& changedColumn) {
    StaffTableBuilder builder = StaffTableBuilder::makeDefault();
    for (int row = 0; row < 400; ++row) {
        builder.rows.push_back(builder.rows[row]);
        builder.getCell(400 + row, changedColumn) =
            QString::number(builder.getCell(row, changedColumn).toInt() + 100'000);
    }
    return builder;
}

// 100 employees with a row for each year from 2018 to 2021. `getStatus` takes the employee and year indices.
StaffTableBuilder makeYearlyPanel(const std::function<const char*(int, int)>& getStatus) {
    StaffTableBuilder builder = StaffTableBuilder::makeEmpty(400);
    // Newest first, so that the result cannot rely on the row order.
    return builder.addNumericColumn("Sicil", [](int row) { return 500 + row % 100; })
        .addColumn("Snapshot", [](int row) { return QString("%1-12-31").arg(2021 - row / 100); })
        .addNumericColumn("FY", [](int row) { return 2021 - row / 100; })
        .addColumn("Status", [&](int row) { return getStatus(row % 100, 3 - row / 100); })
        .addNumericColumn("Salary", [](int row) { return StaffTableBuilder::generateNoise(row, 9000); });
}

StaffTableBuilder makeTableWithAgeAndTenure() {
    return StaffTableBuilder::makeDefault()
        .addNumericColumn("Age", [](int row) { return 30 + StaffTableBuilder::generateNoise(row, 25); })
        .addNumericColumn("Kıdem", [](int row) { return StaffTableBuilder::generateNoise(row, 12, 2); });
}

TEST(SplitGroups, GroupRowsWithTheSameId) {
    const Workforce workforce = InferredDataset(makeDuplicatedTable("Salary")).makeWorkforce();
    EXPECT_EQ(countSplitGroups(workforce), 400U);
    EXPECT_EQ(workforce.trainingRows.data.groups[3], workforce.trainingRows.data.groups[403]);
    EXPECT_EQ(workforce.getCurrentEmployeeRows().size(), 300U);
    EXPECT_THAT(findNoticeText(workforce.notices, "repeated-ids"), HasSubstr("EmployeeID"));
}

TEST(SplitGroups, DetectARepeatedIdWithAnUnknownName) {
    StaffTableBuilder builder = makeDuplicatedTable("Salary");
    builder.header.front() = "Matricola";
    builder.addNumericColumn("Floor", [](int row) { return StaffTableBuilder::generateNoise(row % 400, 9); });
    EXPECT_EQ(InferredDataset(builder).schema.employeeIdColumn, data::ColumnId{0});
}

TEST(SplitGroups, GroupDuplicatesIgnoringIdOutcomeAndLeakage) {
    StaffTableBuilder builder = makeDuplicatedTable("EmployeeID");
    builder.getCell(403, "Status") = "Terminated";
    InferredDataset dataset(builder.addRandomColumn("Exit reason", {"a", "b", "c"}));
    const Workforce workforce = dataset.makeWorkforce();
    EXPECT_EQ(countSplitGroups(workforce), 400U);
    EXPECT_EQ(workforce.trainingRows.data.groups[3], workforce.trainingRows.data.groups[403]);
    EXPECT_THAT(findNoticeText(workforce.notices, "copies"), HasSubstr("400"));
    dataset.schema.groupDuplicateRows = false;
    EXPECT_EQ(countSplitGroups(dataset.makeWorkforce()), 800U);
}

TEST(SplitGroups, MergeIdAndDuplicateGroups) {
    StaffTableBuilder builder = makeDuplicatedTable("Salary");
    builder.rows.push_back(builder.rows[403]);
    builder.getCell(800, "EmployeeID") = "77";
    const Workforce workforce = InferredDataset(builder).makeWorkforce();
    EXPECT_EQ(workforce.trainingRows.data.groups[3], workforce.trainingRows.data.groups[800]);
}

TEST(SplitGroups, AreIndependentOfFeatureSelection) {
    InferredDataset dataset(
        makeDuplicatedTable("EmployeeID").addRandomColumn("Exit reason", {"a", "b", "c"}));
    const auto originalGroups = dataset.makeWorkforce().trainingRows.data.groups;
    for (const char* name : {"Salary", "EmployeeID"}) {
        dataset.schema = overrideEncoding(dataset.table, dataset.schema, dataset.getColumnIndex(name),
                                          ColumnEncoding::Ignore);
    }
    dataset.schema = overrideLeakageUse(dataset.table, dataset.schema, true);
    EXPECT_EQ(dataset.makeWorkforce().trainingRows.data.groups, originalGroups);
}

TEST(SplitGroups, DoNotMergeALargeSetOfIdenticalRows) {
    EXPECT_EQ(countSplitGroups(
                  InferredDataset(StaffTableBuilder::makeDefault().removeColumn("Salary")).makeWorkforce()),
              400U);
}

TEST(PanelData, RepeatedExitStatusLabelsOnlyTheLastRow) {
    const InferredDataset dataset(
        makeYearlyPanel([](int employee, int) { return employee < 20 ? "Terminated" : "Active"; }));
    EXPECT_EQ(dataset["Snapshot"].semanticType, SemanticType::RecordDate);
    EXPECT_EQ(dataset["FY"].exclusion, ExclusionReason::RecordDate);
    const Workforce workforce = dataset.makeWorkforce();
    EXPECT_EQ(std::ranges::count(workforce.trainingRows.data.labels, 1), 20);
    EXPECT_EQ(workforce.trainingRows.data.labels[0], 1);
    EXPECT_EQ(workforce.getCurrentEmployeeRows().size(), 80U);
    EXPECT_LT(std::ranges::max(workforce.latestRows), 100U);
}

TEST(PanelData, RowsAfterTheExitAreExcluded) {
    StaffTableBuilder builder = makeYearlyPanel(
        [](int employee, int year) { return employee < 20 && year >= 1 ? "Terminated" : "Active"; });
    const Workforce workforce = InferredDataset(builder.removeColumn("Snapshot")).makeWorkforce();
    EXPECT_EQ(workforce.trainingRows.tableRows.size(), 360U);
    EXPECT_EQ(std::ranges::count(workforce.trainingRows.data.labels, 1), 20);
    EXPECT_EQ(workforce.getCurrentEmployeeRows().size(), 80U);
}

TEST(PanelData, ExitDateSelectsThePositiveRow) {
    StaffTableBuilder builder = makeYearlyPanel([](int, int) { return ""; }).removeColumn("Status");
    const Workforce workforce = InferredDataset(builder.addColumn("Exit date", [](int row) {
                                    return row % 100 < 20 ? "2020-06-15" : "";
                                })).makeWorkforce();
    ASSERT_EQ(workforce.trainingRows.tableRows.size(), 380U);
    for (std::size_t row = 0; row < 380; ++row) {
        EXPECT_EQ(workforce.trainingRows.data.labels[row] != 0,
                  workforce.trainingRows.tableRows[row] >= 100 &&
                      workforce.trainingRows.tableRows[row] < 120);
    }
}

TEST(PanelData, EmployeeWithExcludedLastRowIsNotCurrent) {
    InferredDataset dataset(makeYearlyPanel([](int employee, int year) {
        return year < 3 || employee >= 30 ? "Active" : employee < 20 ? "Terminated" : "Retired";
    }));
    dataset.schema =
        overrideOutcome(dataset.table, dataset.schema,
                        relabelOutcomeValue(*dataset.schema.outcome, "Retired", OutcomeLabel::Excluded));
    EXPECT_EQ(dataset.makeWorkforce().getCurrentEmployeeRows().size(), 70U);
}

TEST(DateFeatures, TenureEndsAtExitDateOrAsOfDate) {
    StaffTableBuilder builder = StaffTableBuilder::makeDefault();
    builder
        .addColumn("Hire date",
                   [](int row) {
                       return StaffTableBuilder::formatDay(-StaffTableBuilder::generateNoise(row, 3000));
                   })
        .addColumn("Exit date",
                   [](int row) {
                       return StaffTableBuilder::isLeaver(row) ? StaffTableBuilder::formatDay(row)
                                                               : "1900-01-01";
                   })
        .addColumn("Badge renewed", [](int row) { return StaffTableBuilder::formatDay(900 + row % 7); });
    builder.getCell(5, "Hire date") = "2091-01-01";
    const InferredDataset dataset(builder);
    const Workforce workforce = dataset.makeWorkforce();
    const std::vector<double> tenure = dataset.getFeatureValues(workforce, "Hire date");
    EXPECT_DOUBLE_EQ(tenure[8], (8 + StaffTableBuilder::generateNoise(8, 3000)) / 365.25);
    EXPECT_DOUBLE_EQ(tenure[9], (396 + StaffTableBuilder::generateNoise(9, 3000)) / 365.25);
    EXPECT_TRUE(std::isnan(tenure[5]));
    EXPECT_EQ(dataset["Badge renewed"].exclusion, ExclusionReason::Date);
    EXPECT_EQ(readTenureYears(dataset.table, dataset.schema, workforce).value()[9], tenure[9]);
    EXPECT_FALSE(readAgeYears(dataset.table, dataset.schema, workforce));
}

TEST(CellRepairs, OutOfRangeCellsAreReportedAndSetToMissing) {
    StaffTableBuilder builder = makeTableWithAgeAndTenure();
    builder.getCell(3, "Age") = "121";
    builder.getCell(5, "Kıdem") = "63";
    builder.getCell(7, "Salary") = "9000000";
    InferredDataset dataset(builder);
    const Workforce workforce = dataset.makeWorkforce();
    ASSERT_EQ(workforce.repairs.size(), 2U);
    EXPECT_THAT(text::renderText(workforce.repairs[0].reason).toStdString(), HasSubstr("121"));
    EXPECT_TRUE(std::isnan(dataset.getFeatureValues(workforce, "Age")[3]));
    EXPECT_TRUE(std::isnan(dataset.getFeatureValues(workforce, "Kıdem")[5]));
    dataset.schema.imputation = ImputationStrategy::DropRow;
    EXPECT_EQ(dataset.makeWorkforce().trainingRows.tableRows.size(), 398U);
    dataset.schema.repairInvalidValues = false;
    EXPECT_EQ(dataset.getFeatureValues(dataset.makeWorkforce(), "Age")[3], 121);
}

TEST(CellRepairs, ManyOutOfRangeTenuresImplyMonths) {
    const InferredDataset dataset(makeTableWithAgeAndTenure().removeColumn("Kıdem").addNumericColumn(
        "Tenure", [](int row) { return row % 120; }));
    const Workforce workforce = dataset.makeWorkforce();
    EXPECT_TRUE(workforce.repairs.empty());
    EXPECT_THAT(findNoticeText(dataset.schema.notices, "unit-months"), HasSubstr("Tenure"));
    EXPECT_EQ(readTenureYears(dataset.table, dataset.schema, workforce).value()[60], 5);
}

TEST(WorkforceColumns, IncludeNonFeatureColumns) {
    const InferredDataset dataset(StaffTableBuilder::makeDefault().addColumn(
        "Gender", [](int row) { return row % 3 == 0 ? "M" : "F"; }));
    const WorkforceColumn gender = readWorkforceColumn(dataset.table, dataset.schema, dataset.makeWorkforce(),
                                                       dataset.getColumnIndex("Gender"));
    EXPECT_EQ(gender.spec.levels, (QStringList{"F", "M"}));
    EXPECT_EQ(gender.data.values[3], 1);
}

TEST(BuildWorkforce, ReportsMissingOutcomeOrFeatures) {
    EXPECT_THAT(
        captureUserError([] {
            (void)InferredDataset(StaffTableBuilder::makeDefault().removeColumn("Status")).makeWorkforce();
        }),
        HasSubstr("who left"));
    EXPECT_THAT(captureUserError([] {
                    (void)InferredDataset(
                        StaffTableBuilder::makeDefault().removeColumn("Salary").removeColumn("City"))
                        .makeWorkforce();
                }),
                HasSubstr("No column"));
}

} // namespace
} // namespace attrition::workforce
