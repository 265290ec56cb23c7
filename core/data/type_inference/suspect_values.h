#pragma once

#include "core/data/type_inference/column_profile.h"

namespace attrition::data {

// Values of a number column that are probably not measurements.
struct SuspectValues {
    std::vector<double> codes;    // such as 999 or -1 for "no answer"
    std::vector<double> outliers; // a few values far beyond all others
    std::size_t rowCount = 0;
};

// `column` must have the levels that buildNumericLevels built from `profile`.
SuspectValues findSuspectValues(const Column& column, const ColumnProfile& profile);

} // namespace attrition::data
