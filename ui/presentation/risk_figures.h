#pragma once

// Charts and table text for risk scores and their attribution, shared by the pages and the report.

#include "core/risk/counterfactual/what_if_model.h"
#include "core/risk/feature_importance/permutation_importance.h"
#include "core/risk/scoring/risk_summary.h"
#include "ui/charts/description/chart.h"

#include <QCoreApplication>

namespace attrition::ui::presentation {

class RiskFigures {
    Q_DECLARE_TR_FUNCTIONS(RiskFigures)
public:
    static charts::Chart makeImportanceChart(const workforce::Workforce& workforce,
                                             const risk::ImportanceResult& importances,
                                             std::size_t maxColumns = 12);
    static charts::Chart makePartialDependenceChart(const workforce::Workforce& workforce,
                                                    const risk::FeatureImportance& featureImportance);
    static charts::Chart makeGroupRiskChart(const risk::RiskSummary& summary, const QString& columnName,
                                            std::size_t maxGroups = 12);
    static charts::Chart makeWaterfallChart(const risk::WhatIfModel& form,
                                            const risk::EmployeeProfile& employee,
                                            const risk::Explanation& explanation);

    // "Risk", with the horizon in a forecast.
    static QString formatRiskHeader(const workforce::Workforce& workforce);

    // One row per group, then the total. Assumptions add the expected leavers and their cost.
    static QStringList makeSummaryHeader(const risk::RiskSummary& summary, const QString& columnName);
    static std::vector<QStringList> makeSummaryRows(const risk::RiskSummary& summary);

private:
    static QString formatMeanRiskTitle(const risk::RiskSummary& summary);
};

// Formats `risk` as a whole percentage, never 0% or 100%: "<1%", "37%", ">99%".
QString formatRisk(double risk);
// For a risk that is shown with its band: adds a decimal place where rounding would cross a threshold.
QString formatRisk(double risk, const risk::RiskBandThresholds& bands);

} // namespace attrition::ui::presentation
