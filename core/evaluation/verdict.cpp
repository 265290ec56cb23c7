#include "core/evaluation/forecast_summary.h"
#include "core/ml/learners/catalog.h"
#include "core/risk/scoring/risk_list.h"

#include <cmath>

namespace attrition::evaluation {
namespace {

constexpr double lowRecallThreshold = 0.2;
constexpr double suspiciousAucThreshold = 0.99;

long toRoundedPercent(double fraction) {
    return std::lround(100 * fraction);
}

Message describeRecallAndPrecision(const ml::ConfusionMatrix& counts, double cutoff) {
    if (counts.getPredictedPositiveCount() == 0) {
        return Message("Verdict", "At a cut-off of %1 it flags nobody in the test.").arg(Percent{cutoff});
    }
    return Message("Verdict", "Of 100 people who left it finds %1; of 100 it flags, %2 left.")
        .arg(toRoundedPercent(counts.getRecall()))
        .arg(toRoundedPercent(counts.getPrecision()));
}

std::vector<Notice> buildVerdictNotices(const ModelEvaluation& evaluation, const study::Study& study,
                                        const ModelComparison& comparison) {
    const study::TrainingResult& results = *study.results;
    const double cutoff = evaluation.resolveCutoff(study.decisions.cutoff);
    const bool isForecast = study.getForecast() != nullptr;
    std::vector<Notice> notices;
    if (isForecast) {
        notices.push_back(
            {"recommended", Message("Verdict", "%1 is recommended.").arg(results.getPreferredModel()->name)});
    }
    const ml::ConfusionMatrix counts = evaluation.getConfusionMatrix(cutoff);
    // A top decile finds few leavers by design.
    if ((!isForecast || study.decisions.cutoff) &&
        evaluation.getOutOfFoldRanking().getConfusionMatrix(cutoff).getRecall() < lowRecallThreshold) {
        notices.push_back({"flags-almost-nobody",
                           Message("Verdict", "A cut-off of %1 flags almost nobody, and so misses most "
                                              "leavers. A lower one finds more of them.")
                               .arg(Percent{cutoff}),
                           Notice::Level::Warning});
    }
    if (*evaluation.estimateMetric(Metric::CvAuc, cutoff).value >= suspiciousAucThreshold) {
        notices.push_back({"near-perfect",
                           Message("Verdict", "Scores this close to perfect are rare for real people. Check "
                                              "that no column was filled in or changed after someone left."),
                           Notice::Level::Warning});
    }
    if (evaluation.getModel()->id == results.recommendedId && !results.tiedModelIds.empty()) {
        std::vector<Message> names;
        names.reserve(results.tiedModelIds.size());
        for (const std::string& id : results.tiedModelIds) {
            names.push_back(results.findModel(id)->name);
        }
        notices.push_back(
            {"tied",
             Message("Verdict", "With this many people, it cannot be told apart from: %1.").arg(names)});
    }
    notices.push_back(
        {"everyone-stays", Message("Verdict", "It is right about %1 of people. Guessing that everyone stays "
                                              "is right about %2, and finds no leaver.")
                               .arg(Percent{counts.getAccuracy()})
                               .arg(Percent{comparison.baseline.getConfusionMatrix(cutoff).getAccuracy()})});
    notices.push_back({"meaning", risk::getRiskDefinition(*study.workforce)});
    return notices;
}

void rewordForForecast(Verdict& verdict, const study::Study& study, const ModelEvaluation& evaluation,
                       const TaskContext& context) {
    const ForecastSummary summary = summarizeForecast(study, evaluation, context);
    verdict.headline = summary.backtestSentence;
    verdict.detail = summary.outlookSentence;
    // Accuracy says little where nine in ten stay.
    std::erase_if(verdict.notices, [](const Notice& notice) { return notice.code == "everyone-stays"; });
    if (summary.exits.isFromBaseRate) {
        verdict.notices.push_back(
            {"no-signal",
             Message("Verdict", "These columns do not show who will leave, or there are too few exits "
                                "to show it. Do not act on anyone’s risk.")});
    }
    if (const std::optional<Notice> warning = risk::getOptimismWarning(*study.workforce)) {
        verdict.notices.insert(verdict.notices.begin(), *warning);
    }
}

} // namespace

Verdict buildVerdict(const study::Study& study, const ModelComparison& comparison,
                     const std::optional<std::string>& modelId, const TaskContext& context) {
    const study::TrainingResult& results = *study.results;
    Verdict verdict{Message("Verdict", "No model does better than chance, so none is recommended."),
                    Message("Verdict", "These columns do not tell leavers from stayers, or there are too few "
                                       "people to show it. Do not act on these risks.")};
    if (const ModelEvaluation* evaluation =
            results.recommendedId ? comparison.findEvaluation(modelId.value_or(*results.recommendedId))
                                  : nullptr) {
        const double cutoff = evaluation->resolveCutoff(study.decisions.cutoff);
        verdict = {Message("Verdict", "%1 is recommended.").arg(results.getPreferredModel()->name),
                   describeRecallAndPrecision(evaluation->getConfusionMatrix(cutoff), cutoff),
                   buildVerdictNotices(*evaluation, study, comparison)};
    }
    if (study.getForecast() != nullptr && !results.models.empty()) {
        rewordForForecast(verdict, study,
                          *comparison.findEvaluation(modelId.value_or(results.getPreferredModel()->id)),
                          context);
    }
    for (const study::FailedModel& failure : results.failures) {
        verdict.notices.push_back({"model-failed",
                                   Message("Verdict", "%1 could not be trained. %2")
                                       .arg(ml::getLearner(failure.id).getInfo().name)
                                       .arg(failure.reason),
                                   Notice::Level::Warning});
    }
    return verdict;
}

} // namespace attrition::evaluation
