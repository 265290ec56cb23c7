#pragma once

#include "core/base/rows.h"
#include "core/ml/model/params.h"

#include <algorithm>
#include <span>

namespace attrition::ml {

// The indices of `family` by ascending C, so that each fit can warm-start from a more regularized one.
// Stable.
inline RowIndices argsortByC(std::span<const Params> family) {
    RowIndices order = makeRowIndices(family.size());
    std::ranges::stable_sort(order, {}, [&](RowIndex index) { return family[index].getReal("C"); });
    return order;
}

} // namespace attrition::ml
