#pragma once

// Attrition and retention by the groups of one column of a study's table. Small groups are pooled,
// as Grouping describes.

#include "core/analysis/descriptive_statistics/headcount.h"
#include "core/analysis/descriptive_statistics/retention_curve.h"
#include "core/study/study.h"

#include <optional>

namespace attrition::analysis {

struct AttritionBreakdown {
    struct Group {
        Headcount headcount;
        ml::ConfidenceInterval rateInterval; // Wilson's, for the attrition rate
    };
    Grouping grouping;
    std::vector<Group> groups; // parallel to `grouping.groupNames`
    Headcount total;
};

AttritionBreakdown computeAttritionBreakdown(const study::Study& study, std::size_t column,
                                             std::size_t maxGroupCount);

struct RetentionBreakdown {
    Grouping grouping;
    std::vector<std::vector<RetentionStep>> curves; // parallel to `grouping.groupNames`
};

// Without `column`, all employees form one group. Returns nullopt if there is neither tenure nor hire date.
std::optional<RetentionBreakdown> computeRetentionBreakdown(const study::Study& study,
                                                            std::optional<std::size_t> column,
                                                            std::size_t maxGroupCount);

} // namespace attrition::analysis
