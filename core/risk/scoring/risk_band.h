#pragma once

#include "core/study/study.h"

#include <array>
#include <cstdint>
#include <span>

namespace attrition::risk {

enum class RiskBand : std::uint8_t { Low, Raised, High };

inline constexpr std::array<RiskBand, 3> riskBandsDescending{RiskBand::High, RiskBand::Raised, RiskBand::Low};

struct RiskBandThresholds {
    double baseRate = 0; // the positive rate of the training rows
    double raisedThreshold = baseRate;
    double highThreshold = 0.5;
    bool isRelative = false; // as in a forecast, where both follow from the base rate

    // In a forecast no flagged employee is Low. The default cutoff is never below the base rate.
    static RiskBandThresholds fromStudy(const study::Study& study);

    [[nodiscard]] RiskBand classifyRisk(double risk) const {
        return risk >= highThreshold     ? RiskBand::High
               : risk >= raisedThreshold ? RiskBand::Raised
                                         : RiskBand::Low;
    }
    // A whole percentage, or a tenth of one where that would read as another band by describeThresholds().
    [[nodiscard]] Percent roundRisk(double risk) const;
    [[nodiscard]] Message describeThresholds() const;
    bool operator==(const RiskBandThresholds&) const = default;
};

// The cutoff that flags the share closest to a tenth of `risks`, and at least one. Tied risks stay together.
double findTopDecileCutoff(std::vector<float> risks);

Message getBandName(RiskBand band);

} // namespace attrition::risk
