// Qt Charts draws only the series. It parses every label as HTML, so Canvas paints all text.

#include "ui/charts/plots/canvas.h"
#include "ui/charts/text_layout.h"

#include <QAreaSeries>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>
#include <QScatterSeries>
#include <QValueAxis>

#include <algorithm>
#include <array>
#include <cmath>

namespace attrition::ui::charts {
namespace {

using Shape = Series::Shape;

constexpr std::size_t maxDots = 1'500;
constexpr double plotOverscan = 8; // avoids clipping a line or dot on the plot's edge

bool hasDots(const Series& series) {
    return series.shape == Shape::Dots || series.shape == Shape::LineWithDots;
}

QPen makeSeriesPen(const ChartStyle& style, const Series& series, std::size_t styleIndex) {
    if (series.shape == Shape::Reference) {
        QPen pen(style.mutedText, 1);
        pen.setDashPattern({4, 4});
        return pen;
    }
    static const std::array<QList<qreal>, 12> dashPatterns{{{},
                                                            {4, 2},
                                                            {1, 1.5},
                                                            {5, 1.5, 1, 1.5},
                                                            {8, 2},
                                                            {2, 2},
                                                            {5, 1, 1, 1, 1, 1},
                                                            {1, 1, 1, 3},
                                                            {12, 3},
                                                            {3, 1, 3, 4},
                                                            {8, 1, 2, 1},
                                                            {1, 3}}};
    QPen pen(style.getColor(series.colorRole), series.isEmphasized ? 2.8 : 1.8, Qt::SolidLine, Qt::FlatCap,
             Qt::RoundJoin);
    if (const auto& pattern = dashPatterns[styleIndex % dashPatterns.size()]; !pattern.isEmpty()) {
        pen.setDashPattern(pattern);
    }
    return pen;
}

// A QChart whose plot area is mapped to a rectangle of the canvas.
class SeriesScene {
public:
    SeriesScene(const Canvas& canvas, const QRectF& plot, ValueRange x, ValueRange y)
        : canvas_(canvas), frame_(plot.adjusted(-plotOverscan, -plotOverscan, plotOverscan, plotOverscan)) {
        scene_.setItemIndexMethod(QGraphicsScene::NoIndex);
        scene_.addItem(chart_);
        chart_->legend()->hide();
        chart_->setBackgroundVisible(false);
        addAxis(x, plot.width(), Qt::AlignBottom);
        addAxis(y, plot.height(), Qt::AlignLeft);
    }

    void addLine(const QList<QPointF>& points, const QPen& pen) {
        auto* line = makeLineSeries(points);
        line->setPen(pen);
        addSeries(line);
    }

    void addBand(const QList<QPointF>& low, const QList<QPointF>& high, QColor color) {
        color.setAlphaF(0.16F);
        auto* band = new QAreaSeries(makeLineSeries(high), makeLineSeries(low));
        addSeries(band);
        band->setPen(QPen(Qt::NoPen));
        band->setBrush(color);
    }

    void addDots(const QList<QPointF>& points, const QColor& color, std::size_t styleIndex, double size) {
        constexpr std::array shapes{
            QScatterSeries::MarkerShapeCircle,   QScatterSeries::MarkerShapeRectangle,
            QScatterSeries::MarkerShapeTriangle, QScatterSeries::MarkerShapeRotatedRectangle,
            QScatterSeries::MarkerShapeStar,     QScatterSeries::MarkerShapePentagon};
        auto* scatterSeries = new QScatterSeries;
        scatterSeries->setMarkerShape(shapes[styleIndex % shapes.size()]);
        scatterSeries->setMarkerSize(size);
        scatterSeries->setBrush(color);
        scatterSeries->setPen(QPen(canvas_.style.background, 0.5));
        scatterSeries->replace(points);
        addSeries(scatterSeries);
    }

    void paint() {
        const QRectF source(QPointF(), frame_.size());
        chart_->setGeometry(source);
        chart_->setPlotArea(source);
        chart_->layout()->activate();
        canvas_.painter.setBrush(Qt::NoBrush); // Qt Charts would fill a dashed line with it
        scene_.render(&canvas_.painter, frame_, source, Qt::IgnoreAspectRatio);
    }

private:
    QLineSeries* makeLineSeries(const QList<QPointF>& points) {
        auto* line = new QLineSeries(chart_);
        line->replace(points);
        return line;
    }

    void addAxis(ValueRange range, double length, Qt::Alignment side) {
        const double overscan = (range.high - range.low) * plotOverscan / length;
        auto* axis = new QValueAxis;
        axis->setRange(range.low - overscan, range.high + overscan);
        axis->setTickCount(2);
        axis->hide();
        chart_->addAxis(axis, side);
        ranges_.emplace_back(axis, ValueRange{axis->min(), axis->max()});
    }

    void addSeries(QAbstractSeries* series) {
        chart_->addSeries(series);
        for (const auto& [axis, range] : ranges_) {
            series->attachAxis(axis);
            axis->setRange(range.low, range.high);
        }
    }

    const Canvas& canvas_;
    QRectF frame_;
    QGraphicsScene scene_;
    QChart* chart_ = new QChart; // the scene owns it
    std::vector<std::pair<QValueAxis*, ValueRange>> ranges_;
};

// Returns every `stride`-th finite point of `series`, with y = getY(index).
template <typename YAccessor>
QList<QPointF> collectFinitePoints(const Series& series, std::size_t stride, YAccessor getY) {
    QList<QPointF> points;
    for (std::size_t i = 0; i < series.points.size(); i += stride) {
        const QPointF point(series.points[i].x(), getY(i));
        if (!std::isfinite(point.x()) || !std::isfinite(point.y())) {
            continue;
        }
        if (series.shape == Shape::Steps && !points.isEmpty()) {
            points << QPointF(point.x(), points.back().y());
        }
        points << point;
    }
    return points;
}

void addErrorRanges(const Canvas& canvas, SeriesScene& scene, const Series& series) {
    const QColor color = canvas.style.getColor(series.colorRole);
    if (!hasDots(series)) {
        scene.addBand(
            collectFinitePoints(series, 1, [&](std::size_t i) { return series.errorRanges[i].low; }),
            collectFinitePoints(series, 1, [&](std::size_t i) { return series.errorRanges[i].high; }), color);
        return;
    }
    for (std::size_t i = 0; i < series.points.size(); ++i) {
        const double x = series.points[i].x();
        if (series.errorRanges[i].high > series.errorRanges[i].low) {
            canvas.drawErrorBar(canvas.geometry.mapToPosition({x, series.errorRanges[i].low}),
                                canvas.geometry.mapToPosition({x, series.errorRanges[i].high}), color);
        }
    }
}

void addPointTooltips(const Canvas& canvas, const XyPlot& plot, const Series& series,
                      const QList<QPointF>& points) {
    const auto formatCoordinate = [](const Axis& axis, double value) {
        const QString number = formatValue(value, axis.format);
        return axis.title.isEmpty() ? number : QStringLiteral("%1: %2").arg(axis.title, number);
    };
    for (qsizetype i = 0; i < points.size(); i += 1 + points.size() / 60) {
        canvas.addTooltip(
            QRectF(canvas.geometry.mapToPosition(points[i]) - QPointF(9, 9), QSizeF(18, 18)),
            {series.name, formatCoordinate(plot.x, points[i].x()), formatCoordinate(plot.y, points[i].y())});
    }
}

// Returns each series' index into the dash patterns and marker shapes. Reference series consume no index.
std::vector<std::size_t> assignStyleIndices(const XyPlot& plot) {
    std::vector<std::size_t> styleIndices;
    std::size_t nextStyleIndex = 0;
    for (const Series& series : plot.series) {
        styleIndices.push_back(nextStyleIndex);
        nextStyleIndex += series.shape == Shape::Reference ? 0 : 1;
    }
    return styleIndices;
}

void paintSeries(const Canvas& canvas, const XyPlot& plot) {
    const ChartGeometry& geometry = canvas.geometry;
    SeriesScene scene(canvas, geometry.plotArea, {geometry.xScale.min, geometry.xScale.max},
                      {geometry.yScale.min, geometry.yScale.max});
    std::size_t dotCount = 0;
    for (const Series& series : plot.series) {
        dotCount += series.shape == Shape::Dots ? series.points.size() : 0;
        if (!series.points.empty() && series.errorRanges.size() == series.points.size()) {
            addErrorRanges(canvas, scene, series);
        }
    }
    const auto styleIndices = assignStyleIndices(plot);
    for (std::size_t s = 0; s < plot.series.size(); ++s) {
        const Series& series = plot.series[s];
        const std::size_t stride =
            series.shape == Shape::Dots && dotCount > 0 ? (dotCount - 1) / maxDots + 1 : 1;
        const auto points =
            collectFinitePoints(series, stride, [&](std::size_t i) { return series.points[i].y(); });
        if (series.shape != Shape::Dots) {
            scene.addLine(points, makeSeriesPen(canvas.style, series, styleIndices[s]));
        }
        if (hasDots(series)) {
            scene.addDots(points, canvas.style.getColor(series.colorRole), styleIndices[s],
                          dotCount > 200 ? 6 : 8);
        }
        if (series.shape != Shape::Reference) {
            addPointTooltips(canvas, plot, series, points);
        }
    }
    scene.paint();
}

std::vector<LegendEntry> makeSeriesLegend(const Canvas& canvas, const XyPlot& plot) {
    std::vector<LegendEntry> entries;
    const auto styleIndices = assignStyleIndices(plot);
    auto nextStyleIndex = styleIndices.begin();
    for (const Series& series : plot.series) {
        const auto paintKey = [&canvas, &series, styleIndex = *nextStyleIndex++](const QRectF& key) {
            if (series.shape != Shape::Dots) {
                canvas.drawLine({key.left(), key.center().y()}, {key.right(), key.center().y()},
                                makeSeriesPen(canvas.style, series, styleIndex));
            }
            if (hasDots(series)) {
                SeriesScene scene(canvas, key, {-1, 1}, {-1, 1});
                scene.addDots({QPointF()}, canvas.style.getColor(series.colorRole), styleIndex, 9);
                scene.paint();
            }
        };
        if (!series.name.isEmpty()) {
            entries.push_back({series.name, paintKey});
        }
    }
    return entries;
}

} // namespace

void paintPlot(const Canvas& canvas, QRectF area, const XyPlot& plot) {
    Extent xExtent;
    Extent yExtent;
    for (const Series& series : plot.series) {
        for (const QPointF& point : series.points) {
            xExtent.add(point.x());
            yExtent.add(point.y());
        }
        yExtent.add(series.errorRanges);
    }
    paintLegend(canvas, area, makeSeriesLegend(canvas, plot));
    paintBottomTitle(canvas, area, plot.x.title);
    area.adjust(0, canvas.getTextHeight() / 2, 0, -canvas.getTextHeight() - 4);
    paintLeftTitle(canvas, area, plot.y.title);

    ChartGeometry& geometry = canvas.geometry;
    geometry.yScale = makeLeftScale(canvas, plot.y, yExtent, area.height());
    area.setLeft(area.left() + measureMaxTextWidth(geometry.yScale.labels, canvas.style.font) + 8);
    geometry.xScale = makeBottomScale(canvas, plot.x, xExtent, area.width());
    area.setRight(area.right() -
                  std::max(plotOverscan, measureMaxTextWidth(geometry.xScale.labels, canvas.style.font) / 2));
    if (area.isEmpty()) {
        return;
    }
    geometry.plotArea = area;
    paintLeftScale(canvas, area, geometry.yScale);
    paintBottomScale(canvas, area, geometry.xScale);
    paintSeries(canvas, plot);
    if (plot.marker) {
        paintMarker(canvas.painter, geometry, *plot.marker, canvas.style);
    }
}

} // namespace attrition::ui::charts
