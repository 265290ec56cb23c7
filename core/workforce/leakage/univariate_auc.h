#pragma once

// The AUC of a single column as a predictor of the label. Each level, or each bin of a numeric column, is
// scored by out-of-fold target encoding, so a high-cardinality column cannot score well by memorization. A
// numeric column is also ranked directly, because a bin can span the threshold that separates the classes.

#include "core/base/rows.h"

#include <span>

namespace attrition::workforce {

// NaN (missing) counts as a separate value. For a categorical column, `values` are level indices.
double computeUnivariateAuc(std::span<const double> values, std::span<const Label> labels, bool isOrdered);

} // namespace attrition::workforce
