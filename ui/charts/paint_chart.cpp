#include "ui/charts/paint_chart.h"

#include "ui/charts/plots/canvas.h"
#include "ui/charts/text_layout.h"

#include <QLineF>
#include <QPainter>

#include <algorithm>

namespace attrition::ui::charts {
namespace {

struct PlotHeightVisitor {
    double width = 0;

    double operator()(const XyPlot& plot) const {
        return std::clamp(0.6 * width, 230.0, 300.0) + 9.0 * plot.series.size();
    }
    double operator()(const BarPlot& plot) const {
        const double legendHeight = plot.sets.size() > 1 ? 26 : 0;

        return legendHeight +
               (plot.isHorizontal ? 64 + computeBarRowHeight(plot, width) * plot.categories.size() : 230);
    }
    double operator()(const Waterfall& plot) const { return 50 + 28.0 * (plot.steps.size() + 2); }
    double operator()(const HeatMap& plot) const { return 150 + 24.0 * plot.rowLabels.size(); }
    double operator()(const ConfusionMatrixPlot& /*plot*/) const { return 220; }
    double operator()(const TreeDiagram& /*plot*/) const { return 400; }
    double operator()(const TimelinePlot& plot) const { return 200 + 18.0 * plot.periods.size(); }
};

} // namespace

QPointF ChartGeometry::mapToPosition(QPointF value) const {
    return {plotArea.left() + xScale.normalizeValue(value.x()) * plotArea.width(),
            plotArea.bottom() - yScale.normalizeValue(value.y()) * plotArea.height()};
}

QStringList ChartGeometry::findTooltipLines(QPointF position) const {
    const TooltipRegion* nearest = nullptr;
    const auto computeDistance = [&](const TooltipRegion& region) {
        return QLineF(region.area.center(), position).length();
    };
    for (const TooltipRegion& region : tooltipRegions) {
        if (region.area.contains(position) &&
            (nearest == nullptr || computeDistance(region) < computeDistance(*nearest))) {
            nearest = &region;
        }
    }
    return nearest != nullptr ? nearest->lines : QStringList();
}

ChartGeometry paintChart(QPainter& painter, const QRectF& area, const Chart& chart, const ChartStyle& style) {
    ChartGeometry geometry;
    const Canvas canvas{painter, style, geometry};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF remainingArea = area;
    if (!chart.title.isEmpty()) {
        remainingArea.setHeight(canvas.getTextHeight() *
                                wrapText(chart.title, style.getBoldFont(), area.width(), 2).size());
        canvas.drawText(remainingArea, chart.title, Qt::AlignLeft, style.text, true);
        canvas.addTooltip(remainingArea, {chart.title, chart.description});
        remainingArea = area.adjusted(0, remainingArea.height() + 6, 0, 0);
    }
    if (remainingArea.width() > 60 && remainingArea.height() > 40) {
        std::visit([&](const auto& plot) { paintPlot(canvas, remainingArea, plot); }, chart.plot);
    }
    painter.restore();
    return geometry;
}

void paintMarker(QPainter& painter, const ChartGeometry& geometry, const PointMarker& marker,
                 const ChartStyle& style) {
    if (geometry.plotArea.isEmpty()) {
        return;
    }
    ChartGeometry unusedGeometry;
    const Canvas canvas{painter, style, unusedGeometry};
    const QPointF center = geometry.mapToPosition(marker.point);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (!marker.label.isEmpty()) {
        QRectF labelRect(center + QPointF(8, 6),
                         QSizeF(std::min(measureTextWidth(marker.label, style.getBoldFont()) + 8,
                                         geometry.plotArea.width()),
                                canvas.getTextHeight() + 2));
        labelRect.moveRight(std::min(labelRect.right(), geometry.plotArea.right()));
        if (labelRect.bottom() > geometry.plotArea.bottom()) {
            labelRect.moveBottom(center.y() - 6);
        }
        canvas.drawBox(labelRect, style.background, 4);
        canvas.drawText(labelRect, marker.label, Qt::AlignCenter, style.text, true);
    }
    painter.setPen(QPen(style.text, 2));
    painter.setBrush(style.getColor(marker.colorRole));
    painter.drawEllipse(center, 5, 5);
    painter.restore();
}

double computeBarRowHeight(const BarPlot& plot, double width) {
    const QFont font = makeDrawingFont(12);
    double height = plot.isStacked || plot.sets.size() < 2 ? 24 : 8 + 15.0 * plot.sets.size();
    for (const QString& name : plot.categories) {
        height = std::max(height, 4 + getLineHeight(font) * wrapText(name, font, 0.38 * width, 8).size());
    }
    return height;
}

double computeNaturalHeight(const Chart& chart, double width) {
    return (chart.title.isEmpty() ? 0 : 24) + std::visit(PlotHeightVisitor{width}, chart.plot);
}

} // namespace attrition::ui::charts
