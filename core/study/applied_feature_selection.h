#pragma once

#include "core/study/study.h"

namespace attrition::study {

// A feature selection that was applied to the schema.
struct AppliedFeatureSelection {
    std::shared_ptr<const analysis::FeatureSelectionResult> analysis;
    std::vector<data::ColumnId> droppedColumns;
    RowIndices testTableRows; // rows held out from the selection, ascending
    // Set instead if a back-test was the test set: the selection saw no exit after this date.
    OptionalDate backtestDate;

    // False if the selection was made on an earlier file, or with a back-test.
    [[nodiscard]] bool fixesTestRows() const { return !testTableRows.empty(); }
};

// Returns the applied selection; null if there is none or the user has restored every dropped column.
const AppliedFeatureSelection* findAppliedSelection(const Study& study);

// Returns the rows of `workforce` that did not influence `selection`. They are the test set for any seed.
RowIndices getHoldoutRows(const workforce::Workforce& workforce, const AppliedFeatureSelection& selection);

} // namespace attrition::study
