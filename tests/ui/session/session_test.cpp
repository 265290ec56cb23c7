#include "core/text/render.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "tests/ui/support/window_test.h"
#include "ui/common/sample_data.h"

namespace attrition::ui {
namespace {

class SessionTest : public WindowTest {
protected:
    [[nodiscard]] const workforce::ColumnSchema& getColumnSchema(const QString& name) const {
        return getStudy().schema.columns.at(workforce::requireColumnIndex(getStudy().getTable(), name));
    }
    [[nodiscard]] workforce::DatasetSchema makeSchemaWithout(const QString& name) const {
        return workforce::overrideEncoding(getStudy().getTable(), getStudy().schema,
                                           workforce::requireColumnIndex(getStudy().getTable(), name),
                                           workforce::ColumnEncoding::Ignore);
    }
};

TEST_F(SessionTest, UnreadableFileLeavesTheStudyUnchanged) {
    trainUntunedModels();
    const auto results = getStudy().results;
    openFile(writeFile("empty.csv", ""));
    ASSERT_TRUE(getSession().getOpenFailure());
    EXPECT_EQ(getStudy().results, results);
    EXPECT_EQ(getStudy().source.fileName, "staff.csv");
    EXPECT_TRUE(getSession().isModified());
}

TEST_F(SessionTest, ACancelledImportLeavesTheOpenTable) {
    openStaffFile();
    getSession().openFiles({writeFile("other.csv", makeStaffCsv(500))});
    getSession().getOpenJob().cancel();
    waitForSession();
    EXPECT_EQ(getStudy().getTable().getRowCount(), 300U);
    EXPECT_FALSE(getSession().getOpenFailure());
}

TEST_F(SessionTest, UndoAndRedoOfASchemaEditWorkWhileTheWorkforceIsBuilt) {
    trainUntunedModels();
    const study::Study trained = getStudy();
    getSession().setSchema(makeSchemaWithout("Salary"));
    ASSERT_TRUE(getSession().isPreparing());
    getSession().undo();
    EXPECT_FALSE(getSession().isPreparing());
    EXPECT_EQ(getStudy().results, trained.results);

    getSession().redo();
    waitForSession();
    ASSERT_EQ(getSession().getStage(), session::Stage::Workforce);
    EXPECT_EQ(getStudy().workforce->features.size(), trained.workforce->features.size() - 1);
    EXPECT_TRUE(fakeDialogs.questions.isEmpty());
}

TEST_F(SessionTest, UndoAndRedoOfAnOutcomeEditWorkDuringInference) {
    trainUntunedModels();
    const study::Study trained = getStudy();
    getSession().setOutcome(workforce::makeOutcomeSchema(getStudy().getTable(), "Overtime", {"Yes"}));
    getSession().undo();
    EXPECT_EQ(getStudy().schema, trained.schema);
    EXPECT_EQ(getSession().getStage(), session::Stage::Results);
    getSession().redo();
    waitForSession();
    EXPECT_EQ(getColumnSchema("Overtime").exclusion, workforce::ExclusionReason::Outcome);
    EXPECT_EQ(getSession().getStage(), session::Stage::Workforce);
}

TEST_F(SessionTest, RedoRestartsTrainingThatWasUndoneBeforeAnyModelFinished) {
    trainUntunedModels();
    const auto earlierResults = getStudy().results;
    getSession().startTraining();
    getSession().undo();
    EXPECT_FALSE(getSession().isTraining());
    EXPECT_EQ(getStudy().results, earlierResults);
    getSession().redo();
    waitForSession();
    ASSERT_EQ(getSession().getStage(), session::Stage::Results);
    EXPECT_NE(getStudy().results, earlierResults);
}

TEST_F(SessionTest, UndoingToTheSavedStateClearsTheModifiedFlag) {
    trainUntunedModels();
    getSession().saveToFile(getTempPath("study.attrition"));
    waitForSession();
    getSession().setDecisions({.cutoff = 0.3});
    EXPECT_TRUE(window->isWindowModified());
    triggerAction("undo");
    EXPECT_FALSE(window->isWindowModified());
    triggerAction("redo");
    EXPECT_TRUE(window->isWindowModified());
}

TEST_F(SessionTest, UndoHistoryIsBoundedAndEndsWithTheDocument) {
    openStaffFile();
    for (int capacity = 1; capacity <= session::Session::maxUndoCount + 5; ++capacity) {
        getSession().setDecisions({.interventionCapacity = capacity});
    }
    while (!getSession().getUndoName().empty()) {
        getSession().undo();
    }
    EXPECT_EQ(getStudy().decisions.interventionCapacity, 5);
    EXPECT_TRUE(getSession().isModified());
    openStaffFile();
    EXPECT_TRUE(getSession().getRedoName().empty());
    EXPECT_FALSE(getSession().isModified());
}

TEST_F(SessionTest, OutcomeChangeKeepsEditsAndBlocksTrainingDuringInference) {
    openStaffFile();
    getSession().setSchema(makeSchemaWithout("Salary"));
    getSession().setOutcome(workforce::makeOutcomeSchema(getStudy().getTable(), "Overtime", {"Yes"}));
    EXPECT_FALSE(getSession().startTraining());
    EXPECT_FALSE(getSession().setSchema(makeSchemaWithout("Age")));
    waitForSession();
    EXPECT_FALSE(getColumnSchema("Salary").isUsed());
    EXPECT_EQ(getColumnSchema("Overtime").exclusion, workforce::ExclusionReason::Outcome);
    EXPECT_EQ(getSession().getStage(), session::Stage::Workforce);
}

TEST_F(SessionTest, ResultsKeepTheirTrainingOptions) {
    trainUntunedModels();
    getSession().setTrainingOptions({.seed = 99});
    EXPECT_EQ(getStudy().training.seed, 1U);
    EXPECT_EQ(getSession().getStage(), session::Stage::Results);
}

TEST_F(SessionTest, RetrainsOnANewFileWithTheSameSettings) {
    openStaffFile();
    getSession().setSchema(makeSchemaWithout("Salary"));
    waitForSession();
    trainUntunedModels({"cart"});
    getSession().setDecisions({.cutoff = 0.3});
    QByteArray shiftedCsv;
    for (const QByteArray& line : makeStaffCsv(400, 2).trimmed().split('\n')) {
        shiftedCsv += (shiftedCsv.isEmpty() ? "Country," : "TR,") + line + '\n';
    }
    fakeDialogs.pathToOpen = writeFile("next month.csv", shiftedCsv);
    triggerAction("trainOnNewFile");
    waitForSession();
    ASSERT_EQ(getSession().getStage(), session::Stage::Results);
    EXPECT_EQ(getStudy().getTable().getRowCount(), 400U);
    EXPECT_FALSE(getColumnSchema("Salary").isUsed());
    EXPECT_EQ(getStudy().results->models.size(), 1U);
    EXPECT_EQ(getStudy().decisions.cutoff, 0.3);
    EXPECT_EQ(window->getCurrentStepId(), "results");
}

TEST_F(SessionTest, RejectsRetrainingWithoutTheOutcomeColumn) {
    openStaffFile();
    getSession().retrainOnFiles({writeFile("other.csv", makeStaffCsv().replace(",Status", ",Other"))});
    waitForSession();
    ASSERT_TRUE(getSession().getOpenFailure());
    EXPECT_THAT(text::renderText(getSession().getOpenFailure()->reason).toStdString(),
                testing::HasSubstr("Status"));
}

TEST_F(SessionTest, InfersTheExpectedSchemaForBothSampleLanguages) {
    std::vector<std::vector<std::pair<workforce::ColumnEncoding, workforce::ExclusionReason>>> columnSettings;
    for (const common::Language language : {common::Language::English, common::Language::Turkish}) {
        openFile(common::getSamplePath(language));
        ASSERT_EQ(getSession().getStage(), session::Stage::Workforce);
        const auto& columns = getStudy().schema.columns;
        EXPECT_EQ(std::ranges::count(columns, workforce::ExclusionReason::TargetLeakage,
                                     &workforce::ColumnSchema::exclusion),
                  3);
        EXPECT_EQ(std::ranges::count(columns, workforce::ExclusionReason::LatestValueOnly,
                                     &workforce::ColumnSchema::exclusion),
                  4);
        EXPECT_EQ(std::ranges::count(columns, workforce::ExclusionReason::Sensitive,
                                     &workforce::ColumnSchema::exclusion),
                  2);
        ASSERT_NE(getStudy().getForecast(), nullptr);
        EXPECT_EQ(getStudy().getForecast()->scope, workforce::ExitScope::Resignations);
        EXPECT_EQ(getStudy().workforce->getCurrentEmployeeCount(), 1500U);
        EXPECT_EQ(getStudy().schema.employeeIdColumn, data::ColumnId{0});
        EXPECT_EQ(getStudy().workforce->repairs.size(), 1U);
        columnSettings.emplace_back();
        for (const workforce::ColumnSchema& column : columns) {
            columnSettings.back().emplace_back(column.encoding, column.exclusion);
        }
    }
    EXPECT_EQ(columnSettings.front(), columnSettings.back());
}

} // namespace
} // namespace attrition::ui
