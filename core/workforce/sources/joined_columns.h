#pragma once

#include "core/workforce/sources/source_profile.h"

namespace attrition::workforce {

// A table whose key and role are decided.
struct SideTable {
    const SourceProfile* profile = nullptr; // of its first part
    data::Table table;
    std::size_t keyColumn = 0;
    std::optional<std::size_t> dateColumn;
    SourceRole role = SourceRole::Unused;
    std::vector<OptionalDate> dates; // for each row of a history
    std::vector<std::uint32_t> keys; // for each row
    std::size_t keyCount = 0;
};

// Appends the columns of `side` to `table`, and completes and records `join`. Returns false, with a warning,
// if `side` has too many duplicate keys for its role.
bool appendJoinedColumns(data::Table& table, data::JoinedTable join, const SideTable& side);

} // namespace attrition::workforce
