#include "tests/ui/support/window_test.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace attrition::ui {
namespace {

using testing::HasSubstr;

class OutcomePageTest : public WindowTest {
protected:
    // 120 rows, 30 for each of the four values. Rows with the first value also have a date.
    void openWithOutcomeColumn(const QByteArray& name, const QByteArrayList& values) {
        QByteArray csv = "Sicil,Pay,Seen," + name + '\n';
        for (int row = 0; row < 120; ++row) {
            csv += QByteArrayList{QByteArray::number(700 + row), QByteArray::number(row * 37 % 101),
                                  row % 4 == 0 ? "2021-03-15" : "", values[row % 4]}
                       .join(',') +
                   '\n';
        }
        openFile(writeFile("staff.csv", csv));
        goToStep("outcome");
    }

    void selectColumn(const QString& name) {
        auto* comboBox = getWidget<QComboBox>("outcomeColumn");
        comboBox->setCurrentText(name);
        Q_EMIT comboBox->activated(comboBox->currentIndex());
    }

    [[nodiscard]] bool waitForCounts(const QString& leftCount, const QString& stayedCount,
                                     const QString& excludedCount) const {
        return waitUntil([&] {
            return getWidget<QLabel>("leftCount")->text() == leftCount &&
                   getWidget<QLabel>("stayedCount")->text() == stayedCount &&
                   getWidget<QLabel>("leftOutCount")->text() == excludedCount &&
                   !getSession().isPreparing() && getWidget("outcomeQuestion")->isEnabled();
        });
    }
};

TEST_F(OutcomePageTest, ShowsInferredOutcomeAndExcludesRetirements) {
    openWithOutcomeColumn("Status", {"Resigned", "Active", "Active", "Retired"});
    ASSERT_TRUE(waitForCounts("60", "60", "0"));
    EXPECT_EQ(getWidget<QComboBox>("outcomeColumn")->currentText(), "Status");
    clickWidget("outcomeSection");
    clickWidget("mark-out-Retired");
    ASSERT_TRUE(waitForCounts("30", "60", "30"));
    EXPECT_EQ(getStudy().workforce->trainingRows.tableRows.size(), 90U);
    saveScreenshot("outcome");
}

TEST_F(OutcomePageTest, AmbiguousOutcomeRequiresUserInput) {
    openWithOutcomeColumn("Group", {"<b>A</b>", "B", "B", "%1"});
    EXPECT_THAT(getVisibleText(), HasSubstr("not clear which column"));
    saveScreenshot("outcome-asking");
    selectColumn("Group");
    ASSERT_TRUE(waitForCounts("0", "120", "0"));
    EXPECT_THAT(getVisibleText(), HasSubstr("Mark the values"));
    EXPECT_THAT(getVisibleText(), HasSubstr("<b>A</b>"));
    EXPECT_FALSE(getWidget("next")->isEnabled());
    EXPECT_LT(getSession().getStage(), session::Stage::Outcome);
    clickWidget("mark-left-%1");
    ASSERT_TRUE(waitForCounts("30", "90", "0"));
    EXPECT_EQ(getSession().getStage(), session::Stage::Workforce);
}

TEST_F(OutcomePageTest, AcceptsExitDateColumnAndRejectsIdColumn) {
    openWithOutcomeColumn("Group", {"A", "B", "B", "C"});
    selectColumn("Seen");
    ASSERT_TRUE(waitForCounts("30", "90", "0"));
    selectColumn("Sicil");
    waitForSession();
    EXPECT_THAT(getVisibleText(), HasSubstr("too many different values"));
}

TEST_F(OutcomePageTest, ExpandsTheColumnControlsIfOnlyATargetNameSuggestsTheOutcome) {
    openWithOutcomeColumn("Target", {"1", "0", "0", "0"});
    ASSERT_TRUE(waitForCounts("30", "90", "0"));
    EXPECT_TRUE(isWidgetVisible("outcomeColumn"));
}

} // namespace
} // namespace attrition::ui
