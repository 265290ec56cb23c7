#pragma once

#include "ui/pages/risk_page.h"

class QPushButton;

namespace attrition::ui::pages {

class FindingView;

// Plots score against feature count for the selected model, and retrains on the smallest equivalent subset.
class FewerColumnsPage : public RiskPage {
    Q_OBJECT

public:
    explicit FewerColumnsPage(session::Session& session);

private:
    void showModel(const study::ModelPtr& model) override;
    void startFeatureSelection();
    void showAnalysis(const analysis::FeatureSelectionResult& analysis);
    void retrainOnSelection();

    common::Job job_{this};
    QComboBox* methodComboBox_;
    widgets::Banner* retrainedBanner_;
    QPushButton* retrainButton_;
    FindingView* view_;
    bool wasShown_ = false;
};

} // namespace attrition::ui::pages
