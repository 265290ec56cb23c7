#include "core/data/type_inference/timestamp_format.h"

#include "core/data/parsing/date_parser.h"
#include "core/data/type_inference/column_profile.h"

namespace attrition::data {
namespace {

constexpr double secondsPerDay = 86'400;

// A time zone's offsets from UTC are multiples of half an hour, and differ only by daylight saving time.
bool areMidnights(std::span<const double> timestamps, double ticksPerSecond) {
    const auto getOffset = [&](double timestamp) {
        return std::remainder(timestamp / ticksPerSecond, secondsPerDay);
    };
    return std::ranges::all_of(timestamps, [&](double timestamp) {
        const double offset = getOffset(timestamp);
        return std::fmod(offset, 1800) == 0 && std::abs(offset - getOffset(timestamps.front())) <= 3600;
    });
}

} // namespace

double TimestampFormat::convertToDayNumber(double timestamp) const {
    const double days = timestamp / ticksPerSecond / secondsPerDay;
    const OptionalDate date = fromDayNumber(isLocalMidnight ? std::ceil(days - 0.5) : days);
    return timestamp == 0 || (date && isPlaceholderDate(*date)) ? placeholderDate : toDayNumber(date);
}

std::optional<TimestampFormat> detectTimestampFormat(std::span<const RawValueProfile> rawValues,
                                                     bool expectsDates) {
    constexpr double minSeconds = 1e8; // above every serial and YYYYMMDD
    constexpr double minMilliseconds = 1e10;
    constexpr double maxMilliseconds = 4.2e12;
    constexpr std::size_t minCountWithoutHint = 5;
    std::vector<double> timestamps;
    std::size_t otherCount = 0;
    for (const RawValueProfile& rawValue : rawValues) {
        const double number = std::fmin(rawValue.values[0], rawValue.values[1]);
        if (rawValue.kind != RawValueProfile::RawValueKind::Number || number == 0) {
            continue;
        }
        if (std::abs(number) >= minSeconds && std::isnan(convertNumberToDate(number))) {
            timestamps.push_back(number);
        } else {
            ++otherCount;
        }
    }
    if (timestamps.size() <= otherCount) {
        return std::nullopt;
    }
    // The lower median, because a placeholder in the year 9999 has the magnitude of milliseconds.
    const auto median = timestamps.begin() + static_cast<std::ptrdiff_t>((timestamps.size() - 1) / 2);
    std::ranges::nth_element(timestamps, median, {}, [](double value) { return std::abs(value); });
    TimestampFormat format{.ticksPerSecond = std::abs(*median) < minMilliseconds ? 1.0 : 1000.0};
    const bool isInRange = std::abs(*median) < maxMilliseconds;
    std::erase_if(timestamps, [&](double value) { return !std::isfinite(format.convertToDayNumber(value)); });
    format.isLocalMidnight = areMidnights(timestamps, format.ticksPerSecond);
    const bool isEvident = format.isLocalMidnight && timestamps.size() >= minCountWithoutHint;
    return isInRange && (expectsDates || isEvident) ? std::optional(format) : std::nullopt;
}

} // namespace attrition::data
