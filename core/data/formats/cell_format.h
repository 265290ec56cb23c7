#pragma once

// A workbook stores dates, times and percentages as plain numbers. Only the cell format distinguishes them.

#include "core/data/formats/raw_row.h"

namespace attrition::data {

struct CellFormat {
    enum class Kind : std::uint8_t {
        Number,
        Percent,
        Date,
        ClockTime,
        ElapsedTime,
        DateOrTime // a time if the value is below one day
    };
    Kind kind = Kind::Number;
    double scale = 1;        // converts a Number from days to the displayed unit, such as 1440 for [mm]
    int zeroPaddedWidth = 0; // 6 for the format code 000000, which preserves the leading zeros of an ID
    std::string idPrefix;    // E for the format code "E"000000
};

// `formatCode` is empty for Excel's built-in formats.
CellFormat parseCellFormat(int formatId, const QString& formatCode);

// Converts `value` to locale-independent text according to `format`.
void setNumberCell(RawRow& row, std::size_t column, double value, const CellFormat& format = {},
                   bool uses1904Epoch = false);

void setBooleanCell(RawRow& row, std::size_t column, bool value);

} // namespace attrition::data
