#include "core/data/import/table_builder.h"
#include "core/workforce/column_profiling/column_summary.h"
#include "core/workforce/employment/outcome_labels.h"
#include "tests/support/staff_table_builder.h"

#include <gmock/gmock.h>

namespace attrition::workforce {
namespace {

using testing::HasSubstr;

std::optional<OutcomeSchema> inferOutcomeFromValues(const QString& name, const QStringList& values) {
    return inferOutcome(
        StaffTableBuilder::makeDefault(80).removeColumn("Status").addRandomColumn(name, values).buildTable());
}

TEST(OutcomeInference, ReadsTurkishAndEnglishNamesAndValues) {
    EXPECT_EQ(inferOutcomeFromValues("Durum", {"Aktif", "Pasif"}).value().exitValues, QStringList{"Pasif"});
    EXPECT_EQ(inferOutcomeFromValues("Attrition", {"Yes", "No"}).value().exitValues, QStringList{"Yes"});
    EXPECT_EQ(inferOutcomeFromValues("Ayrıldı mı", {"Evet", "Hayır"}).value().exitValues,
              QStringList{"Evet"});
    EXPECT_EQ(inferOutcomeFromValues("is_active", {"1", "0"}).value().exitValues, QStringList{"0"});
    EXPECT_EQ(inferOutcomeFromValues("X", {"Çalışıyor", "Ayrıldı"}).value().exitValues,
              QStringList{"Ayrıldı"});
    EXPECT_EQ(inferOutcomeFromValues("Status", {"Active", "On leave", "Resigned", "Retired"})
                  .value()
                  .exitValues.size(),
              2);
}

TEST(OutcomeInference, ReturnsNoOutcomeWhenAmbiguous) {
    EXPECT_FALSE(inferOutcomeFromValues("Status", {"0", "1"}));
    EXPECT_FALSE(inferOutcomeFromValues("Status", {"Active", "Resigned", "Transferred"}));
    const data::Table ambiguousTable = StaffTableBuilder::makeDefault()
                                           .addRandomColumn("State", {"Active", "Resigned", "Transferred"})
                                           .buildTable();
    EXPECT_FALSE(inferOutcome(ambiguousTable, 4).isComplete());
    EXPECT_FALSE(inferOutcomeFromValues("Overtime", {"Yes", "No"}));
    EXPECT_FALSE(inferOutcomeFromValues("Turnover intention", {"Yes", "No"}));
    EXPECT_FALSE(inferOutcome(
        StaffTableBuilder::makeDefault().addRandomColumn("Attrition", {"Yes", "No"}).buildTable()));
}

TEST(OutcomeInference, TreatsPlaceholderExitDatesAsMissing) {
    StaffTableBuilder builder = StaffTableBuilder::makeDefault().removeColumn("Status");
    const data::Table table = builder
                                  .addColumn("Çıkış Tarihi",
                                             [](int row) {
                                                 return StaffTableBuilder::isLeaver(row)
                                                            ? StaffTableBuilder::formatDay(row)
                                                            : "9999-12-31";
                                             })
                                  .buildTable();
    const OutcomeCounts counts = countOutcomeLabels(table, inferOutcome(table).value());
    EXPECT_EQ(counts.leftCount, 100U);
    EXPECT_EQ(counts.stayedCount, 300U);
}

TEST(OutcomeInference, LabelsMissingAsStayedOnlyWithoutAStayedValue) {
    EXPECT_EQ(inferOutcomeFromValues("Left", {"Yes", ""}).value().missingValueLabel, OutcomeLabel::Stayed);
    EXPECT_EQ(inferOutcomeFromValues("Left", {"Yes", "No", ""}).value().missingValueLabel,
              OutcomeLabel::Excluded);
}

TEST(ColumnInference, ExcludesUninformativeColumns) {
    StaffTableBuilder builder = StaffTableBuilder::makeDefault();
    builder.addColumn("Adı Soyadı", [](int row) { return QString("Person %1").arg(row); })
        .addColumn("Comment", [](int row) { return QString("Said something on day %1").arg(row); })
        .addColumn("Contact", [](int row) { return QString("p%1@example.com").arg(row); })
        .addNumericColumn("Column 1", [](int row) { return row; })
        .addRandomColumn("Country", {"TR"})
        .addRandomColumn("Spare", {""});
    const InferredDataset dataset(builder);
    EXPECT_EQ(dataset.table.getIndex(dataset.schema.employeeIdColumn), dataset.getColumnIndex("EmployeeID"));
    EXPECT_EQ(dataset["Adı Soyadı"].exclusion, ExclusionReason::Name);
    EXPECT_EQ(dataset["Contact"].exclusion, ExclusionReason::Name);
    EXPECT_EQ(dataset["Comment"].exclusion, ExclusionReason::FreeText);
    EXPECT_EQ(dataset["Column 1"].exclusion, ExclusionReason::Id);
    EXPECT_EQ(dataset["Country"].exclusion, ExclusionReason::Constant);
    EXPECT_EQ(dataset["Spare"].exclusion, ExclusionReason::Empty);
    EXPECT_TRUE(dataset["Salary"].isUsed());
    EXPECT_TRUE(std::ranges::none_of(dataset.schema.columns, &Message::empty, &ColumnSchema::reason));
}

TEST(ColumnInference, RowCounterOrManagerIdIsNotTheEmployeeId) {
    StaffTableBuilder builder = StaffTableBuilder::makeDefault().removeColumn("EmployeeID");
    builder.addNumericColumn("No", [](int row) { return row + 1; })
        .addNumericColumn("ManagerID", [](int row) { return StaffTableBuilder::generateNoise(row, 25); });
    const InferredDataset dataset(builder);
    EXPECT_FALSE(dataset.schema.employeeIdColumn);
    EXPECT_FALSE(dataset["No"].isUsed());
    EXPECT_EQ(dataset["ManagerID"].encoding, ColumnEncoding::OneHot);
}

TEST(ColumnInference, OrdersKnownScales) {
    for (const QStringList& levelOrder :
         {QStringList{"Lise", "Ön Lisans", "Lisans", "Yüksek Lisans", "Doktora"},
          QStringList{"Low", "Medium", "High", "Very_High"},
          QStringList{"Junior", "Senior", "Team Lead", "Director"},
          QStringList{"never", "<1", "1", "2-5", "6-20", ">20"},
          QStringList{"Under 25", "25 to 34", "35+"}}) {
        const InferredDataset dataset(StaffTableBuilder::makeDefault().addRandomColumn("Scale", levelOrder));
        EXPECT_EQ(dataset["Scale"].encoding, ColumnEncoding::Ordinal) << levelOrder.front().toStdString();
        EXPECT_EQ(dataset["Scale"].levelOrder, levelOrder);
    }
    const InferredDataset unorderedDataset(StaffTableBuilder::makeDefault()
                                               .addRandomColumn("Two", {"Day", "Night"})
                                               .addRandomColumn("Mixed", {"Low", "High", "Purple"}));
    EXPECT_EQ(unorderedDataset["Two"].encoding, ColumnEncoding::Label);
    EXPECT_EQ(unorderedDataset["Mixed"].encoding, ColumnEncoding::OneHot);
}

TEST(SensitiveColumns, DefaultToAuditOnlyByNameOrValues) {
    StaffTableBuilder builder = StaffTableBuilder::makeDefault();
    const QStringList names{"Medeni Hal", "cocuk_sayisi", "Askerlik", "RaceDesc", "Religion", "Engellilik"};
    for (const QString& name : names) {
        builder.addRandomColumn(name, {"a", "b"});
    }
    const InferredDataset dataset(builder.addRandomColumn("Q7", {"Kadın", "Erkek"}));
    for (const QString& name : names + QStringList{"Q7"}) {
        EXPECT_EQ(dataset[name].exclusion, ExclusionReason::Sensitive) << name.toStdString();
        EXPECT_EQ(dataset[name].encoding, ColumnEncoding::Label);
    }
    EXPECT_EQ(dataset.makeWorkforce().features.size(), 2U);
    EXPECT_THAT(findNoticeText(dataset.schema.notices, "sensitive"), HasSubstr("Askerlik"));
}

TEST(SensitiveColumns, RecodedProxyIsSensitive) {
    StaffTableBuilder builder = StaffTableBuilder::makeDefault()
                                    .addRandomColumn("Gender", {"F", "M"})
                                    .addRandomColumn("Shift", {"1", "2"});
    builder.addNumericColumn(
        "Flag3", [&](int row) { return (builder.getCell(row, "Gender") == "F") != (row == 7) ? 2 : 3; });
    const InferredDataset dataset(builder);
    EXPECT_EQ(dataset["Flag3"].exclusion, ExclusionReason::Sensitive);
    EXPECT_TRUE(dataset["Shift"].isUsed());
}

TEST(SensitiveColumns, AgeIsUsedWithANotice) {
    const InferredDataset dataset(StaffTableBuilder::makeDefault().addNumericColumn(
        "Yaş", [](int row) { return 20 + StaffTableBuilder::generateNoise(row, 40); }));
    EXPECT_TRUE(dataset["Yaş"].isUsed());
    EXPECT_THAT(findNoticeText(dataset.schema.notices, "age"), HasSubstr("Yaş"));
}

TEST(ColumnSummary, ComputesLevelCountsAndNumericStatistics) {
    const data::Table table =
        data::buildTableFromText({"n", "c"}, {{"1", "a"}, {"", "B"}, {"5", "b"}, {"6", ""}});
    const ColumnSummary numericSummary = summarizeColumn(table.columns[0]);
    EXPECT_EQ(numericSummary.missingCount, 1U);
    EXPECT_EQ(numericSummary.min, 1);
    EXPECT_EQ(numericSummary.max, 6);
    EXPECT_DOUBLE_EQ(*numericSummary.mean, 4);
    const ColumnSummary textSummary = summarizeColumn(table.columns[1]);
    ASSERT_EQ(textSummary.levels.size(), 2U);
    EXPECT_EQ(textSummary.levels[0].rowCount, 2U);
    EXPECT_EQ(textSummary.samples, (QStringList{"a", "B"}));
}

} // namespace
} // namespace attrition::workforce
