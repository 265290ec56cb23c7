#include "core/evaluation/cutoff.h"

#include "core/risk/scoring/scoring_dataset.h"

#include <algorithm>
#include <cmath>

namespace attrition::evaluation {
namespace {

// The midpoint of two adjacent risks, so that rounding cannot change which rows are flagged.
double computeCutoffMidpoint(double lowestFlagged, double highestUnflagged) {
    return (lowestFlagged + highestUnflagged) / 2;
}

// Flagging no row (cutoff 1, objective 0) is also a candidate.
template <typename Objective>
double findOptimalCutoff(const ml::Ranking& ranking, Objective objective) {
    const std::span<const ml::Ranking::Threshold> steps = ranking.getThresholds();
    double bestCutoff = 1;
    double bestValue = 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (const double value = objective(ranking.getConfusionMatrix(steps[i].score)); value > bestValue) {
            bestValue = value;
            bestCutoff = computeCutoffMidpoint(steps[i].score, i + 1 < steps.size() ? steps[i + 1].score : 0);
        }
    }
    return bestCutoff;
}

} // namespace

double findMaxF1Cutoff(const ModelEvaluation& evaluation) {
    return findOptimalCutoff(evaluation.getOutOfFoldRanking(),
                             [](const ml::ConfusionMatrix& counts) { return counts.getF1Score(); });
}

double findMinCostCutoff(const ModelEvaluation& evaluation, const study::RetentionCosts& costs) {
    return findOptimalCutoff(evaluation.getOutOfFoldRanking(), [&](const ml::ConfusionMatrix& counts) {
        return static_cast<double>(counts.tp) * costs.successRate * costs.exitCost -
               static_cast<double>(counts.getPredictedPositiveCount()) * costs.interventionCost;
    });
}

double findCapacityCutoff(const study::Study& study, const ml::TrainedModel& model, std::size_t capacity,
                          const TaskContext& context) {
    std::vector<float> risks = risk::predictCurrentRisks(study, model, context);
    if (capacity >= risks.size()) {
        return 0;
    }
    std::ranges::sort(risks, std::greater());
    // Tied risks are all flagged or all unflagged, and the flagged count never exceeds `capacity`.
    const auto firstUnflagged = std::ranges::find(risks, risks[capacity]);
    return computeCutoffMidpoint(firstUnflagged == risks.begin() ? 1 : *(firstUnflagged - 1),
                                 *firstUnflagged);
}

std::size_t countFlaggedEmployees(const study::Study& study, const ml::TrainedModel& model, double cutoff,
                                  const TaskContext& context) {
    return static_cast<std::size_t>(std::ranges::count_if(risk::predictCurrentRisks(study, model, context),
                                                          [&](float risk) { return risk >= cutoff; }));
}

} // namespace attrition::evaluation
