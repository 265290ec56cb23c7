#include "ui/pages/predict/risk_readout.h"

#include "core/risk/counterfactual/employee_details.h"
#include "core/text/render.h"
#include "ui/common/labels.h"
#include "ui/presentation/risk_figures.h"

#include <QBoxLayout>
#include <QLabel>

namespace attrition::ui::pages {

RiskReadout::RiskReadout(QWidget* parent) : widgets::Card({}, parent) {
    auto* rowLayout = new QHBoxLayout;
    baselineLabels_ = addStatistic(*rowLayout, "riskBefore");
    editedLabels_ = addStatistic(*rowLayout, "riskAfter");
    baseRateLabels_ = addStatistic(*rowLayout, "companyRate");
    getBodyLayout()->addLayout(rowLayout);
}

void RiskReadout::showQuestion(const workforce::Workforce& workforce, const risk::EmployeeProfile& employee) {
    const auto setHeading = [](const StatisticLabels& labels, const QString& title, const QString& help) {
        labels.heading->setText(title);
        common::setWidgetHelp(labels.heading, help);
        common::setWidgetHelp(labels.value, help);
    };
    const auto& forecast = workforce.forecast;
    setTitle(text::renderText(risk::describeRiskQuestion(workforce, employee)));
    setHeading(baselineLabels_, forecast ? tr("This person") : tr("Risk of leaving"),
               text::renderText(risk::getRiskDefinition(workforce)));
    setHeading(editedLabels_, tr("After your changes"),
               tr("What the model would say of someone with the values that are now in the form."));
    setHeading(baseRateLabels_, tr("Company's rate"),
               forecast
                   ? tr("How often this happened to an employee in the years that the model learned from.")
                   : tr("The share of leavers in the data that the model learned from."));
    baseRateLabels_.detail->setText(forecast
                                        ? tr("In %1 months, on average").arg(forecast->period.horizonMonths)
                                        : tr("Leavers in your data"));
    baseRateLabels_.value->setText(presentation::formatRisk(workforce.getBaseRate()));
    clearRisks();
}

RiskReadout::StatisticLabels RiskReadout::addStatistic(QHBoxLayout& rowLayout, const QString& objectName) {
    const StatisticLabels labels{
        common::makeLineLabel({}, common::TextStyle::Strong),
        common::nameWidget(common::makeLineLabel({}, common::TextStyle::Figure), objectName),
        common::nameWidget(common::makeLineLabel({}, common::TextStyle::Muted), objectName + "Detail")};
    labels.detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* columnLayout = new QVBoxLayout;
    columnLayout->setSpacing(0);
    columnLayout->addWidget(labels.heading);
    columnLayout->addWidget(labels.value);
    columnLayout->addWidget(labels.detail);
    rowLayout.addLayout(columnLayout, 1);
    return labels;
}

void RiskReadout::clearRisks() {
    for (const StatisticLabels& labels : {baselineLabels_, editedLabels_}) {
        labels.value->setText(QStringLiteral("–"));
        labels.detail->clear();
    }
}

void RiskReadout::showRisks(const risk::RiskBandThresholds& bands, double baselineRisk,
                            std::optional<double> editedRisk) {
    clearRisks();
    const auto showRisk = [&](const StatisticLabels& labels, double risk) {
        labels.value->setText(presentation::formatRisk(risk, bands));
        labels.detail->setText(
            tr("Band: %1").arg(text::renderText(risk::getBandName(bands.classifyRisk(risk)))));
        common::setWidgetHelp(labels.detail, text::renderText(bands.describeThresholds()));
    };
    showRisk(baselineLabels_, baselineRisk);
    if (editedRisk) {
        showRisk(editedLabels_, *editedRisk);
    } else {
        editedLabels_.detail->setText(tr("Change a value in the form"));
    }
}

} // namespace attrition::ui::pages
