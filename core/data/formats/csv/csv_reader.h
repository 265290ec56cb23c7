#pragma once

// Splits UTF-8 text into rows with libcsv. Its lenient mode accepts a literal quote, as in 24" screen, but
// would consume all rows after an unclosed quote. It is therefore fed one line at a time, and a cell
// continues on the next line only if strict mode accepts that line.

#include "core/base/task_context.h"
#include "core/data/formats/raw_row.h"

#include <string_view>

namespace attrition::data {

void readCsv(std::string_view text, char delimiter, const RowSink& sink, const TaskContext& context = {});

} // namespace attrition::data
