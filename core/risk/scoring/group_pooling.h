#pragma once

// Decides which groups of a column are published. Every table and chart by group uses it, so that they all
// pool the same groups and one cannot be subtracted from another.

#include "core/base/message.h"
#include "core/data/table/table.h"

#include <optional>
#include <span>

namespace attrition::risk {

// The limit of the charts and the fairness audit. Different limits would give different pools.
constexpr std::size_t maxComparedGroupCount = 14;

// One entry per employee.
struct GroupedEmployees {
    RowIndices tableRows;
    std::vector<std::uint32_t> groups;
};

struct GroupPooling {
    std::vector<bool> isPooled; // by group
    Message poolName;
    // The pool's only group of reportable size, whose position it can take in an ordered list.
    std::optional<std::size_t> mainGroup;
};

// Pools the groups that are small in any of `populations`, those beyond the `maxGroupCount` largest of the
// first, and their complements. Each population is a subset of the previous one: all employees, then current
// employees. Where a column of `table` contains whole groups, as departments contain teams, its groups count
// as published subtotals. The result does not depend on how the groups are numbered.
GroupPooling poolSmallGroups(const data::Table& table, std::span<const GroupedEmployees> populations,
                             std::span<const Message> groupNames, std::size_t maxGroupCount);

} // namespace attrition::risk
