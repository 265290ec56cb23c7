#include "core/risk/monitoring/feature_drift.h"

#include "core/base/median.h"
#include "core/base/privacy.h"
#include "core/risk/attribution/reasons.h"
#include "core/risk/value_grid.h"

#include <algorithm>
#include <cmath>

namespace attrition::risk {
namespace {

constexpr std::size_t driftBinCount = 10;
constexpr std::size_t minRowsForDrift = 20;
constexpr double stabilityIndexThreshold = 0.2;

// One bin per `grid` value (an upper bound if `isNumeric`), then one for other values and one for missing.
std::vector<double> countByBin(std::span<const double> values, std::span<const double> grid, bool isNumeric) {
    std::vector<double> counts(grid.size() + 2);
    for (const double value : values) {
        const auto position =
            isNumeric ? std::ranges::lower_bound(grid, value) : std::ranges::find(grid, value);
        ++counts[std::isnan(value) ? grid.size() + 1 : static_cast<std::size_t>(position - grid.begin())];
    }
    return counts;
}

struct DistributionShift {
    double stabilityIndex = 0;
    bool isSignificant = false;
    std::size_t mostChangedBin = 0; // the bin whose fraction changed most
    double referenceFraction = 0;
    double observedFraction = 0;
};

DistributionShift computeShift(std::span<const double> reference, std::span<const double> observed) {
    const double referenceRowCount = std::accumulate(reference.begin(), reference.end(), 0.0);
    const double observedRowCount = std::accumulate(observed.begin(), observed.end(), 0.0);
    const double minFraction =
        0.5 / std::min(referenceRowCount, observedRowCount); // keeps an empty bin finite
    DistributionShift shift;
    for (std::size_t bin = 0; bin < reference.size(); ++bin) {
        const double referenceFraction = reference[bin] / referenceRowCount;
        const double observedFraction = observed[bin] / observedRowCount;
        shift.stabilityIndex +=
            (observedFraction - referenceFraction) *
            std::log(std::max(observedFraction, minFraction) / std::max(referenceFraction, minFraction));
        // Ties go to the later bin: missing values, or new levels.
        if (std::abs(observedFraction - referenceFraction) >=
            std::abs(shift.observedFraction - shift.referenceFraction) - 1e-9) {
            shift = {shift.stabilityIndex, false, bin, referenceFraction, observedFraction};
        }
    }
    // Under the null hypothesis the index is a scaled chi-square; this is near its 99.9th percentile.
    const auto degreesOfFreedom = static_cast<double>(reference.size() - 1);
    shift.isSignificant = shift.stabilityIndex > (degreesOfFreedom + 5 * std::sqrt(2 * degreesOfFreedom)) *
                                                     (1 / referenceRowCount + 1 / observedRowCount);
    return shift;
}

double computeNonMissingMedian(std::vector<double> values) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    return values.size() < minReportedGroupSize ? std::nan("") : computeMedian(values);
}

Message describeShift(const workforce::FeatureSpec& feature, std::span<const double> grid,
                      const DistributionShift& shift, const std::vector<double>& reference,
                      const std::vector<double>& observed) {
    const auto formatFractions = [&](const Message& pattern) {
        return pattern.arg(feature.displayName)
            .arg(Percent{shift.observedFraction})
            .arg(Percent{shift.referenceFraction});
    };
    if (shift.mostChangedBin == grid.size() + 1) {
        return formatFractions(
            Message("Risk", "%1 is blank in %2 of the rows, against %3 in the training data."));
    }
    if (feature.levels.empty()) {
        const double referenceMedian = computeNonMissingMedian(reference);
        const double observedMedian = computeNonMissingMedian(observed);
        if (!(std::abs(observedMedian - referenceMedian) > 0)) {
            return Message("Risk", "%1 is spread differently from the training data.")
                .arg(feature.displayName);
        }
        return Message("Risk", "%1 is typically %2, against %3 in the training data.")
            .arg(feature.displayName)
            .arg(describeValue(feature, observedMedian))
            .arg(describeValue(feature, referenceMedian));
    }
    if (shift.mostChangedBin == grid.size()) {
        return formatFractions(Message(
            "Risk", "%1 has a new or rare value in %2 of the rows, against %3 in the training data."));
    }
    return formatFractions(Message("Risk", "%1 is “%4” in %2 of the rows, against %3 in the training data."))
        .arg(describeValue(feature, grid[shift.mostChangedBin]));
}

} // namespace

std::vector<FeatureDrift> detectDrift(const workforce::Workforce& workforce, const ml::Frame& newFrame,
                                      double elapsedYears) {
    if (newFrame.rowCount < minRowsForDrift) {
        return {};
    }
    const ml::Frame currentFrame = workforce.getCurrentEmployees().frame;
    std::vector<FeatureDrift> drifts;
    for (std::size_t featureIndex = 0; featureIndex < workforce.features.size(); ++featureIndex) {
        const workforce::FeatureSpec& feature = workforce.features[featureIndex];
        const bool isNumeric = feature.levels.empty();
        const std::vector<double> grid = buildValueGrid(workforce, featureIndex, driftBinCount);
        const std::vector<double>& reference = workforce.trainingRows.data.frame.columns[featureIndex].values;
        const std::vector<double>& observed = newFrame.columns[featureIndex].values;
        const std::vector<double> counts = countByBin(observed, grid, isNumeric);
        const auto computeShiftFrom = [&](std::span<const double> values) {
            return computeShift(countByBin(values, grid, isNumeric), counts);
        };
        const auto isDrift = [](const DistributionShift& shift) {
            return shift.isSignificant && shift.stabilityIndex >= stabilityIndexThreshold;
        };
        std::vector<double> currentValues = currentFrame.columns[featureIndex].values;
        if (workforce.forecast && feature.encoding == workforce::ColumnEncoding::Date) {
            for (double& years : currentValues) {
                years += elapsedYears;
            }
        }
        const DistributionShift shift = computeShiftFrom(reference);
        if (isDrift(shift) &&
            (currentFrame.rowCount < minRowsForDrift || isDrift(computeShiftFrom(currentValues)))) {
            drifts.push_back({featureIndex, shift.stabilityIndex,
                              describeShift(feature, grid, shift, reference, observed)});
        }
    }
    std::ranges::stable_sort(drifts, std::greater(), &FeatureDrift::stabilityIndex);
    return drifts;
}

} // namespace attrition::risk
