#include "core/ml/learners/catalog.h"
#include "core/risk/counterfactual/what_if_model.h"
#include "core/risk/scoring/file_scoring.h"
#include "tests/core/risk/attribution/brute_force_shapley.h"
#include "tests/support/staff_file.h"

#include <gmock/gmock.h>

namespace attrition::risk {
namespace {

class AllModelsRiskTest : public ::testing::Test {
protected:
    static const study::Study& getStudy() {
        static const study::Study trainedStudy =
            test::makeTrainedStudy(test::StaffFile(300).makeStudy(), ml::getDefaultLearnerIds());
        return trainedStudy;
    }

    static std::vector<study::ModelPtr> getModels() {
        std::vector<study::ModelPtr> models = getStudy().results->models;
        EXPECT_EQ(models.size(), ml::getDefaultLearnerIds().size());
        models.push_back(makeBlend(models.front(), models.back()));
        return models;
    }

private:
    static study::ModelPtr makeBlend(const study::ModelPtr& first, const study::ModelPtr& second) {
        auto blend = std::make_shared<ml::TrainedModel>();
        blend->id = "blend";
        blend->members = {{first, 0.4}, {second, 0.6}};
        const ml::Experiment& experiment = getStudy().results->experiment;
        for (const RowIndex row : makeRowIndices(experiment.data->frame.rowCount)) {
            const ml::Scorer scorer =
                ml::Scorer::create(*blend, experiment, experiment.split.foldByRow[row], {});
            blend->heldOutScores.push_back(scorer.score(experiment.data->frame, RowIndices{row}, {}).front());
        }
        return blend;
    }
};

TEST_F(AllModelsRiskTest, RiskListWhatIfAndScoredFileAgree) {
    const data::ImportResult file = test::StaffFile(300).toImportResult();
    for (const study::ModelPtr& model : getModels()) {
        SCOPED_TRACE(model->id);
        const RiskList list = scoreActiveEmployees(getStudy(), model);
        const RiskList scored = scoreFile(getStudy(), model, {file}).list;
        const WhatIfModel whatIf(getStudy(), model);
        for (RowIndex employee = 0; employee < list.size(); employee += 7) {
            ASSERT_NEAR(scored.risks[list.tableRows[employee]], list.risks[employee], 1e-5);
            ASSERT_NEAR(whatIf.predictRisk(EmployeeProfile::fromRiskList(list, employee)),
                        list.risks[employee], 1e-5);
        }
    }
}

TEST_F(AllModelsRiskTest, ContributionsMatchRescaledBruteForceShapleyValues) {
    const ml::Experiment& experiment = getStudy().results->experiment;
    for (const study::ModelPtr& model : getModels()) {
        SCOPED_TRACE(model->id);
        const RiskList list = scoreActiveEmployees(getStudy(), model);
        for (const RowIndex employee : {list.rankedRows.front(), list.rankedRows.back()}) {
            const ml::FoldIndex fold = list.scoringData.folds[employee];
            const ml::Scorer scorer = ml::Scorer::create(*model, experiment, fold, {});
            const std::vector<double> values = test::computeBruteForceShapley(
                [&](const ml::Frame& frame) {
                    return scorer.score(frame, makeRowIndices(frame.rowCount), {});
                },
                list.scoringData.frame, employee,
                experiment.data->frame.selectRows(list.explainer->getBackgroundRows(fold)));
            const Explanation explanation =
                list.explainer->explainRows(list.scoringData, RowIndices{employee}).front();
            const double scale = (list.risks[employee] - explanation.baseline) /
                                 std::accumulate(values.begin(), values.end(), 0.0);
            EXPECT_GT(scale, 0);
            for (std::size_t column = 0; column < values.size(); ++column) {
                EXPECT_NEAR(explanation.contributions[column], scale * values[column], 1e-4);
            }
        }
    }
}

TEST_F(AllModelsRiskTest, SingleRowExplanationMatchesBatch) {
    for (const study::ModelPtr& model : getModels()) {
        SCOPED_TRACE(model->id);
        const RiskList list = scoreActiveEmployees(getStudy(), model);
        const std::vector<Explanation> batch =
            list.explainer->explainRows(list.scoringData, makeRowIndices(20));
        const WhatIfModel whatIf(getStudy(), model);
        for (const RowIndex employee : {0U, 7U, 19U}) {
            EXPECT_EQ(whatIf.explainRisk(EmployeeProfile::fromRiskList(list, employee)).contributions,
                      batch[employee].contributions);
        }
    }
}

TEST_F(AllModelsRiskTest, BackgroundIsSampledFromTheFitsTrainingRows) {
    const ml::Experiment& experiment = getStudy().results->experiment;
    const Explainer explainer(getStudy().results->models.front(), experiment);
    for (ml::FoldIndex fold = ml::testFold; fold < static_cast<ml::FoldIndex>(experiment.split.foldCount);
         ++fold) {
        const std::vector<ml::FoldIndex> folds =
            gatherRows(experiment.split.foldByRow, explainer.getBackgroundRows(fold));
        EXPECT_EQ(folds.size(), 16U);
        EXPECT_THAT(folds, ::testing::Each(::testing::Not(::testing::AnyOf(fold, ml::testFold))));
    }
}

} // namespace
} // namespace attrition::risk
