#include "core/risk/scoring/group_risk.h"

#include "core/base/privacy.h"

#include <algorithm>
#include <cmath>

namespace attrition::risk {
namespace {

double scaleOdds(float risk, double factor) {
    const double clampedRisk = std::clamp<double>(risk, 1e-7, 1 - 1e-7);
    return clampedRisk * factor / (1 - clampedRisk + clampedRisk * factor);
}

// The mean risk is monotonic in the factor, so bisection on its logarithm converges.
double solveOddsFactor(std::span<const float> risks, double targetRate) {
    double low = -40;
    double high = 40;
    while (high - low > 1e-7) {
        const double middle = (low + high) / 2;
        const double factor = std::exp(middle);
        double sum = 0;
        for (const float risk : risks) {
            sum += scaleOdds(risk, factor);
        }
        (sum < targetRate * static_cast<double>(risks.size()) ? low : high) = middle;
    }
    return std::exp(low);
}

struct RiskAccumulator {
    std::size_t employeeCount = 0;
    std::size_t flaggedCount = 0;
    double riskSum = 0;
    double expectedLeavers = 0;

    void add(const RiskAccumulator& other) {
        employeeCount += other.employeeCount;
        flaggedCount += other.flaggedCount;
        riskSum += other.riskSum;
        expectedLeavers += other.expectedLeavers;
    }
    [[nodiscard]] bool isReportable() const { return employeeCount >= minReportedGroupSize; }
    [[nodiscard]] GroupRisk toGroupRisk(Message name, double costPerExit) const {
        return {std::move(name), employeeCount,   riskSum / static_cast<double>(employeeCount),
                flaggedCount,    expectedLeavers, expectedLeavers * costPerExit};
    }
};

} // namespace

RiskSummary summarizeRisks(std::span<const float> risks, std::span<const std::uint32_t> groups,
                           std::span<const Message> groupNames, const GroupPooling& pooling, double cutoff,
                           const std::optional<ExitAssumptions>& assumptions) {
    const double factor = !assumptions ? 0
                          : assumptions->annualTurnoverRate
                              ? solveOddsFactor(risks, *assumptions->annualTurnoverRate)
                              : 1;
    const double costPerExit = assumptions ? assumptions->costPerExit : 0;
    std::vector<RiskAccumulator> accumulators(groupNames.size());
    for (std::size_t i = 0; i < risks.size(); ++i) {
        accumulators[groups[i]].add({1, risks[i] >= cutoff ? 1U : 0U, risks[i], scaleOdds(risks[i], factor)});
    }

    RiskSummary summary;
    summary.assumptions = assumptions;
    RiskAccumulator overall;
    RiskAccumulator pool;
    for (std::size_t group = 0; group < groupNames.size(); ++group) {
        overall.add(accumulators[group]);
        if (pooling.isPooled[group]) {
            pool.add(accumulators[group]);
        } else if (accumulators[group].isReportable()) {
            summary.groups.push_back(accumulators[group].toGroupRisk(groupNames[group], costPerExit));
        }
    }
    std::ranges::stable_sort(summary.groups, std::greater(), &GroupRisk::meanRisk);
    summary.hasPool = pool.employeeCount > 0;
    if (pool.isReportable()) {
        summary.groups.push_back(pool.toGroupRisk(pooling.poolName, costPerExit));
    }
    if (overall.isReportable()) {
        summary.total = overall.toGroupRisk(Message("Risk", "Everyone"), costPerExit);
    }
    return summary;
}

} // namespace attrition::risk
