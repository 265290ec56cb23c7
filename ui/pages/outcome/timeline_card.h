#pragma once

#include "core/workforce/schema_inference/question_outline.h"
#include "ui/charts/description/chart.h"
#include "ui/session/session.h"
#include "ui/widgets/card.h"

namespace attrition::ui::charts {
class ChartView;
} // namespace attrition::ui::charts

namespace attrition::ui::pages {

class DateField;

// Exits per month above the periods of a forecast, and the start of the observation window.
class TimelineCard : public widgets::Card {
    Q_OBJECT

public:
    explicit TimelineCard(session::Session& session);
    // `outline` may precede the session's latest edit.
    void updateControls(const workforce::ForecastOutline& outline);

private:
    static std::vector<charts::TimelinePlot::Period> listPeriods(const workforce::ForecastOutline& outline);

    session::Session& session_;
    DateField* windowStartField_;
    charts::ChartView* chartView_;
};

} // namespace attrition::ui::pages
