#pragma once

// Converts the domain-independent ClassCountError of core/ml to a message about leavers and stayers.

#include "core/base/error.h"
#include "core/ml/model_selection/class_count_error.h"

namespace attrition::study {

Message describeClassCountError(const ml::ClassCountError& error);

// Returns `function()`, and rethrows an ml::ClassCountError as a UserError.
template <typename Function>
auto translateClassCountError(const Function& function) {
    try {
        return function();
    } catch (const ml::ClassCountError& error) {
        throw UserError(describeClassCountError(error));
    }
}

} // namespace attrition::study
