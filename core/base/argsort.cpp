#include "core/base/argsort.h"

#include "core/base/ordered_key.h"

#include <algorithm>
#include <array>

namespace attrition {
namespace {

// LSD radix sort on unsigned keys that are monotonic in sign × score.
RowIndices argsortByRadix(std::span<const float> scores, float sign) {
    struct Entry {
        std::uint32_t key = 0;
        RowIndex index = 0;
    };
    std::vector<Entry> entries(scores.size());
    for (RowIndex index = 0; index < scores.size(); ++index) {
        entries[index] = {encodeOrderedKey(sign * scores[index]), index};
    }
    constexpr unsigned digitBits = 11;
    std::vector<Entry> sorted(entries.size());
    for (unsigned shift = 0; shift < 32; shift += digitBits) {
        std::array<RowIndex, 1U << digitBits> bucketOffsets{};
        const auto getDigit = [&](Entry entry) { return (entry.key >> shift) % bucketOffsets.size(); };
        for (const Entry entry : entries) {
            ++bucketOffsets[getDigit(entry)];
        }
        std::exclusive_scan(bucketOffsets.begin(), bucketOffsets.end(), bucketOffsets.begin(), RowIndex{0});
        for (const Entry entry : entries) {
            sorted[bucketOffsets[getDigit(entry)]++] = entry;
        }
        entries.swap(sorted);
    }
    RowIndices order(entries.size());
    std::ranges::transform(entries, order.begin(), &Entry::index);
    return order;
}

} // namespace

RowIndices argsortAscending(std::span<const float> scores) {
    return argsortByRadix(scores, 1);
}

RowIndices argsortDescending(std::span<const float> scores) {
    return argsortByRadix(scores, -1);
}

} // namespace attrition
