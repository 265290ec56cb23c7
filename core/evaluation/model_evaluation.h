#pragma once

// The metrics of the Results page, the report and `train --json`.

#include "core/ml/metrics/confidence_interval.h"
#include "core/ml/metrics/ranking.h"
#include "core/study/study.h"

#include <array>
#include <optional>

namespace attrition::evaluation {

enum class Metric : std::uint8_t {
    Accuracy,
    CvAccuracy,
    Precision,
    Recall,
    F1,
    Auc,
    CvAuc,
    BalancedAccuracy,
    Specificity,
    AveragePrecision,
    Brier,
    TopDecileLift,
    TrainingSeconds,
    OverfittingGap,
    StayerPrecision,
    StayerRecall,
};

struct MetricInfo {
    enum class Unit : std::uint8_t { Fraction, Score, Ratio, Seconds };
    Metric metric = Metric::Accuracy;
    std::string key; // in JSON
    Message name;
    Message help; // user-facing description
    Unit unit = Unit::Fraction;
    bool higherIsBetter = true;
    bool isPrimary = false; // one of the six that are always shown
};

std::span<const MetricInfo> getMetrics(); // in the order of the enum
const MetricInfo& getMetricInfo(Metric metric);

struct MetricEstimate {
    std::optional<double> value; // nullopt if undefined, such as precision with no flagged row
    std::optional<ml::ConfidenceInterval> interval;
};

// One row of the comparison table. The constructor sorts the scores, so queries at any cutoff are fast.
class ModelEvaluation {
public:
    ModelEvaluation(const ml::Experiment& experiment, study::ModelPtr model, bool isForecast = false);
    // The baseline that predicts no exits.
    explicit ModelEvaluation(const ml::Experiment& experiment) : ModelEvaluation(experiment, nullptr) {}

    [[nodiscard]] const study::ModelPtr& getModel() const { return model_; } // null for the baseline
    [[nodiscard]] Message getName() const;
    [[nodiscard]] bool isForecast() const { return isForecast_; }

    // In a forecast, the default flags the top decile of the test set.
    [[nodiscard]] double resolveCutoff(study::Cutoff cutoff) const { return cutoff.value_or(defaultCutoff_); }

    [[nodiscard]] MetricEstimate estimateMetric(Metric metric, study::Cutoff cutoff) const;
    [[nodiscard]] ml::ConfusionMatrix getConfusionMatrix(study::Cutoff cutoff) const {
        return computeConfusionMatrix(testRanking_, resolveCutoff(cutoff));
    }

    // These use calibrated risks.
    [[nodiscard]] const ml::Ranking& getTestRanking() const { return testRanking_; }
    [[nodiscard]] const ml::Ranking& getOutOfFoldRanking() const { return outOfFoldRanking_; }
    [[nodiscard]] const std::vector<ml::CalibrationBin>& getCalibrationBins() const {
        return calibrationBins_;
    }

private:
    [[nodiscard]] ml::ConfusionMatrix computeConfusionMatrix(const ml::Ranking& ranking, double cutoff) const;
    // The number of independent groups that these row counts correspond to.
    [[nodiscard]] double computeEffectiveSampleSize(std::size_t leaverRowCount,
                                                    std::size_t stayerRowCount) const;
    [[nodiscard]] MetricEstimate computeMetric(Metric metric, double cutoff) const;
    [[nodiscard]] MetricEstimate estimateCvAccuracy(double cutoff) const;

    study::ModelPtr model_;
    bool isForecast_;
    ml::Ranking testRanking_;
    ml::Ranking outOfFoldRanking_;
    std::vector<ml::Ranking> foldRankings_;
    std::vector<ml::CalibrationBin> calibrationBins_;
    MetricEstimate auc_;
    MetricEstimate cvAuc_;
    MetricEstimate brier_;
    double averagePrecision_ = 0;
    double lift_ = 0;
    double defaultCutoff_ = study::defaultClassificationCutoff;
    double groupsPerLeaverRow_ = 1; // independent groups per leaver row in the test set
    double groupsPerStayerRow_ = 1;
};

struct ModelComparison {
    std::vector<ModelEvaluation> models; // parallel to TrainingResult::models
    std::optional<ModelEvaluation> blend;
    ModelEvaluation baseline;

    explicit ModelComparison(const study::TrainingResult& results);
    [[nodiscard]] const ModelEvaluation* findEvaluation(std::string_view id) const;
};

// The user-facing model recommendation. A forecast opens with the sentences of its ForecastSummary instead.
struct Verdict {
    Message headline; // "Random forest is recommended."
    Message detail;   // "Of 100 people who left it finds 84; of 100 it flags, 85 left."
    // "tied", "flags-almost-nobody", "everyone-stays", "model-failed", "meaning"
    std::vector<Notice> notices;
};
// The figures are those of `modelId`, by default the recommended model. In a forecast it may train that
// model's refit.
Verdict buildVerdict(const study::Study& study, const ModelComparison& comparison,
                     const std::optional<std::string>& modelId = {}, const TaskContext& context = {});

} // namespace attrition::evaluation
