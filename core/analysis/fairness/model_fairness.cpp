#include "core/analysis/fairness/model_fairness.h"

#include "core/risk/scoring/refit.h"
#include "core/risk/scoring/risk_band.h"
#include "core/risk/scoring/scoring_dataset.h"

#include <ranges>

namespace attrition::analysis {

std::vector<FairnessAudit> auditModelFairness(const study::Study& study, const ml::TrainedModel& model,
                                              const TaskContext& context) {
    AuditedRisks risks{.rowRisks = model.calibrator.predictProbabilities(model.heldOutScores),
                       .currentRisks = risk::predictCurrentRisks(study, model, context.withoutProgress()),
                       .currentCutoff = risk::resolveCutoff(study, model)};
    if (study.getForecast() != nullptr) {
        risks.outcomeRows = study.results->experiment.split.getTestRows();
        risks.outcomeCutoff = study.decisions.cutoff.value_or(
            risk::findTopDecileCutoff(gatherRows(risks.rowRisks, risks.outcomeRows)));
    } else {
        risks.outcomeRows = makeRowIndices(risks.rowRisks.size());
        risks.outcomeCutoff = risks.currentCutoff;
        const RowIndices currentRows = study.workforce->getCurrentEmployeeRows();
        for (const auto [row, risk] : std::views::zip(currentRows, risks.currentRisks)) {
            risks.rowRisks[row] = risk;
        }
    }
    return auditFairness(study.getTable(), study.schema, *study.workforce, risks, context);
}

} // namespace attrition::analysis
