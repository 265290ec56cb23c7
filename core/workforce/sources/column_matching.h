#pragma once

// Matches the columns of tables that are concatenated: by the user's mapping, then by name, by meaning and by
// values.

#include "core/workforce/sources/source_profile.h"

namespace attrition::workforce {

// For each column of `other`, the column of `reference` that it continues. None is matched twice.
std::vector<std::optional<std::size_t>> matchColumns(const SourceProfile& reference,
                                                     const SourceProfile& other);

// Whether most columns of both match, not counting those that describe an exit.
bool haveSameColumns(const SourceProfile& first, const SourceProfile& second);

// Concatenates the tables under the names of the first, and reports each one's mappings.
data::Table concatenateSources(const SourceGroup& group);

} // namespace attrition::workforce
