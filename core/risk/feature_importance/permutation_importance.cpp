#include "core/risk/feature_importance/permutation_importance.h"

#include "core/base/argsort.h"
#include "core/base/parallel.h"
#include "core/ml/metrics/ranking.h"
#include "core/risk/attribution/reasons.h"
#include "core/risk/scoring/scoring_dataset.h"
#include "core/risk/value_grid.h"

#include <algorithm>
#include <atomic>
#include <cmath>

namespace attrition::risk {
namespace {

// Budgets are in approximate nanoseconds, for all features together.
constexpr double importanceBudget = 2e9;
constexpr double partialDependenceBudget = 1e9;
constexpr double rankingCostPerRow = 300;
constexpr std::size_t partialDependencePointCount = 12;

// AUC is independent of class prevalence, so the sample keeps as many minority-class rows as it can.
RowIndices drawBalancedSample(RowSpan shuffled, std::span<const Label> labels, std::size_t sampleSize) {
    std::array<std::size_t, 2> remainingCounts{};
    for (const RowIndex row : shuffled) {
        ++remainingCounts[labels[row]];
    }
    const std::size_t minorityLabel = remainingCounts[1] <= remainingCounts[0] ? 1 : 0;
    remainingCounts[minorityLabel] = std::min(remainingCounts[minorityLabel], sampleSize / 2);
    remainingCounts[1 - minorityLabel] = sampleSize - remainingCounts[minorityLabel];
    RowIndices sample;
    for (const RowIndex row : shuffled) {
        if (remainingCounts[labels[row]] > 0) {
            --remainingCounts[labels[row]];
            sample.push_back(row);
        }
    }
    return sample;
}

class PermutationImportanceEstimator {
public:
    PermutationImportanceEstimator(const ml::Scorer& scorer, const ml::LabeledFrame& data, RowSpan heldOut,
                                   RowSpan sample, const TaskContext& context)
        : scorer_(scorer), data_(data), heldOut_(heldOut), frame_(data.frame.selectRows(sample)),
          labels_(gatherRows(data.labels, sample)), groups_(gatherRows(data.groups, sample)) {
        const ml::Scores scores = scorer.score(data.frame, sample, context);
        baselineAuc_ = ml::computeAuc(scores, labels_);
        baselineInfluence_ = ml::computeAucInfluence(scores, labels_);
    }

    [[nodiscard]] FeatureImportance estimateImportance(std::size_t column, int permutationCount, Seed seed,
                                                       const TaskContext& context) const {
        ml::Frame frame = frame_;
        RowIndices sourceRows(heldOut_.begin(), heldOut_.end());
        std::vector<double> influenceDifferences(frame.rowCount);
        Random random(seed);
        double aucDecrease = 0;
        for (int permutation = 0; permutation < permutationCount; ++permutation) {
            context.throwIfCancelled();
            random.shuffle(sourceRows);
            frame.columns[column].values =
                gatherRows(data_.frame.columns[column].values, RowSpan(sourceRows).first(frame.rowCount));
            const ml::Scores scores = scorer_.score(frame, makeRowIndices(frame.rowCount), context);
            aucDecrease += (baselineAuc_ - ml::computeAuc(scores, labels_)) / permutationCount;
            // A row's mean influence includes the permutation noise, so one standard error covers both.
            const std::vector<double> influence = ml::computeAucInfluence(scores, labels_);
            for (std::size_t row = 0; row < influenceDifferences.size(); ++row) {
                influenceDifferences[row] += (baselineInfluence_[row] - influence[row]) / permutationCount;
            }
        }
        const double margin = ml::z95 * ml::computeStandardError(influenceDifferences, groups_);
        return {column, aucDecrease, {aucDecrease - margin, aucDecrease + margin}, {}};
    }

private:
    const ml::Scorer& scorer_;
    const ml::LabeledFrame& data_;
    RowSpan heldOut_;
    ml::Frame frame_;
    std::vector<Label> labels_;
    std::vector<std::uint32_t> groups_;
    double baselineAuc_ = 0;
    std::vector<double> baselineInfluence_;
};

std::vector<FeatureImportance::Point>
computePartialDependence(const ml::Scorer& scorer, const ml::Calibrator& calibrator, ml::Frame frame,
                         std::size_t column, std::span<const double> grid, const TaskContext& context) {
    std::vector<FeatureImportance::Point> curve;
    for (const double value : grid) {
        context.throwIfCancelled();
        std::ranges::fill(frame.columns[column].values, value);
        const std::vector<float> risks =
            calibrator.predictProbabilities(scorer.score(frame, makeRowIndices(frame.rowCount), context));
        curve.push_back(
            {value, std::accumulate(risks.begin(), risks.end(), 0.0) / static_cast<double>(risks.size())});
    }
    return curve;
}

// Samples evenly by score rank, so that a small sample has nearly the mean risk of all `rows`.
RowIndices sampleByScoreQuantile(RowIndices rows, std::span<const float> scores, std::size_t sampleSize) {
    rows = gatherRows(rows, argsortAscending(gatherRows(scores, rows)));
    RowIndices sample(sampleSize);
    for (std::size_t i = 0; i < sampleSize; ++i) {
        sample[i] = rows[(2 * i + 1) * rows.size() / (2 * sampleSize)];
    }
    return sample;
}

std::size_t computeSampleSize(double budget, double costPerRow, double minRows, double maxRows,
                              std::size_t availableRows) {
    return std::min(availableRows,
                    static_cast<std::size_t>(std::clamp(budget / costPerRow, minRows, maxRows)));
}

} // namespace

ImportanceResult computeFeatureImportance(const workforce::Workforce& workforce,
                                          const ml::TrainedModel& model, const ml::Experiment& experiment,
                                          const TaskContext& context) {
    const ml::LabeledFrame& data = *experiment.data;
    const std::size_t columnCount = data.frame.columns.size();
    const TaskContext silentContext = context.withoutProgress();
    const ml::Scorer scorer = ml::Scorer::create(model, experiment, ml::testFold, silentContext);
    RowIndices heldOut = experiment.split.getTestRows();
    Random(experiment.seed).shuffle(heldOut);

    const double rowCost =
        (estimateScoringCost(model, experiment) + rankingCostPerRow) * static_cast<double>(columnCount);
    const std::size_t rowCount =
        computeSampleSize(importanceBudget, 2 * rowCost, 300, 10'000, heldOut.size());
    const double permutationCount =
        std::clamp(importanceBudget / (rowCost * static_cast<double>(rowCount)), 2.0, 10.0);
    const PermutationImportanceEstimator estimator(
        scorer, data, heldOut, drawBalancedSample(heldOut, data.labels, rowCount), silentContext);
    const ml::Frame partialDependenceFrame = data.frame.selectRows(sampleByScoreQuantile(
        heldOut, model.heldOutScores,
        computeSampleSize(partialDependenceBudget, partialDependencePointCount * rowCost, 40, 500,
                          heldOut.size())));

    ImportanceResult result{std::vector<FeatureImportance>(columnCount), rowCount,
                            static_cast<int>(permutationCount)};
    std::atomic<std::size_t> completedCount = 0;
    parallelFor(columnCount, [&](std::size_t column) {
        FeatureImportance& featureImportance = result.features[column];
        featureImportance = estimator.estimateImportance(column, result.permutationCount,
                                                         deriveSeed(experiment.seed, column), silentContext);
        featureImportance.partialDependence = computePartialDependence(
            scorer, model.calibrator, partialDependenceFrame, column,
            buildValueGrid(workforce, column, partialDependencePointCount), silentContext);
        context.reportProgress(static_cast<double>(++completedCount) / static_cast<double>(columnCount));
    });
    std::ranges::stable_sort(result.features, std::greater(), &FeatureImportance::importance);
    return result;
}

Message describePartialDependence(const FeatureImportance& featureImportance,
                                  const workforce::FeatureSpec& feature) {
    constexpr double minRiskRange = 0.01;
    if (featureImportance.partialDependence.size() < 2) {
        return Message("Risk", "Too few people share the values of %1 to compare them.")
            .arg(feature.displayName);
    }
    const auto [lowest, highest] =
        std::ranges::minmax(featureImportance.partialDependence, {}, &FeatureImportance::Point::risk);
    if (highest.risk - lowest.risk < minRiskRange) {
        return Message("Risk", "The average risk hardly moves with %1.").arg(feature.displayName);
    }
    return Message("Risk",
                   "With all else unchanged, the average risk runs from %2 when %1 is %3 to %4 when it "
                   "is %5.")
        .arg(feature.displayName)
        .arg(Percent{lowest.risk})
        .arg(describeValue(feature, lowest.value))
        .arg(Percent{highest.risk})
        .arg(describeValue(feature, highest.value));
}

Message getAssociationCaveat() {
    return Message("Risk",
                   "These are associations, not causes: they show what past leavers had in common, not "
                   "what made them leave.");
}

} // namespace attrition::risk
