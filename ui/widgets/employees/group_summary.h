#pragma once

#include "core/risk/scoring/risk_summary.h"
#include "ui/session/session.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace attrition::ui::charts {
class ChartView;
} // namespace attrition::ui::charts

namespace attrition::ui::widgets {

class TextTable;

// A RiskList aggregated by a categorical column, with its expected leavers. Classification needs a yearly
// attrition rate for those.
class GroupSummary : public QWidget {
    Q_OBJECT
public:
    explicit GroupSummary(session::Session& session, QWidget* parent = nullptr);

    void setRiskList(std::shared_ptr<const risk::RiskList> riskList); // null clears the view
    void showDecisionSettings(const study::DecisionSettings& decisions);
    void selectGroupColumn(); // the one in the study's view settings

private:
    QLayout* buildControls();
    [[nodiscard]] int findGroupColumnItem() const;
    void storeScenario(const QString& mergeKey);
    void updateSummary();
    void showSummary(const risk::RiskSummary& summary, const QString& columnName);

    session::Session& session_;
    std::shared_ptr<const risk::RiskList> riskList_;
    QComboBox* columnBox_;
    QDoubleSpinBox* rateBox_;
    QDoubleSpinBox* costBox_;
    TextTable* table_;
    charts::ChartView* chart_;
    QLabel* notes_;
    common::Job job_{this};
};

} // namespace attrition::ui::widgets
