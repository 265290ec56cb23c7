#pragma once

#include "core/data/export/exporter.h"
#include "core/data/file_io/atomic_file.h"

namespace attrition::data {

// One sheet with a bold, frozen header and filters. Text is always stored as text, never as a formula.
void writeXlsx(const ByteSink& sink, const ExportSheet& sheet, const TaskContext& context);

} // namespace attrition::data
