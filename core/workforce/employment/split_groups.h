#pragma once

// Groups of rows that must stay on one side of every train/test split: the rows of one employee, and
// duplicates of a row under other IDs. With an employee on both sides, a random forest scores almost
// perfectly by memorization.

#include "core/data/table/table.h"
#include "core/workforce/schema/dataset_schema.h"

#include <span>
#include <vector>

namespace attrition::workforce {

// The columns compared to detect duplicates: all except IDs, names, the outcome and target leakage. The
// result does not depend on which columns are used as features.
std::vector<std::size_t> getDuplicateKeyColumns(const data::Table& table, const DatasetSchema& schema);

struct SplitGroups {
    std::vector<std::uint32_t> groupByRow; // not numbered densely
    std::size_t duplicateRowCount = 0;     // duplicates of an earlier row of another employee
    std::size_t coincidentalRowCount = 0;  // rows in identical sets that chance explains
};

SplitGroups findSplitGroups(const data::Table& table, const DatasetSchema& schema,
                            std::span<const std::uint32_t> employeeIndices);

// Renumbers `ids` from 0 in order of first occurrence, and returns the distinct count.
std::size_t renumberDensely(std::vector<std::uint32_t>& ids);

} // namespace attrition::workforce
