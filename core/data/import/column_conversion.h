#pragma once

#include "core/data/import/importer.h"
#include "core/data/type_inference/raw_column.h"

#include <span>

namespace attrition::data {

// Parses each column in a single format, using the options and delimiter of `result`. Sets its table and
// column diagnostics, and appends notices on ambiguous or invalid values. `lineNumbers` has one entry per
// row.
void convertColumns(std::vector<RawColumn> rawColumns, std::span<const std::uint32_t> lineNumbers,
                    ImportResult& result, const TaskContext& context);

} // namespace attrition::data
