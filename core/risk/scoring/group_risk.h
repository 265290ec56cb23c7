#pragma once

// Risks aggregated by group. A forecast's risks add up to its expected leavers. A classification's risk is
// not an annual rate, so it requires a scenario: all odds are scaled by one factor such that the mean risk
// equals `annualTurnoverRate`.

#include "core/risk/scoring/group_pooling.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace attrition::risk {

struct ExitAssumptions {
    std::optional<double> annualTurnoverRate; // nullopt in a forecast
    double costPerExit = 0;
    int horizonMonths = 12;
};

struct GroupRisk {
    Message name;
    std::size_t employeeCount = 0;
    double meanRisk = 0;
    std::size_t flaggedCount = 0;
    double expectedLeavers = 0; // per horizon; this and expectedCost are 0 without assumptions
    double expectedCost = 0;
};

struct RiskSummary {
    // By descending mean risk. The pool of small groups is last.
    std::vector<GroupRisk> groups;
    std::optional<GroupRisk> total; // nullopt, with no groups, if there are too few employees
    bool hasPool = false;
    std::optional<ExitAssumptions> assumptions;
};

// `groups[i]` is the index in `groupNames` of the group of `risks[i]`.
RiskSummary summarizeRisks(std::span<const float> risks, std::span<const std::uint32_t> groups,
                           std::span<const Message> groupNames, const GroupPooling& pooling, double cutoff,
                           const std::optional<ExitAssumptions>& assumptions);

} // namespace attrition::risk
