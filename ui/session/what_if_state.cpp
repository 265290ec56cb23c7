#include "ui/session/what_if_state.h"

namespace attrition::ui::session {

WhatIfState& WhatIfState::getOrCreate(Session& session) {
    auto* state = session.findChild<WhatIfState*>(QString(), Qt::FindDirectChildrenOnly);
    if (state == nullptr) {
        state = new WhatIfState(&session);
    }
    const study::Study& study = session.getStudy();
    const std::vector<ml::FoldIndex>& folds = study.results->getScoringExperiment().split.foldByRow;
    if (state->workforce_.lock() != study.workforce || state->folds_ != folds) {
        state->workforce_ = study.workforce;
        state->folds_ = folds;
        state->resetProfile(risk::EmployeeProfile::makeTypical(study));
    }
    return *state;
}

void WhatIfState::resetProfile(const risk::EmployeeProfile& employee) {
    original_ = employee;
    edited_ = original_;
    Q_EMIT profileReset();
}

} // namespace attrition::ui::session
