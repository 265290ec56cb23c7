#include "core/risk/monitoring/realized_performance.h"

#include "core/base/privacy.h"
#include "core/base/suppression.h"
#include "core/ml/metrics/ranking.h"

namespace attrition::risk {

std::optional<RealizedPerformance> RealizedPerformance::compute(std::span<const float> risks,
                                                                std::span<const Label> outcomes,
                                                                const RiskBandThresholds& bands,
                                                                double cutoff) {
    if (risks.size() < minReportedGroupSize) {
        return std::nullopt;
    }
    RealizedPerformance performance{
        ml::ConfusionMatrix::fromProbabilities(risks, outcomes, cutoff), std::nullopt, {}};
    if (std::min(performance.confusion.getPositiveCount(), performance.confusion.getNegativeCount()) >=
        minReportedGroupSize) {
        performance.auc = ml::computeAuc(risks, outcomes);
    }
    std::vector<BandResult> results;
    std::vector<std::size_t> employeeCounts;
    for (const RiskBand band : riskBandsDescending) {
        BandResult result{band};
        for (std::size_t i = 0; i < risks.size(); ++i) {
            if (bands.classifyRisk(risks[i]) == band) {
                ++result.employeeCount;
                result.leaverCount += outcomes[i];
                result.meanRisk += risks[i];
            }
        }
        results.push_back(result);
        employeeCounts.push_back(result.employeeCount);
    }
    const std::vector<bool> isSuppressed = selectSuppressedCells(employeeCounts);
    for (std::size_t index = 0; index < results.size(); ++index) {
        if (BandResult& result = results[index]; result.employeeCount > 0 && !isSuppressed[index]) {
            result.meanRisk /= static_cast<double>(result.employeeCount);
            performance.bands.push_back(result);
        }
    }
    return performance;
}

std::vector<Message> RealizedPerformance::describeResults(bool countsResignations) const {
    if (confusion.getPositiveCount() == 0) {
        return {countsResignations
                    ? Message("Risk", "None of them has resigned, so there is nothing to compare yet.")
                    : Message("Risk", "None of them has left, so there is nothing to compare yet.")};
    }
    std::vector<Message> sentences{
        (countsResignations ? Message("Risk", "Of them, %1 resigned; the model had flagged %2 of those.")
                            : Message("Risk", "Of them, %1 left; the model had flagged %2 of those."))
            .arg(confusion.getPositiveCount())
            .arg(confusion.tp)};
    for (const BandResult& result : bands) {
        sentences.push_back((countsResignations ? Message("Risk", "%1 risk: %2 of %3 people resigned (%4).")
                                                : Message("Risk", "%1 risk: %2 of %3 people left (%4)."))
                                .arg(getBandName(result.band))
                                .arg(result.leaverCount)
                                .arg(result.employeeCount)
                                .arg(Percent{static_cast<double>(result.leaverCount) /
                                             static_cast<double>(result.employeeCount)}));
    }
    if (auc) {
        sentences.push_back(
            (countsResignations
                 ? Message("Risk", "Someone who resigned had the higher risk than someone who did not %1 of "
                                   "the time (AUC %2).")
                 : Message("Risk",
                           "A leaver had the higher risk than someone who stayed %1 of the time (AUC %2)."))
                .arg(Percent{*auc})
                .arg(Decimal{*auc, 3}));
    }
    return sentences;
}

} // namespace attrition::risk
