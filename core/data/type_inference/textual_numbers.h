#pragma once

// Numbers that only the rest of their column identifies: booleans, trailing minus signs, durations in words
// and amounts with a unit.

#include "core/data/type_inference/column_profile.h"

namespace attrition::data {

// Changes such raw values of `profile` from Text to Number. `expectsNumbers` is set if the user or a previous
// file gave the column the type Number; `previousUnitDays` is that file's ColumnFormat::durationUnitDays.
void convertTextualNumbers(const Column& column, bool expectsNumbers, std::optional<double> previousUnitDays,
                           ColumnProfile& profile, const TaskContext& context);

} // namespace attrition::data
