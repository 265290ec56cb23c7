#pragma once

// One of the tables that a study was opened from. Columns are referred to by name, because these settings
// apply to a later export too.

#include "core/data/import/importer.h"

namespace attrition::workforce {

enum class SourceRole : std::uint8_t {
    Roster,     // employees, concatenated with the other rosters
    Exits,      // leavers: concatenated, or joined by ID if the roster has them
    Snapshot,   // the employees on one date
    Attributes, // one row per employee, joined by ID
    History,    // dated rows, joined point in time
    Lookup,     // one row per manager, unit or site
    Unused
};

inline constexpr std::array allSourceRoles{SourceRole::Roster,     SourceRole::Exits,   SourceRole::Snapshot,
                                           SourceRole::Attributes, SourceRole::History, SourceRole::Lookup,
                                           SourceRole::Unused};

// A column of a concatenated table, and the combined column that it continues.
struct ColumnMapping {
    QString column;
    QString targetColumn; // empty if it is a column of its own

    bool operator==(const ColumnMapping&) const = default;
};

// The user's overrides; each is inferred if unset.
struct SourceSettings {
    std::optional<SourceRole> role;
    std::optional<QString> keyColumn;
    std::optional<QString> targetColumn; // the column of the combined table that the key matches
    std::optional<QString> dateColumn;
    OptionalDate date; // of the whole table
    std::vector<ColumnMapping> mappings;

    bool operator==(const SourceSettings&) const = default;
};

// How a source was combined. A name is empty where it does not apply.
struct SourceReport {
    SourceRole role = SourceRole::Unused;
    QString keyColumn;
    QString targetColumn; // empty unless it was joined
    QString dateColumn;
    OptionalDate date;
    std::vector<ColumnMapping> mappings; // for each column, if it was concatenated with another table
    std::size_t matchedCount = 0;        // the employees who have a row in it
    std::size_t employeeCount = 0;       // of the combined table
    RowIndices unmatchedEmployeeRows;    // if it was joined: a combined row for each employee who has none
    RowIndices unmatchedSourceRows;      // a row of its own for each key that matches no employee
    std::vector<Notice> notices;
};

struct Source {
    data::ImportResult file;
    SourceSettings settings;
    SourceReport report;

    // The file's name, with the sheet's if the workbook has several.
    [[nodiscard]] QString getName() const {
        return file.sheetNames.size() > 1 ? file.fileName + " [" + file.sheetName + u']' : file.fileName;
    }
};

std::string_view getKey(SourceRole role); // "history"
Message getDisplayName(SourceRole role);

} // namespace attrition::workforce
