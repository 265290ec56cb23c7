#pragma once

#include "core/risk/counterfactual/what_if_model.h"
#include "ui/pages/risk_page.h"
#include "ui/session/what_if_state.h"

class QPushButton;
class QScrollArea;
class QTabBar;

namespace attrition::ui::charts {
class ChartView;
} // namespace attrition::ui::charts

namespace attrition::ui::widgets {
class Card;
} // namespace attrition::ui::widgets

namespace attrition::ui::pages {

class EmployeeForm;
class HistoryTable;
class RiskReadout;
class SuggestionCard;

class PredictPage : public RiskPage {
    Q_OBJECT
public:
    explicit PredictPage(session::Session& session);

private:
    QWidget* makeFormCard();
    QLayout* makePredictionLayout();
    void showModel(const study::ModelPtr& model) override;
    void showDecisionSettings(const study::DecisionSettings& decisions) override;
    [[nodiscard]] bool isModelCurrent() const;
    void showEmployee();
    void prepareEmployee();
    void setInput(std::size_t featureIndex, double value);
    void updatePrediction();
    void savePdf();

    session::WhatIfState& state_;
    widgets::Card* formCard_;
    QScrollArea* formArea_;
    EmployeeForm* form_ = nullptr;
    QTabBar* formTabs_;
    HistoryTable* historyTable_;
    QPushButton* undoButton_;
    QPushButton* savePdfButton_;
    widgets::Banner* banner_;
    RiskReadout* readout_;
    charts::ChartView* waterfallView_;
    SuggestionCard* suggestionCard_;

    study::ModelPtr model_;
    std::shared_ptr<const workforce::Workforce> workforce_; // of `model_` and `form_`
    std::shared_ptr<const risk::WhatIfModel> whatIf_;       // null until prepareJob_ has built it
    std::optional<float> baselineRisk_; // empty until the fit that scores this employee is ready
    common::Job prepareJob_{this};      // a separate job, so that an edit never restarts training
    common::Job predictionJob_{this};
    common::Job pdfJob_{this};
};

} // namespace attrition::ui::pages
