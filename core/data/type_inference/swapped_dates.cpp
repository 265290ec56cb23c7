#include "core/data/type_inference/swapped_dates.h"

#include <set>

namespace attrition::data {
namespace {

struct SwapCandidates {
    std::vector<std::size_t> rawIndices; // of the dates that Excel converted
    bool isSignificant = false;
};

// A converted date is a serial, or the ISO text of a date cell.
bool isConvertedDate(const RawValueProfile& rawValue, std::string_view text) {
    constexpr std::size_t isoDateLength = 10;
    return rawValue.kind == RawValueProfile::RawValueKind::Number
               ? std::fmin(rawValue.values[0], rawValue.values[1]) < 100'000
               : text.size() >= isoDateLength && text[4] == '-' && text[7] == '-';
}

// Returns no candidates if any date contradicts the pattern.
SwapCandidates findSwapCandidates(const Column& column, const ColumnProfile& profile) {
    SwapCandidates candidates;
    std::set<std::chrono::day> convertedDays;
    double textCount = 0;
    for (std::size_t rawIndex = 0; rawIndex < profile.rawValues.size(); ++rawIndex) {
        const OptionalDate date = fromDayNumber(profile.getValue(rawIndex, profile.bestFormat));
        if (!date) {
            continue;
        }
        const RawValueProfile& rawValue = profile.rawValues[rawIndex];
        const std::chrono::day day = std::chrono::year_month_day(*date).day();
        const bool isConverted = isConvertedDate(rawValue, column.rawValues[rawIndex]);
        if (isConverted ? day > std::chrono::day(12)
                        : std::isnan(rawValue.values[0]) == std::isnan(rawValue.values[1])) {
            return {};
        }
        if (isConverted) {
            candidates.rawIndices.push_back(rawIndex);
            convertedDays.insert(day);
        } else {
            ++textCount;
        }
    }
    // Monthly dates share one day, and would otherwise all move to one month.
    if (convertedDays.size() < 2 && (candidates.rawIndices.size() > 1 || textCount == 0)) {
        return {};
    }
    constexpr double earlyDayShare = 0.4;
    const double probability = std::pow(earlyDayShare, static_cast<double>(candidates.rawIndices.size())) *
                               std::pow(1 - earlyDayShare, textCount);
    candidates.isSignificant = textCount > 0 && convertedDays.size() > 2 && probability < 0.001;
    return candidates;
}

void swapDayAndMonth(ColumnProfile& profile, std::size_t rawIndex) {
    const std::chrono::year_month_day date(*fromDayNumber(profile.getValue(rawIndex, profile.bestFormat)));
    const std::chrono::year_month_day restored(date.year(), std::chrono::month(unsigned{date.day()}),
                                               std::chrono::day(unsigned{date.month()}));
    RawValueProfile& rawValue = profile.rawValues[rawIndex];
    rawValue.kind = RawValueProfile::RawValueKind::Date;
    rawValue.values.fill(toDayNumber(Date(restored)));
    profile.swappedDateCount += restored != date ? rawValue.rowCount : 0;
    profile.hasOnlySerialDates = false;
}

} // namespace

void restoreSwappedDates(std::span<const RawColumn> rawColumns, std::span<ColumnProfile> profiles) {
    std::vector<SwapCandidates> candidates(profiles.size());
    for (std::size_t index = 0; index < profiles.size(); ++index) {
        if (profiles[index].type == ColumnType::Date) {
            candidates[index] = findSwapCandidates(rawColumns[index].column, profiles[index]);
        }
    }
    if (std::ranges::none_of(candidates, &SwapCandidates::isSignificant)) {
        return;
    }
    for (std::size_t index = 0; index < profiles.size(); ++index) {
        for (const std::size_t rawIndex : candidates[index].rawIndices) {
            swapDayAndMonth(profiles[index], rawIndex);
        }
    }
}

} // namespace attrition::data
