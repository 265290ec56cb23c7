#pragma once

// The employee profile in the Predict form. It is a child of the session, so that other pages can set it and
// edits outlive the page.

#include "core/risk/counterfactual/employee_profile.h"
#include "ui/session/session.h"

namespace attrition::ui::session {

class WhatIfState : public QObject {
    Q_OBJECT
public:
    // Requires results. Resets the profile if the workforce or the fold assignment has changed, because the
    // profile's fold would be stale.
    static WhatIfState& getOrCreate(Session& session);

    [[nodiscard]] const risk::EmployeeProfile& getOriginal() const { return original_; }
    [[nodiscard]] const risk::EmployeeProfile& getEdited() const { return edited_; }

    void resetProfile(const risk::EmployeeProfile& employee);
    void setInput(std::size_t featureIndex, double value) { edited_.inputs[featureIndex] = value; }

Q_SIGNALS:
    void profileReset();

private:
    using QObject::QObject;

    std::weak_ptr<const workforce::Workforce> workforce_;
    std::vector<ml::FoldIndex> folds_;
    risk::EmployeeProfile original_;
    risk::EmployeeProfile edited_;
};

} // namespace attrition::ui::session
