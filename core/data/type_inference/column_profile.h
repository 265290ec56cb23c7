#pragma once

// Parses each raw value of a column in every candidate format and counts the rows that each format accepts.
// The format is selected later, once all columns are profiled.

#include "core/base/task_context.h"
#include "core/data/parsing/cell_text.h"
#include "core/data/type_inference/column_format.h"
#include "core/data/type_inference/name_hints.h"
#include "core/data/type_inference/raw_column.h"
#include "core/data/type_inference/timestamp_format.h"

#include <array>

namespace attrition::data {

struct RawValueProfile {
    enum class RawValueKind : std::uint8_t { Text, Number, Date };
    std::array<double, 3> values{}; // by DecimalMark for a number, by DateOrder for a date
    std::uint32_t rowCount = 0;
    RawValueKind kind = RawValueKind::Text;
    MissingMarker marker = MissingMarker::None;
    bool isPercent = false;
    char currencyCode = 0;
};

struct ColumnProfile {
    std::vector<RawValueProfile> rawValues;
    NameHints hints;
    ColumnType type = ColumnType::Category;         // buildCategoryLevels may change it to Text
    bool hasOnlySerialDates = false;                // a date column that holds only numbers
    std::optional<TimestampFormat> timestampFormat; // set if the numbers are Unix timestamps
    std::optional<double> durationUnitDays;         // see ColumnFormat
    std::size_t swappedDateCount = 0;               // rows that restoreSwappedDates changed
    std::size_t repairedRowCount = 0;               // rows that ColumnFormat::missingValues made missing

    // A format is a DecimalMark or a DateOrder, as an index into RawValueProfile::values.
    std::size_t bestFormat = 0; // parses the most rows
    std::optional<std::size_t>
        alternativeFormat; // parses some cells to another value, and is not ruled out by the data
    bool isFormatSensitive = false;
    bool hasMixedFormats = false; // each of the two formats parses cells that the other rejects

    // NaN if the raw value does not parse as the column's type in `format`.
    [[nodiscard]] double getValue(std::size_t rawIndex, std::size_t format) const;

    // The index of a raw value that bestFormat and alternativeFormat parse differently.
    [[nodiscard]] std::optional<std::size_t> findAmbiguousValue() const;
};

// `typeOverride` is set by the user; `previousFormat` is the column's format in a previously imported file.
ColumnProfile profileColumn(const RawColumn& raw, std::optional<ColumnType> typeOverride,
                            const ColumnFormat& previousFormat, const TaskContext& context);

} // namespace attrition::data
