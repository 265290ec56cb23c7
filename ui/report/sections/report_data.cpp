#include "ui/report/sections/report_data.h"

namespace attrition::ui::report {

evaluation::Verdict ReportData::buildVerdict(const TaskContext& context) {
    const study::ModelPtr preferredModel = getResults().getPreferredModel();
    evaluation::Verdict verdict =
        evaluation::buildVerdict(getStudy(), getComparison(), getModel()->id, context);
    if (getModel() == preferredModel) {
        return verdict;
    }
    if (getResults().recommendedId) {
        const Message selection =
            Message("Report", "The author selected %1 for this report, although %2 is recommended.")
                .arg(getModel()->name)
                .arg(preferredModel->name);
        // A forecast's headline is its back-test, and a notice names its model.
        const auto notice = std::ranges::find(verdict.notices, "recommended", &Notice::code);
        (notice != verdict.notices.end() ? notice->text : verdict.headline) = selection;
    } else {
        verdict.notices.push_back(
            {"selected-model",
             Message("Report", "The author selected %1 for this report.").arg(getModel()->name)});
    }
    return verdict;
}

const evaluation::ModelComparison& ReportData::getComparison() {
    if (!comparison_) {
        comparison_.emplace(getResults());
    }
    return *comparison_;
}

const risk::ImportanceResult& ReportData::getImportances(const TaskContext& context) {
    if (!importances_) {
        importances_ =
            risk::computeFeatureImportance(getWorkforce(), *getModel(), getResults().experiment, context);
    }
    return *importances_;
}

const risk::RiskList& ReportData::getRiskList(const TaskContext& context) {
    if (!riskList_) {
        riskList_ = risk::scoreActiveEmployees(study_, getModel(), context);
    }
    return *riskList_;
}

} // namespace attrition::ui::report
