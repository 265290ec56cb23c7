#pragma once

// Keys are stable identifiers for JSON and the command line. Display names are translated.

#include "core/data/table/column.h"
#include "core/workforce/schema/dataset_schema.h"

#include <optional>
#include <string_view>

namespace attrition::workforce {

std::string_view getKey(ColumnEncoding encoding);   // "one-hot"
std::string_view getKey(ExclusionReason exclusion); // "leak"; empty for None
std::string_view getKey(data::ColumnType type);     // "category"
std::string_view getKey(TemporalKind kind);         // "latest-value-only"
std::string_view getKey(ExitScope scope);           // "resignation"
std::optional<ColumnEncoding> findEncodingByKey(std::string_view key);

Message getDisplayName(ColumnEncoding encoding);
Message getDisplayName(ExclusionReason exclusion);
Message getDisplayName(data::ColumnType type);
Message getDisplayName(TemporalKind kind);
Message getDisplayName(ExitType type);

} // namespace attrition::workforce
