#include "ui/presentation/model_tables.h"

#include "core/evaluation/metric_range.h"
#include "core/text/render.h"
#include "ui/presentation/model_figures.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace attrition::ui::presentation {
namespace {

std::vector<evaluation::Metric> filterMetrics(bool isPrimary) {
    std::vector<evaluation::Metric> metrics;
    for (const evaluation::MetricInfo& info : evaluation::getMetrics()) {
        if (info.isPrimary == isPrimary) {
            metrics.push_back(info.metric);
        }
    }
    return metrics;
}

ScoreRow makeScoreRow(ScoreRow::Kind kind, const evaluation::ModelEvaluation& model,
                      std::span<const evaluation::Metric> metrics, study::Cutoff cutoff) {
    ScoreRow row{.kind = kind,
                 .id = model.getModel() ? model.getModel()->id : "",
                 .name = text::renderText(model.getName())};
    for (const evaluation::Metric metric : metrics) {
        const evaluation::MetricEstimate estimate = model.estimateMetric(metric, cutoff);
        ScoreCell cell{estimate.value, formatMetric(metric, estimate.value)};
        if (estimate.value && estimate.interval) {
            cell.interval = formatMetric(metric, estimate.interval->lower) + u'–' +
                            formatMetric(metric, estimate.interval->upper);
        }
        row.cells.push_back(cell);
    }
    return row;
}

void markOptimisticScores(ScoreRow& row, std::span<const evaluation::Metric> metrics) {
    for (const auto [cell, metric] : std::views::zip(row.cells, metrics)) {
        if (cell.value && metric != evaluation::Metric::TrainingSeconds) {
            cell.text += u'*';
        }
    }
}

void assignRelativeScores(std::span<ScoreRow> rows, std::size_t column, bool higherIsBetter) {
    evaluation::MetricRange range(higherIsBetter);
    for (const ScoreRow& row : rows) {
        if (row.kind == ScoreRow::Kind::Model && row.cells[column].value) {
            range.addValue(*row.cells[column].value);
        }
    }
    for (ScoreRow& row : rows) {
        if (ScoreCell& cell = row.cells[column]; cell.value) {
            cell.relativeScore = range.computeRelativeScore(*cell.value);
        }
    }
}

} // namespace

std::vector<evaluation::Metric> getPrimaryMetrics() {
    return filterMetrics(true);
}

std::vector<evaluation::Metric> getSecondaryMetrics() {
    return filterMetrics(false);
}

QString formatMetric(evaluation::Metric metric, std::optional<double> value) {
    if (!value) {
        return text::renderText(Decimal{NAN});
    }
    switch (evaluation::getMetricInfo(metric).unit) {
    case evaluation::MetricInfo::Unit::Fraction:
        return text::renderText(Percent{*value, 1});
    case evaluation::MetricInfo::Unit::Ratio:
        return text::renderText(Decimal{*value, 1}) + u'×';
    case evaluation::MetricInfo::Unit::Seconds:
        return text::renderText(Message("ModelTables", "%1 s").arg(Decimal{*value, 2}));
    case evaluation::MetricInfo::Unit::Score:
        break;
    }
    return text::renderText(Decimal{*value, 3});
}

QString getScoreLegend(bool isColorBlindSafe) {
    return text::renderText(
        isColorBlindSafe
            ? Message(
                  "ModelTables",
                  "Blue is the best in each column and orange the worst. Small figures are 95% intervals.")
            : Message(
                  "ModelTables",
                  "Green is the best in each column and red the worst. Small figures are 95% intervals."));
}

QString getAccuracyCaveat(const workforce::Workforce& workforce) {
    return workforce.forecast
               ? text::renderText(
                     Message("ModelTables",
                             "Where most people stay, accuracy says little: compare precision and AUC."))
               : QString();
}

QString getOptimismLegend(const workforce::Workforce& workforce) {
    return workforce.forecast && workforce.forecast->isOptimistic
               ? text::renderText(Message("ModelTables", "* Optimistic: expect less in practice."))
               : QString();
}

std::vector<ScoreRow> makeScoreRows(const study::Study& study, const evaluation::ModelComparison& comparison,
                                    std::span<const evaluation::Metric> metrics) {
    const study::TrainingResult& results = *study.results;
    const study::Cutoff cutoff = study.decisions.cutoff;
    std::vector<ScoreRow> rows;
    for (const evaluation::ModelEvaluation* model : listTrainedModels(comparison)) {
        const bool isBlend = model->getModel() == results.blend;
        ScoreRow row =
            makeScoreRow(isBlend ? ScoreRow::Kind::Blend : ScoreRow::Kind::Model, *model, metrics, cutoff);
        if (study.getForecast() != nullptr && study.getForecast()->isOptimistic) {
            markOptimisticScores(row, metrics);
        }
        if (results.recommendedId == row.id) {
            row.status = ScoreRow::Status::Recommended;
            row.statusText = text::renderText(Message("ModelTables", "★ recommended"));
        } else if (results.recommendedId && std::ranges::contains(results.tiedModelIds, row.id)) {
            row.status = ScoreRow::Status::Tied;
            row.statusText = text::renderText(Message("ModelTables", "≈ tied with the best"));
        } else if (isBlend) {
            row.statusText = text::renderText(Message("ModelTables", "a mix of the models above"));
        }
        const ml::Learner* learner = model->getModel()->learner;
        row.help = learner != nullptr ? text::renderText(learner->getInfo().summary) : row.statusText;
        rows.push_back(std::move(row));
    }
    for (std::size_t column = 0; column < metrics.size(); ++column) {
        assignRelativeScores(rows, column, evaluation::getMetricInfo(metrics[column]).higherIsBetter);
    }
    rows.push_back(makeScoreRow(ScoreRow::Kind::Baseline, comparison.baseline, metrics, cutoff));
    rows.back().statusText = text::renderText(Message("ModelTables", "the guess to beat"));
    rows.back().help = text::renderText(
        Message("ModelTables", "What you would score with no model, by guessing that nobody leaves."));
    return rows;
}

std::vector<HyperparameterRow> makeHyperparameterRows(const ml::TrainedModel& model) {
    std::vector<HyperparameterRow> rows;
    rows.reserve(model.members.size());
    for (const ml::TrainedModel::Member& member : model.members) {
        rows.push_back({text::renderText(member.model->name), text::renderText(Decimal{member.weight, 3}),
                        text::renderText(Message("ModelTables", "Its weight in the blend."))});
    }
    if (model.learner != nullptr) {
        // Values use the syntax that the Advanced editor and the command line parse.
        for (const ml::ParamSpec& spec : model.learner->getInfo().params) {
            rows.push_back({QString::fromStdString(spec.name),
                            QString::fromStdString(ml::formatParamValue(model.params.at(spec.name))),
                            text::renderText(spec.help),
                            std::ranges::contains(model.searchedParams, spec.name)});
        }
    }
    std::ranges::stable_partition(rows, &HyperparameterRow::isTuned);
    return rows;
}

std::vector<Notice> collectFitNotices(const ml::TrainedModel& model) {
    std::vector<Notice> notices = model.notices;
    if (model.candidates.size() > 1) {
        notices.push_back(
            {"candidates", Message("ModelTables", "These settings did best of the %1 that were tried in "
                                                  "cross-validation.")
                               .arg(model.candidates.size())});
    }
    if (model.outOfBagAccuracy) {
        notices.push_back(
            {"out-of-bag", Message("ModelTables", "Out-of-bag accuracy is %1: each training row was "
                                                  "judged by the trees that did not see it.")
                               .arg(Percent{*model.outOfBagAccuracy, 1})});
    }
    return notices;
}

QString getTuningMetricName(ml::TuningMetric metric) {
    return text::renderText(
        evaluation::getMetricInfo(metric == ml::TuningMetric::Auc        ? evaluation::Metric::Auc
                                  : metric == ml::TuningMetric::Accuracy ? evaluation::Metric::Accuracy
                                  : metric == ml::TuningMetric::F1 ? evaluation::Metric::F1
                                                                   : evaluation::Metric::AveragePrecision)
            .name);
}

} // namespace attrition::ui::presentation
