#include "core/study/settings_transfer.h"

#include "core/study/applied_feature_selection.h"
#include "core/study/personal_data.h"
#include "core/workforce/schema_inference/schema_inference.h"

#include <algorithm>

namespace attrition::study {

Study transferSettings(const Study& previous, data::ImportResult source, const TaskContext& context) {
    source.table =
        std::make_shared<const data::Table>(data::inheritColumnIds(*source.table, previous.getTable()));
    Study study{.source = removePersonalNotices(std::move(source)),
                .training = previous.getNextTrainingOptions(),
                .decisions = previous.decisions,
                .selectedModelId = previous.selectedModelId,
                .views = previous.views,
                .report = previous.report};
    const data::Table& previousTable = previous.getTable();
    const data::Table& table = study.getTable();
    const auto isAbsent = [&](data::ColumnId id) { return !table.findIndex(id); };

    if (const auto& outcome = previous.schema.outcome; outcome && isAbsent(outcome->columnId)) {
        throw UserError(Message("Study", "The new file has no column “%1”, which says who left.")
                            .arg(previousTable.getColumn(outcome->columnId).name));
    }
    study.schema = workforce::transferSchema(previousTable, previous.schema, table, context);

    if (study.training.splitColumn && isAbsent(*study.training.splitColumn)) {
        study.training.splitColumn.reset();
    }
    std::erase_if(study.decisions.actionableColumns, isAbsent);
    if (const AppliedFeatureSelection* selection = findAppliedSelection(previous)) {
        AppliedFeatureSelection transferred{
            selection->analysis, selection->droppedColumns, {}, selection->backtestDate};
        std::erase_if(transferred.droppedColumns, isAbsent);
        study.analyses.appliedSelection =
            std::make_shared<const AppliedFeatureSelection>(std::move(transferred));
    }
    return study;
}

bool hasNewOutcomeValues(const workforce::DatasetSchema& schema) {
    return std::ranges::contains(schema.notices, "new-outcome-values", &Notice::code);
}

} // namespace attrition::study
