#include "ui/widgets/employees/risk_browser.h"

#include "ui/common/labels.h"
#include "ui/session/what_if_state.h"
#include "ui/widgets/employees/employee_table.h"
#include "ui/widgets/employees/group_summary.h"

namespace attrition::ui::widgets {

RiskBrowser::RiskBrowser(session::Session& session, QWidget* parent)
    : QTabWidget(parent), table_(new EmployeeTable), summary_(new GroupSummary(session)) {
    common::nameWidget(this, "riskTabs", tr("Views of the risks"));
    addTab(table_, tr("Person by person"));
    addTab(summary_, tr("By group"));
    connect(table_, &EmployeeTable::employeeOpened, this, [this, &session](RowIndex employee) {
        session::WhatIfState::getOrCreate(session).resetProfile(
            risk::EmployeeProfile::fromRiskList(*riskList_, employee));
        Q_EMIT employeeOpened();
    });
    connect(table_, &EmployeeTable::extraColumnsEdited, this, [&session](const QStringList& names) {
        study::ViewSettings views = session.getStudy().views;
        views.listColumnNames = names;
        session.setViewSettings(views);
    });
    connect(&session, &session::Session::changed, this, [this, &session](session::Changes changes) {
        if (changes.testFlag(session::Change::Views)) {
            table_->setExtraColumns(session.getStudy().views.listColumnNames);
            summary_->selectGroupColumn();
        }
    });
    table_->setExtraColumns(session.getStudy().views.listColumnNames);
}

void RiskBrowser::setRiskList(const std::shared_ptr<const risk::RiskList>& riskList) {
    riskList_ = riskList;
    table_->setRiskList(riskList);
    summary_->setRiskList(riskList);
}

void RiskBrowser::showDecisionSettings(const study::DecisionSettings& decisions) {
    table_->setCutoff(decisions.cutoff);
    summary_->showDecisionSettings(decisions);
}

} // namespace attrition::ui::widgets
