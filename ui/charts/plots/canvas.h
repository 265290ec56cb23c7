#pragma once

// Drawing primitives, axes and legends shared by all plot types.

#include "ui/charts/chart_style.h"
#include "ui/charts/description/scale.h"
#include "ui/charts/paint_chart.h"

#include <QBrush>
#include <QPen>

#include <functional>

class QPainter;

namespace attrition::ui::charts {

struct Canvas {
    QPainter& painter;
    const ChartStyle& style;
    ChartGeometry& geometry;

    // Wraps `text` to the width of `box` and elides what exceeds its height.
    void drawText(const QRectF& box, const QString& text, Qt::Alignment alignment, const QColor& color,
                  bool isBold = false) const;
    void drawLine(QPointF from, QPointF to, const QPen& pen) const;
    void drawBox(const QRectF& rect, const QColor& fill, double radius = 2) const;
    void drawErrorBar(QPointF from, QPointF to, const QColor& color) const;
    void addTooltip(const QRectF& area, const QStringList& lines) const; // as a tooltip

    [[nodiscard]] double getTextHeight() const;
};

struct LegendEntry {
    QString name;
    std::function<void(const QRectF&)> paintKey;
};

// Each of these paints along one edge of `area` and shrinks `area` by the space used.
void paintLegend(const Canvas& canvas, QRectF& area, const std::vector<LegendEntry>& entries);
void paintBottomTitle(const Canvas& canvas, QRectF& area, const QString& title);
void paintLeftTitle(const Canvas& canvas, QRectF& area, const QString& title);

// Paints grid lines across `plotArea` and tick labels outside it.
void paintBottomScale(const Canvas& canvas, const QRectF& plotArea, const Scale& scale);
void paintLeftScale(const Canvas& canvas, const QRectF& plotArea, const Scale& scale);

// Returns a scale with as many ticks as can be labeled without overlap.
Scale makeBottomScale(const Canvas& canvas, const Axis& axis, Extent dataExtent, double width);
Scale makeLeftScale(const Canvas& canvas, const Axis& axis, Extent dataExtent, double height);

// Labels below equal-width bands: horizontal if they fit, otherwise rotated, and subsampled if they still
// overlap.
class CategoryLabels {
public:
    CategoryLabels(const Canvas& canvas, QStringList names, double width, double maxHeight);
    [[nodiscard]] double getHeight() const { return height_; }
    void paint(QPointF topLeft) const;

private:
    const Canvas& canvas_;
    QStringList names_;
    double bandWidth_ = 0;
    double height_ = 0;
    bool isRotated_ = false;
};

// Paints right-aligned labels for equal-height rows in `labelArea`.
void paintRowLabels(const Canvas& canvas, const QRectF& labelArea, const QStringList& names);

void paintPlot(const Canvas& canvas, QRectF area, const XyPlot& plot);
void paintPlot(const Canvas& canvas, QRectF area, const BarPlot& plot);
void paintPlot(const Canvas& canvas, QRectF area, const Waterfall& plot);
void paintPlot(const Canvas& canvas, QRectF area, const HeatMap& plot);
void paintPlot(const Canvas& canvas, QRectF area, const ConfusionMatrixPlot& plot);
void paintPlot(const Canvas& canvas, QRectF area, const TreeDiagram& plot);
void paintPlot(const Canvas& canvas, QRectF area, const TimelinePlot& plot);

} // namespace attrition::ui::charts
