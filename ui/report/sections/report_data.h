#pragma once

#include "core/evaluation/model_evaluation.h"
#include "core/risk/feature_importance/permutation_importance.h"
#include "core/risk/scoring/refit.h"
#include "core/risk/scoring/risk_list.h"
#include "ui/presentation/model_figures.h"

namespace attrition::ui::report {

// Lazily computed results shared by several sections. Not thread-safe.
class ReportData {
public:
    explicit ReportData(study::Study study) : study_(std::move(study)) {}

    [[nodiscard]] const study::Study& getStudy() const { return study_; }
    [[nodiscard]] const workforce::Workforce& getWorkforce() const { return *study_.workforce; }
    [[nodiscard]] const study::TrainingResult& getResults() const { return *study_.results; }
    // For the test rows. Each model resolves a forecast's default for itself.
    [[nodiscard]] study::Cutoff getCutoff() const { return study_.decisions.cutoff; }
    [[nodiscard]] double resolveCurrentCutoff(const TaskContext& context) const {
        return risk::resolveCutoff(study_, *getModel(), context);
    }
    [[nodiscard]] study::ModelPtr getModel() const { return study_.getSelectedModel(); }
    [[nodiscard]] const evaluation::ModelEvaluation& getEvaluation() {
        return *getComparison().findEvaluation(getModel()->id);
    }

    [[nodiscard]] charts::Chart labelTestChart(charts::Chart chart) const {
        return presentation::ModelFigures::labelTestChart(std::move(chart), getWorkforce());
    }

    // The recommendation, with the metrics of the selected model and a note if it is not the recommended one.
    [[nodiscard]] evaluation::Verdict buildVerdict(const TaskContext& context);
    [[nodiscard]] const evaluation::ModelComparison& getComparison();
    [[nodiscard]] const risk::ImportanceResult& getImportances(const TaskContext& context);
    [[nodiscard]] const risk::RiskList& getRiskList(const TaskContext& context);

private:
    study::Study study_;
    std::optional<evaluation::ModelComparison> comparison_;
    std::optional<risk::ImportanceResult> importances_;
    std::optional<risk::RiskList> riskList_;
};

} // namespace attrition::ui::report
