#include "core/risk/counterfactual/what_if_model.h"

#include "core/risk/cell_equality.h"
#include "core/risk/scoring/refit.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace attrition::risk {
namespace {

// If the next step would leave [0, 1], the first later step that stays in range is moved before it.
void reorderWithinUnitInterval(std::vector<WaterfallStep>& steps) {
    double cumulativeRisk = steps.front().startRisk;
    for (auto next = steps.begin(); next != steps.end(); ++next) {
        const auto getRiskAfter = [cumulativeRisk](const WaterfallStep& step) {
            return cumulativeRisk + step.endRisk - step.startRisk;
        };
        const auto firstInRange = std::find_if(next, steps.end(), [&](const WaterfallStep& step) {
            return getRiskAfter(step) >= 0 && getRiskAfter(step) <= 1;
        });
        if (firstInRange != steps.end()) {
            std::rotate(next, firstInRange, firstInRange + 1);
        }
        next->endRisk = getRiskAfter(*next);
        next->startRisk = std::exchange(cumulativeRisk, next->endRisk);
    }
}

} // namespace

WhatIfModel::WhatIfModel(const study::Study& study, study::ModelPtr model, const TaskContext& context)
    : workforce_(study.workforce), results_(study.results), model_(std::move(model)),
      scoringModel_(getScoringModel(study, model_, context)),
      explainer_(scoringModel_, results_->getScoringExperiment()) {}

ScoringDataset WhatIfModel::toScoringDataset(std::span<const EmployeeProfile> employees) const {
    ScoringDataset scoringData{
        workforce_->trainingRows.data.frame.selectRows(RowIndices(employees.size(), 0))};
    for (std::size_t row = 0; row < employees.size(); ++row) {
        const std::vector<double> features = employees[row].deriveFeatures(*workforce_);
        for (const auto [column, value] : std::views::zip(scoringData.frame.columns, features)) {
            column.values[row] = value;
        }
        scoringData.folds.push_back(employees[row].fold);
    }
    return scoringData;
}

float WhatIfModel::predictRisk(const EmployeeProfile& employee, const TaskContext& context) const {
    return predictRisks(*scoringModel_, results_->getScoringExperiment(), toScoringDataset({&employee, 1}),
                        context)
        .front();
}

Explanation WhatIfModel::explainRisk(const EmployeeProfile& employee, const TaskContext& context) const {
    return explainer_.explainRows(toScoringDataset({&employee, 1}), RowIndices{0}, context).front();
}

std::vector<Counterfactual> WhatIfModel::suggestChanges(const EmployeeProfile& employee,
                                                        std::span<const data::ColumnId> actionableColumns,
                                                        const TaskContext& context) const {
    const auto predictVariants = [&](std::span<const EmployeeProfile> variants) {
        return predictRisks(*scoringModel_, results_->getScoringExperiment(), toScoringDataset(variants),
                            context.withoutProgress());
    };
    return findCounterfactuals(*workforce_, predictVariants, employee, actionableColumns);
}

std::vector<WaterfallStep> WhatIfModel::buildWaterfall(const EmployeeProfile& employee,
                                                       const Explanation& explanation,
                                                       std::size_t maxSteps) const {
    constexpr float minVisibleContribution = 0.0005F; // smaller values are formatted as 0.0%
    const std::vector<float>& contributions = explanation.contributions;
    RowIndices order = makeRowIndices(contributions.size());
    std::erase_if(order,
                  [&](RowIndex column) { return std::abs(contributions[column]) < minVisibleContribution; });
    std::ranges::stable_sort(order, std::greater(),
                             [&](RowIndex column) { return std::abs(contributions[column]); });
    const bool hasRemainderStep = order.size() > maxSteps;
    order.resize(hasRemainderStep ? maxSteps - 1 : order.size());

    const std::vector<double> features = employee.deriveFeatures(*workforce_);
    std::vector<WaterfallStep> steps;
    double cumulativeRisk = explanation.baseline;
    for (const RowIndex column : order) {
        const workforce::FeatureSpec& feature = workforce_->features[column];
        steps.push_back(
            {Message("Risk", "%1: %2").arg(feature.displayName).arg(describeValue(feature, features[column])),
             cumulativeRisk, cumulativeRisk + contributions[column]});
        cumulativeRisk = steps.back().endRisk;
    }
    if (hasRemainderStep) {
        steps.push_back({Message("Risk", "All other columns"), cumulativeRisk, cumulativeRisk});
    }
    if (!steps.empty()) {
        steps.back().endRisk = explanation.risk;
        reorderWithinUnitInterval(steps);
    }
    return steps;
}

std::vector<Message> WhatIfModel::describeReasons(const EmployeeProfile& employee,
                                                  const Explanation& explanation) const {
    const ml::Frame frame = toScoringDataset({&employee, 1}).frame;
    std::vector<Message> texts;
    for (const Reason& reason : selectTopReasons(explanation)) {
        texts.push_back(describeReason(reason, workforce_->features, frame, 0, ValueDisclosure::Exact));
    }
    std::erase(texts, Message());
    return texts;
}

std::vector<Message> describeChanges(const workforce::Workforce& workforce, const EmployeeProfile& before,
                                     const EmployeeProfile& after) {
    std::vector<Message> texts;
    for (std::size_t index = 0; index < before.inputs.size(); ++index) {
        if (!areCellsEqual(before.inputs[index], after.inputs[index])) {
            texts.push_back(describeInputChange(workforce, index, before.inputs[index], after.inputs[index]));
        }
    }
    return texts;
}

} // namespace attrition::risk
