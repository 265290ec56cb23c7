#pragma once

// Builds columns from the cells of other columns. A result holds only the values that its rows use.

#include "core/base/rows.h"
#include "core/data/table/table.h"

namespace attrition::data {

constexpr RowIndex noRow = std::numeric_limits<RowIndex>::max();

// The cells of `rows`, where noRow gives a missing cell.
Column selectRows(const Column& column, RowSpan rows);

struct ColumnPart {
    const Column* column = nullptr; // null for a table that lacks the column, whose cells are missing
    std::size_t rowCount = 0;
};

// Takes the name of the first column. Numbers and dates keep their parsed values; if parts that have values
// differ in type, every cell becomes text.
Column concatenateColumns(std::span<const ColumnPart> parts);

Column makeDateColumn(const QString& name, std::span<const OptionalDate> dates);

// Every row holds `text`, which is the number `value` unless that is NaN.
Column makeConstantColumn(const QString& name, std::size_t rowCount, const QString& text,
                          double value = std::numeric_limits<double>::quiet_NaN());

} // namespace attrition::data
