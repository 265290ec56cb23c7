#include "tests/support/simulated_company.h"
#include "tests/ui/support/window_test.h"
#include "ui/pages/columns/column_model.h"
#include "ui/pages/columns/schema_editor.h"

#include <QAction>
#include <QComboBox>
#include <QDateEdit>
#include <QLabel>
#include <QListWidget>
#include <QTableView>
#include <QTest>

namespace attrition::ui {
namespace {

using testing::HasSubstr;

class ColumnsPageTest : public WindowTest {
protected:
    void SetUp() override {
        StaffTableBuilder sheet = StaffTableBuilder::makeDefault();
        sheet.addRandomColumn("Gender", {"F", "M"})
            .addRandomColumn("Education", {"Lise", "Lisans", "Doktora"})
            .addNumericColumn(
                "Age",
                [](int row) { return row == 3 ? 121 : 30 + StaffTableBuilder::generateNoise(row, 25); })
            .addColumn("Hire date",
                       [](int row) {
                           return StaffTableBuilder::formatDay(
                               -StaffTableBuilder::generateNoise(row, 3000, 2));
                       })
            .addColumn("Exit date", [](int row) {
                return StaffTableBuilder::isLeaver(row) ? StaffTableBuilder::formatDay(row) : "";
            });
        sheet.rows.push_back(sheet.rows[1]);
        sheet.getCell(400, "EmployeeID") = "5000";
        openSheet(sheet);
        getSession().setForecastSettings({.requestedTask = workforce::Task::Classification});
        waitForSession();
        goToStep("columns");
    }

    void openSheet(const StaffTableBuilder& sheet) {
        QStringList lines{sheet.header.join(u',')};
        for (const QStringList& row : sheet.rows) {
            lines.push_back(row.join(u','));
        }
        openFile(writeFile("staff.csv", lines.join(u'\n').toUtf8()));
        goToStep("columns");
    }

    [[nodiscard]] const workforce::ColumnSchema& getColumnSchema(const QString& name) const {
        return getStudy().schema.columns[getStudy().getTable().findColumn(name).value()];
    }

    // Clicks the row's check box, or a point to the right of it.
    void clickRow(const QString& name, bool onCheckBox) {
        typeText("columnSearch", name.toUpper());
        auto* columnView = getWidget<QTableView>("columnList");
        const QRect cellRect = columnView->visualRect(columnView->model()->index(0, 0));
        QTest::mouseClick(columnView->viewport(), Qt::LeftButton, {},
                          {cellRect.left() + (onCheckBox ? 10 : 120), cellRect.center().y()});
        typeText("columnSearch", {});
        waitForSession();
    }

    void selectComboItem(const QString& objectName, const QString& text) {
        auto* comboBox = getWidget<QComboBox>(objectName);
        comboBox->setCurrentText(text);
        Q_EMIT comboBox->activated(comboBox->currentIndex());
        waitForSession();
    }
};

class ForecastColumnsPageTest : public ColumnsPageTest {
protected:
    void SetUp() override { openSheet(test::SimulatedCompany({.headcount = 400}).exportStaff()); }

    [[nodiscard]] QString getKindText(const QString& name) const {
        const auto row = static_cast<int>(getStudy().getTable().findColumn(name).value());
        return getWidget<QTableView>("columnList")
            ->model()
            ->index(row, pages::ColumnModel::Kind)
            .data()
            .toString();
    }
};

TEST_F(ForecastColumnsPageTest, ShowsEachKindAndTheFileThatAColumnNeeds) {
    EXPECT_EQ(getKindText("Department"), "Fixed");
    EXPECT_EQ(getKindText("Hire date"), "From a date");
    EXPECT_EQ(getKindText("Monthly pay"), "Latest value only");
    EXPECT_EQ(getKindText("Leave balance"), "Changed by leaving");
    EXPECT_EQ(getKindText("Employee ID"), "");
    clickRow("Monthly pay", false);
    saveScreenshot("columns-forecast");
    EXPECT_THAT(getVisibleText(), HasSubstr("add a pay and grade history"));
    EXPECT_EQ(getWidget<QComboBox>("missingNumbers")->findText("Drop the row"), -1);
}

TEST_F(ForecastColumnsPageTest, ChangingTheKindExcludesAColumnUntilItIsReset) {
    clickRow("Commute km", false);
    selectComboItem("columnKind", "Over time: Latest value only");
    EXPECT_EQ(getColumnSchema("Commute km").exclusion, workforce::ExclusionReason::LatestValueOnly);
    EXPECT_EQ(getKindText("Commute km"), "Latest value only");
    clickWidget("columnReset");
    EXPECT_TRUE(waitUntil([&] { return getColumnSchema("Commute km").isUsed(); }));
}

TEST_F(ForecastColumnsPageTest, IncludingALatestValueWarnsWithoutMovingTheList) {
    const QPoint position = getWidget("columnList")->mapTo(window.get(), QPoint());
    clickRow("Monthly pay", true);
    saveScreenshot("columns-optimistic");
    EXPECT_TRUE(getStudy().getForecast()->isOptimistic);
    EXPECT_TRUE(isWidgetVisible("columnOptimism"));
    EXPECT_TRUE(isWidgetVisible("notice-optimistic"));
    EXPECT_EQ(getWidget("columnList")->mapTo(window.get(), QPoint()), position);
}

TEST_F(ColumnsPageTest, CheckBoxOverridesColumnExclusion) {
    clickRow("Salary", true);
    EXPECT_EQ(getColumnSchema("Salary").exclusion, workforce::ExclusionReason::UserChoice);
    clickRow("Gender", true);
    EXPECT_TRUE(getColumnSchema("Gender").isUsed());
    clickWidget("columnReset");
    ASSERT_TRUE(waitUntil(
        [&] { return getColumnSchema("Gender").exclusion == workforce::ExclusionReason::Sensitive; }));
    clickRow("Status", true);
    EXPECT_THAT(getVisibleText(), HasSubstr("is the outcome"));
}

TEST_F(ColumnsPageTest, ShowsSafeguardsAndAllowsOverrides) {
    EXPECT_THAT(getVisibleText(), HasSubstr("giving the answer away: Exit date"));
    for (const char* buttonName : {"overruleLeaks", "overruleSensitive", "overruleCopies"}) {
        clickWidget(buttonName);
        waitForSession();
    }
    EXPECT_TRUE(getColumnSchema("Exit date").isUsed());
    EXPECT_TRUE(getColumnSchema("Gender").isUsed());
    EXPECT_FALSE(getStudy().schema.groupDuplicateRows);
    EXPECT_THAT(getVisibleText(), HasSubstr("look better than they are"));
}

TEST_F(ColumnsPageTest, ReordersOrdinalLevelsByKeyboardOrButton) {
    clickRow("Education", false);
    saveScreenshot("columns");
    clickRow("City", false);
    selectComboItem("columnRole", "Ordinal");
    EXPECT_EQ(getColumnSchema("City").levelOrder, (QStringList{"Ankara", "Bursa", "İzmir"}));
    QTest::keyClick(getWidget<QListWidget>("orderList"), Qt::Key_Down, Qt::ControlModifier);
    processPendingEvents();
    clickWidget("order-down");
    waitForSession();
    EXPECT_EQ(getColumnSchema("City").levelOrder, (QStringList{"Bursa", "İzmir", "Ankara"}));
}

TEST_F(ColumnsPageTest, ListsRepairsAndOffersToDropTheirRows) {
    const QAbstractItemModel* repairs = getWidget<QTableView>("repairList")->model();
    ASSERT_EQ(repairs->rowCount(), 1);
    EXPECT_EQ(repairs->index(0, 0).data().toString(), "1003");
    selectComboItem("missingNumbers", "Drop the row");
    EXPECT_EQ(getStudy().workforce->trainingRows.tableRows.size(), 400U);
}

TEST_F(ColumnsPageTest, SetsEmployeeIdAndAsOfDate) {
    selectComboItem("personId", "None: each row is a person");
    ASSERT_TRUE(waitUntil([&] { return !getStudy().schema.employeeIdColumn && getStudy().workforce; }));
    clickWidget("ownAsOf");
    ASSERT_TRUE(waitUntil([&] { return getStudy().schema.asOfDate && getStudy().workforce; }));
    getWidget<QDateEdit>("asOf")->setDate(QDate(2040, 1, 1));
    EXPECT_TRUE(waitUntil(
        [&] { return getColumnSchema("Hire date").exclusion == workforce::ExclusionReason::TargetLeakage; }));
}

TEST_F(ColumnsPageTest, UndoShortcutRestoresAnUncheckedColumnAndTheModels) {
    trainUntunedModels({"lr"});
    const auto results = getStudy().results;
    goToStep("columns");
    const QString usedCountText = getWidget<QLabel>("usedCount")->text();
    clickRow("Salary", true);
    EXPECT_EQ(getStudy().results, nullptr);
    EXPECT_NE(getWidget<QLabel>("usedCount")->text(), usedCountText);
    EXPECT_EQ(window->findChild<QAction*>("undo")->text(), "&Undo: Change the column “Salary”");

    QTest::keySequence(window.get(), QKeySequence::Undo);
    ASSERT_TRUE(waitUntil([&] { return getWidget<QLabel>("usedCount")->text() == usedCountText; }));
    EXPECT_TRUE(getColumnSchema("Salary").isUsed());
    EXPECT_EQ(getStudy().results, results);
    EXPECT_TRUE(getWidget("step-results")->isEnabled());
    EXPECT_TRUE(fakeDialogs.questions.isEmpty());
}

TEST_F(ColumnsPageTest, EditDuringAJobIsAppliedAfterIt) {
    openStaffFile();
    pages::SchemaEditor editor(getSession());
    editor.applyEditAsync([](const data::Table&, workforce::DatasetSchema schema, const TaskContext&) {
        schema.imputation = workforce::ImputationStrategy::Median;
        return schema;
    });
    editor.applyEdit([](const data::Table&, workforce::DatasetSchema schema) {
        schema.repairInvalidValues = false;
        return schema;
    });
    ASSERT_TRUE(waitUntil([&] { return !editor.isBusy(); }));
    EXPECT_EQ(getStudy().schema.imputation, workforce::ImputationStrategy::Median);
    EXPECT_FALSE(getStudy().schema.repairInvalidValues);
}

TEST_F(ColumnsPageTest, FiltersTwoThousandColumnsByName) {
    StaffTableBuilder sheet = StaffTableBuilder::makeDefault(40);
    for (int column = 4; column < 2000; ++column) {
        sheet.addRandomColumn(QString("Question %1").arg(column), {"1", "2", "3"});
    }
    openSheet(sheet);
    EXPECT_EQ(getWidget<QTableView>("columnList")->model()->rowCount(), 2000);
    clickRow("Question 1999", true);
    EXPECT_FALSE(getColumnSchema("Question 1999").isUsed());
}

} // namespace
} // namespace attrition::ui
