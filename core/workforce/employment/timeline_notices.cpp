#include "core/workforce/employment/timeline_notices.h"

#include "core/workforce/employment/id_keys.h"

namespace attrition::workforce {

std::vector<Notice> makeTimelineNotices(const data::Table& table, const DatasetSchema& schema,
                                        const Timeline& timeline) {
    std::vector<Notice> notices;
    if (schema.employeeIdColumn) {
        const data::Column& idColumn = table.getColumn(*schema.employeeIdColumn);
        if (const std::optional<int> exponent = findRoundedIdExponent(idColumn)) {
            notices.push_back(
                {"rounded-ids",
                 Message("Profile", "A spreadsheet rounded IDs in “%1” to the form 1.23457E+%2, so they "
                                    "no longer tell employees apart. Export that column as text.")
                     .arg(idColumn.name)
                     .arg(*exponent),
                 Notice::Level::Warning});
        }
        if (timeline.sharedIdRowCount > 0) {
            notices.push_back(
                {"shared-ids",
                 Message("Profile", "Rows that share their “%1” with a different person, judging by the "
                                    "other columns: %2. They count as separate employees.")
                     .arg(idColumn.name)
                     .arg(timeline.sharedIdRowCount),
                 Notice::Level::Warning});
        }
    }
    const auto exitDateColumn = schema.findColumnBySemanticType(SemanticType::ExitDate);
    if (exitDateColumn && timeline.activeWithPastExitCount > 0) {
        notices.push_back(
            {"active-with-past-exit",
             Message("Profile", "Employees marked as active although their “%1” has passed: %2. "
                                "They count as employed; check their status.")
                 .arg(table.columns[*exitDateColumn].name)
                 .arg(timeline.activeWithPastExitCount),
             Notice::Level::Warning});
    }
    if (exitDateColumn && timeline.latestDate && timeline.plannedExitCount > 0) {
        notices.push_back(
            {"planned-exits",
             Message("Profile", "Dates in “%1” after %2 look planned, so these employees count as "
                                "employed: %3. If they have left, set a later “as of” date.")
                 .arg(table.columns[*exitDateColumn].name)
                 .arg(*timeline.latestDate)
                 .arg(timeline.plannedExitCount),
             Notice::Level::Warning});
    }
    return notices;
}

} // namespace attrition::workforce
