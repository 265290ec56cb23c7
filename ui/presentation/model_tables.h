#pragma once

// Model scores and hyperparameters as table text, shared by the Results page and the report.

#include "core/evaluation/model_evaluation.h"

#include <QString>

namespace attrition::ui::presentation {

struct ScoreCell {
    std::optional<double> value;
    QString text;
    QString interval;                    // empty if there is no confidence interval
    std::optional<double> relativeScore; // 0 for the worst of the models, 1 for the best
};

struct ScoreRow {
    enum class Kind : std::uint8_t { Model, Blend, Baseline };
    enum class Status : std::uint8_t { None, Recommended, Tied };
    Kind kind = Kind::Model;
    Status status = Status::None;
    std::string id;
    QString name;
    QString statusText; // "★ recommended"
    QString help;
    std::vector<ScoreCell> cells; // one per requested metric
};

std::vector<evaluation::Metric> getPrimaryMetrics();
std::vector<evaluation::Metric> getSecondaryMetrics();
QString formatMetric(evaluation::Metric metric, std::optional<double> value);
QString getScoreLegend(bool isColorBlindSafe); // explains the cell colors and intervals

// Why the baseline can be more accurate than a good forecast; empty for classification.
QString getAccuracyCaveat(const workforce::Workforce& workforce);
// Explains the mark that makeScoreRows() puts on optimistic scores; empty if there are none.
QString getOptimismLegend(const workforce::Workforce& workforce);

// Returns the models, then the blend if any, then the "everyone stays" baseline, at the study's cutoff.
std::vector<ScoreRow> makeScoreRows(const study::Study& study, const evaluation::ModelComparison& comparison,
                                    std::span<const evaluation::Metric> metrics);

struct HyperparameterRow {
    QString name;
    QString value;
    QString help;
    bool isTuned = false;
};

// Returns the hyperparameters, tuned ones first. For a blend, returns its members and their weights.
std::vector<HyperparameterRow> makeHyperparameterRows(const ml::TrainedModel& model);

// Returns notices on tuning and fitting: candidate count, out-of-bag accuracy and convergence failures.
std::vector<Notice> collectFitNotices(const ml::TrainedModel& model);

QString getTuningMetricName(ml::TuningMetric metric);

} // namespace attrition::ui::presentation
