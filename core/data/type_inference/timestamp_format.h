#pragma once

#include <optional>
#include <span>

namespace attrition::data {

struct RawValueProfile;

// How a column of Unix timestamps counts time.
struct TimestampFormat {
    double ticksPerSecond = 1;
    bool isLocalMidnight = false; // the values are dates in a time zone other than UTC

    // NaN if `timestamp` is out of range, and placeholderDate for 0.
    [[nodiscard]] double convertToDayNumber(double timestamp) const;
};

// Returns nullopt unless most numbers are in the range of timestamps. Without `expectsDates`, they must also
// be midnights, which IDs and amounts are not.
std::optional<TimestampFormat> detectTimestampFormat(std::span<const RawValueProfile> rawValues,
                                                     bool expectsDates);

} // namespace attrition::data
