#pragma once

// What-if analysis: predictions and explanations for one employee's editable inputs.

#include "core/risk/counterfactual/counterfactuals.h"

namespace attrition::risk {

struct WaterfallStep {
    Message name;
    double startRisk = 0;
    double endRisk = 0;
};

// Serves the what-if form. Thread-safe; the first query for a fold may train its fit.
class WhatIfModel {
public:
    // May train: see refit.h.
    WhatIfModel(const study::Study& study, study::ModelPtr model, const TaskContext& context = {});

    [[nodiscard]] const study::ModelPtr& getModel() const { return model_; }
    [[nodiscard]] const workforce::Workforce& getWorkforce() const { return *workforce_; }

    [[nodiscard]] float predictRisk(const EmployeeProfile& employee, const TaskContext& context = {}) const;
    [[nodiscard]] Explanation explainRisk(const EmployeeProfile& employee,
                                          const TaskContext& context = {}) const;
    [[nodiscard]] std::vector<Counterfactual>
    suggestChanges(const EmployeeProfile& employee, std::span<const data::ColumnId> actionableColumns,
                   const TaskContext& context = {}) const;

    // Steps from the baseline to the risk: the largest contributions, then the remainder as one step.
    [[nodiscard]] std::vector<WaterfallStep> buildWaterfall(const EmployeeProfile& employee,
                                                            const Explanation& explanation,
                                                            std::size_t maxSteps) const;
    [[nodiscard]] std::vector<Message> describeReasons(const EmployeeProfile& employee,
                                                       const Explanation& explanation) const;

private:
    [[nodiscard]] ScoringDataset toScoringDataset(std::span<const EmployeeProfile> employees) const;

    std::shared_ptr<const workforce::Workforce> workforce_;
    std::shared_ptr<const study::TrainingResult> results_;
    study::ModelPtr model_;
    study::ModelPtr scoringModel_;
    Explainer explainer_;
};

// One text for each input that differs.
std::vector<Message> describeChanges(const workforce::Workforce& workforce, const EmployeeProfile& before,
                                     const EmployeeProfile& after);

} // namespace attrition::risk
