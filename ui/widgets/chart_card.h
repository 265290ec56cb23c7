#pragma once

#include "ui/charts/description/chart.h"
#include "ui/widgets/card.h"

#include <optional>

namespace attrition::ui::charts {
class ChartView;
} // namespace attrition::ui::charts

namespace attrition::ui::widgets {

// A chart with its description beneath it.
class ChartCard : public Card {
    Q_OBJECT

public:
    explicit ChartCard(const QString& chartName);

    // Shows `placeholderText` if `chart` is nullopt.
    void setChart(std::optional<charts::Chart> chart, const QString& placeholderText = {});

private:
    charts::ChartView* view_;
    QLabel* caption_;
};

} // namespace attrition::ui::widgets
