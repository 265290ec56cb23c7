#pragma once

// Interprets the record dates of a table with several rows per employee.

#include "core/workforce/employment/timeline.h"

namespace attrition::workforce {

struct RecordPeriods {
    // For each row, the date from which it is known: a row for a period is known once the period has ended.
    // Empty unless employees have several dated rows.
    std::vector<OptionalDate> knownDates;
    // The dates, in ascending order, on which the table lists every employee. Empty if rows record changes.
    std::vector<Date> snapshotDates;
    int periodMonths = 0; // the usual interval between snapshots
};

RecordPeriods findRecordPeriods(const data::Table& table, const DatasetSchema& schema,
                                const Timeline& timeline);

} // namespace attrition::workforce
