#include "tests/ui/support/window_test.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QTimer>

namespace attrition::ui {
namespace {

class SaveDialogTest : public WindowTest {
protected:
    QString getSavedFileName(const QString& typedName) {
        fakeDialogs.pathToSave = getTempPath(typedName);
        return QFileInfo(fakeDialogs.getSavePath(nullptr, {}, "risks.xlsx", "Excel (*.xlsx);;CSV (*.csv)"))
            .fileName();
    }
};

TEST_F(SaveDialogTest, AppendsTheSuffixOfTheSelectedFilter) {
    EXPECT_EQ(getSavedFileName("Rapor 06.01.2027"), "Rapor 06.01.2027.xlsx");
    EXPECT_EQ(getSavedFileName("EXPORT.CSV"), "EXPORT.CSV");
    fakeDialogs.selectedFilter = "CSV (*.csv)";
    EXPECT_EQ(getSavedFileName("board"), "board.csv");
    EXPECT_THAT(fakeDialogs.questions, testing::IsEmpty());
}

TEST_F(SaveDialogTest, ConfirmsAnOverwriteAfterAppendingTheSuffix) {
    writeFile("board.xlsx", "PK");
    EXPECT_EQ(getSavedFileName("board"), "board.xlsx");
    fakeDialogs.confirmResult = false;
    EXPECT_EQ(getSavedFileName("board"), "");
    EXPECT_EQ(fakeDialogs.questions, QStringList(2, "Replace “board.xlsx”?"));
    EXPECT_EQ(fakeDialogs.fileDialogCount, 3);
}

TEST_F(SaveDialogTest, DoesNotOfferToReplaceAProtectedFile) {
    fakeDialogs.pathToSave = writeFile("staff.csv", "id,pay");
    const auto reject = [](const QString& /*path*/) { throw UserError(Message::fromVerbatim("protected")); };
    EXPECT_THROW(fakeDialogs.getSavePath(nullptr, {}, {}, "CSV (*.csv)", {}, reject), UserError);
    EXPECT_THAT(fakeDialogs.questions, testing::IsEmpty());
}

TEST_F(SaveDialogTest, TheRealDialogReportsTheSelectedFilter) {
    QTimer::singleShot(0, [this] {
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        ASSERT_NE(dialog, nullptr);
        dialog->findChild<QComboBox*>("fileTypeCombo")->setCurrentIndex(1);
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(getTempPath("list"));
        static_cast<QDialog*>(dialog)->accept();
    });
    EXPECT_EQ(common::Dialogs().getSavePath(nullptr, {}, "risks.xlsx", "Excel (*.xlsx);;CSV (*.csv)", "note"),
              getTempPath("list.csv"));
}

TEST_F(SaveDialogTest, TheRealDialogAcceptsOnlyAConfirmedPassword) {
    QTimer::singleShot(0, [this] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        ASSERT_NE(dialog, nullptr);
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(getTempPath("study"));
        dialog->findChild<QLineEdit*>("password")->setText("new");
        dialog->accept();
        EXPECT_TRUE(dialog->isVisible());
        dialog->findChild<QLineEdit*>("passwordConfirmation")->setText("new");
        dialog->accept();
    });
    EXPECT_THAT(
        common::Dialogs().getSaveSelection(nullptr, {.filter = "Studies (*.attrition)", .password = "old"}),
        testing::FieldsAre(getTempPath("study.attrition"), "new"));
}

TEST(FileFilter, MatchesSuffixesInAnyCase) {
    EXPECT_EQ(common::Dialogs::makeCaseInsensitive("Tables (*.csv *.xls);;All files (*)"),
              "Tables (*.csv *.xls *.[cC][sS][vV] *.[xX][lL][sS]);;All files (*)");
}

} // namespace
} // namespace attrition::ui
