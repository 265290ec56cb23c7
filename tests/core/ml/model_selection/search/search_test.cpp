#include "core/base/parallel.h"
#include "core/ml/learners/catalog.h"
#include "core/ml/metrics/ranking.h"
#include "core/ml/model_selection/blend.h"
#include "core/ml/model_selection/cross_validation_score.h"
#include "core/ml/model_selection/search/candidates.h"
#include "core/ml/model_selection/train_model.h"
#include "tests/support/synthetic.h"

#include <gmock/gmock.h>

namespace attrition::ml {
namespace {

Experiment makeSearchExperiment(LabeledFrame data) {
    Split split = makeSplit(data, 0.3, 5, 1);
    return {std::make_shared<LabeledFrame>(std::move(data)), std::move(split)};
}

std::shared_ptr<const TrainedModel> trainLearner(const std::string& id, const Experiment& experiment,
                                                 const SearchOptions& options = {}) {
    FoldProvider folds(experiment);
    return std::make_shared<TrainedModel>(trainModel(getLearner(id), folds, options, {}));
}

TEST(Candidates, FullGridOfTheThesisHas520Candidates) {
    std::size_t count = 0;
    for (const std::string& id : getDefaultLearnerIds()) {
        count += id == "gam" ? 0 : generateCandidates(getLearner(id), {SearchDepth::Full}).size();
    }
    EXPECT_EQ(count, 520U);
}

TEST(Candidates, OverridesReplaceGridAxis) {
    const Learner& lr = getLearner("lr");
    const std::vector<Params> candidates =
        generateCandidates(lr, {.depth = SearchDepth::Full, .overrides = {{"C", {3.0}}}});
    ASSERT_EQ(candidates.size(), 2U);
    EXPECT_EQ(candidates[1].getReal("C"), 3);
    EXPECT_THAT(findSearchedParams(lr, candidates), testing::ElementsAre("penalty"));
    EXPECT_EQ(generateCandidates(lr, {.depth = SearchDepth::None, .overrides = {{"C", {3.0, 4.0}}}}).size(),
              2U);
}

TEST(Search, FullGridScoresMatchIndividualFits) {
    const Experiment experiment = makeSearchExperiment(test::makeSyntheticFrame({}, 1));
    const auto full = trainLearner("cart", experiment, {SearchDepth::Full});
    ASSERT_EQ(full->candidates.size(), 30U);
    for (const CandidateResult& candidate : full->candidates) {
        SearchOptions isolated{SearchDepth::None};
        for (const std::string& name : full->searchedParams) {
            isolated.overrides.push_back({name, {candidate.params.at(name)}});
        }
        EXPECT_EQ(candidate.foldCount, 5);
        EXPECT_NEAR(candidate.score, trainLearner("cart", experiment, isolated)->candidates.front().score,
                    1e-9);
        EXPECT_LE(candidate.score, full->candidates.front().score + 1e-9);
    }
}

TEST(Search, EliminatesWeakCandidatesWhenOverBudget) {
    const Experiment experiment = makeSearchExperiment(test::makeSyntheticFrame({.rowCount = 1500}, 1));
    const auto model =
        trainLearner("gbm", experiment,
                     {.overrides = {{"n_estimators", {std::int64_t{300}}},
                                    {"learning_rate", {1e-4, 0.001, 0.02, 0.03, 0.9, 1.0}},
                                    {"max_depth", {std::int64_t{2}, std::int64_t{7}, std::int64_t{8}}}}});
    EXPECT_EQ(model->candidates.size(), 18U);
    EXPECT_EQ(model->candidates.front().foldCount, 5);
    EXPECT_LT(model->candidates.back().foldCount, 5);
    EXPECT_THAT(model->params.getReal("learning_rate"), testing::AnyOf(0.02, 0.03));
}

TEST(Search, IsIndependentOfTestRows) {
    const Experiment original = makeSearchExperiment(test::makeSyntheticFrame({}, 2));
    LabeledFrame corrupted = *original.data;
    for (const RowIndex row : original.split.getTestRows()) {
        corrupted.labels[row] ^= 1U;
        corrupted.frame.columns[0].values[row] += 50;
        corrupted.frame.columns[4].values[row] = 2;
    }
    const Experiment corruptedExperiment{std::make_shared<LabeledFrame>(corrupted), original.split};
    const RowIndices training = original.split.getTrainingRows();
    for (const char* id : {"lr", "knn", "cart"}) {
        const auto a = trainLearner(id, original);
        const auto b = trainLearner(id, corruptedExperiment);
        EXPECT_EQ(a->params, b->params);
        EXPECT_EQ(gatherRows(a->heldOutScores, training), gatherRows(b->heldOutScores, training));
        EXPECT_EQ(a->finalPipeline.score(original.data->frame, training, {}),
                  b->finalPipeline.score(original.data->frame, training, {}));
        EXPECT_EQ(a->calibrator.predictProbability(0.3F), b->calibrator.predictProbability(0.3F));
        EXPECT_EQ(CrossValidationScore(*a, original).auc, CrossValidationScore(*b, corruptedExperiment).auc);
    }
}

TEST(Search, IsIndependentOfThreadCount) {
    const Experiment experiment = makeSearchExperiment(test::makeSyntheticFrame({}, 3));
    Scores isolated;
    runWithThreadLimit(1, [&] { isolated = trainLearner("xgb", experiment)->heldOutScores; });
    EXPECT_EQ(trainLearner("xgb", experiment)->heldOutScores, isolated);
}

TEST(Search, RanksByTheChosenMetric) {
    const Experiment experiment = makeSearchExperiment(test::makeSyntheticFrame({}, 3));
    const auto byAuc = trainLearner("lr", experiment);
    EXPECT_NEAR(byAuc->candidates.front().score, CrossValidationScore(*byAuc, experiment).auc, 1e-12);
    for (const TuningMetric metric : {TuningMetric::Accuracy, TuningMetric::F1}) {
        EXPECT_THAT(trainLearner("lr", experiment, {.metric = metric})->candidates.front().score,
                    testing::AllOf(testing::Gt(0.7), testing::Lt(byAuc->candidates.front().score - 0.03)));
    }
}

TEST(TrainedModel, ScoresEveryRowOutOfSample) {
    const Experiment experiment = makeSearchExperiment(test::makeSyntheticFrame({.signalStrength = 0}, 4));
    const auto forest = trainLearner("rf", experiment, {SearchDepth::None});
    EXPECT_GT(forest->trainingAuc, 0.99);
    EXPECT_NEAR(computeAuc(forest->heldOutScores, experiment.data->labels), 0.5, 0.1);

    const TrainedModel refittedForest = forest->copyWithoutFoldPipelines();
    for (FoldIndex fold = testFold; fold < 5; ++fold) {
        const RowIndices rows = experiment.split.getFoldRows(fold);
        EXPECT_EQ(
            Scorer::create(refittedForest, experiment, fold, {}).score(experiment.data->frame, rows, {}),
            gatherRows(forest->heldOutScores, rows));
    }
}

TEST(TrainedModel, IsCalibratedToPositiveRateWithClassWeights) {
    LabeledFrame data = test::makeSyntheticFrame({.rowCount = 2000, .signalStrength = 1}, 5);
    for (std::size_t row = 0; row < 2000; ++row) {
        data.labels[row] &= row % 3 == 0 ? 1U : 0U;
    }
    const Experiment experiment = makeSearchExperiment(data);
    const auto model = trainLearner("lr", experiment, {.overrides = {{"class_weight", {"balanced"}}}});
    const std::vector<float> probabilities = model->calibrator.predictProbabilities(model->heldOutScores);
    EXPECT_NEAR(std::accumulate(probabilities.begin(), probabilities.end(), 0.0),
                std::ranges::count(data.labels, Label{1}), 25);
}

TEST(Recommendation, IsNoneWhenNothingBeatsChance) {
    for (Seed seed = 0; seed < 10; ++seed) {
        const Experiment experiment =
            makeSearchExperiment(test::makeSyntheticFrame({.signalStrength = 0}, seed));
        const CrossValidationScore lr(*trainLearner("lr", experiment), experiment);
        const CrossValidationScore knn(*trainLearner("knn", experiment), experiment);
        EXPECT_FALSE(recommendModel(std::array{&lr, &knn}, experiment).bestIndex) << seed;
    }
}

TEST(Recommendation, TiesOnlyModelsWithoutSignificantDifference) {
    const Experiment experiment = makeSearchExperiment(test::makeSyntheticFrame({.rowCount = 1000}, 6));
    const CrossValidationScore stump(
        *trainLearner("cart", experiment, {.overrides = {{"max_depth", {std::int64_t{1}}}}}), experiment);
    const CrossValidationScore lr(*trainLearner("lr", experiment), experiment);
    const Recommendation recommendation = recommendModel(std::array{&stump, &lr, &lr}, experiment);
    EXPECT_EQ(recommendation.bestIndex, 1U);
    EXPECT_THAT(recommendation.tiedIndices, testing::ElementsAre(2));
}

TEST(Blend, WeightsBetterMemberHigherAndReproducesHeldOutScores) {
    const Experiment experiment = makeSearchExperiment(test::makeSyntheticFrame({.rowCount = 1000}, 7));
    const std::array members{trainLearner("lr", experiment),
                             trainLearner("cart", experiment, {SearchDepth::None})};
    const TrainedModel blend = trainBlend(members, experiment, TuningMetric::Auc, {});
    EXPECT_EQ(blend.members.front().model->id, "lr");
    EXPECT_GT(blend.members.front().weight, 0.7);
    for (const FoldIndex fold : {testFold, FoldIndex{2}}) {
        const RowIndices rows = experiment.split.getFoldRows(fold);
        EXPECT_EQ(Scorer::create(blend, experiment, fold, {}).score(experiment.data->frame, rows, {}),
                  gatherRows(blend.heldOutScores, rows));
    }
}

TEST(Blend, ValidationScoresUseOutOfFoldWeights) {
    const Experiment experiment = makeSearchExperiment(test::makeSyntheticFrame({}, 8));
    const std::array members{trainLearner("lr", experiment), trainLearner("knn", experiment)};
    LabeledFrame flipped = *experiment.data;
    const RowIndices rows = experiment.split.getFoldRows(0);
    for (const RowIndex row : rows) {
        flipped.labels[row] ^= 1U;
    }
    const TrainedModel a = trainBlend(members, experiment, TuningMetric::Auc, {});
    const TrainedModel b = trainBlend(members, {std::make_shared<LabeledFrame>(flipped), experiment.split},
                                      TuningMetric::Auc, {});
    EXPECT_EQ(gatherRows(a.getValidationScores(), rows), gatherRows(b.getValidationScores(), rows));
    EXPECT_NE(gatherRows(a.heldOutScores, rows), gatherRows(b.heldOutScores, rows));
}

} // namespace
} // namespace attrition::ml
