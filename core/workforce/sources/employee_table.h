#pragma once

// Concatenates the tables that list employees: rosters or snapshots, and the leavers whom those lack.

#include "core/workforce/sources/source_profile.h"

namespace attrition::workforce {

struct EmployeeTable {
    data::Table table;
    std::optional<std::size_t> idColumn;
    RowIndices sharedIdRows; // whose ID belongs to several employees, so that nothing can be joined by it
    std::vector<SourceGroup> remainingGroups; // to be joined; those of leavers first
};

// `profiles` must not be empty. Reports the role of each table that it uses or rejects.
EmployeeTable buildEmployeeTable(std::span<const SourceProfile> profiles);

} // namespace attrition::workforce
