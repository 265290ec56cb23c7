#include "core/workforce/sources/source_join.h"

#include "core/workforce/employment/id_keys.h"
#include "core/workforce/sources/column_matching.h"
#include "core/workforce/sources/joined_columns.h"
#include "core/workforce/sources/key_matching.h"
#include "core/workforce/sources/source_dates.h"

namespace attrition::workforce {
namespace {

// The rows' dates: from a column, else from each table's own date. Empty if there are none.
std::vector<OptionalDate> readRowDates(const SourceGroup& group, const data::Table& table,
                                       std::optional<std::size_t> dateColumn) {
    if (dateColumn) {
        return readKnownDates(table, *dateColumn);
    }
    // One file's name usually gives the date of its export, which says nothing about when a value arose.
    const bool areTablesDated = std::ranges::all_of(group, [&](const SourceProfile* profile) {
        return (group.size() > 1 ? profile->date : profile->source->settings.date).has_value();
    });
    std::vector<OptionalDate> dates;
    for (const SourceProfile* profile : areTablesDated ? group : SourceGroup()) {
        profile->source->report.date = profile->date;
        dates.insert(dates.end(), profile->getTable().getRowCount(), profile->date);
    }
    return dates;
}

// One row of `keys` for each distinct entry of `identities` whose key is data::noKey; also counts the
// entries.
RowIndices findUnmatchedRows(std::span<const std::uint32_t> identities, std::span<const std::uint32_t> keys,
                             std::size_t& identityCount) {
    std::vector<std::optional<RowIndex>> firstRows(identities.size());
    std::vector<bool> isMatched(identities.size());
    for (RowIndex row = 0; row < identities.size(); ++row) {
        firstRows[identities[row]] = firstRows[identities[row]].value_or(row);
        isMatched[identities[row]] = isMatched[identities[row]] || keys[row] != data::noKey;
    }
    RowIndices rows;
    identityCount = 0;
    for (std::size_t identity = 0; identity < firstRows.size(); ++identity) {
        identityCount += firstRows[identity] ? 1 : 0;
        if (firstRows[identity] && !isMatched[identity]) {
            rows.push_back(*firstRows[identity]);
        }
    }
    return rows;
}

// Fills in the counts of the report of `profile`, and warns of keys and employees without a match.
void reportMatches(const SourceProfile& profile, const EmployeeTable& employees, const data::Column& target,
                   const KeyIndex& targetKeys) {
    SourceReport& report = profile.source->report;
    const std::optional<std::size_t> keyIndex = profile.getTable().findColumn(report.keyColumn);
    if (!keyIndex) {
        return;
    }
    const data::Column& key = profile.getTable().columns[*keyIndex];
    std::size_t keyCount = 0;
    report.unmatchedSourceRows =
        findUnmatchedRows(assignIdIndices(profile.getTable(), key.id), targetKeys.findKeys(key), keyCount);
    report.unmatchedEmployeeRows =
        findUnmatchedRows(assignIdIndices(employees.table, employees.table.getId(employees.idColumn)),
                          KeyIndex(key).findKeys(target), report.employeeCount);
    report.matchedCount = report.employeeCount - report.unmatchedEmployeeRows.size();
    if (report.role == SourceRole::Unused) {
        profile.addWarning("unmatched-key",
                           Message("Sources", "“%1” takes no part: only %2 of the %3 values of its “%4” are "
                                              "found in “%5”. Choose its key, or check that "
                                              "both files number people alike."),
                           keyCount - report.unmatchedSourceRows.size(), keyCount, key.name, target.name);
    } else if (report.role == SourceRole::Exits && !report.unmatchedSourceRows.empty()) {
        profile.addWarning(
            "unmatched-leavers",
            Message("Sources",
                    "Leavers in “%1” whose “%2” is in no staff list: %3, such as %4. They take no part."),
            key.name, report.unmatchedSourceRows.size(),
            profile.getTable().describeRow(report.unmatchedSourceRows.front()));
    }
}

void unmatchSharedIds(const SourceProfile& profile, const EmployeeTable& employees,
                      std::span<std::uint32_t> keyByRow) {
    RowIndices rows = employees.sharedIdRows;
    std::erase_if(rows,
                  [&](RowIndex row) { return std::exchange(keyByRow[row], data::noKey) == data::noKey; });
    if (!rows.empty()) {
        profile.addWarning(
            "shared-key",
            Message("Sources",
                    "Rows of the staff list whose “%2” several people share: %3, such as %4. It is not "
                    "known whose rows “%1” holds, so they get blanks in its columns."),
            profile.source->report.targetColumn, rows.size(), employees.table.describeRow(rows.front()));
    }
}

void warnOfLowCoverage(const SourceProfile& profile, const EmployeeTable& employees,
                       std::span<const std::uint32_t> keyByRow) {
    std::size_t employeeCount = 0;
    const std::size_t unmatchedCount =
        findUnmatchedRows(assignIdIndices(employees.table, employees.table.getId(employees.idColumn)),
                          keyByRow, employeeCount)
            .size();
    if (unmatchedCount * 2 > employeeCount) {
        profile.addWarning(
            "low-coverage",
            Message(
                "Sources",
                "In “%1”, “%2” matches only %3 of the %4 employees. The others get blanks in its columns."),
            profile.source->report.keyColumn, employeeCount - unmatchedCount, employeeCount);
    }
}

} // namespace

void joinSources(EmployeeTable& employees, const SourceGroup& group) {
    const SourceProfile& first = *group.front();
    const SourceSettings& settings = first.source->settings;
    const std::optional<KeyMatch> match = findKeyMatch(first, employees.table, employees.idColumn);
    if (!match) {
        for (const SourceProfile* profile : group) {
            profile->addWarning("no-key",
                                Message("Sources", "“%1” takes no part: none of its %2 columns holds "
                                                   "employees’ IDs, or the managers, units or "
                                                   "sites of the staff list. Choose its key."),
                                profile->getTable().columns.size());
        }
        return;
    }
    // The first table's columns keep their positions in the concatenation.
    SideTable side{.profile = &first, .table = concatenateSources(group), .keyColumn = match->keyColumn};
    const data::Column& key = side.table.columns[side.keyColumn];
    const data::Column& target = employees.table.columns[match->targetColumn];
    const bool isUndatedRole = first.holdsOnlyLeavers || settings.role == SourceRole::Attributes;
    if (!isUndatedRole) {
        side.dateColumn = first.findNamedColumn(settings.dateColumn).or_else([&] {
            return findHistoryDateColumn(first.getTable(), first.schema, side.keyColumn);
        });
        side.dates = readRowDates(group, side.table, side.dateColumn);
    }
    const bool isLookup = target.getLevelCount() * 2 <
                          (employees.idColumn ? employees.table.columns[*employees.idColumn].getLevelCount()
                                              : employees.table.getRowCount());
    side.role = match->matchingFraction < (isLookup ? 0.1 : 0.5) && !settings.keyColumn ? SourceRole::Unused
                : first.holdsOnlyLeavers                                                ? SourceRole::Exits
                : !side.dates.empty()                                                   ? SourceRole::History
                : isLookup ? SourceRole::Lookup
                           : SourceRole::Attributes;
    const KeyIndex targetKeys(target);
    for (const SourceProfile* profile : group) {
        SourceReport& report = profile->source->report;
        const auto findOwnName = [&](const QString& name) {
            const auto mapping = std::ranges::find(report.mappings, name, &ColumnMapping::targetColumn);
            return mapping == report.mappings.end() ? name : mapping->column;
        };
        report.role = side.role;
        report.keyColumn = findOwnName(key.name);
        report.targetColumn = target.name;
        report.dateColumn =
            side.dateColumn ? findOwnName(side.table.columns[*side.dateColumn].name) : QString();
        reportMatches(*profile, employees, target, targetKeys);
    }
    if (side.role == SourceRole::Unused) {
        return;
    }
    if (match->rivalColumn) {
        first.addWarning("ambiguous-key",
                         Message("Sources", "In “%1”, both “%2” and “%3” match about %4 employees. “%2” was "
                                            "taken as the key; check that."),
                         key.name, side.table.columns[*match->rivalColumn].name,
                         first.source->report.matchedCount);
    }
    const KeyIndex keys(key);
    side.keys = keys.findKeys(key);
    side.keyCount = keys.size();
    data::JoinedTable join{.name = first.source->getName(),
                           .keyByRow = keys.findKeys(target),
                           .targetColumnName = target.name,
                           .isLookup = isLookup};
    if (match->targetColumn == employees.idColumn) {
        unmatchSharedIds(first, employees, join.keyByRow);
    }
    if (side.role != SourceRole::Exits) {
        warnOfLowCoverage(first, employees, join.keyByRow);
    }
    if (!appendJoinedColumns(employees.table, std::move(join), side)) {
        for (const SourceProfile* profile : group) {
            profile->source->report.role = SourceRole::Unused;
        }
    }
}

} // namespace attrition::workforce
