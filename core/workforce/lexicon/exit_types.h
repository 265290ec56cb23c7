#pragma once

#include "core/workforce/schema/forecast_settings.h"

namespace attrition::workforce {

// The exit type that each level of `column` names in words or as an SGK code; nullopt if it names none.
std::vector<std::optional<ExitType>> recognizeExitTypes(const data::Column& column);

} // namespace attrition::workforce
