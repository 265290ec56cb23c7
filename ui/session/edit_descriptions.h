#pragma once

// Names an edit after the value that it changes.

#include "ui/session/edit_command.h"

namespace attrition::ui::session {

Message describeSchemaEdit(const study::Study& before, const workforce::DatasetSchema& after);
Message describeForecastEdit(const workforce::ForecastSettings& before,
                             const workforce::ForecastSettings& after);
Message describeDecisionEdit(const study::DecisionSettings& before, const study::DecisionSettings& after);
// Options that are typed or stepped get a merge key.
EditDescription describeOptionsEdit(const study::TrainingOptions& before,
                                    const study::TrainingOptions& after);

} // namespace attrition::ui::session
