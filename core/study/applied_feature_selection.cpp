#include "core/study/applied_feature_selection.h"

#include <algorithm>

namespace attrition::study {

const AppliedFeatureSelection* findAppliedSelection(const Study& study) {
    const AppliedFeatureSelection* selection = study.analyses.appliedSelection.get();
    const auto isUsed = [&](data::ColumnId id) {
        return study.schema.columns[study.getTable().getIndex(id)].isUsed();
    };
    return selection == nullptr || std::ranges::all_of(selection->droppedColumns, isUsed) ? nullptr
                                                                                          : selection;
}

RowIndices getHoldoutRows(const workforce::Workforce& workforce, const AppliedFeatureSelection& selection) {
    RowIndices rows = makeRowIndices(workforce.trainingRows.tableRows.size());
    std::vector<bool> isGroupInSelection(rows.size());
    for (const RowIndex row : rows) {
        if (!std::ranges::binary_search(selection.testTableRows, workforce.trainingRows.tableRows[row])) {
            isGroupInSelection[workforce.trainingRows.data.groups[row]] = true;
        }
    }
    std::erase_if(rows,
                  [&](RowIndex row) { return isGroupInSelection[workforce.trainingRows.data.groups[row]]; });
    return rows;
}

} // namespace attrition::study
