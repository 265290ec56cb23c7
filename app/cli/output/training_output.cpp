#include "app/cli/output/training_output.h"

#include "app/cli/output/analysis_output.h"
#include "app/cli/output/console.h"
#include "core/analysis/feature_selection/feature_selection_analysis.h"
#include "core/evaluation/model_evaluation.h"
#include "core/evaluation/validation.h"
#include "core/risk/scoring/exit_forecast.h"
#include "core/risk/scoring/refit.h"
#include "core/text/date_conversion.h"
#include "core/text/render.h"
#include "core/workforce/schema/enum_names.h"

namespace attrition::cli {
namespace {

struct ParamToJson {
    QJsonValue operator()(std::int64_t value) const { return static_cast<qint64>(value); }
    QJsonValue operator()(double value) const { return value; }
    QJsonValue operator()(const std::string& value) const { return QString::fromStdString(value); }
    QJsonValue operator()(const std::vector<int>& sizes) const {
        QJsonArray array;
        std::ranges::for_each(sizes, [&](int size) { array.append(size); });
        return array;
    }
};

void addModelFields(QJsonObject& json, const ml::TrainedModel& model) {
    QJsonObject params;
    for (const auto& [name, value] : model.params.values) {
        params[QString::fromStdString(name)] = std::visit(ParamToJson(), value);
    }
    for (const ml::TrainedModel::Member& member : model.members) {
        params[QString::fromStdString(member.model->id)] = member.weight;
    }
    json["id"] = QString::fromStdString(model.id);
    json["params"] = params;
    json["candidates"] = countToJson(model.candidates.size());
    json["fit_seconds"] = model.fitSeconds;
    json["notices"] = noticesToJson(model.notices);
    if (model.outOfBagAccuracy) {
        json["oob_score"] = *model.outOfBagAccuracy;
    }
}

QJsonObject evaluationToJson(const evaluation::ModelEvaluation& evaluation, study::Cutoff cutoff) {
    QJsonObject json{{"name", text::renderText(evaluation.getName())}};
    QJsonObject intervals;
    for (const evaluation::MetricInfo& info : evaluation::getMetrics()) {
        const evaluation::MetricEstimate estimate = evaluation.estimateMetric(info.metric, cutoff);
        const QString key = QString::fromStdString(info.key);
        // The six main metrics are never null: as in scikit-learn, precision is 0 without predicted
        // positives.
        json[key] =
            estimate.value || info.isPrimary ? QJsonValue(estimate.value.value_or(0)) : QJsonValue::Null;
        if (estimate.interval) {
            intervals[key] = QJsonArray{estimate.interval->lower, estimate.interval->upper};
        }
    }
    const ml::ConfusionMatrix counts = evaluation.getConfusionMatrix(cutoff);
    json["intervals"] = intervals;
    json["confusion"] = QJsonObject{{"tp", countToJson(counts.tp)},
                                    {"fp", countToJson(counts.fp)},
                                    {"fn", countToJson(counts.fn)},
                                    {"tn", countToJson(counts.tn)}};
    if (evaluation.getModel()) {
        addModelFields(json, *evaluation.getModel());
    }
    return json;
}

evaluation::Verdict buildStudyVerdict(const study::Study& study,
                                      const evaluation::ModelComparison& comparison) {
    evaluation::Verdict verdict = evaluation::buildVerdict(study, comparison);
    if (const auto notice = analysis::getSelectionBiasNotice(study)) {
        verdict.notices.push_back(*notice);
    }
    return verdict;
}

QJsonValue forecastToJson(const study::Study& study) {
    const workforce::Forecast* forecast = study.getForecast();
    if (forecast == nullptr) {
        return QJsonValue::Null;
    }
    const auto toIsoDate = [](Date date) { return text::toQDate(date).toString(Qt::ISODate); };
    const workforce::ForecastPeriod& period = forecast->period;
    const risk::ExitForecast exits = risk::forecastExits(study, *study.getSelectedModel());
    return QJsonObject{{"horizon_months", period.horizonMonths},
                       {"as_of", toIsoDate(period.asOfDate)},
                       {"backtest_as_of", period.hasBacktest ? QJsonValue(toIsoDate(period.getBacktestDate()))
                                                             : QJsonValue::Null},
                       {"window_start", toIsoDate(period.windowStart)},
                       {"exit_types", QLatin1String(QByteArrayView(workforce::getKey(forecast->scope)))},
                       {"active_count", countToJson(study.workforce->getCurrentEmployeeCount())},
                       {"base_rate", study.workforce->getBaseRate()},
                       {"expected_exit_count", exits.expectedCount},
                       {"prediction_interval", QJsonArray{exits.lowerCount, exits.upperCount}},
                       {"optimistic", forecast->isOptimistic}};
}

QJsonObject comparisonToJson(const study::Study& study, const evaluation::ModelComparison& comparison,
                             const evaluation::Verdict& verdict) {
    const study::TrainingResult& results = *study.results;
    const study::Cutoff cutoff = study.decisions.cutoff;
    QJsonArray models;
    for (const evaluation::ModelEvaluation& evaluation : comparison.models) {
        models.append(evaluationToJson(evaluation, cutoff));
    }
    QJsonArray tiedModels;
    for (const std::string& id : results.tiedModelIds) {
        tiedModels.append(QString::fromStdString(id));
    }
    QJsonArray failedModels;
    for (const study::FailedModel& failure : results.failures) {
        failedModels.append(QJsonObject{{"id", QString::fromStdString(failure.id)},
                                        {"reason", text::renderText(failure.reason)}});
    }
    std::vector<Notice> notices;
    for (const auto* noticeList :
         {&study.source.notices, &study.schema.notices, &study.workforce->notices, &verdict.notices}) {
        notices.append_range(*noticeList);
    }
    return {{"train_rows", countToJson(results.experiment.split.getTrainingRows().size())},
            {"test_rows", countToJson(results.experiment.split.getTestRows().size())},
            {"recommended", results.recommendedId ? QJsonValue(QString::fromStdString(*results.recommendedId))
                                                  : QJsonValue::Null},
            {"tied", tiedModels},
            {"verdict", text::renderText(verdict.headline) + u' ' + text::renderText(verdict.detail)},
            {"cutoff", risk::resolveCutoff(study, *study.getSelectedModel())},
            {"forecast", forecastToJson(study)},
            {"models", models},
            {"blend",
             comparison.blend ? QJsonValue(evaluationToJson(*comparison.blend, cutoff)) : QJsonValue::Null},
            {"everyone_stays", evaluationToJson(comparison.baseline, cutoff)},
            {"validation", results.validation ? QJsonValue(toJson(*results.validation)) : QJsonValue::Null},
            {"failed", failedModels},
            {"notices", noticesToJson(notices)}};
}

void printComparison(const evaluation::ModelComparison& comparison, study::Cutoff cutoff) {
    QList<QStringList> rows{{text::renderText(Message("Command", "Model"))}};
    auto mainMetrics = evaluation::getMetrics() | std::views::filter(&evaluation::MetricInfo::isPrimary);
    for (const evaluation::MetricInfo& info : mainMetrics) {
        rows.front() << text::renderText(info.name);
    }
    const auto addRow = [&](const evaluation::ModelEvaluation& evaluation) {
        QStringList row{text::renderText(evaluation.getName())};
        for (const evaluation::MetricInfo& info : mainMetrics) {
            row << text::renderText(
                Decimal{evaluation.estimateMetric(info.metric, cutoff).value.value_or(std::nan("")), 3});
        }
        rows << row;
    };
    std::ranges::for_each(comparison.models, addRow);
    if (comparison.blend) {
        addRow(*comparison.blend);
    }
    addRow(comparison.baseline);
    printTable(rows);
}

} // namespace

QJsonObject trainingResultToJson(const study::Study& study) {
    const evaluation::ModelComparison comparison(*study.results);
    return comparisonToJson(study, comparison, buildStudyVerdict(study, comparison));
}

void printTrainingResult(const study::Study& study, bool asJson) {
    const evaluation::ModelComparison comparison(*study.results);
    const evaluation::Verdict verdict = buildStudyVerdict(study, comparison);
    for (const study::ModelPtr& model : study.results->models) {
        for (const Notice& notice : model->notices) {
            printDiagnostic(text::renderText(model->name) + ": " + text::renderText(notice.text));
        }
    }
    printNotices(verdict.notices);
    if (asJson) {
        printJson(comparisonToJson(study, comparison, verdict));
    } else {
        printLine(text::renderText(verdict.headline) + u' ' + text::renderText(verdict.detail) + u'\n');
        printComparison(comparison, study.decisions.cutoff);
        if (const auto& validation = study.results->validation) {
            printNotices(validation->notices);
            printLine({});
            printFinding(ui::presentation::Findings::makeFinding(*validation));
        }
    }
}

} // namespace attrition::cli
