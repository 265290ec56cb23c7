#include "core/analysis/descriptive_statistics/headcount.h"

namespace attrition::analysis {

Headcount computeHeadcount(const workforce::Workforce& workforce) {
    Headcount count;
    for (const RowIndex row : workforce.latestRows) {
        ++(workforce.trainingRows.data.labels[row] != 0 ? count.leaverCount : count.stayerCount);
    }
    return count;
}

std::vector<Headcount> computeGroupHeadcounts(const workforce::Workforce& workforce,
                                              const Grouping& grouping) {
    std::vector<Headcount> counts(grouping.groupNames.size());
    for (std::size_t employee = 0; employee < grouping.groupByEmployee.size(); ++employee) {
        if (const std::uint16_t group = grouping.groupByEmployee[employee];
            group != Grouping::suppressedGroup) {
            ++(workforce.trainingRows.data.labels[workforce.latestRows[employee]] != 0
                   ? counts[group].leaverCount
                   : counts[group].stayerCount);
        }
    }
    return counts;
}

} // namespace attrition::analysis
