#include "core/risk/scoring/risk_band.h"

#include <algorithm>
#include <cmath>

namespace attrition::risk {

RiskBandThresholds RiskBandThresholds::fromStudy(const study::Study& study) {
    const double baseRate = study.workforce->getBaseRate();
    if (study.getForecast() == nullptr) {
        return {baseRate};
    }
    // Twice a rate near one half would be unreachable.
    const double highThreshold = std::min(2 * baseRate, std::max(0.9, (1 + baseRate) / 2));
    return {baseRate, std::min(baseRate, study.decisions.cutoff.value_or(1)), highThreshold, true};
}

double findTopDecileCutoff(std::vector<float> risks) {
    std::ranges::sort(risks, std::greater());
    const std::ptrdiff_t targetCount = std::max<std::ptrdiff_t>(1, (std::ssize(risks) + 5) / 10);
    const auto tied = std::ranges::equal_range(risks, risks[targetCount - 1], std::greater());
    const std::ptrdiff_t countAbove = tied.begin() - risks.begin();
    const bool includesTies =
        countAbove == 0 || countAbove + std::ssize(tied) - targetCount <= targetCount - countAbove;
    return includesTies ? tied.front() : risks[countAbove - 1];
}

Percent RiskBandThresholds::roundRisk(double risk) const {
    // All in tenths of a percent, the precision of describeThresholds().
    const long high = std::lround(1000 * highThreshold);
    const long raised = std::min(high, std::lround(1000 * raisedThreshold));
    const RiskBand band = classifyRisk(risk);
    const long min = band == RiskBand::High ? high : band == RiskBand::Raised ? raised : 0;
    const long max =
        std::max(min, band == RiskBand::High ? 1000 : (band == RiskBand::Raised ? high : raised) - 1);
    // Under 1%, whole percentages cannot tell the bands apart if the raised one starts there.
    const long whole = 10 * std::lround(100 * risk);
    if (whole >= min && whole <= max && (risk >= 0.01 || raised >= 10)) {
        return {static_cast<double>(whole) / 1000};
    }
    return {static_cast<double>(std::clamp(std::lround(1000 * risk), min, max)) / 1000, 1};
}

Message RiskBandThresholds::describeThresholds() const {
    if (isRelative) {
        return Message("Risk", "The company’s rate is %1. A risk is high from %2, raised from %3, and low "
                               "below that.")
            .arg(Percent{baseRate, 1})
            .arg(Percent{highThreshold, 1})
            .arg(Percent{raisedThreshold, 1});
    }
    if (baseRate >= highThreshold) {
        return Message("Risk", "A risk is high from %1, and low below that.").arg(Percent{highThreshold});
    }
    return Message("Risk", "A risk is high from %1, raised from %2 (the share of leavers in your data), and "
                           "low below that.")
        .arg(Percent{highThreshold})
        .arg(Percent{baseRate, 1});
}

Message getBandName(RiskBand band) {
    switch (band) {
    case RiskBand::High:
        return Message("Risk", "High");
    case RiskBand::Raised:
        return Message("Risk", "Raised");
    case RiskBand::Low:
        break;
    }
    return Message("Risk", "Low");
}

} // namespace attrition::risk
