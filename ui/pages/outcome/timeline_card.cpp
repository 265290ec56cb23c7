#include "ui/pages/outcome/timeline_card.h"

#include "ui/charts/chart_view.h"
#include "ui/common/labels.h"
#include "ui/pages/outcome/date_field.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace attrition::ui::pages {

TimelineCard::TimelineCard(session::Session& session)
    : widgets::Card(tr("Exits per month")), session_(session),
      windowStartField_(
          new DateField("windowStart", tr("All exits are recorded from"),
                        tr("Exports keep leavers for some years only. Before this date everyone "
                           "seems to have stayed, so the models do not learn from that time."))),
      chartView_(common::nameWidget(new charts::ChartView, "exitTimeline")) {
    getHeaderLayout()->addWidget(common::makeLineLabel(tr("All exits are recorded from")));
    getHeaderLayout()->addWidget(windowStartField_);
    getHeaderLayout()->addWidget(windowStartField_->getResetButton());
    chartView_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    getBodyLayout()->addWidget(chartView_, 1);
    connect(windowStartField_, &DateField::overrideChanged, this, [this](OptionalDate date) {
        workforce::ForecastSettings settings = session_.getStudy().schema.forecast;
        settings.windowStart = date;
        session_.setForecastSettings(settings, date ? "windowStart" : "");
    });
}

std::vector<charts::TimelinePlot::Period>
TimelineCard::listPeriods(const workforce::ForecastOutline& outline) {
    std::vector<charts::TimelinePlot::Period> periods;
    if (outline.windowStart <= outline.asOfDate) {
        periods.push_back({tr("Exits recorded"), tr("The observation window: the file holds every exit."),
                           outline.windowStart, outline.asOfDate, charts::ColorRole::makeMuted()});
    }
    if (!outline.plan) {
        return periods;
    }
    const workforce::ForecastPeriod& period = outline.plan->period;
    periods.push_back({tr("Models learn"), tr("The training period: the models learn from these exits."),
                       outline.plan->landmarkDates.front(),
                       period.hasBacktest ? period.getBacktestDate() : period.asOfDate,
                       charts::ColorRole::makeSeries(0)});
    if (period.hasBacktest) {
        periods.push_back({tr("Back-test"), tr("The models forecast this period without having seen it."),
                           period.getBacktestDate(), period.asOfDate, charts::ColorRole::makeSeries(2)});
    }
    periods.push_back({tr("Forecast"), tr("The risks of today’s employees are for this period."),
                       period.asOfDate, period.getHorizonEnd(period.asOfDate),
                       charts::ColorRole::makeLeft()});
    return periods;
}

void TimelineCard::updateControls(const workforce::ForecastOutline& outline) {
    windowStartField_->setDates(outline.inferredWindowStart, session_.getStudy().schema.forecast.windowStart);
    charts::BarSet predictedExits{tr("Exits that you ask about"), {}, charts::ColorRole::makeLeft()};
    charts::BarSet otherExits{tr("Other exits"), {}, charts::ColorRole::makeMuted()};
    for (const workforce::MonthlyExits& month : outline.months) {
        predictedExits.values.push_back(static_cast<double>(month.predictedExitCount));
        // A selected transfer is predicted, but is not in `exitCount`.
        otherExits.values.push_back(
            std::max(0.0, static_cast<double>(month.exitCount) - predictedExits.values.back()));
    }
    chartView_->setChart({{},
                          charts::TimelinePlot{outline.months.front().monthStart,
                                               {predictedExits, otherExits},
                                               listPeriods(outline),
                                               {outline.windowStart, outline.asOfDate}},
                          tr("Exits per month, above the periods that the forecast uses.")});
}

} // namespace attrition::ui::pages
