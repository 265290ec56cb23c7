#pragma once

#include "core/data/table/column.h"

#include <span>

namespace attrition::workforce {

// At most `maxCount` of `rows`, evenly spaced.
RowIndices sampleEvenly(RowSpan rows, std::size_t maxCount);

// Goodman and Kruskal's lambda (1954), from 0 to 1: the proportional reduction in the error of predicting
// `dependent` when `independent` is known. The first row of each value is not counted, so a column of unique
// values scores 0.
double computeGoodmanKruskalLambda(const data::Column& independent, const data::Column& dependent,
                                   RowSpan rows);

} // namespace attrition::workforce
