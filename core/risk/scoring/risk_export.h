#pragma once

#include "core/risk/scoring/risk_list.h"

namespace attrition::risk {

// Throws a UserError unless `path` is writable and is either new or an earlier risk list other than `source`.
void checkRiskListPath(const QString& path, const data::ImportResult& source);

// Writes one row per element of `employees` as .csv or .xlsx: the ID, any `extraColumns` of the list's table,
// then risk, band, reason_1 to reason_3 and notes, and in a forecast horizon_months and exit_types. `reasons`
// has an entry for every employee in `list`. Extra columns of personal identifiers are omitted.
void exportRisks(const QString& path, const RiskList& list, RowSpan employees,
                 std::span<const TopReasons> reasons, std::span<const std::size_t> extraColumns = {},
                 ValueDisclosure disclosure = ValueDisclosure::Withheld, const TaskContext& context = {});

} // namespace attrition::risk
