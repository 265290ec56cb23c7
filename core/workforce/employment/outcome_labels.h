#pragma once

#include "core/data/table/table.h"
#include "core/workforce/schema/dataset_schema.h"

#include <vector>

namespace attrition::workforce {

// The outcome label of each row of `table`.
std::vector<OutcomeLabel> labelRows(const data::Table& table, const OutcomeSchema& outcome);

struct OutcomeValue {
    QString value; // empty for missing cells
    std::size_t rowCount = 0;
    OutcomeLabel label = OutcomeLabel::Stayed;
};

// Row counts by outcome label.
struct OutcomeCounts {
    std::size_t leftCount = 0;
    std::size_t stayedCount = 0;
    std::size_t excludedCount = 0;
    std::vector<OutcomeValue> values; // most frequent first, missing last; empty for an exit date
};

OutcomeCounts countOutcomeLabels(const data::Table& table, const OutcomeSchema& outcome);

// The values of `newColumn` that the outcome column of `table` lacks. Their labels must not be inferred.
QStringList findUnseenOutcomeValues(const data::Table& table, const OutcomeSchema& outcome,
                                    const data::Column& newColumn);

} // namespace attrition::workforce
