#include "core/analysis/fairness/model_fairness.h"
#include "core/evaluation/cutoff.h"
#include "core/risk/scoring/refit.h"
#include "tests/support/simulated_company.h"
#include "tests/support/staff_file.h"

#include <gmock/gmock.h>

namespace attrition::analysis {
namespace {

TEST(ModelFairness, ForecastCountsCurrentFlagsAndBacktestRecall) {
    study::Study study = test::makeTrainedStudy(test::SimulatedCompany().exportStaff().makeStudy(), {"lr"});
    const study::ModelPtr model = study.getSelectedModel();
    const evaluation::ModelEvaluation evaluation(study.results->experiment, model, true);
    for (const study::Cutoff cutoff : {study::Cutoff(), study::Cutoff(0.12)}) {
        study.decisions.cutoff = cutoff;
        const FairnessAudit gender = auditModelFairness(study, *model).at(0);
        ASSERT_EQ(gender.groups.size(), 2U);
        const GroupFairness& first = gender.groups.front();
        const GroupFairness& second = gender.groups.back();
        EXPECT_EQ(first.flagRate->total + second.flagRate->total, study.workforce->getCurrentEmployeeCount());
        EXPECT_EQ(first.flagRate->count + second.flagRate->count,
                  evaluation::countFlaggedEmployees(study, *model, risk::resolveCutoff(study, *model)));
        const ml::ConfusionMatrix backtest = evaluation.getConfusionMatrix(cutoff);
        EXPECT_EQ(first.recall->total + second.recall->total, backtest.getPositiveCount());
        EXPECT_EQ(first.recall->count + second.recall->count, backtest.tp);
        EXPECT_EQ(first.employeeCount, first.flagRate->total);
        EXPECT_NEAR(*first.meanRisk, *first.attritionRate, 0.05);
    }
}

TEST(ModelFairness, CalibrationOfFewBacktestEmployeesIsSuppressedWithItsComplement) {
    const study::Study study =
        test::makeTrainedStudy(test::SimulatedCompany({.headcount = 400}).exportStaff().makeStudy(), {"lr"});
    RowIndices rows = study.results->experiment.split.getTestRows();
    rows.resize(8);
    const AuditedRisks risks{std::vector(study.workforce->trainingRows.tableRows.size(), 0.1F), rows, 0.5};
    const FairnessAudit gender = auditFairness(study.getTable(), study.schema, *study.workforce, risks).at(0);
    EXPECT_THAT(gender.groups, testing::Each(testing::Field(&GroupFairness::meanRisk, std::nullopt)));
}

} // namespace
} // namespace attrition::analysis
