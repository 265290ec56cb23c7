#include "core/workforce/leakage/changed_values.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <ranges>
#include <vector>

namespace attrition::workforce {
namespace {

constexpr double minAffectedCount = 10;
constexpr double missingKey = -std::numeric_limits<double>::infinity();

// Missing values become `missingKey`.
std::vector<double> sortWithMissingFirst(std::span<const double> values) {
    std::vector<double> sortedValues(std::from_range, values);
    std::ranges::replace_if(sortedValues, [](double value) { return std::isnan(value); }, missingKey);
    std::ranges::sort(sortedValues);
    return sortedValues;
}

std::vector<double> sortPositiveValues(std::span<const double> values) {
    std::vector<double> sortedValues = sortWithMissingFirst(values);
    sortedValues.erase(sortedValues.begin(), std::ranges::upper_bound(sortedValues, 0.0));
    return sortedValues;
}

double getPercentile(std::span<const double> sortedValues, std::size_t percent) {
    return sortedValues[sortedValues.size() * percent / 100];
}

double computeLogInterquartileRange(std::span<const double> sortedValues) {
    return std::log(getPercentile(sortedValues, 75) / getPercentile(sortedValues, 25));
}

} // namespace

bool hasLeaverMarker(ValuesByOutcome values, bool isQuantity) {
    const std::vector<double> stayerValues = sortWithMissingFirst(values.stayerValues);
    const std::vector<double> leaverValues = sortWithMissingFirst(values.leaverValues);
    const auto stayerCount = static_cast<double>(stayerValues.size());
    const auto leaverCount = static_cast<double>(leaverValues.size());
    return std::ranges::any_of(leaverValues | std::views::chunk_by(std::equal_to()), [&](const auto& run) {
        const double leaverRate = static_cast<double>(run.size()) / leaverCount;
        if (leaverRate * std::min(leaverCount, stayerCount) < minAffectedCount) {
            return false;
        }
        const double stayerRate =
            static_cast<double>(std::ranges::equal_range(stayerValues, run.front()).size()) / stayerCount;
        const bool isCleared = run.front() == missingKey || (isQuantity && run.front() == 0);
        return (leaverRate >= (isCleared ? 0.1 : 0.15) && stayerRate <= 0.002) ||
               (leaverRate >= 0.25 && stayerRate * 25 <= leaverRate) ||
               (leaverRate >= 0.5 && isCleared && stayerRate * 8 <= leaverRate);
    });
}

bool isFrozenAtExit(ValuesByOutcome values, bool isPay) {
    const std::vector<double> stayerValues = sortPositiveValues(values.stayerValues);
    const std::vector<double> leaverValues = sortPositiveValues(values.leaverValues);
    if (stayerValues.size() < 50) {
        return false;
    }
    const auto lowCount = static_cast<double>(
        std::ranges::lower_bound(leaverValues, getPercentile(stayerValues, 2)) - leaverValues.begin());
    // Honest pay differences put about a tenth of the leavers there.
    if (lowCount < minAffectedCount || lowCount * 5 < static_cast<double>(values.leaverValues.size())) {
        return false;
    }
    const bool isYear = stayerValues.front() >= 1900 && stayerValues.back() <= 2100;
    return isPay ||
           (!isYear && getPercentile(stayerValues, 50) >= 1000 &&
            computeLogInterquartileRange(leaverValues) >= 1.5 * computeLogInterquartileRange(stayerValues));
}

bool isAucAboveChance(double auc, ValuesByOutcome values) {
    // Of the Mann-Whitney statistic under the null hypothesis.
    const double standardError = std::sqrt((1 / static_cast<double>(values.stayerValues.size()) +
                                            1 / static_cast<double>(values.leaverValues.size())) /
                                           12);
    return auc - 0.5 >= std::max(0.04, 3 * standardError);
}

} // namespace attrition::workforce
