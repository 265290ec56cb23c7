#pragma once

// A leaver's row stops on their last day. If a column then predicts when the leaver left, it has changed with
// the calendar, and its latest value cannot stand for earlier ones.

#include "core/workforce/employment/spells.h"

namespace attrition::workforce {

class CalendarDriftDetector {
public:
    explicit CalendarDriftDetector(const EmploymentHistory& history);

    // Whether `column` tells early exits from late ones, or the first half of a year from the second, or
    // grows with the time that a leaver stayed.
    [[nodiscard]] bool hasDrifted(const data::Column& column) const;
    // Whether a leaver's age in `column` is that on their exit date, rather than on the export date.
    [[nodiscard]] bool isAgeFrozenAtExit(const data::Column& column) const;

private:
    // A category is represented by the mean tenure of the current employees who have it.
    [[nodiscard]] std::vector<double> readLeaverNumbers(const data::Column& column) const;
    [[nodiscard]] bool growsWithTenure(const data::Column& column) const;

    std::vector<std::pair<RowIndex, double>> currentTenures_; // by table row, in years
    std::vector<EmploymentSpell> leavers_;                    // a sample, by exit date
};

} // namespace attrition::workforce
