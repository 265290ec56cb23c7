// Bar and waterfall plots. Qt Charts' bars support no error bars, per-bar colors or wrapped labels.

#include "ui/charts/plots/canvas.h"
#include "ui/charts/text_layout.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace attrition::ui::charts {
namespace {

// The coordinate system of a bar plot: one band per category, and a scale for the values.
struct BarFrame {
    QRectF plotArea;
    Scale scale;
    qsizetype categoryCount = 1;
    bool isHorizontal = false;

    [[nodiscard]] double getBandSize() const {
        return (isHorizontal ? plotArea.height() : plotArea.width()) / categoryCount;
    }
    // `bandPosition` is measured in bands from the outer edge of the first category.
    [[nodiscard]] QPointF mapToPoint(double bandPosition, double value) const {
        return isHorizontal ? QPointF(plotArea.left() + scale.normalizeValue(value) * plotArea.width(),
                                      plotArea.top() + bandPosition * getBandSize())
                            : QPointF(plotArea.left() + bandPosition * getBandSize(),
                                      plotArea.bottom() - scale.normalizeValue(value) * plotArea.height());
    }
    [[nodiscard]] QRectF mapToRect(ValueRange bandRange, double from, double to) const {
        return QRectF(mapToPoint(bandRange.low, from), mapToPoint(bandRange.high, to)).normalized();
    }
};

struct Bar {
    std::size_t setIndex = 0;
    qsizetype categoryIndex = 0;
    double from = 0;
    double to = 0;
    ColorRole colorRole;
    QString label;
    std::optional<ValueRange> errorRange;
};

std::vector<Bar> buildBars(const BarPlot& plot) {
    std::vector<Bar> bars;
    std::vector<double> stackOffsets(plot.categories.size());
    for (std::size_t s = 0; s < plot.sets.size(); ++s) {
        const BarSet& set = plot.sets[s];
        for (qsizetype c = 0; c < std::min<qsizetype>(plot.categories.size(), std::ssize(set.values)); ++c) {
            if (!std::isfinite(set.values[c])) {
                continue;
            }
            bars.push_back(
                {s, c, stackOffsets[c], stackOffsets[c] + set.values[c],
                 c < std::ssize(set.categoryColorRoles) ? set.categoryColorRoles[c] : set.colorRole,
                 set.labels.value(c, formatValue(set.values[c], plot.valueAxis.format)),
                 c < std::ssize(set.errorRanges) ? std::optional(set.errorRanges[c]) : std::nullopt});
            stackOffsets[c] += plot.isStacked ? set.values[c] : 0;
        }
    }
    return bars;
}

Extent computeBarExtent(const BarPlot& plot, const std::vector<Bar>& bars) {
    Extent extent;
    for (const Bar& bar : bars) {
        extent.add(bar.from);
        extent.add(bar.to);
    }
    for (const BarSet& set : plot.sets) {
        extent.add(set.errorRanges);
    }
    if (plot.reference) {
        extent.add(plot.reference->value);
    }
    return extent;
}

BarFrame paintBarFrame(const Canvas& canvas, QRectF area, const BarPlot& plot, const std::vector<Bar>& bars) {
    const QFont& font = canvas.style.font;
    const double textHeight = canvas.getTextHeight();
    const Extent extent = computeBarExtent(plot, bars);
    double labelWidth = 0;
    for (const Bar& bar : bars) {
        labelWidth = std::max(
            labelWidth, plot.showValueLabels && !plot.isStacked ? measureTextWidth(bar.label, font) + 6 : 0);
    }
    paintBottomTitle(canvas, area, plot.isHorizontal ? plot.valueAxis.title : plot.categoryTitle);
    paintLeftTitle(canvas, area, plot.isHorizontal ? plot.categoryTitle : plot.valueAxis.title);

    BarFrame frame{area, {}, std::max<qsizetype>(plot.categories.size(), 1), plot.isHorizontal};
    if (plot.isHorizontal) {
        const double names = std::min(measureMaxTextWidth(plot.categories, font), 0.4 * area.width());
        frame.plotArea.adjust(names + 8, 0, -std::min(labelWidth, 0.25 * area.width()), -textHeight - 4);
        frame.scale = makeBottomScale(canvas, plot.valueAxis, extent, frame.plotArea.width());
        frame.plotArea.setRight(std::min(frame.plotArea.right(),
                                         area.right() - measureMaxTextWidth(frame.scale.labels, font) / 2));
        paintRowLabels(canvas, QRectF(area.topLeft(), QSizeF(names, frame.plotArea.height())),
                       plot.categories);
        paintBottomScale(canvas, frame.plotArea, frame.scale);
        return frame;
    }
    frame.scale = makeLeftScale(canvas, plot.valueAxis, extent, 0.7 * area.height());
    frame.plotArea.adjust(measureMaxTextWidth(frame.scale.labels, font) + 8, textHeight, 0, 0);
    const CategoryLabels names(canvas, plot.categories, frame.plotArea.width(), 0.35 * area.height());
    frame.plotArea.setBottom(area.bottom() - names.getHeight() - 4);
    names.paint(frame.plotArea.bottomLeft() + QPointF(0, 4));
    paintLeftScale(canvas, frame.plotArea, frame.scale);
    return frame;
}

// Paints the label past the end of the bar and its error bar, or centered in the bar if `isInside`.
void paintBarLabel(const Canvas& canvas, const BarFrame& frame, const Bar& bar, ValueRange bandRange,
                   bool isInside) {
    const QSizeF size(measureTextWidth(bar.label, canvas.style.font), canvas.getTextHeight());
    const QRectF rect = frame.mapToRect(bandRange, bar.from, bar.to);
    if (isInside) {
        if (rect.width() >= size.width() + 4 && rect.height() >= 0.8 * size.height()) {
            canvas.drawText(rect, bar.label, Qt::AlignCenter,
                            common::getContrastingTextColor(canvas.style.getColor(bar.colorRole)));
        }
        return;
    }
    if (frame.isHorizontal ? rect.height() < 0.6 * size.height() : rect.width() + 8 < size.width()) {
        return;
    }
    const double endValue = std::max({bar.from, bar.to, bar.errorRange ? bar.errorRange->high : bar.to});
    const QPointF endPoint = frame.mapToPoint((bandRange.low + bandRange.high) / 2, endValue);
    const QPointF labelOffset =
        frame.isHorizontal ? QPointF(5, -size.height() / 2) : QPointF(-size.width() / 2, -size.height());
    // The background box masks grid lines behind the label.
    canvas.drawBox(QRectF(endPoint + labelOffset, size).adjusted(-1, 2, 1, -2), canvas.style.background);
    canvas.drawText(QRectF(endPoint + labelOffset, size), bar.label, Qt::AlignCenter, canvas.style.text);
}

// Hatching distinguishes the bar sets without relying on color.
void paintHatchedBar(const Canvas& canvas, const QRectF& rect, const QColor& color, std::size_t setIndex) {
    canvas.drawBox(rect, color);
    if (setIndex == 0) {
        return;
    }
    const QPen pen(common::mixColors(color, canvas.style.background, 0.3), 1);
    const bool isAscending = setIndex % 2 == 1;
    const std::size_t spacing = 4 + 3 * ((setIndex + 1) / 2);
    for (int i = 1; static_cast<double>(i * spacing) < rect.width() + rect.height(); ++i) {
        const auto stripeOffset = static_cast<double>(i * spacing);
        const auto getStripePoint = [&](double x) {
            return QPointF(isAscending ? rect.left() + x : rect.right() - x, rect.top() + stripeOffset - x);
        };
        canvas.drawLine(getStripePoint(std::max(0.0, stripeOffset - rect.height())),
                        getStripePoint(std::min(stripeOffset, rect.width())), pen);
    }
}

QPen makeReferencePen(const Canvas& canvas) {
    return {canvas.style.text, 1, Qt::DashLine};
}

std::vector<LegendEntry> makeBarLegend(const Canvas& canvas, const BarPlot& plot) {
    std::vector<LegendEntry> entries;
    for (std::size_t s = 0; s < plot.sets.size(); ++s) {
        if (!plot.sets[s].name.isEmpty()) {
            entries.push_back({plot.sets[s].name, [&, s](const QRectF& key) {
                                   paintHatchedBar(canvas, key.adjusted(8, 3, 0, -3),
                                                   canvas.style.getColor(plot.sets[s].colorRole), s);
                               }});
        }
    }
    if (plot.reference && !plot.reference->name.isEmpty()) {
        entries.push_back({plot.reference->name, [&](const QRectF& key) {
                               canvas.drawLine({key.left(), key.center().y()},
                                               {key.right(), key.center().y()}, makeReferencePen(canvas));
                           }});
    }
    return entries;
}

BarFrame paintBars(const Canvas& canvas, QRectF area, const BarPlot& plot, const std::vector<Bar>& bars) {
    paintLegend(canvas, area, makeBarLegend(canvas, plot));
    BarFrame frame = paintBarFrame(canvas, area, plot, bars);
    if (frame.plotArea.isEmpty()) {
        return frame;
    }
    const double barsPerBand = plot.isStacked ? 1.0 : std::max<double>(plot.sets.size(), 1);
    const double barThickness =
        std::min(0.72 / barsPerBand, (plot.isHorizontal ? 30 : 72) / frame.getBandSize());
    const auto computeBandRange = [&](const Bar& bar) {
        const double startPosition = bar.categoryIndex + 0.5 - barsPerBand * barThickness / 2 +
                                     (plot.isStacked ? 0 : bar.setIndex * barThickness);
        return ValueRange{startPosition, startPosition + barThickness};
    };
    for (const Bar& bar : bars) {
        const ValueRange bandRange = computeBandRange(bar);
        const QRectF rect = frame.mapToRect(bandRange, bar.from, bar.to);
        paintHatchedBar(canvas, rect, canvas.style.getColor(bar.colorRole), bar.setIndex);
        canvas.addTooltip(rect.adjusted(-2, -2, 2, 2),
                          {plot.categories[bar.categoryIndex], plot.sets[bar.setIndex].name, bar.label});
        if (bar.errorRange && bar.errorRange->high > bar.errorRange->low) {
            const double centerPosition = (bandRange.low + bandRange.high) / 2;
            canvas.drawErrorBar(frame.mapToPoint(centerPosition, bar.errorRange->low),
                                frame.mapToPoint(centerPosition, bar.errorRange->high), canvas.style.text);
        }
    }
    if (plot.reference) {
        canvas.drawLine(frame.mapToPoint(0, plot.reference->value),
                        frame.mapToPoint(frame.categoryCount, plot.reference->value),
                        makeReferencePen(canvas));
    }
    if (plot.showValueLabels) {
        for (const Bar& bar : bars) {
            paintBarLabel(canvas, frame, bar, computeBandRange(bar), plot.isStacked);
        }
    }
    return frame;
}

} // namespace

Extent computeValueExtent(const BarPlot& plot) {
    return computeBarExtent(plot, buildBars(plot));
}

void paintPlot(const Canvas& canvas, QRectF area, const BarPlot& plot) {
    paintBars(canvas, area, plot, buildBars(plot));
}

void paintPlot(const Canvas& canvas, QRectF area, const Waterfall& plot) {
    BarPlot barPlot{.sets = {BarSet()}, .valueAxis = plot.valueAxis, .isHorizontal = true};
    std::vector<Bar> bars;
    const auto addBar = [&](const QString& name, double from, double to, const ColorRole& colorRole,
                            const QString& label) {
        bars.push_back({0, barPlot.categories.size(), from, to, colorRole, label});
        barPlot.categories << name;
    };
    double runningTotal = plot.startValue;
    addBar(plot.startName, 0, runningTotal, ColorRole::makeMuted(),
           formatValue(runningTotal, plot.valueAxis.format));
    for (const Waterfall::Step& step : plot.steps) {
        const bool isIncrease = step.change >= 0;
        addBar(step.name, runningTotal, runningTotal + step.change,
               isIncrease ? ColorRole::makeLeft() : ColorRole::makeStayed(),
               QChar(isIncrease ? u'+' : u'−') + formatValue(std::abs(step.change), plot.valueAxis.format));
        runningTotal += step.change;
    }
    addBar(plot.endName, 0, runningTotal, ColorRole::makeAccent(),
           formatValue(runningTotal, plot.valueAxis.format));

    const BarFrame frame = paintBars(canvas, area, barPlot, bars);
    const double halfThickness = std::min(0.36, 15 / frame.getBandSize());
    for (std::size_t i = 0; i + 1 < bars.size() && !frame.plotArea.isEmpty(); ++i) {
        canvas.drawLine(frame.mapToPoint(i + 0.5 + halfThickness, bars[i].to),
                        frame.mapToPoint(i + 1.5 - halfThickness, bars[i].to),
                        QPen(canvas.style.mutedText, 1));
    }
}

} // namespace attrition::ui::charts
