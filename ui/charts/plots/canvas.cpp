#include "ui/charts/plots/canvas.h"

#include "ui/charts/text_layout.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace attrition::ui::charts {
namespace {

constexpr double labelGap = 6;

// Paints `text` rotated 90 degrees counterclockwise, starting at the bottom of `box`.
void paintRotatedText(const Canvas& canvas, const QRectF& box, const QString& text, Qt::Alignment alignment,
                      const QColor& color) {
    canvas.painter.save();
    canvas.painter.translate(box.bottomLeft());
    canvas.painter.rotate(-90);
    canvas.drawText(QRectF(0, 0, box.height(), box.width()), text, alignment, color);
    canvas.painter.restore();
}

qsizetype computeLabelStride(const Canvas& canvas, double bandSize) {
    return static_cast<qsizetype>(std::ceil(0.8 * canvas.getTextHeight() / std::max(bandSize, 0.01)));
}

} // namespace

void Canvas::drawText(const QRectF& box, const QString& text, Qt::Alignment alignment, const QColor& color,
                      bool isBold) const {
    painter.setFont(isBold ? style.getBoldFont() : style.font);
    painter.setPen(color);
    const int maxLines = std::max(1, static_cast<int>(box.height() / getTextHeight() + 0.01));
    paintLines(painter, box, wrapText(text, painter.font(), box.width(), maxLines), alignment);
}

void Canvas::drawLine(QPointF from, QPointF to, const QPen& pen) const {
    painter.setPen(pen);
    painter.drawLine(from, to);
}

void Canvas::drawBox(const QRectF& rect, const QColor& fill, double radius) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, radius, radius);
}

void Canvas::drawErrorBar(QPointF from, QPointF to, const QColor& color) const {
    const QPen pen(color, 1.2);
    const QPointF capOffset =
        std::abs(to.x() - from.x()) > std::abs(to.y() - from.y()) ? QPointF(0, 3) : QPointF(3, 0);
    drawLine(from, to, pen);
    drawLine(from - capOffset, from + capOffset, pen);
    drawLine(to - capOffset, to + capOffset, pen);
}

void Canvas::addTooltip(const QRectF& area, const QStringList& lines) const {
    QStringList nonEmptyLines = lines;
    nonEmptyLines.removeAll(QString());
    geometry.tooltipRegions.push_back({area, nonEmptyLines});
}

double Canvas::getTextHeight() const {
    return getLineHeight(style.font);
}

void paintLegend(const Canvas& canvas, QRectF& area, const std::vector<LegendEntry>& entries) {
    if (entries.empty()) {
        return;
    }
    constexpr double keyWidth = 26;
    constexpr double entryPadding = keyWidth + labelGap + 14;
    const double rowHeight = canvas.getTextHeight() + 2;
    double maxEntryWidth = 0;
    for (const LegendEntry& entry : entries) {
        maxEntryWidth =
            std::max(maxEntryWidth, measureTextWidth(entry.name, canvas.style.font) + entryPadding);
    }
    // The legend is limited to 40% of the chart's height; names are elided to fit.
    const int entryCount = static_cast<int>(entries.size());
    const int maxRows = std::max(1, static_cast<int>(0.4 * area.height() / rowHeight));
    const int columnCount = std::clamp(static_cast<int>(area.width() / maxEntryWidth),
                                       (entryCount + maxRows - 1) / maxRows, entryCount);
    const int rowCount = (entryCount + columnCount - 1) / columnCount;
    const double width = std::min(maxEntryWidth, area.width() / columnCount);
    const QPointF origin(area.center().x() - columnCount * width / 2, area.bottom() - rowCount * rowHeight);
    for (int i = 0; i < entryCount; ++i) {
        const QPoint gridPosition(i % columnCount, i / columnCount);
        const QRectF cell(origin + QPointF(gridPosition.x() * width, gridPosition.y() * rowHeight),
                          QSizeF(width, rowHeight));
        entries[i].paintKey(QRectF(cell.topLeft(), QSizeF(keyWidth, rowHeight)));
        canvas.drawText(cell.adjusted(keyWidth + labelGap, 0, -4, 0), entries[i].name, Qt::AlignVCenter,
                        canvas.style.text);
        canvas.addTooltip(cell, {entries[i].name});
    }
    area.setBottom(origin.y() - labelGap);
}

void paintBottomTitle(const Canvas& canvas, QRectF& area, const QString& title) {
    if (!title.isEmpty()) {
        const double height =
            canvas.getTextHeight() * wrapText(title, canvas.style.font, area.width(), 2).size();
        canvas.drawText(QRectF(area.left(), area.bottom() - height, area.width(), height), title,
                        Qt::AlignCenter, canvas.style.mutedText);
        area.setBottom(area.bottom() - height - 2);
    }
}

void paintLeftTitle(const Canvas& canvas, QRectF& area, const QString& title) {
    if (!title.isEmpty()) {
        const double width =
            canvas.getTextHeight() * wrapText(title, canvas.style.font, area.height(), 2).size();
        paintRotatedText(canvas, QRectF(area.topLeft(), QSizeF(width, area.height())), title, Qt::AlignCenter,
                         canvas.style.mutedText);
        area.setLeft(area.left() + width + 4);
    }
}

void paintBottomScale(const Canvas& canvas, const QRectF& plotArea, const Scale& scale) {
    for (qsizetype i = 0; i < scale.labels.size(); ++i) {
        const double x = plotArea.left() + scale.normalizeValue(scale.ticks[i]) * plotArea.width();
        canvas.drawLine({x, plotArea.top()}, {x, plotArea.bottom()}, QPen(canvas.style.grid, 1));
        canvas.drawText(QRectF(x - 100, plotArea.bottom() + 4, 200, canvas.getTextHeight()), scale.labels[i],
                        Qt::AlignHCenter, canvas.style.mutedText);
    }
}

void paintLeftScale(const Canvas& canvas, const QRectF& plotArea, const Scale& scale) {
    const double height = canvas.getTextHeight();
    for (qsizetype i = 0; i < scale.labels.size(); ++i) {
        const double y = plotArea.bottom() - scale.normalizeValue(scale.ticks[i]) * plotArea.height();
        canvas.drawLine({plotArea.left(), y}, {plotArea.right(), y}, QPen(canvas.style.grid, 1));
        canvas.drawText(QRectF(plotArea.left() - labelGap - 200, y - height / 2, 200, height),
                        scale.labels[i], Qt::AlignRight, canvas.style.mutedText);
    }
}

Scale makeBottomScale(const Canvas& canvas, const Axis& axis, Extent dataExtent, double width) {
    const double labelWidth =
        measureMaxTextWidth(Scale::fromExtent(axis, dataExtent, 8).labels, canvas.style.font);
    return Scale::fromExtent(axis, dataExtent, std::min(8, static_cast<int>(width / (1.3 * labelWidth + 8))));
}

Scale makeLeftScale(const Canvas& canvas, const Axis& axis, Extent dataExtent, double height) {
    return Scale::fromExtent(axis, dataExtent,
                             std::min(8, static_cast<int>(height / (1.7 * canvas.getTextHeight()))));
}

CategoryLabels::CategoryLabels(const Canvas& canvas, QStringList names, double width, double maxHeight)
    : canvas_(canvas), names_(std::move(names)), bandWidth_(width / std::max<qsizetype>(names_.size(), 1)) {
    const QFont& font = canvas.style.font;
    isRotated_ = bandWidth_ < 70 && measureMaxTextWidth(names_.join(u' ').split(u' '), font) > bandWidth_ - 4;
    if (isRotated_) {
        height_ = std::min(measureMaxTextWidth(names_, font), maxHeight);
        return;
    }
    for (const QString& name : names_) {
        height_ = std::max(height_, canvas.getTextHeight() * wrapText(name, font, bandWidth_ - 4, 3).size());
    }
}

void CategoryLabels::paint(QPointF topLeft) const {
    for (qsizetype i = 0; i < names_.size(); i += isRotated_ ? computeLabelStride(canvas_, bandWidth_) : 1) {
        const QRectF labelRect(topLeft.x() + i * bandWidth_, topLeft.y(), bandWidth_, height_);
        if (isRotated_) {
            paintRotatedText(canvas_, labelRect, names_[i], Qt::AlignRight | Qt::AlignVCenter,
                             canvas_.style.text);
        } else {
            canvas_.drawText(labelRect.adjusted(2, 0, -2, 0), names_[i], Qt::AlignHCenter,
                             canvas_.style.text);
        }
        canvas_.addTooltip(labelRect, {names_[i]});
    }
}

void paintRowLabels(const Canvas& canvas, const QRectF& labelArea, const QStringList& names) {
    const double rowHeight = labelArea.height() / std::max<qsizetype>(names.size(), 1);
    for (qsizetype i = 0; i < names.size(); i += computeLabelStride(canvas, rowHeight)) {
        const QRectF box(labelArea.left(), labelArea.top() + i * rowHeight, labelArea.width(), rowHeight);
        canvas.drawText(box, names[i], Qt::AlignRight | Qt::AlignVCenter, canvas.style.text);
        canvas.addTooltip(box, {names[i]});
    }
}

} // namespace attrition::ui::charts
