#pragma once

// Distinguishes data rows from the totals, notes, repeated headers and malformed rows among them.

#include "core/data/import/importer.h"
#include "core/data/import/table_layout.h"

namespace attrition::data {

// Returns nullopt for a data row. `header` may be null.
std::optional<SkippedRow::Kind> findSkipReason(const RawRow& row, const TableLayout& layout,
                                               const RawRow* header);

// Whether `row` is sparse enough to be a footer, such as a signature or unlabeled totals. It is one only if
// no data row follows.
bool isFooterCandidate(const RawRow& row, const TableLayout& layout);

} // namespace attrition::data
