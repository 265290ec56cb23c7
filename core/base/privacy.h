#pragma once

// The disclosure limits of published figures and texts. suppression.h applies them to a table.

#include "core/base/message.h"

#include <cstddef>
#include <functional>
#include <span>

namespace attrition {

// Summaries suppress smaller groups, whose statistics could identify individuals.
constexpr std::size_t minReportedGroupSize = 5;

constexpr bool isSmallGroup(std::size_t memberCount) {
    return memberCount > 0 && memberCount < minReportedGroupSize;
}

// Returns `value` if a reportable group has it. Otherwise rounds it to a power of ten that follows the spread
// of `sortedValues`, which is not empty and has no NaN. In the tails it rounds toward the median.
double coarsenValue(double value, std::span<const double> sortedValues);

// Replaces each text argument for which `isPublic` is false, and each number of unspecified precision, which
// is how a cell's value is passed, with an ellipsis. Line numbers are kept.
Message redactMessage(Message message, const std::function<bool(const std::string&)>& isPublic);

} // namespace attrition
