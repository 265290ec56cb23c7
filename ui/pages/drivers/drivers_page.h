#pragma once

#include "core/risk/feature_importance/permutation_importance.h"
#include "ui/pages/risk_page.h"

class QComboBox;

namespace attrition::ui::charts {
class ChartView;
} // namespace attrition::ui::charts

namespace attrition::ui::pages {

class DriversPage : public RiskPage {
    Q_OBJECT
public:
    explicit DriversPage(session::Session& session);

private:
    QWidget* makeImportanceCard();
    QWidget* makeEffectCard();
    void showModel(const study::ModelPtr& model) override;
    void showImportances();
    void showEffect();

    QWidget* cardContainer_;
    charts::ChartView* importanceView_;
    QLabel* importanceNote_;
    QComboBox* columnComboBox_;
    charts::ChartView* effectView_;
    QLabel* effectNote_;

    std::shared_ptr<const workforce::Workforce> workforce_;
    risk::ImportanceResult importances_;
    common::Job job_{this};
};

} // namespace attrition::ui::pages
