#pragma once

#include "core/data/formats/workbook.h"
#include "core/data/formats/xls/biff_reader.h"

namespace attrition::data {

// `reader` must be positioned before the sheet's first record.
SheetMetadata readXlsSheet(BiffReader reader, const WorkbookGlobals& globals, const RowSink& sink,
                           const TaskContext& context);

} // namespace attrition::data
