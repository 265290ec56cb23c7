#pragma once

#include "core/risk/scoring/risk_list.h"
#include "ui/session/session.h"

#include <QTabWidget>

namespace attrition::ui::widgets {

class GroupSummary;
class EmployeeTable;

// Shows a RiskList per employee and per group, for the study's employees or for a scored file.
class RiskBrowser : public QTabWidget {
    Q_OBJECT
public:
    explicit RiskBrowser(session::Session& session, QWidget* parent = nullptr);

    void setRiskList(const std::shared_ptr<const risk::RiskList>& riskList); // null clears the view
    void showDecisionSettings(const study::DecisionSettings& decisions);

Q_SIGNALS:
    void employeeOpened(); // the employee has been loaded into the Predict form

private:
    std::shared_ptr<const risk::RiskList> riskList_;
    EmployeeTable* table_;
    GroupSummary* summary_;
};

} // namespace attrition::ui::widgets
