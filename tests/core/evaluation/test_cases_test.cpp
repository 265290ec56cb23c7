#include "core/evaluation/test_cases.h"
#include "core/text/render.h"
#include "tests/support/simulated_company.h"
#include "tests/support/staff_file.h"

#include <gmock/gmock.h>

#include <format>
#include <set>

namespace attrition::evaluation {
namespace {

ModelEvaluation evaluateSelectedModel(const study::Study& study) {
    return {study.results->experiment, study.getSelectedModel(), study.getForecast() != nullptr};
}

void expectCellsMatchMatrix(const study::Study& study) {
    const ModelEvaluation evaluation = evaluateSelectedModel(study);
    const ml::ConfusionMatrix counts = evaluation.getConfusionMatrix(study.decisions.cutoff);
    using enum ConfusionCell;
    for (const auto& [cell, count] :
         {std::pair(TruePositive, counts.tp), std::pair(FalseNegative, counts.fn),
          std::pair(FalsePositive, counts.fp), std::pair(TrueNegative, counts.tn)}) {
        const TestCaseList list = listTestCases(study, evaluation, cell);
        EXPECT_EQ(list.cases.size(), count);
        EXPECT_TRUE(std::ranges::is_sorted(list.cases, std::greater(), &TestCase::risk));
    }
}

TEST(TestCases, ClassificationListsEachCellWithTheFilesOutcome) {
    const study::Study study = test::makeTrainedStudy(test::StaffFile(400).makeStudy(), {"lr"});
    expectCellsMatchMatrix(study);
    const TestCaseList list =
        listTestCases(study, evaluateSelectedModel(study), ConfusionCell::FalseNegative);
    EXPECT_EQ(list.idHeader, "Employee ID");
    EXPECT_EQ(text::renderText(list.cases.at(0).outcome), "Left");
    EXPECT_FALSE(list.cases.at(0).exitDate);
}

TEST(TestCases, ForecastListsTheExitsOfTheFile) {
    StaffTableBuilder staff = test::SimulatedCompany().exportStaff();
    study::Study study = test::makeTrainedStudy(staff.makeStudy(), {"lr"});
    std::map<QString, QString> exitDates;
    for (std::size_t row = 0; row < staff.rows.size(); ++row) {
        exitDates[staff.getCell(row, "Employee ID")] = staff.getCell(row, "Exit date");
    }
    const auto collectOutcomes = [&](ConfusionCell cell) {
        std::set<std::string> outcomes;
        for (const TestCase& testCase : listTestCases(study, evaluateSelectedModel(study), cell).cases) {
            EXPECT_EQ(testCase.exitDate ? std::format("{:%F}", *testCase.exitDate) : "",
                      exitDates.at(testCase.employeeId).toStdString());
            outcomes.insert(text::renderText(testCase.outcome).toStdString());
        }
        return outcomes;
    };
    EXPECT_THAT(collectOutcomes(ConfusionCell::TruePositive), testing::ElementsAre("Resignation"));
    EXPECT_THAT(collectOutcomes(ConfusionCell::TrueNegative), testing::IsSupersetOf({"Stayed", "Dismissal"}));
    expectCellsMatchMatrix(study);
    study.decisions.cutoff = 0.08;
    expectCellsMatchMatrix(study);
}

} // namespace
} // namespace attrition::evaluation
