#include "core/study/edits.h"
#include "core/study/settings_transfer.h"
#include "tests/support/staff_file.h"

#include <gmock/gmock.h>

namespace attrition::study {
namespace {

TEST(SettingsTransfer, ColumnsKeepTheirIdsWhenTheirPositionsChange) {
    Study previous = test::StaffFile(200).makeStudy();
    const auto getId = [&](const char* name) {
        return previous.getTable().getId(previous.getTable().findColumn(name)).value();
    };
    previous.decisions.actionableColumns = {getId("Team"), getId("Commute")};
    test::StaffFile laterFile(200);
    laterFile.removeColumn("Team");

    const Study study = buildWorkforce(transferSettings(previous, laterFile.toImportResult()));
    const data::Table& table = study.getTable();
    EXPECT_LT(table.getIndex(getId("Commute")), previous.getTable().getIndex(getId("Commute")));
    EXPECT_THAT(study.decisions.actionableColumns, testing::ElementsAre(getId("Commute")));
    EXPECT_EQ(study.schema.outcome->columnId, getId("Status"));
    for (const workforce::FeatureSpec& feature : study.workforce->features) {
        EXPECT_EQ(table.getColumn(feature.columnId).name, feature.columnName);
    }

    // A column that the previous table lacks gets an ID that none of its columns has.
    const data::Table restored = data::inheritColumnIds(previous.getTable(), table);
    EXPECT_FALSE(table.findIndex(restored.columns[restored.findColumn("Team").value()].id));
}

} // namespace
} // namespace attrition::study
