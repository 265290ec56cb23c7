#include "core/evaluation/model_evaluation.h"

#include "core/base/parallel.h"
#include "core/ml/model_selection/cross_validation_score.h"
#include "core/risk/scoring/risk_band.h"

#include <cmath>

namespace attrition::evaluation {
namespace {

constexpr double topDecileFraction = 0.1;

MetricEstimate estimateProportion(double proportion, double trialCount) {
    return trialCount > 0 ? MetricEstimate{proportion, ml::computeWilsonInterval(proportion, trialCount)}
                          : MetricEstimate();
}

MetricEstimate estimateAuc(double area, double error, double minorityCount) {
    // If `error` is zero, as with a perfect ranking, a Wilson interval on `minorityCount` is used.
    return {area, error > 1e-12 ? ml::computeLogitInterval(area, error)
                                : ml::computeWilsonInterval(area, minorityCount)};
}

MetricEstimate estimateBrierScore(std::span<const float> risks, std::span<const Label> labels,
                                  std::span<const std::uint32_t> groups) {
    const double score = ml::computeBrierScore(risks, labels);
    std::vector<double> influence(risks.size());
    for (std::size_t row = 0; row < risks.size(); ++row) {
        influence[row] = (ml::computeBrierScore(risks.subspan(row, 1), labels.subspan(row, 1)) - score) /
                         static_cast<double>(risks.size());
    }
    return {score, ml::computeLogitInterval(score, ml::computeStandardError(influence, groups))};
}

std::vector<ModelEvaluation> evaluateModels(const study::TrainingResult& results) {
    std::vector<std::optional<ModelEvaluation>> evaluated(results.models.size());
    parallelFor(evaluated.size(), [&](std::size_t index) {
        evaluated[index].emplace(results.experiment, results.models[index],
                                 results.refitExperiment.has_value());
    });
    std::vector<ModelEvaluation> evaluations;
    evaluations.reserve(evaluated.size());
    for (std::optional<ModelEvaluation>& evaluation : evaluated) {
        evaluations.push_back(std::move(*evaluation));
    }
    return evaluations;
}

} // namespace

ModelEvaluation::ModelEvaluation(const ml::Experiment& experiment, study::ModelPtr model, bool isForecast)
    : model_(std::move(model)), isForecast_(isForecast) {
    const ml::LabeledFrame& data = *experiment.data;
    const RowIndices trainingRows = experiment.split.getTrainingRows();
    const RowIndices testRows = experiment.split.getTestRows();
    const std::vector<float> risks =
        model_ ? model_->calibrator.predictProbabilities(model_->getValidationScores())
               : std::vector<float>(data.labels.size(), 0);
    const auto buildRanking = [&](RowSpan rows) {
        return ml::Ranking(gatherRows(risks, rows), gatherRows(data.labels, rows));
    };
    testRanking_ = buildRanking(testRows);
    outOfFoldRanking_ = buildRanking(trainingRows);
    for (int fold = 0; fold < experiment.split.foldCount; ++fold) {
        foldRankings_.push_back(buildRanking(experiment.split.getFoldRows(static_cast<ml::FoldIndex>(fold))));
    }

    const auto [stayerCount, leaverCount] = ml::countGroupsByClass(data, testRows);
    const ml::ConfusionMatrix totals = testRanking_.getConfusionMatrix(0);
    groupsPerLeaverRow_ = static_cast<double>(leaverCount) / static_cast<double>(totals.getPositiveCount());
    groupsPerStayerRow_ = static_cast<double>(stayerCount) / static_cast<double>(totals.getNegativeCount());
    averagePrecision_ = testRanking_.computeAveragePrecision();
    lift_ = testRanking_.computeLift(topDecileFraction);

    const std::vector<float> testRisks = gatherRows(risks, testRows);
    const std::vector<Label> testLabels = gatherRows(data.labels, testRows);
    const std::vector<std::uint32_t> testGroups = gatherRows(data.groups, testRows);
    brier_ = estimateBrierScore(testRisks, testLabels, testGroups);
    if (isForecast) {
        defaultCutoff_ = risk::findTopDecileCutoff(testRisks);
    }
    auc_ = cvAuc_ = {0.5};
    if (model_) {
        calibrationBins_ = ml::computeCalibrationBins(testRisks, testLabels);
        auc_ =
            estimateAuc(testRanking_.computeAuc(),
                        ml::computeStandardError(ml::computeAucInfluence(testRisks, testLabels), testGroups),
                        static_cast<double>(std::min(leaverCount, stayerCount)));
        const ml::CrossValidationScore cvScore(*model_, experiment);
        cvAuc_ =
            estimateAuc(cvScore.auc, cvScore.error,
                        static_cast<double>(std::ranges::min(ml::countGroupsByClass(data, trainingRows))));
    }
}

Message ModelEvaluation::getName() const {
    return model_ ? model_->name : Message("Results", "Everyone stays");
}

ml::ConfusionMatrix ModelEvaluation::computeConfusionMatrix(const ml::Ranking& ranking, double cutoff) const {
    return ranking.getConfusionMatrix(model_ ? cutoff : 1);
}

double ModelEvaluation::computeEffectiveSampleSize(std::size_t leaverRowCount,
                                                   std::size_t stayerRowCount) const {
    return groupsPerLeaverRow_ * static_cast<double>(leaverRowCount) +
           groupsPerStayerRow_ * static_cast<double>(stayerRowCount);
}

MetricEstimate ModelEvaluation::estimateCvAccuracy(double cutoff) const {
    double sum = 0;
    for (const ml::Ranking& fold : foldRankings_) {
        sum += computeConfusionMatrix(fold, cutoff).getAccuracy();
    }
    const ml::ConfusionMatrix totals = outOfFoldRanking_.getConfusionMatrix(0);
    return estimateProportion(
        sum / static_cast<double>(foldRankings_.size()),
        computeEffectiveSampleSize(totals.getPositiveCount(), totals.getNegativeCount()));
}

MetricEstimate ModelEvaluation::estimateMetric(Metric metric, study::Cutoff cutoff) const {
    MetricEstimate result = computeMetric(metric, resolveCutoff(cutoff));
    // The baseline's only sampling error is that of the positive rate, which affects only accuracy.
    if (!model_ && metric != Metric::Accuracy && metric != Metric::CvAccuracy) {
        result.interval.reset();
    }
    return result;
}

MetricEstimate ModelEvaluation::computeMetric(Metric metric, double cutoff) const {
    const ml::ConfusionMatrix counts = getConfusionMatrix(cutoff);
    switch (metric) {
    case Metric::Accuracy:
        return estimateProportion(
            counts.getAccuracy(),
            computeEffectiveSampleSize(counts.getPositiveCount(), counts.getNegativeCount()));
    case Metric::CvAccuracy:
        return estimateCvAccuracy(cutoff);
    case Metric::Precision:
        return estimateProportion(counts.getPrecision(), computeEffectiveSampleSize(counts.tp, counts.fp));
    case Metric::Recall:
        return estimateProportion(counts.getRecall(),
                                  computeEffectiveSampleSize(counts.getPositiveCount(), 0));
    case Metric::F1: {
        // F1 is monotonic in the Jaccard index tp / (tp + fp + fn), which is a binomial proportion.
        const ml::ConfidenceInterval jaccardInterval =
            ml::computeWilsonInterval(counts.getF1Score() / (2 - counts.getF1Score()),
                                      computeEffectiveSampleSize(counts.getPositiveCount(), counts.fp));
        return {counts.getF1Score(),
                ml::ConfidenceInterval{2 * jaccardInterval.lower / (1 + jaccardInterval.lower),
                                       2 * jaccardInterval.upper / (1 + jaccardInterval.upper)}};
    }
    case Metric::Auc:
        return auc_;
    case Metric::CvAuc:
        return cvAuc_;
    case Metric::BalancedAccuracy: {
        const ml::ConfidenceInterval recallInterval = *computeMetric(Metric::Recall, cutoff).interval;
        const ml::ConfidenceInterval specificityInterval =
            *computeMetric(Metric::Specificity, cutoff).interval;
        const double value = counts.getBalancedAccuracy();
        return {value, ml::ConfidenceInterval{
                           value - std::hypot(counts.getRecall() - recallInterval.lower,
                                              counts.getSpecificity() - specificityInterval.lower) /
                                       2,
                           value + std::hypot(recallInterval.upper - counts.getRecall(),
                                              specificityInterval.upper - counts.getSpecificity()) /
                                       2}};
    }
    case Metric::Specificity:
    case Metric::StayerRecall:
        return estimateProportion(counts.getSpecificity(),
                                  computeEffectiveSampleSize(0, counts.getNegativeCount()));
    case Metric::AveragePrecision:
        return estimateProportion(averagePrecision_,
                                  computeEffectiveSampleSize(counts.getPositiveCount(), 0));
    case Metric::Brier:
        return brier_;
    case Metric::TopDecileLift: {
        const ml::ConfidenceInterval recallInterval =
            ml::computeWilsonInterval(std::min(1.0, lift_ * topDecileFraction),
                                      computeEffectiveSampleSize(counts.getPositiveCount(), 0));
        return {lift_, ml::ConfidenceInterval{recallInterval.lower / topDecileFraction,
                                              recallInterval.upper / topDecileFraction}};
    }
    case Metric::TrainingSeconds:
        return model_ ? MetricEstimate{model_->trainingSeconds} : MetricEstimate();
    case Metric::OverfittingGap:
        return model_ && model_->members.empty() ? MetricEstimate{model_->trainingAuc - *auc_.value}
                                                 : MetricEstimate();
    case Metric::StayerPrecision:
        return estimateProportion(counts.withClassesSwapped().getPrecision(),
                                  computeEffectiveSampleSize(counts.fn, counts.tn));
    }
    return {};
}

ModelComparison::ModelComparison(const study::TrainingResult& results)
    : models(evaluateModels(results)), baseline(results.experiment) {
    if (results.blend) {
        blend.emplace(results.experiment, results.blend, results.refitExperiment.has_value());
    }
}

const ModelEvaluation* ModelComparison::findEvaluation(std::string_view id) const {
    if (blend && blend->getModel()->id == id) {
        return &*blend;
    }
    const auto found = std::ranges::find_if(
        models, [&](const ModelEvaluation& evaluation) { return evaluation.getModel()->id == id; });
    return found == models.end() ? nullptr : &*found;
}

} // namespace attrition::evaluation
