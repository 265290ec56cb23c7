#include "core/workforce/schema/forecast_edits.h"

#include <algorithm>

namespace attrition::workforce {

ForecastSettings setExitScope(ForecastSettings settings, ExitScope scope) {
    for (ExitReason& reason : settings.reasons) {
        reason.isSelected = scope == ExitScope::SelectedReasons && settings.isPredicted(reason);
    }
    settings.scope = scope;
    return settings;
}

ForecastSettings selectExitReason(ForecastSettings settings, std::size_t reasonIndex, bool isSelected) {
    settings = setExitScope(std::move(settings), ExitScope::SelectedReasons);
    settings.reasons.at(reasonIndex).isSelected = isSelected;
    if (std::ranges::none_of(settings.reasons, &ExitReason::isSelected)) {
        return settings;
    }
    for (const ExitScope scope : {ExitScope::Resignations, ExitScope::AllExits}) {
        ForecastSettings candidate = setExitScope(settings, scope);
        if (std::ranges::all_of(settings.reasons, [&](const ExitReason& reason) {
                return candidate.isPredicted(reason) == reason.isSelected;
            })) {
            return candidate;
        }
    }
    return settings;
}

ForecastSettings setExitType(ForecastSettings settings, std::size_t reasonIndex, ExitType type) {
    if (ExitReason& reason = settings.reasons.at(reasonIndex); reason.type != type) {
        reason.type = type;
        reason.isTypeUserDefined = true;
    }
    return settings;
}

ForecastSettings setReasonColumn(ForecastSettings settings, std::optional<data::ColumnId> columnId) {
    if (columnId != settings.reasonColumn) {
        settings.reasonColumn = columnId;
        settings.isReasonColumnUserDefined = true;
        settings.reasons.clear();
        settings.scope.reset();
    }
    return settings;
}

} // namespace attrition::workforce
