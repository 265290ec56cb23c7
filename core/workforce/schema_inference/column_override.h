#pragma once

// Applies the user's override to the encoding of one column. The schema's notices are not updated.

#include "core/data/table/table.h"
#include "core/workforce/schema/dataset_schema.h"

namespace attrition::workforce {

// The reason why `encoding` is invalid for `column`; empty if it is valid.
Message validateEncoding(const data::Table& table, const DatasetSchema& schema, std::size_t column,
                         ColumnEncoding encoding);

// Throws a UserError when `encoding` or `levelOrder` is invalid. A sensitive column is used only if
// `allowSensitive` is set.
void assignColumnEncoding(const data::Table& table, DatasetSchema& schema, std::size_t column,
                          ColumnEncoding encoding, const QStringList& levelOrder, bool allowSensitive);

} // namespace attrition::workforce
