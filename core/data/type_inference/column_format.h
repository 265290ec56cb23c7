#pragma once

// The format in which a column is parsed, and the diagnostics of parsing it.

#include "core/data/table/column.h"

#include <QString>

#include <optional>
#include <vector>

namespace attrition::data {

enum class DecimalMark : std::uint8_t { Point, Comma };
enum class DateOrder : std::uint8_t { DayFirst, MonthFirst, YearFirst };

// In ImportOptions, an unset field is inferred. In ColumnDiagnostics, an unset field had no effect.
struct ColumnFormat {
    QString columnName;
    std::optional<ColumnType> type;
    std::optional<DecimalMark> decimalMark;
    std::optional<DateOrder> dateOrder;

    // Set by an import, so that a later file is read in the same way. Ignored in an override.
    std::optional<double> durationUnitDays; // the unit to which durations in words were converted
    std::vector<double> missingValues;      // numbers that an accepted repair made missing
    bool operator==(const ColumnFormat&) const = default;
};

// Describes a column that parses in two formats with different results.
struct FormatAmbiguity {
    ColumnFormat alternativeFormat; // add it to ImportOptions::columnOverrides to select it
    QString example;                // the raw text of one cell
    Message parsedValue;            // the example's value in the selected format
    Message alternativeValue;       // its value in alternativeFormat
    bool isGuessed = true;          // false if an option, another column or a previous file resolved it
    bool operator==(const FormatAmbiguity&) const = default;
};

// A message that gives both interpretations.
Message describeAmbiguity(const QString& columnName, const FormatAmbiguity& ambiguity);

// A cell that does not parse as its column's type, and is treated as missing.
struct InvalidCell {
    RowIndex row = 0;
    std::uint32_t line = 0; // in the file, 1-based
    bool operator==(const InvalidCell&) const = default;
};

struct ColumnDiagnostics {
    ColumnFormat format;
    std::optional<FormatAmbiguity> ambiguity;
    std::optional<Message> proposedRepair; // describes what ImportOptions::repairedColumns would make missing
    std::size_t missingCount = 0;          // includes invalid cells
    std::size_t invalidCount = 0;
    std::vector<InvalidCell> invalidCells; // the first maxReportedItems
    bool operator==(const ColumnDiagnostics&) const = default;
};

} // namespace attrition::data
