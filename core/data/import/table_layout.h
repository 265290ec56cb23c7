#pragma once

// Locates the table in a sheet from its first rows. A header row is wide and differs from the rows below it:
// it has text above numeric columns, and text that does not recur in categorical columns.

#include "core/data/formats/raw_row.h"

#include <optional>
#include <span>

namespace attrition::data {

constexpr std::size_t layoutSampleSize = 200;

struct TableLayout {
    std::optional<std::size_t> headerRow; // an index into the sampled rows
    std::size_t firstDataRow = 0;         // earlier rows are titles, the header and notes
    QStringList columnNames;              // one per column; empty if unnamed
    std::size_t fieldCount = 0;           // fields per row of a text file; 0 for a workbook
    std::vector<bool> holdsValues;        // per column: mostly numbers or dates
    std::vector<bool> isDense;            // per column: non-empty in nearly all rows

    [[nodiscard]] std::size_t getColumnCount() const { return holdsValues.size(); }
};

// `rows` must not be empty. `headerLine` is ImportOptions::headerLine.
TableLayout detectTableLayout(std::span<const RawRow> rows, std::optional<std::uint32_t> headerLine);

bool isNumberOrDate(std::string_view cell);

} // namespace attrition::data
