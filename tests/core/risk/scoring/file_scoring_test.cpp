#include "core/risk/monitoring/scale_mismatch.h"
#include "core/risk/scoring/employee_query.h"
#include "core/risk/scoring/file_scoring.h"
#include "core/risk/scoring/risk_summary.h"
#include "core/text/render.h"
#include "tests/support/staff_file.h"

#include <gmock/gmock.h>

namespace attrition::risk {
namespace {

using test::StaffFile;
using ::testing::HasSubstr;

class FileScoringTest : public ::testing::Test {
protected:
    static const study::Study& getStudy() {
        static const study::Study trainedStudy =
            test::makeTrainedStudy(test::StaffFile(600).makeStudy(), {"rf"});
        return trainedStudy;
    }
    static ScoredFile scoreStaffFile(const StaffFile& file, std::vector<study::ColumnScale> scales = {}) {
        return scoreFile(getStudy(), getStudy().results->getPreferredModel(),
                         {file.toImportResult(), {}, std::move(scales)});
    }
    static std::vector<study::ColumnScale> findScales(const StaffFile& file) {
        try {
            scoreStaffFile(file);
            return {};
        } catch (const ScaleMismatchError& error) {
            return error.getScales();
        }
    }
    static StaffFile multiplyColumn(StaffFile file, const QString& name, double factor) {
        for (std::size_t row = 0; row < file.rows.size(); ++row) {
            file.getCell(row, name) = QString::number(file.getCell(row, name).toDouble() * factor, 'f', 2);
        }
        return file;
    }
};

TEST_F(FileScoringTest, ColumnOnAnotherScaleIsRefusedWithItsUnitFactor) {
    // Known employees, as many unknown ones, and a few unknown ones.
    for (const StaffFile& file : {StaffFile(600), StaffFile(600, 2, 5000), StaffFile(20, 2, 5000)}) {
        for (const double factor : {12.0, 1 / 12.0, 1000.0}) {
            for (const double rise : {1.0, 1.6}) {
                EXPECT_THAT(findScales(multiplyColumn(file, "Pay", factor * rise)),
                            testing::ElementsAre(study::ColumnScale{"Pay", factor}));
            }
        }
    }
    // Most of these values are within the study's range.
    EXPECT_THAT(findScales(multiplyColumn(StaffFile(600), "Commute", 0.25)),
                testing::ElementsAre(study::ColumnScale{"Commute", 0.25}));
}

TEST_F(FileScoringTest, GeneralRiseAndSingleOutlierAreNotRefused) {
    for (StaffFile file : {StaffFile(600), StaffFile(20, 2, 5000)}) {
        for (const double factor : {1.4, 1.8}) {
            EXPECT_THAT(findScales(multiplyColumn(file, "Pay", factor)), testing::IsEmpty());
        }
        file.getCell(0, "Pay") = "999999";
        EXPECT_THAT(findScales(file), testing::IsEmpty());
    }
}

TEST_F(FileScoringTest, ConversionRestoresTheRisksAndFactorOneConfirmsTheValues) {
    const StaffFile yearlyFile = multiplyColumn(StaffFile(600), "Pay", 12);
    const ScoredFile converted = scoreStaffFile(yearlyFile, {{"pay", 12}});
    EXPECT_EQ(converted.list.risks, scoreStaffFile(StaffFile(600)).list.risks);
    EXPECT_THAT(findNoticeText(converted.notices, "converted-scale"), HasSubstr("divided by 12"));
    EXPECT_NE(scoreStaffFile(yearlyFile, {{"Pay", 1}}).list.risks, converted.list.risks);
    EXPECT_THROW(scoreStaffFile(yearlyFile, {{"Pay", 1 / 12.0}}), ScaleMismatchError);
    EXPECT_THAT(captureUserError([&] { scoreStaffFile(yearlyFile, {{"Team", 12}}); }), HasSubstr("Team"));
}

TEST_F(FileScoringTest, FormerEmployeesAreInNoCountOrBand) {
    using Filter = EmployeeQuery::Filter;
    const RiskList expected = scoreActiveEmployees(getStudy(), getStudy().results->getPreferredModel());
    const RiskList list = scoreStaffFile(StaffFile(600)).list;
    for (const RiskBand band : riskBandsDescending) {
        EXPECT_EQ(list.countEmployeesInBand(band), expected.countEmployeesInBand(band));
    }
    for (const Filter filter : {Filter::All, Filter::High, Filter::Flagged, Filter::WithNotes}) {
        EXPECT_EQ(countEmployees(list, filter, 0.3), countEmployees(expected, filter, 0.3));
    }
    EXPECT_EQ(queryEmployees(list, {}), gatherRows(expected.tableRows, expected.rankedRows));
    EXPECT_EQ(queryEmployees(list, {.filter = Filter::Inactive}).size(), 600 - expected.size());
}

TEST_F(FileScoringTest, NotesWithholdNumericCellsUnlessExactValuesAreRequested) {
    StaffFile file(50, 2, 5000);
    file.getCell(0, "Pay") = "91234";
    file.getCell(1, "Pay") = "7777 until May";
    const RiskList list = scoreStaffFile(file).list;
    EXPECT_THAT((list.formatNotes(0) + list.formatNotes(1)).toStdString(),
                testing::ContainsRegex("91[,.]?234.*7777"));
    for (const RowIndex employee : {0, 1}) {
        EXPECT_THAT(list.formatNotes(employee, ValueDisclosure::Withheld).toStdString(),
                    testing::MatchesRegex("[^0-9]*Pay[^0-9]+"));
    }
}

TEST_F(FileScoringTest, KnownEmployeesKeepTheirFoldAndNewOnesUseTheFinalFit) {
    StaffFile laterFile(600);
    for (std::size_t row = 0; row < laterFile.rows.size(); ++row) {
        laterFile.getCell(row, "Pay") = QString::number(laterFile.getCell(row, "Pay").toInt() + 1);
    }
    EXPECT_EQ(scoreStaffFile(laterFile).list.scoringData.folds,
              getStudy().results->experiment.split.foldByRow);
    EXPECT_THAT(scoreStaffFile(test::StaffFile(50, 2, 5000)).list.scoringData.folds,
                ::testing::Each(ml::testFold));
}

TEST_F(FileScoringTest, AddsRowNotesForNewLevelsAndOutOfRangeValues) {
    StaffFile file(30, 2, 5000);
    file.removeColumn("Status");
    file.getCell(1, "Team") = "Legal";
    file.getCell(2, "Commute") = "95";
    const RiskList list = scoreStaffFile(file).list;
    EXPECT_EQ(list.getEmployeeId(0), "005000");
    EXPECT_EQ(list.formatNotes(0), "");
    EXPECT_THAT(list.formatNotes(1).toStdString(), HasSubstr("Legal"));
    EXPECT_THAT(list.formatNotes(2).toStdString(), HasSubstr("Commute of 95 is outside"));
}

TEST_F(FileScoringTest, MissingColumnErrorNamesTheColumn) {
    StaffFile file(10);
    file.removeColumn("Overtime");
    try {
        scoreStaffFile(file);
        FAIL();
    } catch (const UserError& error) {
        EXPECT_THAT(text::renderText(error.message()).toStdString(), HasSubstr("Overtime"));
    }
}

TEST_F(FileScoringTest, FilesFromTheSameWorkforceShowNoDrift) {
    for (const int employeeCount : {20, 40, 100, 1000}) {
        for (Seed seed = 2; seed < 8; ++seed) {
            EXPECT_TRUE(scoreStaffFile(test::StaffFile(employeeCount, seed, 5000)).drift.empty())
                << employeeCount << ' ' << seed;
        }
    }
}

TEST_F(FileScoringTest, DriftNamesTheColumnsThatChanged) {
    StaffFile file(200, 2, 5000);
    for (std::size_t row = 0; row < file.rows.size(); ++row) {
        file.getCell(row, "Pay") = QString::number(file.getCell(row, "Pay").toInt() + 900);
        file.getCell(row, "Team") = row % 2 == 0 ? file.getCell(row, "Team") : QString();
    }
    std::vector<std::string> texts;
    for (const FeatureDrift& drift : scoreStaffFile(file).drift) {
        texts.push_back(text::renderText(drift.description).toStdString());
    }
    EXPECT_THAT(texts, ::testing::UnorderedElementsAre(
                           HasSubstr("Pay is typically"),
                           HasSubstr(("Team is blank in " + text::renderText(Percent{0.5})).toStdString())));
}

TEST_F(FileScoringTest, EvaluatesEarlierPredictionsWithoutRescoring) {
    const RiskList earlierList = scoreActiveEmployees(getStudy(), getStudy().results->getPreferredModel());
    StaffFile laterFile(600);
    for (const RowIndex employee : RowSpan(earlierList.rankedRows).first(20)) {
        laterFile.getCell(earlierList.tableRows[employee], "Status") = "Left";
        laterFile.getCell(earlierList.tableRows[employee], "Pay") = "5500"; // would lower a recomputed risk
    }
    const ScoredFile file = scoreStaffFile(laterFile);
    ASSERT_TRUE(file.earlierPerformance);
    EXPECT_EQ(file.earlierPerformance->confusion.getTotalCount(), earlierList.size());
    EXPECT_EQ(file.earlierPerformance->confusion.getPositiveCount(), 20U);
    EXPECT_GT(file.earlierPerformance->auc.value_or(0), 0.99);
    EXPECT_FALSE(file.newEmployeePerformance);
}

TEST_F(FileScoringTest, EvaluatesNewEmployeesOnlyWithAnOutcomeColumn) {
    StaffFile file(400, 2, 5000);
    const ScoredFile withOutcomes = scoreStaffFile(file);
    ASSERT_TRUE(withOutcomes.newEmployeePerformance);
    EXPECT_GT(withOutcomes.newEmployeePerformance->auc.value_or(0), 0.65);
    file.removeColumn("Status");
    EXPECT_TRUE(scoreStaffFile(file).describePerformance().empty());
}

TEST_F(FileScoringTest, LeaversAreNotedAndASummaryCountsEachEmployeeOnce) {
    StaffFile file(100, 2, 5000);
    for (std::size_t row = 0; row < file.rows.size(); ++row) {
        file.getCell(row, "Status") = row < 20 ? "Left" : "Active";
    }
    file.rows.push_back(file.rows.back());
    const RiskList list = scoreStaffFile(file).list;
    EXPECT_EQ(list.size(), 101U);
    EXPECT_THAT(list.formatNotes(0).toStdString(), HasSubstr("has left"));
    EXPECT_EQ(summarizeByColumn(getStudy(), list, 1).total.value().employeeCount, 80U);
}

TEST(EmployeeFolds, TrainingFoldTakesPrecedenceOverTestRows) {
    using Id = workforce::EmployeeId;
    workforce::Workforce workforce;
    workforce.trainingRows.employeeIds = {Id{0}, Id{0}, Id{1}, Id{2}};
    workforce.latestRows = {1, 2, 3};
    const ml::Split split{2, {1, ml::testFold, ml::testFold, 0}};
    EXPECT_THAT(
        makeScoringDataset({.employeeIds = {Id{2}, std::nullopt, Id{1}, Id{0}}}, workforce, split).folds,
        ::testing::ElementsAre(0, ml::testFold, ml::testFold, 1));
}

} // namespace
} // namespace attrition::risk
