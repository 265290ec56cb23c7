#include "core/workforce/employment/spell_faults.h"

#include <algorithm>

namespace attrition::workforce {
namespace {

Message addCountAndLine(const Message& text, const data::Table& table, RowSpan rows) {
    return text.arg(rows.size()).arg(table.describeRow(std::ranges::min(rows)));
}

} // namespace

std::vector<Notice> SpellFaults::makeNotices(const data::Table& table) const {
    std::vector<Notice> notices;
    const auto addNotice = [&](const char* code, RowSpan rows, const Message& text,
                               Notice::Level level = Notice::Level::Warning) {
        if (!rows.empty()) {
            notices.push_back({code, addCountAndLine(text, table, rows), level});
        }
    };
    addNotice("exit-before-hire", exitBeforeHireRows,
              Message("Forecast", "Rows with an exit before the hire: %1, such as %2. They take no part. If "
                                  "these people were hired again, clear the old exit date."));
    addNotice("overlapping-spells", overlappingRows,
              Message("Forecast", "Rows that overlap an earlier employment of the same person: %1, such as "
                                  "%2. Each pair counts as one unbroken employment."));
    addNotice("no-exit-date", missingExitDateRows,
              Message("Forecast", "Leavers without an exit date: %1, such as %2. They take no part, so rates "
                                  "are slightly low until the dates are filled in."));
    addNotice("no-hire-date", missingHireDateRows,
              Message("Forecast", "Rows without a hire date: %1, such as %2. The models do not learn from "
                                  "them; those still employed get a risk with a typical tenure."));
    addNotice("no-record-date", missingRecordDateRows,
              Message("Forecast", "Rows without a record date: %1, such as %2. They take no part."));
    addNotice("disappeared", disappearedRows,
              Message("Forecast", "People who are missing from all later periods: %1, such as %2. They count "
                                  "as having left, for an unknown reason."),
              Notice::Level::Info);
    return notices;
}

std::optional<Message> SpellFaults::findFatalFault(const data::Table& table,
                                                   std::size_t validExitCount) const {
    const auto isFatal = [&](RowSpan rows) { return rows.size() >= 5 && rows.size() * 4 > validExitCount; };
    if (isFatal(exitBeforeHireRows)) {
        return addCountAndLine(
            Message("Forecast", "Too many rows have an exit before the hire: %1, such as %2. Check "
                                "that the two columns are not swapped, and how their dates were read."),
            table, exitBeforeHireRows);
    }
    if (isFatal(missingExitDateRows)) {
        return addCountAndLine(
            Message("Forecast", "Too many leavers have no exit date: %1, such as %2. Fill in the dates."),
            table, missingExitDateRows);
    }
    return std::nullopt;
}

} // namespace attrition::workforce
