#pragma once

// The imported table and how it was parsed.

#include "core/data/dataset/history.h"
#include "core/data/formats/import_limits.h"
#include "core/data/import/importer.h"
#include "core/storage/stored_common.h"

namespace attrition::storage::codec {

template <>
inline constexpr auto storedFields<data::StringPool> =
    std::tuple{field("bytes", &data::StringPool::bytes), field("end_offsets", &data::StringPool::endOffsets)};

template <>
inline constexpr auto storedFields<data::Column> = std::tuple{
    field("id", &data::Column::id),
    field("name", &data::Column::name),
    field("type", &data::Column::type),
    field("raw_value_indices", &data::Column::rawIndices),
    field("raw_values", &data::Column::rawValues),
    field("numeric_values", &data::Column::values),
    field("level_indices", &data::Column::levels),
    field("level_raw_value_indices", &data::Column::levelRawIndices),
};

// The key and the day number of each row; NaN for a row that the index omits.
template <>
struct Codec<data::PointInTimeIndex> {
    static QCborValue write(const data::PointInTimeIndex& index) {
        std::vector<std::uint32_t> keys;
        std::vector<OptionalDate> dates;
        for (std::uint32_t key = 0; key < index.getKeyCount(); ++key) {
            for (const auto& [date, row] : index.getRows(key)) {
                keys.resize(std::max<std::size_t>(keys.size(), row + 1));
                dates.resize(keys.size());
                keys[row] = key;
                dates[row] = date;
            }
        }
        return QCborArray{encode(keys), DayNumberArray::write(dates)};
    }
    static void read(const QCborValue& stored, data::PointInTimeIndex& index) {
        const auto keys = decodeAs<std::vector<std::uint32_t>>(stored[0]);
        std::vector<OptionalDate> dates;
        DayNumberArray::read(stored[1], dates);
        require(keys.size() == dates.size() &&
                std::ranges::all_of(keys, [](std::uint32_t key) { return key < data::limits::maxRows; }));
        index = {keys, dates};
    }
};

template <>
inline constexpr auto storedFields<data::History> = std::tuple{
    field("columns", &data::History::columns),
    field("index", &data::History::index),
    field("period_months", &data::History::periodMonths),
    field("is_event_log", &data::History::isEventLog),
};

template <>
inline constexpr auto storedFields<data::JoinedTable> = std::tuple{
    field("name", &data::JoinedTable::name),
    field("column_names", &data::JoinedTable::columnNames),
    field("row_keys", &data::JoinedTable::keyByRow),
    field("target_column_name", &data::JoinedTable::targetColumnName),
    field("is_lookup", &data::JoinedTable::isLookup),
    field("history", &data::JoinedTable::history),
};

template <>
inline constexpr auto storedFields<data::RowOrigin> =
    std::tuple{field("name", &data::RowOrigin::name), field("first_row", &data::RowOrigin::firstRow)};

template <>
inline constexpr auto storedFields<data::Table> = std::tuple{
    field("columns", &data::Table::columns),
    field("line_numbers", &data::Table::lineNumbers),
    field("row_origins", &data::Table::rowOrigins),
    field("joins", &data::Table::joins),
};

template <>
inline constexpr auto storedFields<data::ColumnFormat> = std::tuple{
    field("column_name", &data::ColumnFormat::columnName),
    field("type", &data::ColumnFormat::type),
    field("decimal_separator", &data::ColumnFormat::decimalMark),
    field("date_order", &data::ColumnFormat::dateOrder),
    field("duration_unit_days", &data::ColumnFormat::durationUnitDays),
    field("missing_values", &data::ColumnFormat::missingValues),
};

template <>
inline constexpr auto storedFields<data::FormatAmbiguity> = std::tuple{
    field("alternative_format", &data::FormatAmbiguity::alternativeFormat),
    field("example", &data::FormatAmbiguity::example),
    field("parsed_value", &data::FormatAmbiguity::parsedValue),
    field("alternative_value", &data::FormatAmbiguity::alternativeValue),
    field("is_guessed", &data::FormatAmbiguity::isGuessed),
};

template <>
inline constexpr auto storedFields<data::InvalidCell> =
    std::tuple{field("row", &data::InvalidCell::row), field("line", &data::InvalidCell::line)};

template <>
inline constexpr auto storedFields<data::ColumnDiagnostics> = std::tuple{
    field("format", &data::ColumnDiagnostics::format),
    field("ambiguity", &data::ColumnDiagnostics::ambiguity),
    field("proposed_repair", &data::ColumnDiagnostics::proposedRepair),
    field("missing_count", &data::ColumnDiagnostics::missingCount),
    field("invalid_count", &data::ColumnDiagnostics::invalidCount),
    field("invalid_cells", &data::ColumnDiagnostics::invalidCells),
};

template <>
inline constexpr auto storedFields<data::SkippedRow> = std::tuple{
    field("reason", &data::SkippedRow::kind),
    field("line", &data::SkippedRow::line),
    field("text", &data::SkippedRow::excerpt),
};

template <>
inline constexpr auto storedFields<data::ImportOptions> = std::tuple{
    field("sheet", &data::ImportOptions::sheetName),
    field("skip_malformed_rows", &data::ImportOptions::skipMalformedRows),
    field("encoding", &data::ImportOptions::encoding),
    field("delimiter", &data::ImportOptions::delimiter),
    field("header_line", &data::ImportOptions::headerLine),
    field("decimal_separator", &data::ImportOptions::decimalMark),
    field("date_order", &data::ImportOptions::dateOrder),
    field("repaired_columns", &data::ImportOptions::repairedColumns),
    field("column_formats", &data::ImportOptions::columnOverrides),
    field("previous_formats", &data::ImportOptions::previousFormats),
};

template <>
inline constexpr auto storedFields<data::ImportResult> = std::tuple{
    field("file_name", &data::ImportResult::fileName),
    field("sha256", &data::ImportResult::sha256),
    field("table", &data::ImportResult::table),
    field("notices", &data::ImportResult::notices),
    field("options", &data::ImportResult::options),
    field("sheet_names", &data::ImportResult::sheetNames),
    field("sheet", &data::ImportResult::sheetName),
    field("encoding", &data::ImportResult::encoding),
    field("delimiter", &data::ImportResult::delimiter),
    field("header_line", &data::ImportResult::headerLine),
    field("column_reports", &data::ImportResult::columnDiagnostics),
    field("skipped_rows", &data::ImportResult::skippedRows),
    separateField(&data::ImportResult::path), // not stored: it is valid only on this computer
};

} // namespace attrition::storage::codec
