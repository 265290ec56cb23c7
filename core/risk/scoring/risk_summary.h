#pragma once

#include "core/risk/scoring/group_risk.h"
#include "core/risk/scoring/risk_list.h"

namespace attrition::risk {

// Returns the columns of the list's table that can group its employees: categorical ones, and numeric ones
// with few distinct values. Those with 3 to 20 categories come first, and sensitive ones last.
std::vector<std::size_t> findGroupingColumns(const study::Study& study, const RiskList& list);

// Uses the cutoff and the exit cost of `study`, and for classification its annual turnover rate.
RiskSummary summarizeByColumn(const study::Study& study, const RiskList& list, std::size_t column);

// Describes the assumptions and any suppressed groups.
std::vector<Message> buildSummaryNotes(const RiskSummary& summary);

} // namespace attrition::risk
