#include "core/workforce/employment/planned_exits.h"

#include "core/workforce/employment/dates.h"

#include <algorithm>
#include <span>

namespace attrition::workforce {
namespace {

// Whether the exits after `date` follow the earlier ones without a gap, at half to twice their rate.
bool isExitRateUnchanged(std::span<const OptionalDate> sortedExitDates, Date date) {
    const auto countExitsUntil = [&](Date end) {
        return std::ranges::upper_bound(sortedExitDates, OptionalDate(end)) - sortedExitDates.begin();
    };
    const auto countExits = [&](Date begin, Date end) {
        return countExitsUntil(end) - countExitsUntil(begin);
    };
    const std::chrono::days window = std::min(*sortedExitDates.back() - date, std::chrono::days(365));
    const auto earlierCount = countExits(date - window, date);
    const auto laterCount = countExits(date, date + window);
    if (earlierCount > 2 * laterCount || laterCount > 2 * earlierCount || earlierCount == 0) {
        return false;
    }
    // A Poisson process has a gap of five mean intervals with probability 0.007. Exits may be monthly.
    const std::chrono::days maxGap =
        std::max<std::chrono::days>(5 * window / earlierCount, std::chrono::days(31));
    const auto skippedDays =
        std::chrono::days(7); // the last exits before the export can follow the last hire
    return countExits(date + skippedDays, date + skippedDays + maxGap) > 0;
}

} // namespace

OptionalDate findPlannedExitThreshold(std::vector<OptionalDate> eventDates,
                                      std::vector<OptionalDate> exitDates, bool isContractEnd) {
    const OptionalDate lastEventDate = findLatestDate(eventDates);
    std::erase_if(eventDates, [&](OptionalDate date) { return !date || date > lastEventDate; });
    std::ranges::sort(eventDates, std::greater());
    eventDates.erase(std::ranges::unique(eventDates).begin(), eventDates.end());
    // The export can follow the last event by a few of the intervals between events.
    constexpr std::size_t intervalCount = 5;
    if (eventDates.size() <= intervalCount) {
        return std::nullopt;
    }
    const Date threshold =
        *lastEventDate + std::max(*lastEventDate - *eventDates[intervalCount], std::chrono::days(31));
    std::erase(exitDates, std::nullopt);
    std::ranges::sort(exitDates);
    const auto lateCount =
        std::ranges::count_if(exitDates, [&](OptionalDate date) { return date > threshold; });
    if (lateCount == 0 || lateCount * 2 > std::ssize(exitDates) ||
        (!isContractEnd && isExitRateUnchanged(exitDates, *lastEventDate))) {
        return std::nullopt;
    }
    return threshold;
}

} // namespace attrition::workforce
