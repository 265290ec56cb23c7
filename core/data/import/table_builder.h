#pragma once

#include "core/data/table/table.h"

#include <QStringList>

#include <vector>

namespace attrition::data {

// Builds a table from cells in memory, with the same type inference as a file import. No row is skipped;
// short rows are padded with empty cells.
Table buildTableFromText(const QStringList& header, const std::vector<QStringList>& rows);

} // namespace attrition::data
