#pragma once

#include "ui/pages/page.h"

class QComboBox;

namespace attrition::ui::widgets {
class ChartCard;
} // namespace attrition::ui::widgets

namespace attrition::ui::pages {

// Descriptive statistics of the workforce. Needs no trained model.
class ExplorePage : public Page {
    Q_OBJECT

public:
    explicit ExplorePage(session::Session& session);

private:
    void refresh(session::Changes what) override;
    void showOverview();
    void showColumn();
    void showRetention();

    QComboBox* columnComboBox_;
    QComboBox* retentionComboBox_;
    widgets::ChartCard* headcountCard_;
    widgets::ChartCard* attritionRateCard_;
    widgets::ChartCard* outcomeCard_;
    widgets::ChartCard* correlationCard_;
    widgets::ChartCard* retentionCard_;
    common::Job overviewJob_{this};
    common::Job columnJob_{this};
    common::Job retentionJob_{this};
};

} // namespace attrition::ui::pages
