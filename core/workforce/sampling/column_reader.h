#pragma once

// Reads the feature values of a column for selected rows. Each value depends only on its own row, so a row is
// encoded identically in the Workforce, in a new file and in isolation.

#include "core/workforce/sampling/workforce.h"

#include <optional>
#include <span>
#include <vector>

namespace attrition::workforce {

constexpr double minValidAge = 14;
constexpr double maxValidAge = 100;

class ColumnReader {
public:
    // `labels` and non-empty `recordDates` are parallel to `rows`. `table` and `schema` must outlive this.
    ColumnReader(const data::Table& table, const DatasetSchema& schema, RowIndices rows,
                 std::span<const Label> labels, std::span<const OptionalDate> recordDates,
                 OptionalDate asOfDate);
    ColumnReader(const data::Table& table, const DatasetSchema& schema, const Workforce& workforce);

    // The numeric values; for a date column, the years until the row's exit, record or as-of date.
    // Out-of-range cells become NaN and are appended to `repairs`.
    [[nodiscard]] std::vector<double> readNumbers(std::size_t column,
                                                  std::vector<CellRepair>* repairs = nullptr) const;

    // The index of each row's value in `names`; names.size() for any other value, and NaN if missing.
    [[nodiscard]] std::vector<double> readLevelIndices(std::size_t column, const QStringList& names) const;

    // The distinct values in the rows: numbers in ascending order, text in alphabetical order.
    [[nodiscard]] QStringList getLevelNames(std::size_t column) const;

    // Whether an age or tenure cell, divided by `unitsPerYear`, is outside the valid range.
    [[nodiscard]] bool isOutOfRange(std::size_t column, std::size_t position, double unitsPerYear) const;

private:
    [[nodiscard]] double readRawNumber(std::size_t column, std::size_t position) const;
    [[nodiscard]] double getMaxTenureYears(std::size_t position) const;
    [[nodiscard]] Message describeRangeViolation(std::size_t column, std::size_t position) const;

    const data::Table& table_;
    const DatasetSchema& schema_;
    RowIndices rows_;
    std::vector<Date> endDates_; // empty when the table has no dates
    std::optional<std::size_t> ageColumn_;
};

} // namespace attrition::workforce
