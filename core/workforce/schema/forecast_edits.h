#pragma once

// User edits of the exits that a forecast predicts. Schema inference must run again on the result.

#include "core/workforce/schema/forecast_settings.h"

namespace attrition::workforce {

// ExitScope::SelectedReasons starts from the reasons that `settings` predicts.
ForecastSettings setExitScope(ForecastSettings settings, ExitScope scope);

// If the selected reasons equal those of another scope, the result has that scope.
ForecastSettings selectExitReason(ForecastSettings settings, std::size_t reasonIndex, bool isSelected);

ForecastSettings setExitType(ForecastSettings settings, std::size_t reasonIndex, ExitType type);

// Discards the previous column's reasons, and the scope.
ForecastSettings setReasonColumn(ForecastSettings settings, std::optional<data::ColumnId> columnId);

} // namespace attrition::workforce
