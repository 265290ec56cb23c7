#pragma once

// The single chart renderer, for any paint device. Qt Charts requires a QApplication and the GUI thread.

#include "ui/charts/chart_style.h"
#include "ui/charts/description/chart.h"
#include "ui/charts/description/scale.h"

#include <QRectF>

class QPainter;

namespace attrition::ui::charts {

// The geometry of a painted chart, for hit testing and marker placement.
struct ChartGeometry {
    struct TooltipRegion {
        QRectF area;
        QStringList lines;
    };
    std::vector<TooltipRegion> tooltipRegions;

    std::vector<QRectF> matrixCells; // of a ConfusionMatrixPlot, in row-major order

    // Set only for an XyPlot:
    QRectF plotArea;
    Scale xScale;
    Scale yScale;

    [[nodiscard]] QPointF mapToPosition(QPointF value) const;
    [[nodiscard]] QStringList findTooltipLines(QPointF position) const;
};

ChartGeometry paintChart(QPainter& painter, const QRectF& area, const Chart& chart, const ChartStyle& style);
void paintMarker(QPainter& painter, const ChartGeometry& geometry, const PointMarker& marker,
                 const ChartStyle& style);

Extent computeValueExtent(const BarPlot& plot); // covers bars, error bars and reference line

// Returns the height at which every label fits in `width`. Thread-safe.
double computeNaturalHeight(const Chart& chart, double width);
double computeBarRowHeight(const BarPlot& plot, double width); // per category of a horizontal plot

} // namespace attrition::ui::charts
