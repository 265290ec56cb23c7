#include "core/storage/encryption.h"
#include "core/storage/study_file.h"
#include "tests/support/staff_table_builder.h"
#include "tests/ui/support/window_test.h"

#include <QApplication>
#include <QFile>

namespace attrition::ui {
namespace {

using testing::HasSubstr;

class FileCommandsTest : public WindowTest {
protected:
    QString saveStudyAs(const QString& name) {
        fakeDialogs.pathToSave = getTempPath(name);
        triggerAction("saveAs");
        waitForSession();
        return fakeDialogs.pathToSave;
    }
};

TEST_F(FileCommandsTest, ASavedStudyReopensFromTheWelcomePageWithItsResults) {
    trainUntunedModels();
    const ml::Scores scores = getStudy().results->findModel("lr")->heldOutScores;
    EXPECT_TRUE(window->isWindowModified());
    saveStudyAs("R&D %1.attrition");
    EXPECT_THAT(fakeDialogs.saveNote.toStdString(), HasSubstr("employee data"));
    EXPECT_FALSE(window->isWindowModified());

    reopenWindow();
    clickWidget("recent0");
    waitForSession();
    EXPECT_EQ(window->getCurrentStepId(), "results");
    EXPECT_EQ(getStudy().results->findModel("lr")->heldOutScores, scores);
    EXPECT_FALSE(getSession().isModified());
}

TEST_F(FileCommandsTest, AnEncryptedStudyPromptsForItsPasswordAndStaysEncrypted) {
    openStaffFile();
    fakeDialogs.passwordToSave = "secret";
    const QString path = saveStudyAs("locked.attrition");
    fakeDialogs.passwordToSave.reset();

    reopenWindow();
    openFile(path); // the prompt is cancelled
    EXPECT_EQ(getSession().getStage(), session::Stage::Empty);
    fakeDialogs.passwordsToEnter = {"wrong", "secret"};
    openFile(path);
    EXPECT_EQ(fakeDialogs.passwordPromptErrors, (QStringList{"", "", "The password is wrong."}));
    EXPECT_THAT(fakeDialogs.errors, testing::IsEmpty());

    getSession().setDecisions({.cutoff = 0.3});
    triggerAction("save");
    waitForSession();
    EXPECT_EQ(storage::openStudy(path, "secret").decisions.cutoff, 0.3);
    EXPECT_THROW(storage::openStudy(path), storage::PasswordError);
    EXPECT_THROW(storage::openStudy(saveStudyAs("copy.attrition")), storage::PasswordError);

    openStaffFile();
    EXPECT_NO_THROW(storage::openStudy(saveStudyAs("other.attrition")));
}

TEST_F(FileCommandsTest, AStudyReopensWithoutItsPersonalColumnsAndStillTrains) {
    StaffTableBuilder builder = StaffTableBuilder::makeDefault();
    builder.addColumn("E-posta", [](int row) { return QString("user%1@example.org").arg(row); });
    openFile(writeFile("personal.csv", builder.toCsv()));
    const QString path = saveStudyAs("personal.attrition");
    EXPECT_THAT(fakeDialogs.saveNote.toStdString(), HasSubstr("never printed: E-posta"));

    reopenWindow();
    openFile(path);
    goToStep("data");
    EXPECT_EQ(getStudy().getTable().columns.back().getText(0), "•••");
    saveScreenshot("personal-data");
    goToStep("columns");
    EXPECT_TRUE(waitUntil([&] { return isWidgetVisible("notice-personal-data"); }));
    saveScreenshot("personal-columns");
    trainUntunedModels();
    EXPECT_EQ(getSession().getStage(), session::Stage::Results);
    getSession().undo();
    waitForSession();
    EXPECT_EQ(getSession().getStage(), session::Stage::Workforce);
}

TEST_F(FileCommandsTest, FailedSaveShowsErrorAndKeepsTheWindowOpen) {
    trainUntunedModels();
    fakeDialogs.saveChoice = common::SaveChoice::Save;
    fakeDialogs.pathToSave = getTempPath("no such folder/study.attrition");
    EXPECT_FALSE(window->close());
    ASSERT_EQ(fakeDialogs.errors.size(), 1);
    EXPECT_THAT(fakeDialogs.errors.front().toStdString(), HasSubstr("not saved"));
    EXPECT_TRUE(getSession().isModified());
    EXPECT_TRUE(getSession().getStudyPath().isEmpty());
}

TEST_F(FileCommandsTest, ConfirmsBeforeDiscardingUnsavedChanges) {
    openStaffFile();
    openStaffFile();
    EXPECT_TRUE(fakeDialogs.questions.isEmpty());
    trainUntunedModels();
    for (const common::SaveChoice cancelingChoice : {common::SaveChoice::Cancel, common::SaveChoice::Save}) {
        fakeDialogs.saveChoice = cancelingChoice; // and the file dialog is cancelled
        triggerAction("openSample");
        triggerAction("closeStudy");
        waitForSession();
        EXPECT_EQ(getSession().getStage(), session::Stage::Results);
    }
    fakeDialogs.saveChoice = common::SaveChoice::Discard;
    triggerAction("closeStudy");
    EXPECT_EQ(getSession().getStage(), session::Stage::Empty);
    EXPECT_EQ(window->getCurrentStepId(), "welcome");
}

TEST_F(FileCommandsTest, AnEditDuringASaveStaysUnsaved) {
    trainUntunedModels();
    getSession().saveToFile(getTempPath("study.attrition"));
    getSession().setDecisions({.cutoff = 0.3});
    waitForSession();
    EXPECT_TRUE(getSession().isModified());
}

TEST_F(FileCommandsTest, RejectsCorruptStudyAndKeepsTheOpenOne) {
    trainUntunedModels();
    QFile file(saveStudyAs("study.attrition"));
    ASSERT_TRUE(file.resize(file.size() / 2));
    openFile(file.fileName());
    ASSERT_EQ(fakeDialogs.errors.size(), 1);
    EXPECT_THAT(fakeDialogs.errors.front().toStdString(), HasSubstr("damaged"));
    EXPECT_EQ(getSession().getStage(), session::Stage::Results);
}

TEST_F(FileCommandsTest, ADroppedFileOpens) {
    dropPaths({writeFile("dropped.csv", makeStaffCsv())});
    EXPECT_EQ(getStudy().source.fileName, "dropped.csv");
}

} // namespace
} // namespace attrition::ui
