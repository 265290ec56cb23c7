#pragma once

#include "core/analysis/fairness/fairness_audit.h"
#include "ui/pages/risk_page.h"

namespace attrition::ui::pages {

// Flag rate, recall and calibration for age bands and each sensitive column.
class FairnessPage : public RiskPage {
    Q_OBJECT

public:
    explicit FairnessPage(session::Session& session);

private:
    void showModel(const study::ModelPtr& /*model*/) override {
    } // showDecisionSettings() is called for a new model too
    void showDecisionSettings(const study::DecisionSettings& decisions) override;
    void showAudits(const std::vector<analysis::FairnessAudit>& audits,
                    const workforce::Workforce& workforce);

    QVBoxLayout* cardLayout_;
    common::Job job_{this};
};

} // namespace attrition::ui::pages
