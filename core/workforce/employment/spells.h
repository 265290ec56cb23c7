#pragma once

// Who was employed when, as the data stood on the as-of date: from hire and exit dates, or from a row per
// employee per period.

#include "core/data/dataset/point_in_time_index.h"
#include "core/workforce/employment/record_periods.h"

namespace attrition::workforce {

struct EmploymentSpell {
    std::uint32_t employeeIndex = 0; // as in Timeline
    RowIndex tableRow = 0;           // the spell's latest row
    OptionalDate hireDate;
    OptionalDate firstRecordDate; // set in a table with several dated rows per employee
    OptionalDate exitDate;        // never after the as-of date
    ExitType exitType = ExitType::Other;
    std::optional<std::uint32_t> reasonIndex; // into ForecastSettings::reasons
    bool isPredictedExit = false;
    bool isExitDateEstimated = false; // the employee disappeared between two snapshots

    [[nodiscard]] OptionalDate getStartDate() const { return hireDate ? hireDate : firstRecordDate; }
    // False on every date if the start is unknown.
    [[nodiscard]] bool isEmployedOn(Date date) const {
        return getStartDate() && getStartDate() <= date && (!exitDate || date < exitDate);
    }
    [[nodiscard]] bool hasLeftEmployer() const { return exitDate && exitType != ExitType::Transfer; }
};

struct EmploymentHistory {
    // By employee ID and then by date, so that the order of the table's rows changes no result.
    std::vector<EmploymentSpell> spells;
    Date asOfDate;
    Date latestDataDate;             // the as-of date without the user's override
    data::PointInTimeIndex records;  // by employee index; empty unless employees have several dated rows
    std::vector<Date> snapshotDates; // up to the as-of date
    int periodMonths = 0;
    std::vector<std::uint32_t> employeeIndices; // for each table row
    std::vector<Notice> notices;                // on rows that were corrected or omitted
    std::optional<Message> fault;               // set if the dates are too inconsistent to use

    // The fraction of consecutive `records` that differ in `column`, over a sample of all spells or of those
    // that have ended.
    [[nodiscard]] double computeChangeRate(const data::Column& column, bool isLeaversOnly = false) const;
};

// Whether the table says when people were employed.
bool hasEmploymentDates(const data::Table& table, const DatasetSchema& schema, const Timeline& timeline);

// The timeline of every row, including those after the schema's as-of date.
Timeline buildCompleteTimeline(const data::Table& table, const DatasetSchema& schema);

// Requires a table with a hire date or a record date, or an as-of date in `schema`.
EmploymentHistory buildEmploymentHistory(const data::Table& table, const DatasetSchema& schema);

} // namespace attrition::workforce
