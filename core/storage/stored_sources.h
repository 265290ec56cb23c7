#pragma once

// The tables that a study was combined from, and how each was used.

#include "core/storage/stored_import.h"

namespace attrition::storage::codec {

template <>
inline constexpr auto storedFields<workforce::ColumnMapping> =
    std::tuple{field("column_name", &workforce::ColumnMapping::column),
               field("target_column_name", &workforce::ColumnMapping::targetColumn)};

template <>
inline constexpr auto storedFields<workforce::SourceSettings> = std::tuple{
    field("role", &workforce::SourceSettings::role),
    field("key_column_name", &workforce::SourceSettings::keyColumn),
    field("target_column_name", &workforce::SourceSettings::targetColumn),
    field("date_column_name", &workforce::SourceSettings::dateColumn),
    field("date", &workforce::SourceSettings::date),
    field("mappings", &workforce::SourceSettings::mappings),
};

template <>
inline constexpr auto storedFields<workforce::SourceReport> = std::tuple{
    field("role", &workforce::SourceReport::role),
    field("key_column_name", &workforce::SourceReport::keyColumn),
    field("target_column_name", &workforce::SourceReport::targetColumn),
    field("date_column_name", &workforce::SourceReport::dateColumn),
    field("date", &workforce::SourceReport::date),
    field("mappings", &workforce::SourceReport::mappings),
    field("matched_count", &workforce::SourceReport::matchedCount),
    field("employee_count", &workforce::SourceReport::employeeCount),
    field("unmatched_employee_rows", &workforce::SourceReport::unmatchedEmployeeRows),
    field("unmatched_source_rows", &workforce::SourceReport::unmatchedSourceRows),
    field("notices", &workforce::SourceReport::notices),
};

template <>
inline constexpr auto storedFields<workforce::Source> = std::tuple{
    field("import_result", &workforce::Source::file),
    field("settings", &workforce::Source::settings),
    field("report", &workforce::Source::report),
};

} // namespace attrition::storage::codec
