#pragma once

// Combines a set of tables into the one that a study works on: those that list employees are concatenated,
// and the others are joined to them. The order of the sources changes nothing.

#include "core/workforce/sources/source_import.h"

namespace attrition::workforce {

struct CombinedSources {
    data::ImportResult file;     // with the notices of every source
    std::vector<Source> sources; // by name, with their reports; empty if `file` is simply the only source
};

// Throws a UserError if the user has marked every source as unused.
CombinedSources combineSources(ImportedSources imported, const TaskContext& context = {});

// Gives each of `sources` the settings of the previous source with the same name, or else the same columns.
void transferSourceSettings(std::span<const Source> previousSources, std::span<Source> sources);

} // namespace attrition::workforce
