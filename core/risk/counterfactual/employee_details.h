#pragma once

// What the form and the employee's PDF show beside the inputs of a forecast. All are empty for
// classification.

#include "core/risk/counterfactual/column_history.h"
#include "core/risk/counterfactual/employee_profile.h"

namespace attrition::risk {

// One for each feature, such as "Tenure (from Hire date): 3.2 years"; empty if it equals its input.
std::vector<Message> describeDerivedFeatures(const workforce::Workforce& workforce,
                                             const EmployeeProfile& employee,
                                             std::span<const double> features);

// How an edit affects the features that follow a history. Empty if there are none.
Message describeEditRule(const workforce::Workforce& workforce);

// Columns that the forecast excludes for one reason, because only their latest value is known.
struct UnusedColumnGroup {
    std::vector<Message> columns; // each name, with the employee's value if they have one
    Message explanation;          // includes what would make them usable
};
std::vector<UnusedColumnGroup> findUnusedColumns(const study::Study& study, const EmployeeProfile& employee);

struct ColumnChanges {
    QString columnName;
    std::vector<DatedValue> values; // oldest first; without repeats, unless they are events
};
// For each used time-varying column in which the employee has a dated value. Call it in a job.
std::vector<ColumnChanges> readEmployeeChanges(const workforce::Workforce& workforce,
                                               const EmployeeProfile& employee,
                                               const TaskContext& context = {});

Message describeDatedValue(const DatedValue& value);

// "Risk of resigning within 12 months of 30 Sep 2025"
Message describeRiskQuestion(const workforce::Workforce& workforce, const EmployeeProfile& employee);

} // namespace attrition::risk
