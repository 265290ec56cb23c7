#pragma once

// Assigns rows to employees and sorts each employee's rows by record date. Only one row of an employment
// spell keeps the exit label: exports often copy the final status to every row, or keep listing an employee
// after the exit.
//
// Labels hold at the as-of date: a row whose exit is later or only planned is Stayed, and a row that was
// hired or recorded later is Excluded.

#include "core/data/table/table.h"
#include "core/workforce/schema/dataset_schema.h"

#include <optional>
#include <vector>

namespace attrition::workforce {

struct Timeline {
    // For each row of the table:
    std::vector<OutcomeLabel> outcomeLabels; // all Stayed without an outcome
    std::vector<std::uint32_t> employeeIndices;
    std::vector<OptionalDate> recordDates; // empty without a record date
    std::vector<OptionalDate> exitDates;   // from readExitDates; empty without an exit date column

    RowIndices sortedRows;            // all rows, by employee and then by date
    RowIndices latestRows;            // by employee; ignores repeated exits and rows after the as-of date
    std::size_t preExitRowCount = 0;  // exit rows relabelled as stayed
    std::size_t postExitRowCount = 0; // exit rows relabelled as excluded
    OptionalDate latestDate;          // of the record, hire, exit and review dates; never a planned date

    std::size_t sharedIdRowCount = 0;        // rows whose ID belongs to several employees
    std::size_t plannedExitCount = 0;        // exit rows relabelled as stayed without an as-of date
    std::size_t futureEmployeeCount = 0;     // employees whose rows are all after the as-of date
    std::size_t activeWithPastExitCount = 0; // employees whose status contradicts their exit date

    [[nodiscard]] std::vector<Label> getBinaryLabels() const;
};

// Employees by the label of their latest row.
struct EmployeeCounts {
    std::size_t totalCount = 0; // includes excluded employees, but not those hired after the as-of date
    std::size_t activeCount = 0;
    std::size_t leaverCount = 0;
};

EmployeeCounts countEmployees(const Timeline& timeline);

Timeline buildTimeline(const data::Table& table, const DatasetSchema& schema);

// With `asOfDate` instead of `schema.asOfDate`.
Timeline buildTimeline(const data::Table& table, const DatasetSchema& schema, OptionalDate asOfDate);

// The user's override, else `timeline.latestDate`, else the maximum of the table's other dates, where a birth
// date counts as the 18th birthday. Never the current date: results must not depend on the system clock.
OptionalDate resolveAsOfDate(const data::Table& table, const DatasetSchema& schema, const Timeline& timeline);

} // namespace attrition::workforce
