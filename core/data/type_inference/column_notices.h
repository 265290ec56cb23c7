#pragma once

#include "core/data/type_inference/suspect_values.h"

namespace attrition::data {

// Quotes codes but no outlier, which may be a real and confidential value. `firstLine` is that of the first
// suspect.
Message describeSuspectValues(const QString& columnName, const SuspectValues& suspects,
                              std::uint32_t firstLine);

// Appends notices on ambiguous formats, and on values that are invalid, suspect or converted.
void appendColumnNotices(const Column& column, const ColumnProfile& profile,
                         const ColumnDiagnostics& diagnostics, std::vector<Notice>& notices);

} // namespace attrition::data
