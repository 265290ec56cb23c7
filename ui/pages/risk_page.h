#pragma once

#include "core/risk/scoring/risk_band.h"
#include "ui/pages/page.h"

namespace attrition::ui::common {
class Job;
} // namespace attrition::ui::common

namespace attrition::ui::widgets {
class Banner;
} // namespace attrition::ui::widgets

namespace attrition::ui::pages {

class ModelPicker;

// A page that scores employees with one model. It has a ModelPicker, and warns if no model beats chance
// or the scores are optimistic.
class RiskPage : public Page {
    Q_OBJECT
protected:
    RiskPage(session::Session& session, const QString& title, const QString& subtitle);

    // Called before the page is first shown, and whenever the viewed model or the band thresholds change.
    virtual void showModel(const study::ModelPtr& model) = 0;
    virtual void showDecisionSettings(const study::DecisionSettings& /*decisions*/) {}
    // Called when the file to score changes and the model does not.
    virtual void showScoringInput() {}

    // Shows a failure of `job` at the top of the page until the job restarts.
    void reportJobFailures(common::Job& job);

private:
    void refresh(session::Changes changes) final;

    ModelPicker* picker_;
    widgets::Banner* chanceBanner_;
    widgets::Banner* optimismBanner_;
    widgets::Banner* failureBanner_;
    study::ModelPtr displayedModel_;
    risk::RiskBandThresholds displayedBands_;
};

} // namespace attrition::ui::pages
