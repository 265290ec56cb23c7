#include "ui/pages/people/people_page.h"

#include "core/evaluation/forecast_summary.h"
#include "core/text/render.h"
#include "ui/common/labels.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/employees/risk_browser.h"
#include "ui/widgets/job_progress.h"

#include <QBoxLayout>
#include <QLabel>

namespace attrition::ui::pages {

PeoplePage::PeoplePage(session::Session& session)
    : RiskPage(session, tr("People"), {}),
      noEmployeesBanner_(common::nameWidget(new widgets::Banner, "nobodyCurrent")),
      browser_(new widgets::RiskBrowser(session)),
      definitionLabel_(
          common::nameWidget(common::makeWrappedLabel({}, common::TextStyle::Small), "riskDefinition")) {
    getBodyLayout()->addWidget(new widgets::JobProgress(job_, tr("Ranking your people…")));
    getBodyLayout()->addWidget(noEmployeesBanner_);
    getBodyLayout()->addWidget(browser_, 1);
    getBodyLayout()->addWidget(definitionLabel_);
    reportJobFailures(job_);
    connect(browser_, &widgets::RiskBrowser::employeeOpened, this,
            [this] { Q_EMIT stepRequested("predict"); });
}

void PeoplePage::showModel(const study::ModelPtr& model) {
    QString definition = text::renderText(risk::getRiskDefinition(*getStudy().workforce));
    if (const workforce::Forecast* forecast = getStudy().getForecast()) {
        setSubtitle(tr("%1 Your current employees, highest risk first.")
                        .arg(text::renderText(evaluation::describeForecastQuestion(*forecast))));
        definition +=
            u' ' + text::renderText(risk::RiskBandThresholds::fromStudy(getStudy()).describeThresholds());
    } else {
        setSubtitle(tr("Your current employees, by how much they resemble past leavers. These scores "
                       "describe the past: they are no forecast."));
    }
    definitionLabel_->setText(definition);
    browser_->setRiskList(nullptr);
    job_.start(
        [study = getStudy(), model](const TaskContext& context) {
            return std::make_shared<const risk::RiskList>(risk::scoreActiveEmployees(study, model, context));
        },
        [this](const std::shared_ptr<const risk::RiskList>& riskList) {
            noEmployeesBanner_->showMessage(widgets::Severity::Info,
                                            riskList->size() > 0
                                                ? QString()
                                                : tr("Everyone in this file has left. To rank today's "
                                                     "employees, score a new file."));
            browser_->setRiskList(riskList);
        });
}

void PeoplePage::showDecisionSettings(const study::DecisionSettings& decisions) {
    browser_->showDecisionSettings(decisions);
}

} // namespace attrition::ui::pages
