#include "core/data/type_inference/suspect_values.h"

#include <ranges>

namespace attrition::data {
namespace {

constexpr std::size_t minRegularLevelCount = 2;

struct ValueFrequency {
    double value = 0;
    std::size_t rowCount = 0;
};
using Frequencies = std::span<const ValueFrequency>; // in ascending order of value

std::size_t sumRowCounts(Frequencies levels) {
    return std::ranges::fold_left(levels | std::views::transform(&ValueFrequency::rowCount), std::size_t{0},
                                  std::plus());
}

// 99, 998, 9997, 999.99, 777 or 8888, with either sign.
bool hasCodeDigits(double value) {
    constexpr double maxCode = 1e15;
    const double magnitude = std::abs(value);
    const double fraction = magnitude - std::floor(magnitude);
    if (magnitude < 10 || magnitude >= maxCode || (fraction != 0 && fraction < 0.89)) {
        return false;
    }
    const std::string digits = std::to_string(static_cast<std::int64_t>(magnitude));
    const std::size_t runLength = std::min(digits.find_first_not_of(digits.front()), digits.size());
    return digits.front() >= '7' && digits.back() >= '7' &&
           runLength + (digits.front() == '9' ? 1 : 0) >= digits.size();
}

// A code lies further above `others` than they are wide.
bool isHighCode(ValueFrequency level, Frequencies others) {
    const bool isSurveyCode = level.value == 9 && level.rowCount >= 5 && others.back().value <= 5;
    return (hasCodeDigits(level.value) || isSurveyCode) &&
           level.value - others.back().value >= others.back().value - others.front().value;
}

bool isLowCode(ValueFrequency level, Frequencies others) {
    const double minimum = others.front().value;
    if (level.value == -1 || level.value == -9) {
        // -1, 0, 1 is a scale.
        return level.rowCount >= 3 && (minimum >= 1 || (minimum >= 0 && others.size() > 10));
    }
    if (level.value > 0) {
        return hasCodeDigits(level.value) && level.rowCount >= 3 && level.value * 2 < minimum;
    }
    return hasCodeDigits(level.value) &&
           (minimum >= 0 || minimum - level.value >= others.back().value - minimum);
}

// Removes the codes from both ends of `levels`. Several may be adjacent, such as 98 and 99.
void extractCodes(Frequencies& levels, SuspectValues& suspects) {
    constexpr std::size_t maxCodeCount = 3;
    const auto extract = [&](bool isHigh) {
        for (std::size_t count = maxCodeCount; count > 0; --count) {
            if (levels.size() < count + minRegularLevelCount) {
                continue;
            }
            const Frequencies codes = isHigh ? levels.last(count) : levels.first(count);
            const Frequencies others = isHigh ? levels.first(levels.size() - count) : levels.subspan(count);
            const auto isCode = [&](ValueFrequency level) {
                return isHigh ? isHighCode(level, others) : isLowCode(level, others);
            };
            if (std::ranges::all_of(codes, isCode)) {
                suspects.codes.append_range(codes | std::views::transform(&ValueFrequency::value));
                levels = others;
                return;
            }
        }
    };
    extract(true);
    extract(false);
}

// An outlier is more than 10 times as far from the median as any regular value. At most 1% of the rows, and
// at least one, can be outliers at each end.
void extractOutliers(Frequencies& levels, SuspectValues& suspects) {
    constexpr std::size_t minRowCount = 30;
    constexpr std::size_t maxOutlierLevels = 5;
    constexpr double minDistanceRatio = 10;
    const std::size_t rowCount = sumRowCounts(levels);
    if (rowCount < minRowCount) {
        return;
    }
    std::size_t cumulativeCount = 0;
    const double median = std::ranges::find_if(levels, [&](ValueFrequency level) {
                              return (cumulativeCount += level.rowCount) * 2 >= rowCount;
                          })->value;
    for (const bool isHigh : {true, false}) {
        for (std::size_t count = maxOutlierLevels; count > 0; --count) {
            if (levels.size() <= count + minRegularLevelCount) {
                continue;
            }
            const Frequencies outliers = isHigh ? levels.last(count) : levels.first(count);
            const Frequencies others = isHigh ? levels.first(levels.size() - count) : levels.subspan(count);
            const double distance = std::abs((isHigh ? outliers.front() : outliers.back()).value - median);
            const double spread = std::max(others.back().value - median, median - others.front().value);
            if (sumRowCounts(outliers) <= std::max<std::size_t>(rowCount / 100, 1) &&
                distance > minDistanceRatio * spread) {
                suspects.outliers.append_range(outliers | std::views::transform(&ValueFrequency::value));
                levels = others;
                break;
            }
        }
    }
}

// Consecutive integers that occur once each are IDs, which have no plausible range.
bool isDenseSequence(Frequencies levels) {
    constexpr std::size_t minLength = 20;
    return levels.size() >= minLength && sumRowCounts(levels) == levels.size() &&
           levels.back().value - levels.front().value < 2 * static_cast<double>(levels.size()) &&
           std::ranges::all_of(levels, [](auto level) { return level.value == std::floor(level.value); });
}

} // namespace

SuspectValues findSuspectValues(const Column& column, const ColumnProfile& profile) {
    std::vector<ValueFrequency> frequencies(column.getLevelCount());
    for (std::size_t rawIndex = 0; rawIndex < profile.rawValues.size(); ++rawIndex) {
        if (column.levels[rawIndex] != noLevel) {
            ValueFrequency& level = frequencies[static_cast<std::size_t>(column.levels[rawIndex])];
            level.value = column.values[rawIndex];
            level.rowCount += profile.rawValues[rawIndex].rowCount;
        }
    }
    SuspectValues suspects;
    Frequencies regularLevels = frequencies;
    extractCodes(regularLevels, suspects);
    extractOutliers(regularLevels, suspects);
    suspects.rowCount = sumRowCounts(frequencies) - sumRowCounts(regularLevels);
    return isDenseSequence(regularLevels) ? SuspectValues() : suspects;
}

} // namespace attrition::data
