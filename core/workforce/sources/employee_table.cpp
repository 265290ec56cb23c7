#include "core/workforce/sources/employee_table.h"

#include "core/base/median.h"
#include "core/data/dataset/column_operations.h"
#include "core/workforce/employment/employee_assignment.h"
#include "core/workforce/employment/id_keys.h"
#include "core/workforce/employment/outcome_labels.h"
#include "core/workforce/employment/timeline.h"
#include "core/workforce/lexicon/column_name_patterns.h"
#include "core/workforce/schema_inference/outcome_inference.h"
#include "core/workforce/schema_inference/schema_inference.h"
#include "core/workforce/sources/column_matching.h"
#include "core/workforce/sources/derived_columns.h"
#include "core/workforce/sources/key_matching.h"

#include <QSet>

namespace attrition::workforce {
namespace {

bool isListingRole(std::optional<SourceRole> role) {
    return role == SourceRole::Roster || role == SourceRole::Snapshot;
}

std::vector<SourceGroup> groupBySameColumns(std::span<const SourceProfile> profiles) {
    std::vector<SourceGroup> groups;
    for (const SourceProfile& profile : profiles) {
        const std::optional<SourceRole> role = profile.source->settings.role;
        const auto group = std::ranges::find_if(groups, [&](const SourceGroup& candidate) {
            const SourceProfile& first = *candidate.front();
            const std::optional<SourceRole> firstRole = first.source->settings.role;
            return (isListingRole(role) && isListingRole(firstRole)) ||
                   (first.holdsOnlyLeavers == profile.holdsOnlyLeavers &&
                    (role == firstRole || (!role && isListingRole(firstRole)) ||
                     (!firstRole && isListingRole(role))) &&
                    haveSameColumns(first, profile));
        });
        (group == groups.end() ? groups.emplace_back() : *group).push_back(&profile);
    }
    return groups;
}

auto rankAsEmployeeList(const SourceGroup& group) {
    const SourceProfile& profile = *group.front();
    const std::optional<SourceRole> role = profile.source->settings.role;
    const data::Table& table = profile.getTable();
    constexpr std::size_t minPanelColumnCount = 6;
    constexpr std::size_t minListRowCount = 20; // a pivot table has the same names
    return std::tuple(
        std::ranges::any_of(
            group, [](const SourceProfile* member) { return isListingRole(member->source->settings.role); }),
        !role, !profile.holdsOnlyLeavers, table.getRowCount() >= minListRowCount,
        profile.hasHireDate() && (profile.hasUniqueIds() || table.columns.size() >= minPanelColumnCount),
        profile.hasOutcome, profile.idColumn && profile.hasUniqueIds(), table.columns.size(),
        table.getRowCount());
}

// An ID with its hire date, so that neither a rehire nor another company's number counts as the same spell.
class SpellKeySet {
public:
    explicit SpellKeySet(bool usesHireDates) : usesHireDates_(usesHireDates) {}

    // Returns how many rows of `profile` were in the set already.
    std::size_t addRows(const SourceProfile& profile) {
        const data::Table& table = profile.getTable();
        const auto hireDateColumn = profile.schema.findColumnBySemanticType(SemanticType::HireDate);
        QSet<std::pair<QString, int>> keys;
        for (std::size_t row = 0; profile.idColumn && row < table.getRowCount(); ++row) {
            const OptionalDate hireDate =
                usesHireDates_ && hireDateColumn ? table.columns[*hireDateColumn].getDate(row) : std::nullopt;
            if (const QString id = makeIdKey(table.columns[*profile.idColumn], row); !id.isEmpty()) {
                keys.insert({id, static_cast<int>(hireDate.value_or(Date()).time_since_epoch().count())});
            }
        }
        const qsizetype sizeWithoutOverlap = keys_.size() + keys.size();
        return static_cast<std::size_t>(sizeWithoutOverlap - keys_.unite(keys).size());
    }

private:
    bool usesHireDates_;
    QSet<std::pair<QString, int>> keys_;
};

void warnOfMissingSnapshots(const SourceGroup& snapshots) {
    std::vector<double> gaps;
    for (const auto [earlier, later] : snapshots | std::views::pairwise) {
        if (earlier->date != later->date) {
            gaps.push_back(computeYearsBetween(*earlier->date, *later->date));
        }
    }
    const double usualGap = gaps.empty() ? 1 : computeMedian(gaps);
    for (const auto [earlier, later] : snapshots | std::views::pairwise) {
        if (const long missingCount =
                std::lround(computeYearsBetween(*earlier->date, *later->date) / usualGap) - 1;
            missingCount > 0) {
            later->addWarning(
                "missing-snapshot",
                Message("Sources",
                        "Staff lists are missing before “%1”: %2 between %3 and %4. Exits in that gap get a "
                        "less exact date, and people who came and went in it are not seen."),
                missingCount, *earlier->date, *later->date);
        }
    }
}

// Decides whether the tables list the same people on several dates, and removes those that cannot be placed.
SourceRole selectListedTables(SourceGroup& group) {
    std::ranges::stable_sort(group, {}, &SourceProfile::date);
    SpellKeySet spells(std::ranges::all_of(group, &SourceProfile::hasHireDate));
    bool hasSamePeople = false;
    bool isUserDefinedRoster = true;
    for (const SourceProfile* profile : group) {
        const std::optional<SourceRole> role = profile->source->settings.role;
        isUserDefinedRoster = isUserDefinedRoster && role == SourceRole::Roster;
        // Tables that each cover several periods are parts of one panel.
        hasSamePeople =
            hasSamePeople || role == SourceRole::Snapshot ||
            (profile->hasUniqueIds() && spells.addRows(*profile) * 3 >= profile->getTable().getRowCount());
    }
    if (!hasSamePeople || isUserDefinedRoster || group.size() == 1) {
        return SourceRole::Roster;
    }
    const bool hasSeveralDates = std::ranges::any_of(group, [&](const SourceProfile* profile) {
        return profile->date && profile->date != group.back()->date;
    });
    const SourceProfile* kept = std::ranges::max(group, {}, [](const SourceProfile* profile) {
        // The importer's choice among a workbook's sheets.
        return std::pair(!profile->source->file.options.sheetName, profile->getTable().getRowCount());
    });
    std::erase_if(group, [&](const SourceProfile* profile) {
        if (hasSeveralDates ? profile->date.has_value() : profile == kept) {
            return false;
        }
        profile->addWarning("undated-snapshot",
                            Message("Sources", "“%1” lists the same people as another table (%2 rows, by "
                                               "“%3”) and has no date of its own, so it "
                                               "takes no part. If it is the staff on another day, put that "
                                               "date in its name or give it one."),
                            profile->getTable().getRowCount(),
                            profile->idColumn ? profile->getTable().columns[*profile->idColumn].name
                                              : QString());
        return true;
    });
    if (hasSeveralDates) {
        warnOfMissingSnapshots(group);
    }
    return hasSeveralDates ? SourceRole::Snapshot : SourceRole::Roster;
}

// Whether the leavers are other people than those of `rosters`, with enough columns to stand beside them.
bool shouldConcatenateLeavers(const SourceGroup& rosters, const SourceProfile& leavers) {
    const SourceProfile& first = *rosters.front();
    const bool haveHireDates = first.hasHireDate() && leavers.hasHireDate();
    if (!haveHireDates && !haveSameColumns(first, leavers)) {
        return false;
    }
    SpellKeySet spells(haveHireDates);
    for (const SourceProfile* roster : rosters) {
        spells.addRows(*roster);
    }
    return spells.addRows(leavers) * 2 < leavers.getTable().getRowCount();
}

// Replaces or adds the column of each table's date.
void addSnapshotDates(data::Table& table, const SourceGroup& snapshots) {
    std::vector<OptionalDate> dates;
    for (const SourceProfile* profile : snapshots) {
        profile->source->report.date = profile->date;
        dates.insert(dates.end(), profile->getTable().getRowCount(), profile->date);
    }
    std::erase_if(table.columns, [](const data::Column& column) {
        return names::matchesRecordDateName(TokenizedText(column.name)) &&
               column.type == data::ColumnType::Date && column.getLevelCount() * 10 <= column.getRowCount();
    });
    table.appendColumn(data::makeDateColumn(DerivedNames(table).snapshotDate, dates));
}

// Adds a status column, unless one of the table's own already marks every row of the leavers' tables.
void addStatusOfLeavers(data::Table& table, const SourceGroup& group) {
    const auto outcome = inferOutcome(table);
    const std::vector<OutcomeLabel> labels =
        outcome ? labelRows(table, *outcome) : std::vector(table.getRowCount(), OutcomeLabel::Stayed);
    const DerivedNames names(table);
    const std::array statusColumns{data::makeConstantColumn(names.status, 1, names.active),
                                   data::makeConstantColumn(names.status, 1, names.left)};
    RowIndices statusRows;
    bool isOutcomeComplete = true;
    for (const SourceProfile* profile : group) {
        for (const OutcomeLabel label :
             std::span(labels).subspan(statusRows.size(), profile->getTable().getRowCount())) {
            isOutcomeComplete =
                isOutcomeComplete &&
                (profile->holdsOnlyLeavers ? label == OutcomeLabel::Left
                                           : profile->hasOutcome || label == OutcomeLabel::Stayed);
            statusRows.push_back(
                profile->holdsOnlyLeavers || (profile->hasOutcome && label == OutcomeLabel::Left) ? 1 : 0);
        }
    }
    if (!isOutcomeComplete) {
        // It supersedes status columns that only some tables have.
        std::erase_if(table.columns, [&](const data::Column& column) {
            return outcome && !outcome->isExitDate && column.id == outcome->columnId &&
                   names::matchesStatusName(TokenizedText(column.name));
        });
        table.appendColumn(
            data::selectRows(data::concatenateColumns(std::array{data::ColumnPart{statusColumns.data(), 1},
                                                                 data::ColumnPart{&statusColumns[1], 1}}),
                             statusRows));
    }
}

RowIndices findSharedIdRows(const data::Table& table, std::size_t idColumn) {
    if (table.columns[idColumn].getLevelCount() == table.getRowCount()) {
        return {};
    }
    const DatasetSchema schema =
        reinferSchema(table, {.employeeIdColumn = table.getId(idColumn), .isEmployeeIdUserDefined = true});
    return findRowsWithSharedIds(assignIdIndices(table, schema.employeeIdColumn),
                                 buildTimeline(table, schema).employeeIndices);
}

} // namespace

EmployeeTable buildEmployeeTable(std::span<const SourceProfile> profiles) {
    EmployeeTable employees{.remainingGroups = groupBySameColumns(profiles)};
    std::vector<SourceGroup>& groups = employees.remainingGroups;
    const auto listGroup = std::ranges::max_element(groups, {}, rankAsEmployeeList);
    SourceGroup listed = std::move(*listGroup);
    groups.erase(listGroup);
    const SourceRole role = selectListedTables(listed);
    std::ranges::stable_partition(groups,
                                  [](const SourceGroup& group) { return group.front()->holdsOnlyLeavers; });
    const SourceGroup rosters = listed;
    for (SourceGroup& group : groups) {
        std::erase_if(group, [&](const SourceProfile* profile) {
            const bool isListed = role == SourceRole::Roster && profile->holdsOnlyLeavers &&
                                  shouldConcatenateLeavers(rosters, *profile);
            if (isListed) {
                listed.push_back(profile);
            }
            return isListed;
        });
    }
    std::erase_if(groups, [](const SourceGroup& group) { return group.empty(); });
    employees.table = concatenateSources(listed);
    for (const SourceProfile* profile : listed) {
        SourceReport& report = profile->source->report;
        report.role = profile->holdsOnlyLeavers ? SourceRole::Exits : role;
        if (profile->idColumn) {
            report.keyColumn = profile->getTable().columns[*profile->idColumn].name;
        }
        report.matchedCount = profile->idColumn
                                  ? KeyIndex(profile->getTable().columns[*profile->idColumn]).size()
                                  : profile->getTable().getRowCount();
    }
    if (role == SourceRole::Snapshot) {
        addSnapshotDates(employees.table, listed);
    } else if (listed.size() > rosters.size()) {
        addStatusOfLeavers(employees.table, listed);
    }
    employees.idColumn = employees.table.findColumn(listed.front()->source->report.keyColumn);
    if (employees.idColumn && !groups.empty()) {
        employees.sharedIdRows = findSharedIdRows(employees.table, *employees.idColumn);
    }
    return employees;
}

} // namespace attrition::workforce
