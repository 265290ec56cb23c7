#pragma once

#include "core/data/table/column.h"

#include <optional>

namespace attrition::workforce {

struct OrdinalScale {
    QStringList levelOrder; // lowest first
    Message reason;
};

// The level order of a column whose values all belong to one known scale: numeric ranges, low to high,
// education, seniority, frequency or agreement. Returns nullopt if a value is unknown or two have equal rank.
std::optional<OrdinalScale> detectOrdinalScale(const data::Column& column);

// The default level order: that of a known scale, else ascending for numbers and alphabetical for text.
QStringList inferLevelOrder(const data::Column& column);

} // namespace attrition::workforce
