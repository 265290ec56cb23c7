#pragma once

#include "core/base/rows.h"

namespace attrition {

// The indices that sort `scores`. Stable, and linear in time.
RowIndices argsortAscending(std::span<const float> scores);
RowIndices argsortDescending(std::span<const float> scores);

} // namespace attrition
