#pragma once

// Predicted risks evaluated against observed outcomes.

#include "core/ml/metrics/confusion_matrix.h"
#include "core/risk/scoring/risk_band.h"

#include <optional>
#include <vector>

namespace attrition::risk {

struct RealizedPerformance {
    struct BandResult {
        RiskBand band = RiskBand::Low;
        std::size_t employeeCount = 0;
        std::size_t leaverCount = 0;
        double meanRisk = 0;
    };
    ml::ConfusionMatrix confusion;
    std::optional<double> auc;     // nullopt with under five leavers or stayers
    std::vector<BandResult> bands; // descending; omits bands of under five employees

    // Returns nullopt for fewer than five employees.
    static std::optional<RealizedPerformance> compute(std::span<const float> risks,
                                                      std::span<const Label> outcomes,
                                                      const RiskBandThresholds& bands, double cutoff);

    // Returns complete sentences, to follow one that identifies the population.
    [[nodiscard]] std::vector<Message> describeResults(bool countsResignations) const;
};

} // namespace attrition::risk
