#include "core/workforce/schema_inference/schema_edits.h"
#include "tests/support/simulated_company.h"
#include "tests/support/source_set.h"
#include "tests/ui/support/pdf_text.h"
#include "tests/ui/support/window_test.h"
#include "tests/workbooks/xlsx_builder.h"
#include "ui/report/pdf_printer.h"
#include "ui/report/report_composer.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/table_view.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
#include <QTest>

namespace attrition::ui {
namespace {

using testing::HasSubstr;
using workforce::SourceRole;

class SourceCardsTest : public WindowTest {
protected:
    QString writeTable(const QString& name, const StaffTableBuilder& table) const {
        return writeFile(name, table.toCsv());
    }

    void openPaths(const QStringList& paths) const {
        getSession().openFiles(paths);
        waitForSession();
    }

    void openRosterWith(const QString& name, const StaffTableBuilder& table) const {
        openPaths({writeTable("staff.csv", company.exportRoster()), writeTable(name, table)});
    }

    void clickAndWait(const QString& objectName) {
        clickWidget(objectName);
        waitForSession();
    }

    // Selects the last match, because the first item repeats the inferred value.
    void selectItem(const QString& objectName, const QString& text) const {
        auto* comboBox = getWidget<QComboBox>(objectName);
        int item = comboBox->count() - 1;
        while (item >= 0 && comboBox->itemText(item) != text) {
            --item;
        }
        ASSERT_TRUE(comboBox->isVisible() && comboBox->isEnabled() && item >= 0);
        comboBox->setCurrentIndex(item);
        Q_EMIT comboBox->activated(item);
        waitForSession();
    }

    void enterDate(const QString& sourceName, const QString& text) const {
        auto* lineEdit = getWidget<QLineEdit>("sourceDate-" + sourceName);
        lineEdit->selectAll();
        QTest::keyClicks(lineEdit, text);
        QTest::keyClick(lineEdit, Qt::Key_Return);
        waitForSession();
    }

    [[nodiscard]] const workforce::Source& getSource(const QString& name) const {
        const std::vector<workforce::Source>& sources = getStudy().sources;
        return sources.at(static_cast<std::size_t>(
            std::ranges::find(sources, name, &workforce::Source::getName) - sources.begin()));
    }

    [[nodiscard]] const QAbstractItemModel& getModel(const QString& objectName) const {
        return *getWidget<widgets::TableView>(objectName)->model();
    }

    [[nodiscard]] StaffTableBuilder exportByStatus(bool hasLeft) const {
        return test::filterRows(company.exportRoster(), "Exit date",
                                [&](const QString& date) { return date.isEmpty() != hasLeft; });
    }

    // A second table of the roster's employees, except the first `omittedCount`.
    [[nodiscard]] StaffTableBuilder makeAttributes(int omittedCount = 0) const {
        const StaffTableBuilder roster = company.exportRoster();
        return StaffTableBuilder::makeEmpty(static_cast<int>(roster.rows.size()) - omittedCount)
            .addColumn("Employee ID", [&](int row) { return roster.rows[row + omittedCount].front(); })
            .addRandomColumn("Degree", {"Arts", "Law", "Science"});
    }

    test::SimulatedCompany company{{.headcount = 300}};
};

TEST_F(SourceCardsTest, ShowsACardForEachOpenedFileAndTheCombinedTable) {
    fakeDialogs.pathToOpen = writeTable("staff.csv", company.exportRoster());
    fakeDialogs.otherPathsToOpen = {writeTable("pay.csv", company.exportPayHistory()),
                                    writeTable("survey.csv", company.exportSurveyHistory())};
    saveScreenshot("sources-welcome");
    clickAndWait("openFile");
    saveScreenshot("sources");
    EXPECT_EQ(getWidget<QComboBox>("sourceRole-staff.csv")->currentText(), "Staff list");
    EXPECT_EQ(getWidget<QComboBox>("sourceRole-pay.csv")->currentText(), "History");
    EXPECT_EQ(getWidget<QComboBox>("sourceKey-pay.csv")->currentText(), "Employee ID");
    EXPECT_EQ(getWidget<QComboBox>("sourceDateColumn-pay.csv")->currentText(), "Effective date");
    EXPECT_EQ(getSession().getStage(), session::Stage::Workforce);

    getWidget<QTabBar>("dataTabs")->setCurrentIndex(1);
    EXPECT_EQ(getModel("preview").columnCount(), getStudy().getTable().columns.size());
    EXPECT_FALSE(isWidgetVisible("readingOptions"));
    saveScreenshot("sources-combined");
}

TEST_F(SourceCardsTest, OpensADirectoryAndTheSheetsOfAWorkbook) {
    const auto toSheet = [](const StaffTableBuilder& table) {
        std::vector<QByteArrayList> rows;
        for (const QByteArray& line : table.toCsv().trimmed().split('\n')) {
            rows.push_back(line.split(','));
        }
        return buildSheetData(rows);
    };
    writeFile("book.xlsx", buildXlsx({{{"Staff", toSheet(company.exportRoster())},
                                       {"Pay", toSheet(company.exportPayHistory())}}}));
    writeTable("survey.csv", company.exportSurveyHistory());
    fakeDialogs.pathToOpen = tempDirectory.path();
    triggerAction("openDirectory");
    waitForSession();
    EXPECT_EQ(getStudy().sources.size(), 3U);
    EXPECT_EQ(getWidget<QComboBox>("sourceRole-book.xlsx [Pay]")->currentText(), "History");

    clickAndWait("removeSource-book.xlsx [Pay]");
    dropPaths({getTempPath("book.xlsx")});
    EXPECT_EQ(getStudy().sources.size(), 3U);
}

TEST_F(SourceCardsTest, ADropOpensFilesExceptOnTheDataPageWhereItAddsThem) {
    dropPaths(
        {writeTable("staff.csv", company.exportRoster()), writeTable("pay.csv", company.exportPayHistory())});
    dropPaths({writeTable("survey.csv", company.exportSurveyHistory())});
    EXPECT_EQ(getStudy().sources.size(), 3U);
    goToStep("welcome");
    dropPaths({getTempPath("staff.csv")});
    EXPECT_TRUE(getStudy().sources.empty());
    EXPECT_FALSE(isWidgetVisible("dataTabs"));
}

TEST_F(SourceCardsTest, ListsTheEmployeesAndKeysWithoutAMatch) {
    StaffTableBuilder attributes = makeAttributes(25);
    attributes.rows.push_back({"E99999", "Law"});
    openRosterWith("degrees.csv", attributes);
    const StaffTableBuilder roster = company.exportRoster();
    EXPECT_EQ(
        getWidget<QLabel>("sourceMatches-degrees.csv")->text(),
        QString("Matches %1 of the %2 employees.").arg(roster.rows.size() - 25).arg(roster.rows.size()));
    clickWidget("unmatchedEmployees-degrees.csv");
    saveScreenshot("sources-unmatched");
    EXPECT_EQ(getModel("preview").rowCount(), 25);
    EXPECT_EQ(getModel("preview").index(24, 0).data().toString(), roster.rows[24].front());
    clickWidget("unmatchedKeys-degrees.csv");
    EXPECT_EQ(getModel("preview").rowCount(), 1);
    EXPECT_EQ(getModel("preview").index(0, 0).data().toString(), "E99999");
}

TEST_F(SourceCardsTest, AddingAFileIsOneUndoStepAndKeepsOtherSettings) {
    openFile(writeTable("staff.csv", company.exportRoster()));
    const Date asOfDate = test::SimulatedCompany::endDate - std::chrono::days(3);
    getSession().setSchema(workforce::overrideAsOfDate(getStudy().getTable(), getStudy().schema, asOfDate));
    waitForSession();
    trainUntunedModels({"lr"});
    const auto results = getStudy().results;
    goToStep("data");
    fakeDialogs.pathToOpen = writeTable("pay.csv", company.exportPayHistory());
    getSession().addFiles({fakeDialogs.pathToOpen});
    getSession().setDecisions({.interventionCapacity = 7}); // while the job runs
    waitForSession();
    EXPECT_TRUE(getStudy().getTable().findColumn("Monthly pay"));
    EXPECT_EQ(getStudy().decisions.interventionCapacity, 7);
    EXPECT_EQ(getStudy().training.foldCount, 3);
    EXPECT_EQ(getStudy().schema.asOfDate, asOfDate);
    EXPECT_TRUE(fakeDialogs.questions.isEmpty());

    triggerAction("undo");
    EXPECT_EQ(getStudy().results, results);
    EXPECT_EQ(window->getCurrentStepId(), "data");
    EXPECT_FALSE(isWidgetVisible("sourceRole-pay.csv"));
    triggerAction("redo");
    EXPECT_TRUE(isWidgetVisible("sourceRole-pay.csv"));
}

TEST_F(SourceCardsTest, AddingTheLeaversGivesTheOutcomeOfOpeningBoth) {
    const QString currentPath =
        writeTable("current.csv", exportByStatus(false).addRandomColumn("Status", {"Active"}));
    fakeDialogs.pathToOpen =
        writeTable("leavers.csv", exportByStatus(true).addRandomColumn("Status", {"Left"}));
    openPaths({currentPath, fakeDialogs.pathToOpen});
    const study::Study expected = getStudy();
    openFile(currentPath);
    clickAndWait("addSources");
    EXPECT_EQ(getSession().getStage(), session::Stage::Workforce);
    EXPECT_EQ(getStudy().schema.outcome, expected.schema.outcome);
    EXPECT_EQ(getStudy().schema.task, expected.schema.task);
    EXPECT_EQ(getStudy().schema.columns, expected.schema.columns);
}

TEST_F(SourceCardsTest, CorrectsRoleKeyTargetAndDateColumn) {
    StaffTableBuilder pay = company.exportPayHistory();
    const StaffTableBuilder original = pay;
    pay.addColumn("Approver", [&](int row) { return original.rows[row / 2].front(); })
        .addColumn("Entered on", [&](int row) { return original.rows[row][1]; });
    openRosterWith("pay.csv", pay);
    selectItem("sourceDateColumn-pay.csv", "Entered on");
    selectItem("sourceKey-pay.csv", "Approver");
    EXPECT_EQ(getSource("pay.csv").report.keyColumn, "Approver");
    EXPECT_EQ(getSource("pay.csv").report.dateColumn, "Entered on");
    selectItem("sourceTarget-pay.csv", "Team");
    EXPECT_EQ(getSource("pay.csv").report.matchedCount, 0U);
    triggerAction("undo");
    EXPECT_EQ(getWidget<QComboBox>("sourceTarget-pay.csv")->currentText(), "Employee ID");

    selectItem("sourceRole-pay.csv", "Not used");
    EXPECT_FALSE(getStudy().getTable().findColumn("Monthly pay"));
    selectItem("sourceRole-staff.csv", "Not used");
    EXPECT_THAT(getWidget<widgets::Banner>("importFailure")->getText().toStdString(),
                HasSubstr("At least one table"));
    EXPECT_EQ(getWidget<QComboBox>("sourceRole-staff.csv")->currentText(), "Staff list");
    selectItem("sourceRole-pay.csv", "Automatic");
    EXPECT_EQ(getSource("pay.csv").report.role, SourceRole::History);
}

TEST_F(SourceCardsTest, UndatedStaffListsBecomeSnapshotsOnceTheyHaveDates) {
    const Date endDate = test::SimulatedCompany::endDate;
    openPaths({writeTable("old.csv", company.exportSnapshot(addMonths(endDate, -12))),
               writeTable("new.csv", company.exportSnapshot(endDate))});
    EXPECT_TRUE(isWidgetVisible("notice-undated-snapshot"));
    enterDate("old.csv", "last autumn");
    EXPECT_THAT(getVisibleText(), HasSubstr("“last autumn” is not a date"));
    saveScreenshot("sources-undated");
    enterDate("old.csv", "September 2024");
    enterDate("new.csv", "2025-09-30");
    EXPECT_EQ(getSource("old.csv").report.role, SourceRole::Snapshot);
    EXPECT_EQ(getSource("old.csv").report.date, addMonths(endDate, -12));
    EXPECT_FALSE(isWidgetVisible("notice-undated-snapshot"));
}

TEST_F(SourceCardsTest, ReplacesAndRemovesAFile) {
    openRosterWith("pay.csv", company.exportPayHistory(addMonths(test::SimulatedCompany::endDate, -12)));
    selectItem("sourceKey-pay.csv", "Employee ID");
    fakeDialogs.pathToOpen = writeTable("pay new.csv", company.exportPayHistory());
    clickAndWait("replaceSource-pay.csv");
    EXPECT_EQ(getStudy().sources.size(), 2U);
    EXPECT_EQ(getSource("pay new.csv").settings.keyColumn, "Employee ID");
    clickAndWait("removeSource-pay new.csv");
    EXPECT_EQ(getStudy().getTable().columns.size(), company.exportRoster().header.size());
    EXPECT_TRUE(isWidgetVisible("preview") && isWidgetVisible("readingOptions"));
}

TEST_F(SourceCardsTest, ShowsAndEditsTheColumnMapping) {
    StaffTableBuilder leavers = exportByStatus(true);
    leavers.header.replaceInStrings("Department", "Division");
    openPaths({writeTable("current.csv", exportByStatus(false)), writeTable("leavers.csv", leavers)});
    clickWidget("columnMapping-leavers.csv");
    saveScreenshot("sources-mapping");
    EXPECT_EQ(getModel("columnMappings").index(0, 0).data().toString(), "Division");
    EXPECT_EQ(getModel("columnMappings").index(0, 1).data().toString(), "Department");
    selectItem("mappingTarget", "(a column of its own)");
    EXPECT_TRUE(getStudy().getTable().findColumn("Division"));
    selectItem("mappingTarget", "Department");
    EXPECT_FALSE(getStudy().getTable().findColumn("Division"));
}

TEST_F(SourceCardsTest, OffersImportOptionsWhileTheFileExists) {
    openRosterWith("pay.csv", company.exportPayHistory());
    clickWidget("previewSource-pay.csv");
    EXPECT_EQ(getModel("preview").rowCount(), company.exportPayHistory().rows.size());
    clickWidget("readingOptions");
    selectItem("encoding", "Turkish (WINDOWS-1254)");
    EXPECT_EQ(getSource("pay.csv").file.encoding, "WINDOWS-1254");
    EXPECT_FALSE(getSource("staff.csv").file.options.encoding);

    getSession().saveToFile(getTempPath("set.attrition"));
    waitForSession();
    openFile(getTempPath("set.attrition"));
    selectItem("sourceKey-pay.csv", "Employee ID");
    EXPECT_EQ(getSource("pay.csv").report.role, SourceRole::History);
    clickWidget("previewSource-pay.csv");
    EXPECT_FALSE(isWidgetVisible("readingOptions"));
}

TEST_F(SourceCardsTest, CollapsesMonthlySnapshotsIntoOneCard) {
    const test::SimulatedCompany smallCompany({.headcount = 60, .historyYears = 10});
    for (int month = 0; month < 120; ++month) {
        const Date date = addMonths(test::SimulatedCompany::endDate, -month);
        writeTable(QString::fromStdString(std::format("staff {:%Y-%m}.csv", date)),
                   smallCompany.exportSnapshot(date));
    }
    openFile(tempDirectory.path());
    saveScreenshot("sources-snapshots");
    EXPECT_THAT(getVisibleText(), HasSubstr("Staff on one date: 120 tables"));
    EXPECT_EQ(getWidget("page-data")->findChildren<QComboBox*>(QRegularExpression("^sourceRole-")).size(), 1);
    getWidget<widgets::TableView>("sourceSeries")->selectRow(110);
    clickAndWait("removeSource-staff 2024-12.csv");
    EXPECT_EQ(getModel("sourceSeries").rowCount(), 119);
    EXPECT_TRUE(isWidgetVisible("notice-missing-snapshot"));

    selectItem("sourceKey-staff 2015-10.csv", "Employee ID");
    EXPECT_EQ(getSource("staff 2025-09.csv").settings.keyColumn, "Employee ID");
    clickWidget("editWholeSeries");
    selectItem("sourceRole-staff 2015-10.csv", "Not used");
    EXPECT_EQ(getModel("sourceSeries").rowCount(), 118);
}

TEST_F(SourceCardsTest, AnUnreadableFileKeepsItsMessageUntilItIsRead) {
    StaffTableBuilder attributes = makeAttributes();
    attributes.rows[5] << "North";
    openPaths({writeTable("staff.csv", company.exportRoster()),
               writeTable("pay.csv", company.exportPayHistory()), writeTable("degrees.csv", attributes)});
    EXPECT_EQ(getStudy().sources.size(), 2U);
    clickAndWait("removeSource-pay.csv");
    EXPECT_THAT(getWidget<widgets::Banner>("notice-unreadable-file")->getText().toStdString(),
                HasSubstr("“degrees.csv” could not be read"));
    clickAndWait("retryFile-degrees.csv");
    saveScreenshot("sources-unreadable");
    clickAndWait("skipBrokenRows");
    EXPECT_EQ(getSource("degrees.csv").report.role, SourceRole::Attributes);
    EXPECT_FALSE(isWidgetVisible("notice-unreadable-file"));
}

TEST_F(SourceCardsTest, ScoresALaterExportOfTheSameSet) {
    const Date earlierDate = addMonths(test::SimulatedCompany::endDate, -3);
    openPaths({writeTable("staff.csv", company.exportRoster(earlierDate)),
               writeTable("survey.csv", company.exportSurveyHistory(earlierDate))});
    trainUntunedModels({"lr"});
    goToStep("score");
    fakeDialogs.pathToOpen = writeTable("later staff.csv", company.exportRoster());
    clickWidget("chooseScoreFile");
    ASSERT_TRUE(waitUntil([&] { return isWidgetVisible("scoreProblem"); }));
    EXPECT_THAT(getVisibleText(), HasSubstr("Engagement"));

    fakeDialogs.otherPathsToOpen = {writeTable("later survey.csv", company.exportSurveyHistory())};
    clickWidget("chooseScoreFile");
    ASSERT_TRUE(waitUntil([&] { return getStudy().scoringInput != nullptr; }));
    EXPECT_EQ(getStudy().scoringInput->file.table->getRowCount(), company.exportRoster().rows.size());
    EXPECT_EQ(getStudy().scoringInput->file.table->joins.size(), 1U);
}

TEST_F(SourceCardsTest, RetrainsOnALaterSetAndListsItInTheModelCard) {
    const Date earlierDate = addMonths(test::SimulatedCompany::endDate, -3);
    openPaths({writeTable("staff.csv", company.exportRoster(earlierDate)),
               writeTable("pay.csv", company.exportPayHistory(earlierDate))});
    selectItem("sourceKey-pay.csv", "Employee ID");
    trainUntunedModels({"lr"});
    fakeDialogs.pathToOpen = writeTable("later staff.csv", company.exportRoster());
    fakeDialogs.otherPathsToOpen = {writeTable("later pay.csv", company.exportPayHistory())};
    triggerAction("trainOnNewFile");
    waitForSession();
    ASSERT_EQ(getSession().getStage(), session::Stage::Results);
    EXPECT_EQ(getSource("later pay.csv").settings.keyColumn, "Employee ID");

    report::writePdf(report::ReportComposer(getStudy()).compose({}), getTempPath("report.pdf"));
    const std::string text = extractPdfPages(getTempPath("report.pdf")).join(u' ').toStdString();
    EXPECT_THAT(text, HasSubstr("History"));
    for (const workforce::Source& source : getStudy().sources) {
        EXPECT_THAT(text, testing::AllOf(HasSubstr(source.getName().toStdString()),
                                         HasSubstr(source.file.sha256.toStdString())));
    }
}

TEST_F(SourceCardsTest, TheHistorySampleGivesAForecastInBothLanguages) {
    const auto trainAndGetFrameSize = [&] {
        EXPECT_EQ(std::ranges::count(getStudy().sources, SourceRole::History,
                                     [](const workforce::Source& source) { return source.report.role; }),
                  4);
        EXPECT_FALSE(
            std::ranges::contains(getStudy().source.notices, Notice::Level::Warning, &Notice::level));
        trainUntunedModels({"lr"});
        EXPECT_NE(getStudy().getForecast(), nullptr);
        EXPECT_EQ(getStudy().results->recommendedId, "lr");
        return std::pair(getStudy().workforce->features.size(),
                         getStudy().getSelectedModel()->heldOutScores.size());
    };
    clickAndWait("tryHistorySample");
    saveScreenshot("sources-sample");
    const auto englishSize = trainAndGetFrameSize();
    triggerAction("turkish");
    goToStep("welcome");
    saveScreenshot("sources-welcome-tr");
    triggerAction("openHistorySample");
    waitForSession();
    saveScreenshot("sources-sample-tr");
    EXPECT_EQ(getStudy().source.fileName, "personel.csv");
    EXPECT_EQ(trainAndGetFrameSize(), englishSize);
}

} // namespace
} // namespace attrition::ui
