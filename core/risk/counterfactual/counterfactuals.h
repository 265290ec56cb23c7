#pragma once

// Single-input counterfactuals that most reduce one employee's predicted risk. They show the model's
// prediction for the modified row, not the causal effect of the change on retention.

#include "core/risk/counterfactual/employee_profile.h"

namespace attrition::risk {

struct Counterfactual {
    std::size_t featureIndex = 0;
    double oldValue = 0; // this and newValue are inputs: see InputKind
    double newValue = 0;
    float risk = 0; // after this change alone
};

// False for age, tenure, features derived from a date or a history, and sensitive columns.
bool isActionable(const workforce::FeatureSpec& feature);

// Returns one risk for each of `variants`.
using RiskPredictor = std::function<std::vector<float>(std::span<const EmployeeProfile> variants)>;

// Returns up to three, by ascending risk. Only the columns whose IDs are in `actionableColumns` are varied;
// those that fail isActionable() are skipped. A Pay input is only raised.
std::vector<Counterfactual> findCounterfactuals(const workforce::Workforce& workforce,
                                                const RiskPredictor& predictVariants,
                                                const EmployeeProfile& employee,
                                                std::span<const data::ColumnId> actionableColumns);

} // namespace attrition::risk
