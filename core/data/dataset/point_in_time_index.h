#pragma once

// The right side of a point-in-time join: dated rows, sorted by key and date. A lookup returns only the rows
// that were known on a given date.

#include "core/base/date.h"
#include "core/base/rows.h"

namespace attrition::data {

struct DatedRow {
    Date date; // from which the row is known
    RowIndex row = 0;
};

class PointInTimeIndex {
public:
    PointInTimeIndex() = default;
    // `keys` and `dates` have one entry per row, and keys are small integers. A row without a date is
    // omitted.
    PointInTimeIndex(std::span<const std::uint32_t> keys, std::span<const OptionalDate> dates);

    [[nodiscard]] bool empty() const { return rows_.empty(); }
    [[nodiscard]] std::size_t getKeyCount() const { return offsets_.size() - 1; }
    // The rows of `key`, oldest first; rows of one date are in row order.
    [[nodiscard]] std::span<const DatedRow> getRows(std::uint32_t key) const;
    // The same, up to and including `date`.
    [[nodiscard]] std::span<const DatedRow> getRowsAsOf(std::uint32_t key, Date date) const {
        return truncateAfter(getRows(key), date);
    }

    static std::span<const DatedRow> truncateAfter(std::span<const DatedRow> rows, Date date);

private:
    std::vector<std::size_t> offsets_{0}; // of each key in `rows_`, then the end
    std::vector<DatedRow> rows_;
};

} // namespace attrition::data
