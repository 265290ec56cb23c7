#pragma once

// A sample is an employee on a date, with the table row that described them then.

#include "core/workforce/employment/spells.h"

namespace attrition::workforce {

// Each vector has one entry per sample.
struct EmployeeSamples {
    RowIndices tableRows;
    std::vector<OptionalDate> dates;

    [[nodiscard]] std::size_t size() const { return tableRows.size(); }
};

// Whether the employee was employed on `date`, and already had a row.
inline bool isObservedOn(const EmploymentSpell& spell, Date date) {
    return spell.isEmployedOn(date) && spell.firstRecordDate <= date;
}

// Appends everyone who is observed on `date`, and returns their spell indices. On the as-of date, this
// includes employees without a hire date.
RowIndices appendSamples(EmployeeSamples& samples, const EmploymentHistory& history, Date date);

} // namespace attrition::workforce
