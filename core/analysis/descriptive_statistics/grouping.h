#pragma once

// Partitions employees into a bounded number of groups by one column of their latest row. Small groups are
// pooled, so no statistic over a Grouping, and no difference from a total, identifies an individual.

#include "core/risk/scoring/group_pooling.h"
#include "core/workforce/sampling/workforce_column.h"

#include <cstdint>
#include <vector>

namespace attrition::analysis {

struct Grouping {
    static constexpr std::uint16_t suppressedGroup = 0xffff; // if the whole workforce is too small

    Message name;           // of the column
    bool isOrdered = false; // groups ascend by value; otherwise they descend by size
    std::vector<Message> groupNames;
    std::vector<std::uint16_t> groupByEmployee; // index into `groupNames`, or `suppressedGroup`
    bool hasPool = false;
};

struct GroupingOptions {
    std::size_t maxGroupCount = risk::maxComparedGroupCount; // without the pool
    bool describesCurrentEmployees = false; // also pools the groups with too few current employees
};

// A numeric column with more than `maxGroupCount` distinct values is binned at round edges.
Grouping groupEmployees(const data::Table& table, const workforce::Workforce& workforce,
                        const workforce::WorkforceColumn& column, GroupingOptions options = {});

// `ages` holds one value for each row of `workforce`.
Grouping groupByAge(const data::Table& table, const workforce::Workforce& workforce,
                    std::span<const double> ages, const GroupingOptions& options = {});

Grouping makeSingleGroup(const workforce::Workforce& workforce);

// Feature columns first, then audit-only columns, then other excluded columns that can be charted.
std::vector<std::size_t> getChartableColumns(const workforce::DatasetSchema& schema);

} // namespace attrition::analysis
