#pragma once

#include "core/data/formats/workbook.h"
#include "core/data/import/importer.h"

namespace attrition::data {

// Imports the sheet named in `result.options`, or else the sheet with the highest SheetScore.
// `fileBytes` determines the limit on cell text.
void importWorkbook(Workbook& source, std::uint64_t fileBytes, ImportResult& result,
                    const TaskContext& context);

} // namespace attrition::data
