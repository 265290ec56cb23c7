#pragma once

#include "core/risk/counterfactual/what_if_model.h"
#include "ui/report/document.h"

#include <QCoreApplication>

namespace attrition::ui::report {

// One employee's risk as a single-page document.
class EmployeeReport {
    Q_DECLARE_TR_FUNCTIONS(EmployeeReport)
public:
    // Runs scoring and attribution, so call it off the GUI thread.
    static Document buildDocument(const study::Study& study, const risk::WhatIfModel& form,
                                  const risk::EmployeeProfile& original,
                                  const risk::EmployeeProfile& modified, const TaskContext& context = {});
};

} // namespace attrition::ui::report
