#include "ui/session/edit_descriptions.h"

namespace attrition::ui::session {

Message describeSchemaEdit(const study::Study& before, const workforce::DatasetSchema& after) {
    QStringList changedNames;
    for (std::size_t index = 0; index < after.columns.size(); ++index) {
        if (after.columns[index] != before.schema.columns[index]) {
            changedNames << before.getTable().columns[index].name;
        }
    }
    return changedNames.size() == 1 ? Message("Edit", "Change the column “%1”").arg(changedNames.front())
                                    : Message("Edit", "Change the column settings");
}

Message describeForecastEdit(const workforce::ForecastSettings& before,
                             const workforce::ForecastSettings& after) {
    if (before.requestedTask != after.requestedTask) {
        return Message("Edit", "Switch between forecast and classification");
    }
    if (before.horizonMonths != after.horizonMonths) {
        return Message("Edit", "Change how far to look ahead");
    }
    return before.windowStart != after.windowStart ? Message("Edit", "Change when the exit records start")
                                                   : Message("Edit", "Change the exits to forecast");
}

Message describeDecisionEdit(const study::DecisionSettings& before, const study::DecisionSettings& after) {
    if (before.costs != after.costs) {
        return Message("Edit", "Change the costs");
    }
    if (before.annualTurnoverRate != after.annualTurnoverRate) {
        return Message("Edit", "Change the yearly leaving rate");
    }
    if (before.actionableColumns != after.actionableColumns) {
        return Message("Edit", "Choose what can be changed");
    }
    return Message("Edit", "Change the cut-off");
}

EditDescription describeOptionsEdit(const study::TrainingOptions& before,
                                    const study::TrainingOptions& after) {
    if (before.learnerIds != after.learnerIds) {
        return {Message("Edit", "Choose the models to train")};
    }
    if (before.foldCount != after.foldCount) {
        return {Message("Edit", "Change the number of folds"), "folds"};
    }
    if (before.testFraction != after.testFraction) {
        return {Message("Edit", "Change the test share"), "testShare"};
    }
    if (before.seed != after.seed) {
        return {Message("Edit", "Change the seed"), "seed"};
    }
    if (before.gridOverrides != after.gridOverrides) {
        return {Message("Edit", "Change the models’ settings"), "gridOverrides"};
    }
    return {Message("Edit", "Change the training options")};
}

} // namespace attrition::ui::session
