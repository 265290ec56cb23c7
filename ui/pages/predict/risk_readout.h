#pragma once

#include "core/risk/counterfactual/employee_profile.h"
#include "ui/widgets/card.h"

#include <optional>

namespace attrition::ui::pages {

// The risk before and after the edits, beside the company's base rate.
class RiskReadout : public widgets::Card {
    Q_OBJECT
public:
    explicit RiskReadout(QWidget* parent = nullptr);

    // Says what the risks of `employee` mean, and clears them.
    void showQuestion(const workforce::Workforce& workforce, const risk::EmployeeProfile& employee);
    // `editedRisk` is empty until a value is edited.
    void showRisks(const risk::RiskBandThresholds& bands, double baselineRisk,
                   std::optional<double> editedRisk);

private:
    struct StatisticLabels {
        QLabel* heading = nullptr;
        QLabel* value = nullptr;
        QLabel* detail = nullptr;
    };
    static StatisticLabels addStatistic(QHBoxLayout& rowLayout, const QString& objectName);
    void clearRisks();

    StatisticLabels baselineLabels_;
    StatisticLabels editedLabels_;
    StatisticLabels baseRateLabels_;
};

} // namespace attrition::ui::pages
