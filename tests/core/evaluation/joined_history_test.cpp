#include "core/risk/scoring/file_scoring.h"
#include "core/storage/stored_study.h"
#include "core/study/personal_data.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "tests/support/simulated_company.h"
#include "tests/support/source_set.h"
#include "tests/support/staff_file.h"

#include <gmock/gmock.h>

namespace attrition::evaluation {
namespace {

class JoinedHistories : public testing::Test {
protected:
    [[nodiscard]] test::NamedTables exportTables(Date asOfDate = test::SimulatedCompany::endDate) const {
        return {{"staff.csv", company.exportRoster(asOfDate)},
                {"pay.csv", company.exportPayHistory(asOfDate)},
                {"survey.csv", company.exportSurveyHistory(asOfDate)},
                {"time.csv", company.exportTimeHistory(asOfDate)}};
    }
    static study::Study trainOn(const test::NamedTables& tables, OptionalDate asOfDate = std::nullopt) {
        study::Study study = test::openTables(tables);
        study.schema = workforce::overrideAsOfDate(study.getTable(), study.schema, asOfDate);
        return test::makeTrainedStudy(std::move(study), {"lr"});
    }
    static std::vector<float> getCurrentRisks(const study::Study& study) {
        return risk::predictCurrentRisks(study, *study.getSelectedModel());
    }

    test::SimulatedCompany company{{.headcount = 400, .historyYears = 4}};
};

TEST_F(JoinedHistories, EachTrainingRowHoldsTheLatestValueKnownOnItsDate) {
    const study::Study study = trainOn(exportTables());
    std::multimap<QString, QStringList> surveysById;
    for (const QStringList& row : company.exportSurveyHistory().rows) {
        surveysById.emplace(row[0], row);
    }
    const workforce::TrainingRows& rows = study.workforce->trainingRows;
    for (const auto [tableRow, date, actual] :
         std::views::zip(rows.tableRows, rows.recordDates,
                         rows.data.frame.columns[test::findFeatureIndex(study, "Engagement")].values)) {
        double expected = -1;
        for (auto [survey, end] = surveysById.equal_range(study.getTable().columns[0].getText(tableRow));
             survey != end; ++survey) {
            expected = survey->second[1].toStdString() <= std::format("{}", *date)
                           ? survey->second[2].toDouble()
                           : expected;
        }
        ASSERT_EQ(std::isnan(actual) ? -1 : actual, expected);
    }
}

TEST_F(JoinedHistories, NeitherFileOrderNorLaterRowsChangeARisk) {
    const Date asOfDate = addMonths(test::SimulatedCompany::endDate, -7);
    const std::vector<float> expected = getCurrentRisks(trainOn(exportTables(asOfDate), asOfDate));
    test::NamedTables tables = exportTables();
    for (int rotation = 0; rotation < 3; ++rotation) {
        std::ranges::rotate(tables, tables.begin() + 1);
        EXPECT_EQ(getCurrentRisks(trainOn(tables, asOfDate)), expected);
    }
}

TEST_F(JoinedHistories, ScoringTheSameSetGivesTheListsRisks) {
    const study::Study study = trainOn(exportTables());
    const risk::RiskList list =
        risk::scoreFile(study, study.getSelectedModel(),
                        {workforce::combineSources(test::importTables(exportTables())).file})
            .list;
    const std::vector<float> actual = gatherRows(list.risks, study.getForecast()->currentRows.tableRows);
    EXPECT_THAT(actual, testing::Pointwise(testing::FloatNear(1e-6F), getCurrentRisks(study)));
}

TEST_F(JoinedHistories, ReopenedStudyHasItsSourcesAndTrainsAlike) {
    const study::Study study = trainOn(exportTables());
    const study::Study reopened = storage::decodeStudy(storage::encodeStudy(study));
    ASSERT_EQ(reopened.sources.size(), 4U);
    EXPECT_EQ(getCurrentRisks(test::makeTrainedStudy(reopened, {"lr"})), getCurrentRisks(study));
    EXPECT_EQ(
        getCurrentRisks(test::makeTrainedStudy(study::setSources(reopened, {reopened.sources}), {"lr"})),
        getCurrentRisks(study));
}

TEST_F(JoinedHistories, SavedSourcesHoldNoPersonalIdentifier) {
    test::NamedTables tables = exportTables();
    tables[1].second.addColumn("E-mail",
                               [](int row) { return QStringLiteral("user%1@example.org").arg(row); });
    EXPECT_FALSE(storage::encodeStudy(study::removePersonalData(test::openTables(tables)))
                     .toCbor()
                     .contains("@example.org"));
}

TEST_F(JoinedHistories, EventsAreSummedPerMonthAndCountAsZeroWhereThereAreNone) {
    StaffTableBuilder absences{{"Employee ID", "Date", "Days absent"}};
    const StaffTableBuilder roster = company.exportRoster();
    for (const QStringList& row : roster.rows | std::views::stride(2)) {
        for (const char* date : {"2023-02-07", "2025-08-04", "2025-08-19"}) {
            absences.rows.push_back({row[0], date, QString::number(1 + absences.rows.size() % 3)});
        }
    }
    const study::Study study = trainOn({{"staff.csv", roster}, {"absences.csv", absences}});
    const workforce::ScoringRows& current = study.getForecast()->currentRows;
    // The first feature is the 3-month mean, and the first employees were hired long ago.
    const std::vector<double>& means =
        current.frame.columns[test::findFeatureIndex(study, "Days absent")].values;
    for (std::size_t employee = 0; employee < 10; ++employee) {
        EXPECT_NEAR(means[employee], current.tableRows[employee] % 2 == 0 ? 5.0 / 3 : 0, 0.02);
    }
}

} // namespace
} // namespace attrition::evaluation
