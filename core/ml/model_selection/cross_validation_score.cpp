#include "core/ml/model_selection/cross_validation_score.h"

#include "core/ml/metrics/confidence_interval.h"
#include "core/ml/metrics/ranking.h"

#include <cmath>

namespace attrition::ml {
namespace {

// Far above the usual 1.96, because folds share training rows. The best of many tuned models needs a higher
// threshold: on permuted labels its z-score is about 2.3, with a spread of 0.9.
constexpr double minZScore = 3.3;
constexpr double minBestOfManyZScore = 4.2;

// The standard error of the AUC of random scores, counting each group once.
double computeNullAucError(std::size_t negativeCount, std::size_t positiveCount) {
    return std::sqrt(static_cast<double>(negativeCount + positiveCount + 1) /
                     (12.0 * static_cast<double>(negativeCount) * static_cast<double>(positiveCount)));
}

// In standard errors.
double computeAucZScore(double auc, double error, std::array<std::size_t, 2> groupCounts) {
    return (auc - 0.5) / std::max(computeNullAucError(groupCounts[0], groupCounts[1]), error);
}

bool differsSignificantly(const CrossValidationScore& a, const CrossValidationScore& b,
                          const Experiment& experiment) {
    std::vector<double> difference(a.influence.size());
    std::ranges::transform(a.influence, b.influence, difference.begin(), std::minus());
    return std::abs(a.auc - b.auc) > z95 * computeStandardError(difference, experiment.data->groups);
}

} // namespace

CrossValidationScore::CrossValidationScore(const TrainedModel& model, const Experiment& experiment)
    : influence(experiment.split.foldByRow.size(), 0),
      tuningScore(model.candidates.empty() ? 0 : model.candidates.front().score) {
    const int foldCount = experiment.split.foldCount;
    for (int fold = 0; fold < foldCount; ++fold) {
        const RowIndices rows = experiment.split.getFoldRows(static_cast<FoldIndex>(fold));
        const Scores scores = gatherRows(model.getValidationScores(), rows);
        const std::vector<Label> labels = gatherRows(experiment.data->labels, rows);
        auc += ml::computeAuc(scores, labels) / foldCount;
        const std::vector<double> foldInfluence = computeAucInfluence(scores, labels);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            influence[rows[i]] = foldInfluence[i] / foldCount;
        }
    }
    error = computeStandardError(influence, experiment.data->groups);
}

bool beatsChance(double auc, double error, std::array<std::size_t, 2> groupCounts) {
    return computeAucZScore(auc, error, groupCounts) > minZScore;
}

Recommendation recommendModel(std::span<const CrossValidationScore* const> scores,
                              const Experiment& experiment) {
    const auto groupCounts = countGroupsByClass(*experiment.data, experiment.split.getTrainingRows());
    Recommendation recommendation;
    for (std::size_t i = 0; i < scores.size(); ++i) {
        if (computeAucZScore(scores[i]->auc, scores[i]->error, groupCounts) > minBestOfManyZScore &&
            (!recommendation.bestIndex ||
             scores[i]->tuningScore > scores[*recommendation.bestIndex]->tuningScore)) {
            recommendation.bestIndex = i;
        }
    }
    for (std::size_t i = 0; recommendation.bestIndex && i < scores.size(); ++i) {
        if (i != *recommendation.bestIndex &&
            !differsSignificantly(*scores[i], *scores[*recommendation.bestIndex], experiment)) {
            recommendation.tiedIndices.push_back(i);
        }
    }
    return recommendation;
}

} // namespace attrition::ml
