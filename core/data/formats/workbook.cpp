#include "core/data/formats/workbook.h"

namespace attrition::data {

void throwCorruptWorkbookError() {
    throw UserError(Message("Import",
                            "This file is not a workbook, or it is damaged. If Excel can open it, save "
                            "it again as a workbook (.xlsx) or a CSV file."));
}

void throwExpansionLimitError() {
    throw UserError(Message("Import", "The workbook unpacks to more than 200 times its size, or to more than "
                                      "4 GB, which is the limit. Save the table as a CSV file."));
}

} // namespace attrition::data
