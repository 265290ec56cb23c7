#include "ui/widgets/chart_card.h"

#include "ui/charts/chart_view.h"
#include "ui/common/labels.h"

#include <QBoxLayout>
#include <QLabel>

namespace attrition::ui::widgets {

ChartCard::ChartCard(const QString& chartName)
    : view_(common::nameWidget(new charts::ChartView, chartName)),
      caption_(common::makeWrappedLabel({}, common::TextStyle::Small)) {
    getBodyLayout()->addWidget(view_, 1);
    getBodyLayout()->addWidget(caption_);
}

void ChartCard::setChart(std::optional<charts::Chart> chart, const QString& placeholderText) {
    view_->setVisible(chart.has_value());
    caption_->setText(chart ? chart->description : placeholderText);
    caption_->setAlignment(chart ? Qt::AlignLeft : Qt::AlignCenter);
    common::setTextStyle(caption_, chart ? common::TextStyle::Small : common::TextStyle::Muted);
    if (chart) {
        view_->setChart(std::move(*chart));
    }
}

} // namespace attrition::ui::widgets
