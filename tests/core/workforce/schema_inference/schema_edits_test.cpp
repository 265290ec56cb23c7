#include "core/workforce/employment/outcome_labels.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "tests/support/staff_table_builder.h"

#include <gmock/gmock.h>

namespace attrition::workforce {
namespace {

using testing::HasSubstr;

StaffTableBuilder makeEditableTable() {
    return StaffTableBuilder::makeDefault()
        .addRandomColumn("Gender", {"F", "M"})
        .addColumn("Access", [](int row) { return StaffTableBuilder::isLeaver(row) ? "Off" : "On"; });
}

TEST(SchemaEdits, RejectInvalidOverridesNamingTheCause) {
    const InferredDataset dataset(makeEditableTable());
    const auto getOverrideError = [&](const char* name, ColumnEncoding encoding,
                                      const QStringList& levelOrder = {}) {
        return captureUserError([&] {
            overrideEncoding(dataset.table, dataset.schema, requireColumnIndex(dataset.table, name), encoding,
                             levelOrder);
        });
    };
    EXPECT_THAT(getOverrideError("City", ColumnEncoding::Number), HasSubstr("City"));
    EXPECT_THAT(getOverrideError("Status", ColumnEncoding::Label), HasSubstr("outcome"));
    EXPECT_THAT(getOverrideError("Town", ColumnEncoding::Label), HasSubstr("Town"));
    EXPECT_THAT(getOverrideError("City", ColumnEncoding::Ordinal, {"Ankara", "Bursa"}), HasSubstr("İzmir"));
    EXPECT_THAT(getOverrideError("City", ColumnEncoding::Ordinal, {"Ankara", "Bursa", "ANKARA", "İzmir"}),
                HasSubstr("twice"));
    EXPECT_THAT(captureUserError([&] { makeOutcomeSchema(dataset.table, "Status", {"Gone"}); }),
                HasSubstr("Gone"));
    EXPECT_THAT(captureUserError([&] { makeOutcomeSchema(dataset.table, "City", {}); }), HasSubstr("Ankara"));
}

TEST(SchemaEdits, LevelOrderDeterminesOrdinalCodes) {
    InferredDataset dataset(makeEditableTable());
    dataset.schema = overrideEncoding(dataset.table, dataset.schema, dataset.getColumnIndex("City"),
                                      ColumnEncoding::Ordinal, {"izmir", "BURSA", "Ankara"});
    const std::vector<double> ranks = dataset.getFeatureValues(dataset.makeWorkforce(), "City");
    for (std::size_t row = 0; row < ranks.size(); ++row) {
        ASSERT_EQ(dataset["City"].levelOrder[static_cast<int>(ranks[row])],
                  dataset.table.columns[dataset.getColumnIndex("City")].getText(row));
    }
}

TEST(SchemaEdits, EncodingOverrideKeepsASensitiveColumnAuditOnly) {
    InferredDataset dataset(makeEditableTable());
    dataset.schema = overrideEncoding(dataset.table, dataset.schema, dataset.getColumnIndex("Gender"),
                                      ColumnEncoding::OneHot);
    EXPECT_EQ(dataset["Gender"].exclusion, ExclusionReason::Sensitive);
    dataset.schema = overrideSensitiveUse(dataset.table, dataset.schema, true);
    EXPECT_TRUE(dataset["Gender"].isUsed());
    EXPECT_THAT(findNoticeText(dataset.schema.notices, "sensitive-used"), HasSubstr("Gender"));
    dataset.schema = overrideEncoding(dataset.table, dataset.schema, dataset.getColumnIndex("Gender"),
                                      ColumnEncoding::Ignore);
    EXPECT_FALSE(overrideSensitiveUse(dataset.table, dataset.schema, true)
                     .columns[dataset.getColumnIndex("Gender")]
                     .isUsed());
}

TEST(SchemaEdits, LeakageOverrideWarnsAndPersistsAfterReinference) {
    InferredDataset dataset(makeEditableTable());
    dataset.schema = reinferSchema(dataset.table, overrideLeakageUse(dataset.table, dataset.schema, true));
    EXPECT_TRUE(dataset["Access"].isUsed());
    EXPECT_THAT(findNoticeText(dataset.schema.notices, "leaks-used"), HasSubstr("Access"));
    dataset.schema = resetColumnOverride(dataset.table, dataset.schema, dataset.getColumnIndex("Access"));
    EXPECT_EQ(dataset["Access"].exclusion, ExclusionReason::TargetLeakage);
}

TEST(SchemaEdits, OutcomeValuesCanBeExcluded) {
    StaffTableBuilder builder = StaffTableBuilder::makeDefault();
    builder.getCell(0, "Status") = "Retired";
    InferredDataset dataset(builder);
    dataset.schema =
        overrideOutcome(dataset.table, dataset.schema,
                        relabelOutcomeValue(*dataset.schema.outcome, "RETIRED", OutcomeLabel::Excluded));
    const OutcomeCounts counts = countOutcomeLabels(dataset.table, *dataset.schema.outcome);
    EXPECT_EQ(counts.leftCount, 99U);
    EXPECT_EQ(counts.excludedCount, 1U);
    EXPECT_EQ(dataset.makeWorkforce().trainingRows.tableRows.front(), 1U);
}

TEST(SchemaTransfer, KeepsOverridesByNameAndRerunsLeakageDetection) {
    InferredDataset oldDataset(makeEditableTable().addRandomColumn("Shift", {"Day", "Night"}));
    oldDataset.schema = overrideEncoding(oldDataset.table, oldDataset.schema,
                                         oldDataset.getColumnIndex("Salary"), ColumnEncoding::Ignore);
    oldDataset.schema = overrideEncoding(oldDataset.table, oldDataset.schema,
                                         oldDataset.getColumnIndex("Shift"), ColumnEncoding::OneHot);
    StaffTableBuilder builder = makeEditableTable().removeColumn("City");
    builder.addColumn("SHIFT", [](int row) { return StaffTableBuilder::isLeaver(row) ? "Closed" : "Day"; })
        .addRandomColumn("Team", {"A", "B"});
    builder.getCell(1, "Status") = "Seconded";
    InferredDataset newDataset(builder);
    newDataset.table = data::inheritColumnIds(newDataset.table, oldDataset.table);
    newDataset.schema = transferSchema(oldDataset.table, oldDataset.schema, newDataset.table);
    EXPECT_EQ(newDataset["Salary"].exclusion, ExclusionReason::UserChoice);
    EXPECT_EQ(newDataset["Shift"].exclusion, ExclusionReason::TargetLeakage);
    EXPECT_TRUE(newDataset["Team"].isUsed());
    EXPECT_THAT(findNoticeText(newDataset.schema.notices, "new-columns"), HasSubstr("Team"));
    EXPECT_EQ(newDataset.schema.outcome->excludedValues, QStringList{"Seconded"});
}

} // namespace
} // namespace attrition::workforce
