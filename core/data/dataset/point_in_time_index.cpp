#include "core/data/dataset/point_in_time_index.h"

#include <algorithm>
#include <numeric>

namespace attrition::data {

PointInTimeIndex::PointInTimeIndex(std::span<const std::uint32_t> keys, std::span<const OptionalDate> dates)
    : offsets_(keys.empty() ? 1 : std::size_t{std::ranges::max(keys)} + 2) {
    for (std::size_t row = 0; row < keys.size(); ++row) {
        offsets_[keys[row] + 1] += dates[row] ? 1 : 0;
    }
    std::partial_sum(offsets_.begin(), offsets_.end(), offsets_.begin());
    rows_.resize(offsets_.back());
    std::vector<std::size_t> nextOffsets = offsets_;
    for (RowIndex row = 0; row < keys.size(); ++row) {
        if (dates[row]) {
            rows_[nextOffsets[keys[row]]++] = {*dates[row], row};
        }
    }
    for (std::size_t key = 0; key < getKeyCount(); ++key) {
        std::ranges::sort(std::span(rows_).subspan(offsets_[key], offsets_[key + 1] - offsets_[key]), {},
                          [](const DatedRow& entry) { return std::pair(entry.date, entry.row); });
    }
}

std::span<const DatedRow> PointInTimeIndex::getRows(std::uint32_t key) const {
    return key < getKeyCount() ? std::span(rows_).subspan(offsets_[key], offsets_[key + 1] - offsets_[key])
                               : std::span<const DatedRow>();
}

std::span<const DatedRow> PointInTimeIndex::truncateAfter(std::span<const DatedRow> rows, Date date) {
    return {rows.begin(), std::ranges::upper_bound(rows, date, {}, &DatedRow::date)};
}

} // namespace attrition::data
