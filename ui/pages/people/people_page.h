#pragma once

#include "ui/pages/risk_page.h"

namespace attrition::ui::widgets {
class RiskBrowser;
} // namespace attrition::ui::widgets

namespace attrition::ui::pages {

class PeoplePage : public RiskPage {
    Q_OBJECT
public:
    explicit PeoplePage(session::Session& session);

private:
    void showModel(const study::ModelPtr& model) override;
    void showDecisionSettings(const study::DecisionSettings& decisions) override;

    widgets::Banner* noEmployeesBanner_;
    widgets::RiskBrowser* browser_;
    QLabel* definitionLabel_;
    common::Job job_{this};
};

} // namespace attrition::ui::pages
