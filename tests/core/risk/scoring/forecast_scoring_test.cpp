#include "core/risk/monitoring/scale_mismatch.h"
#include "core/risk/scoring/file_scoring.h"
#include "core/text/render.h"
#include "tests/support/forecast_study.h"
#include "tests/support/source_set.h"

#include <gmock/gmock.h>

namespace attrition::risk {
namespace {

class ForecastScoringTest : public testing::Test {
protected:
    static constexpr Date earlierDate = addMonths(test::SimulatedCompany::endDate, -6);

    static const study::Study& getEarlierStudy() {
        static const study::Study study =
            test::makeTrainedStudy(test::getSmallCompany().exportStaff(earlierDate).makeStudy(), {"lr"});
        return study;
    }
    static ScoredFile scoreTable(const study::Study& study, const StaffTableBuilder& table) {
        return scoreFile(study, study.getSelectedModel(), {table.toImportResult()});
    }
    static std::map<QString, float> getRisksById(const RiskList& list) {
        std::map<QString, float> risks;
        for (const RowIndex employee : list.activeRows) {
            risks[list.getEmployeeId(employee)] = list.risks[employee];
        }
        return risks;
    }
    static void expectListedRisks(const study::Study& study, const StaffTableBuilder& table,
                                  std::optional<std::size_t> expectedCount = std::nullopt) {
        const auto expected = getRisksById(scoreActiveEmployees(study, study.getSelectedModel()));
        const RiskList list = scoreTable(study, table).list;
        EXPECT_EQ(list.activeRows.size(), expectedCount.value_or(expected.size()));
        for (const auto& [id, risk] : getRisksById(list)) {
            ASSERT_NEAR(risk, expected.at(id), 1e-4) << id.toStdString();
        }
    }
    static StaffTableBuilder multiplyPay(StaffTableBuilder table, double factor, const QString& startDate) {
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            if (QString& pay = table.getCell(row, "Monthly pay");
                table.getCell(row, "Snapshot date") >= startDate) {
                pay = QString::number(pay.toDouble() * factor, 'f', 2);
            }
        }
        return table;
    }
    // Of the employees on `earlierDate`.
    static std::size_t countLaterExits(const QString& reason = {}) {
        StaffTableBuilder table = test::getSmallCompany().exportStaff();
        return static_cast<std::size_t>(
            std::ranges::count_if(makeRowIndices(table.rows.size()), [&](RowIndex row) {
                return table.getCell(row, "Hire date") <= u"2025-03-31" &&
                       table.getCell(row, "Exit date") > u"2025-03-31" &&
                       table.getCell(row, "Exit reason").startsWith(reason);
            }));
    }
    static std::string formatPerformance(const ScoredFile& file) {
        std::string text;
        for (const Message& sentence : file.describePerformance()) {
            text += text::renderText(sentence).toStdString();
        }
        return text;
    }
};

TEST_F(ForecastScoringTest, OwnFileGivesTheListedRisks) {
    expectListedRisks(test::getStaffForecast(), test::getSmallCompany().exportStaff());
    expectListedRisks(test::getMonthlyForecast(), test::getSmallCompany().exportMonthlyRows());
}

TEST_F(ForecastScoringTest, RosterAndFileWithoutStatusGiveTheListedRisks) {
    expectListedRisks(test::getStaffForecast(),
                      test::getSmallCompany().exportSnapshot(test::SimulatedCompany::endDate));
    expectListedRisks(test::getStaffForecast(), test::getSmallCompany().exportStaff().removeColumn("Status"));
}

TEST_F(ForecastScoringTest, GeneralRiseChangesNoRisk) {
    const StaffTableBuilder table = test::getSmallCompany().exportMonthlyRows();
    expectListedRisks(test::getMonthlyForecast(), multiplyPay(table, 1.8, {}));
    expectListedRisks(test::getMonthlyForecast(), multiplyPay(table, 1.8, "2025-09"));
}

TEST_F(ForecastScoringTest, GeneralRiseChangesNoRiskInAPartOfTheStaff) {
    StaffTableBuilder table = test::getSmallCompany().exportMonthlyRows();
    std::erase_if(table.rows, [](const QStringList& row) { return !row.contains("Sales"); });
    const std::size_t employeeCount = scoreTable(test::getMonthlyForecast(), table).list.activeRows.size();
    ASSERT_GT(employeeCount, 20U);
    expectListedRisks(test::getMonthlyForecast(), table, employeeCount);
    expectListedRisks(test::getMonthlyForecast(), multiplyPay(table, 1.5, "2025-09"), employeeCount);
}

TEST_F(ForecastScoringTest, YearlyPayIsRefused) {
    EXPECT_THROW(scoreTable(test::getMonthlyForecast(),
                            multiplyPay(test::getSmallCompany().exportMonthlyRows(), 12, {})),
                 ScaleMismatchError);
}

TEST_F(ForecastScoringTest, ConversionAppliesToAJoinedHistory) {
    const auto openCompany = [](int factor) {
        StaffTableBuilder surveys = test::getSmallCompany().exportSurveyHistory();
        for (QStringList& row : surveys.rows) {
            row.back() = QString::number(factor * row.back().toInt());
        }
        return test::openTables(
            {{"staff.csv", test::getSmallCompany().exportRoster()}, {"survey.csv", surveys}});
    };
    const study::Study study = test::makeTrainedStudy(openCompany(1), {"lr"});
    const study::ModelPtr model = study.getSelectedModel();
    EXPECT_THROW(scoreFile(study, model, {openCompany(10).source}), ScaleMismatchError);
    EXPECT_EQ(scoreFile(study, model, {openCompany(10).source, {}, {{"Engagement", 10}}}).list.risks,
              scoreFile(study, model, {study.source}).list.risks);
}

TEST_F(ForecastScoringTest, LaterFileCountsResignationsOverTheElapsedMonths) {
    const ScoredFile file = scoreTable(getEarlierStudy(), test::getSmallCompany().exportStaff());
    ASSERT_TRUE(file.earlierPerformance && file.followUp);
    EXPECT_FALSE(std::ranges::contains(file.drift, test::findFeatureIndex(getEarlierStudy(), "Hire date"),
                                       &FeatureDrift::featureIndex));
    EXPECT_EQ(file.earlierPerformance->confusion.getTotalCount(),
              getEarlierStudy().workforce->getCurrentEmployeeCount());
    EXPECT_EQ(file.earlierPerformance->confusion.getPositiveCount(), countLaterExits("Resignation"));
    const double expectedInHorizon = std::ranges::fold_left(
        predictCurrentRisks(getEarlierStudy(), *getEarlierStudy().getSelectedModel()), 0.0, std::plus());
    EXPECT_NEAR(file.followUp->expectedExitCount.value() / expectedInHorizon, 0.53, 0.03);
    EXPECT_THAT(formatPerformance(file),
                testing::ContainsRegex("over 6 of the forecast’s 12 months.*to resign.*resigned"));
    EXPECT_THAT(
        scoreTable(getEarlierStudy(), test::getSmallCompany().exportStaff(earlierDate)).describePerformance(),
        testing::IsEmpty());
}

TEST_F(ForecastScoringTest, UnseenStatusesAndReasonsAreInterpreted) {
    StaffTableBuilder table = test::getSmallCompany().exportStaff();
    for (QStringList& row : table.rows) {
        row.replaceInStrings("Resignation", "Resigned for a better offer");
        row.replaceInStrings("Active", "Employed");
        row.replaceInStrings("Terminated", "Separated");
    }
    const ScoredFile file = scoreTable(getEarlierStudy(), table);
    EXPECT_EQ(file.list.activeRows.size(), test::getStaffForecast().workforce->getCurrentEmployeeCount());
    EXPECT_EQ(file.earlierPerformance.value().confusion.getPositiveCount(), countLaterExits("Resignation"));
}

TEST_F(ForecastScoringTest, WithoutReasonsOrExitDatesEveryExitIsCounted) {
    for (const char* name : {"Exit reason", "Exit date"}) {
        const ScoredFile file =
            scoreTable(getEarlierStudy(), test::getSmallCompany().exportStaff().removeColumn(name));
        EXPECT_EQ(file.earlierPerformance.value().confusion.getPositiveCount(), countLaterExits()) << name;
        EXPECT_THAT(formatPerformance(file), testing::HasSubstr("every exit is counted")) << name;
    }
}

TEST_F(ForecastScoringTest, AbsentEmployeesAreReported) {
    StaffTableBuilder table = test::getSmallCompany().exportStaff();
    std::erase_if(table.rows, [](const QStringList& row) { return row.contains("Terminated"); });
    const ScoredFile file = scoreTable(getEarlierStudy(), table);
    EXPECT_EQ(file.unknownOutcomeCount, countLaterExits());
    EXPECT_THAT(formatPerformance(file), testing::HasSubstr("outcome is not in this file"));
}

TEST_F(ForecastScoringTest, AnEmployeeServingNoticeHasANote) {
    StaffTableBuilder table = test::getSmallCompany().exportStaff();
    std::size_t row = 0;
    while (!table.getCell(row, "Exit date").isEmpty()) {
        ++row;
    }
    table.getCell(row, "Exit date") = "2025-11-14";
    const study::Study study = test::makeTrainedStudy(table.makeStudy(), {"lr"});
    const RiskList list = scoreActiveEmployees(study, study.getSelectedModel());
    QStringList notedIds;
    for (const RowIndex employee : list.activeRows) {
        if (list.formatNotes(employee).contains("due to leave")) {
            notedIds << list.getEmployeeId(employee);
        }
    }
    EXPECT_EQ(notedIds, QStringList{table.getCell(row, "Employee ID")});
}

TEST_F(ForecastScoringTest, MonthsSincePromotionNeedAGradeThatChanged) {
    const auto hasPromotionFeature = [](const StaffTableBuilder& payHistory) {
        const study::Study study =
            test::makeTrainedStudy(test::openTables({{"staff.csv", test::getSmallCompany().exportRoster()},
                                                     {"pay.csv", payHistory}}),
                                   {"lr"});
        return std::ranges::contains(study.workforce->features,
                                     workforce::FeatureTransform::MonthsSinceChange,
                                     &workforce::FeatureSpec::transform);
    };
    StaffTableBuilder payHistory = test::getSmallCompany().exportPayHistory();
    EXPECT_TRUE(hasPromotionFeature(payHistory));
    std::map<QString, QString> firstGradeById;
    for (std::size_t row = 0; row < payHistory.rows.size(); ++row) {
        QString& grade = payHistory.getCell(row, "Grade");
        grade = firstGradeById.try_emplace(payHistory.getCell(row, "Employee ID"), grade).first->second;
    }
    EXPECT_FALSE(hasPromotionFeature(payHistory));
}

} // namespace
} // namespace attrition::risk
