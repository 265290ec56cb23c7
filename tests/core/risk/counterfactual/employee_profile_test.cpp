#include "core/risk/counterfactual/employee_details.h"
#include "core/risk/counterfactual/what_if_model.h"
#include "core/risk/scoring/file_scoring.h"
#include "core/text/render.h"
#include "tests/support/forecast_study.h"
#include "tests/support/source_set.h"

#include <gmock/gmock.h>

namespace attrition::risk {
namespace {

class EmployeeProfileTest : public testing::Test {
protected:
    // The monthly rows, with a noisy monthly amount, which has means.
    static StaffTableBuilder makeTable() {
        return test::getSmallCompany().exportMonthlyRows().addNumericColumn(
            "Overtime hours", [](int row) { return StaffTableBuilder::generateNoise(row, 30); });
    }
    static const study::Study& getStudy() {
        static const study::Study study = test::makeTrainedStudy(makeTable().makeStudy(), {"lr"});
        return study;
    }
    static std::size_t findInput(const QString& name) { return test::findFeatureIndex(getStudy(), name); }

    // A Specialist with several years of history.
    [[nodiscard]] RowIndex findSpecialist() const {
        const auto& columns = list.scoringData.frame.columns;
        const auto level = workforce.features[findInput("Grade")].levels.indexOf("Specialist");
        return *std::ranges::find_if(list.activeRows, [&](RowIndex row) {
            return columns[findInput("Hire date")].values[row] > 3 &&
                   columns[findInput("Grade")].values[row] == static_cast<double>(level);
        });
    }

    const workforce::Workforce& workforce = *getStudy().workforce;
    RiskList list = scoreActiveEmployees(getStudy(), getStudy().getSelectedModel());
    WhatIfModel whatIf{getStudy(), list.model};
    RowIndex employee = findSpecialist();
    EmployeeProfile profile = EmployeeProfile::fromRiskList(list, employee);
};

TEST_F(EmployeeProfileTest, InputsAreTheTablesDatesAndMoneyAndGiveTheListedRisk) {
    for (const RowIndex row : RowSpan(list.activeRows).first(50)) {
        const EmployeeProfile original = EmployeeProfile::fromRiskList(list, row);
        EXPECT_NEAR(whatIf.predictRisk(original), list.risks[row], 1e-6);
        for (const char* name : {"Hire date", "Birth date", "Monthly pay"}) {
            EXPECT_EQ(original.inputs[findInput(name)],
                      list.getTable().columns[list.getTable().findColumn(name).value()].getValue(
                          list.tableRows[row]));
        }
    }
}

TEST_F(EmployeeProfileTest, EditsGiveTheFeaturesOfAFileWithTheSameLatestRow) {
    StaffTableBuilder table = makeTable();
    const RowIndex tableRow = list.tableRows[employee];
    for (const auto& [name, value] :
         {std::pair{"Monthly pay", 91'000}, {"Engagement", 10}, {"Overtime hours", 55}}) {
        table.getCell(tableRow, name) = QString::number(value);
        profile.inputs[findInput(name)] = value;
    }
    table.getCell(tableRow, "Grade") = "Senior";
    profile.inputs[findInput("Grade")] =
        static_cast<double>(workforce.features[findInput("Grade")].levels.indexOf("Senior"));
    table.getCell(tableRow, "Birth date") = "1980-05-17";
    profile.inputs[findInput("Birth date")] = toDayNumber(Date(std::chrono::year(1980) / 5 / 17));

    const RiskList scored = scoreFile(getStudy(), list.model, {table.toImportResult()}).list;
    const std::vector<double> features = profile.deriveFeatures(workforce);
    ASSERT_EQ(std::ranges::count_if(
                  makeRowIndices(features.size()),
                  [&](RowIndex index) { return getInputKind(workforce, index) == InputKind::Derived; }),
              7);
    for (std::size_t index = 0; index < features.size(); ++index) {
        // In the file, the employee also moves their peers' median a little.
        EXPECT_NEAR(features[index], scored.scoringData.frame.columns[index].values[tableRow],
                    index == findInput("Monthly pay") ? 0.02 : 0.002)
            << text::renderText(workforce.features[index].displayName).toStdString();
    }
}

TEST_F(EmployeeProfileTest, GradeChangesThePeersAndHireDateTheTenure) {
    const std::size_t pay = findInput("Monthly pay");
    const std::vector<double> original = profile.deriveFeatures(workforce);
    profile.inputs[findInput("Hire date")] = toDayNumber(addMonths(test::SimulatedCompany::endDate, -3));
    EXPECT_NEAR(profile.deriveFeatures(workforce)[findInput("Hire date")], 0.25, 0.01);
    EXPECT_LE(profile.deriveFeatures(workforce)[findInput("Grade") + 1], 3);
    profile.inputs[findInput("Grade")] =
        static_cast<double>(workforce.features[findInput("Grade")].levels.indexOf("Senior"));
    EXPECT_NEAR(original[pay] / profile.deriveFeatures(workforce)[pay], 1.25, 0.1);
    EXPECT_EQ(profile.deriveFeatures(workforce)[pay + 1], original[pay + 1]);
}

TEST_F(EmployeeProfileTest, AnotherTeamBringsItsOwnFeatures) {
    const std::size_t team = findInput("Team");
    const EmployeeProfile colleague = EmployeeProfile::fromRiskList(
        list, *std::ranges::find_if(list.activeRows, [&](RowIndex row) {
            return list.scoringData.frame.columns[team].values[row] != profile.inputs[team];
        }));
    profile.inputs[team] = colleague.inputs[team];
    const auto getTeamFeatures = [&](const EmployeeProfile& source) {
        const std::vector<double> features = source.deriveFeatures(workforce);
        return std::vector(features.end() - 2, features.end());
    };
    ASSERT_EQ(workforce.features.back().transform, workforce::FeatureTransform::TeamExitRate);
    EXPECT_EQ(getTeamFeatures(profile), getTeamFeatures(colleague));
}

TEST_F(EmployeeProfileTest, ScoredFileHasItsOwnPeersAndHistory) {
    StaffTableBuilder table = makeTable();
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        table.getCell(row, "Monthly pay") = QString::number(2 * table.getCell(row, "Monthly pay").toInt());
    }
    const EmployeeProfile scored = EmployeeProfile::fromRiskList(
        scoreFile(getStudy(), list.model, {table.toImportResult()}).list, list.tableRows[employee]);
    const std::size_t pay = findInput("Monthly pay");
    EXPECT_EQ(scored.findPeerPay(pay), 2 * profile.findPeerPay(pay));
    EXPECT_EQ(
        readColumnHistory(*scored.origin->source, list.tableRows[employee], workforce.features[pay].columnId)
            .back()
            .number,
        2 * profile.inputs[pay]);
}

TEST_F(EmployeeProfileTest, SuggestionsRaisePayInMoneyAndChangeNoDerivedFeature) {
    const std::size_t pay = findInput("Monthly pay");
    profile.inputs[pay] = 0.8 * profile.findPeerPay(pay);
    const std::vector<Counterfactual> suggestions =
        whatIf.suggestChanges(profile, std::vector{workforce.features[pay].columnId,
                                                   workforce.features[findInput("Engagement")].columnId,
                                                   workforce.features[findInput("Hire date")].columnId});
    ASSERT_TRUE(std::ranges::contains(suggestions, pay, &Counterfactual::featureIndex));
    for (const Counterfactual& suggestion : suggestions) {
        EXPECT_THAT(suggestion.featureIndex, testing::AnyOf(pay, findInput("Engagement")));
        EmployeeProfile changed = profile;
        changed.inputs[suggestion.featureIndex] = suggestion.newValue;
        EXPECT_NEAR(whatIf.predictRisk(changed), suggestion.risk, 1e-6);
        if (suggestion.featureIndex == pay) {
            EXPECT_GT(suggestion.newValue, suggestion.oldValue);
            EXPECT_EQ(std::fmod(suggestion.newValue, 100), 0);
        }
    }
}

TEST_F(EmployeeProfileTest, HistoryListsEachChangeOfTheTimeVaryingColumns) {
    const std::vector<ColumnChanges> columns = readEmployeeChanges(workforce, profile);
    EXPECT_EQ(columns | std::views::transform(&ColumnChanges::columnName) | std::ranges::to<QStringList>(),
              (QStringList{"Grade", "Monthly pay", "Engagement", "Overtime hours"}));
    const std::vector<DatedValue>& pays = columns.at(1).values;
    EXPECT_THAT(pays.size(), testing::AllOf(testing::Ge(4U), testing::Le(5U)));
    EXPECT_EQ(pays.back().date, Date(std::chrono::year(2025) / 1 / 31));
    EXPECT_EQ(pays.back().number, profile.inputs[findInput("Monthly pay")]);
    EXPECT_TRUE(readEmployeeChanges(workforce, EmployeeProfile::makeTypical(getStudy())).empty());
}

TEST(EmployeeDetails, JoinedPayHistoryIsListedAndFollowsAnEdit) {
    const test::SimulatedCompany& company = test::getSmallCompany();
    const study::Study study = test::makeTrainedStudy(
        test::openTables({{"staff.csv", company.exportRoster()}, {"pay.csv", company.exportPayHistory()}}),
        {"lr"});
    const RiskList list = scoreActiveEmployees(study, study.getSelectedModel());
    EmployeeProfile profile = EmployeeProfile::fromRiskList(list, 0);
    const std::size_t pay = test::findFeatureIndex(study, "Monthly pay");
    const DatedValue latestPay = readEmployeeChanges(*study.workforce, profile).at(1).values.back();
    EXPECT_EQ(latestPay.date, Date(std::chrono::year(2025) / 1 / 1));
    EXPECT_EQ(latestPay.number, profile.inputs[pay]);
    profile.inputs[pay] *= 1.1;
    EXPECT_NEAR(profile.deriveFeatures(*study.workforce)[pay + 1],
                1.1 * profile.origin->features[pay + 1] + 10, 0.1);
}

TEST(EmployeeDetails, UnusedColumnsShowTheirValueAndTheHistoryThatTheyNeed) {
    const study::Study& study = test::getStaffForecast();
    const RiskList list = scoreActiveEmployees(study, study.getSelectedModel());
    const EmployeeProfile profile = EmployeeProfile::fromRiskList(list, 0);
    QString description;
    for (const UnusedColumnGroup& group : findUnusedColumns(study, profile)) {
        description += text::renderText(Message("Test", "%1 %2\n").arg(group.columns).arg(group.explanation));
    }
    EXPECT_THAT(
        description.toStdString(),
        testing::ContainsRegex("Monthly pay: [0-9]+ Not used by the model[^\n]*pay and grade history"));
    EXPECT_TRUE(readEmployeeChanges(*study.workforce, profile).empty());
}

} // namespace
} // namespace attrition::risk
