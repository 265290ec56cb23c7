#pragma once

#include "core/data/import/importer.h"

namespace attrition::data {

// Imports delimited text, HTML or an XML Spreadsheet into `result`, according to `result.options`.
void importText(const QByteArray& bytes, ImportResult& result, const TaskContext& context);

} // namespace attrition::data
