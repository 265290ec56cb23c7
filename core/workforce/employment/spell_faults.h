#pragma once

#include "core/base/message.h"
#include "core/base/rows.h"
#include "core/data/table/table.h"

namespace attrition::workforce {

// The table rows whose dates do not form a valid spell as they are.
struct SpellFaults {
    RowIndices exitBeforeHireRows;
    RowIndices overlappingRows;
    RowIndices missingExitDateRows;
    RowIndices missingHireDateRows;
    RowIndices missingRecordDateRows;
    RowIndices disappearedRows;

    // One for each kind of fault, with its count, its first line and how the rows are treated.
    [[nodiscard]] std::vector<Notice> makeNotices(const data::Table& table) const;
    // Set if so many exits are unusable, beside `validExitCount`, that every rate would be too low.
    [[nodiscard]] std::optional<Message> findFatalFault(const data::Table& table,
                                                        std::size_t validExitCount) const;
};

} // namespace attrition::workforce
