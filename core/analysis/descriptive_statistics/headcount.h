#pragma once

#include "core/analysis/descriptive_statistics/grouping.h"

namespace attrition::analysis {

// Counts employees, not rows: each is counted once, by the label of the latest row.
struct Headcount {
    std::size_t stayerCount = 0;
    std::size_t leaverCount = 0;

    [[nodiscard]] std::size_t getTotal() const { return stayerCount + leaverCount; }
    [[nodiscard]] double getAttritionRate() const {
        return static_cast<double>(leaverCount) / static_cast<double>(getTotal());
    }
};

Headcount computeHeadcount(const workforce::Workforce& workforce);
std::vector<Headcount> computeGroupHeadcounts(const workforce::Workforce& workforce,
                                              const Grouping& grouping);

} // namespace attrition::analysis
