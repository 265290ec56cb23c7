// Plots that are grids of colored cells: the heat map and the confusion matrix.

#include "ui/charts/plots/canvas.h"
#include "ui/charts/text_layout.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>

namespace attrition::ui::charts {
namespace {

class ConfusionMatrixLabels {
    Q_DECLARE_TR_FUNCTIONS(ConfusionMatrixLabels)
public:
    static QString getPredictedTitle() { return tr("What the model said"); }
    static QString getActualTitle() { return tr("What happened"); }
    static QString getTotalLabel() { return tr("Total"); }
    static std::array<QString, 4> getCellLabels() {
        return {tr("found"), tr("missed"), tr("false alarms"), tr("not flagged")};
    }
};

QColor computeHeatColor(const ChartStyle& style, const HeatMap& plot, double value) {
    const bool isDiverging = plot.min < 0;
    const double intensity = isDiverging ? std::abs(value) / std::max(-plot.min, plot.max)
                                         : (value - plot.min) / std::max(plot.max - plot.min, 1e-12);
    const ColorRole colorRole = !isDiverging ? ColorRole::makeAccent()
                                : value < 0  ? ColorRole::makeStayed()
                                             : ColorRole::makeLeft();
    return common::mixColors(style.background, style.getColor(colorRole),
                             0.04 + 0.96 * std::clamp(intensity, 0.0, 1.0));
}

void paintColorBar(const Canvas& canvas, QRectF& area, const HeatMap& plot) {
    constexpr int shadeCount = 11;
    constexpr double shadeWidth = 12;
    const double height = canvas.getTextHeight();
    const QRectF colorBarRect(area.center().x() - shadeCount * shadeWidth / 2, area.bottom() - height,
                              shadeCount * shadeWidth, height);
    for (int i = 0; i < shadeCount; ++i) {
        canvas.drawBox(
            QRectF(colorBarRect.left() + i * shadeWidth, colorBarRect.top() + 3, shadeWidth, height - 6),
            computeHeatColor(canvas.style, plot, std::lerp(plot.min, plot.max, i / (shadeCount - 1.0))), 0);
    }
    canvas.drawText(colorBarRect.translated(-colorBarRect.width() - 6, 0), formatValue(plot.min, plot.format),
                    Qt::AlignRight, canvas.style.mutedText);
    canvas.drawText(colorBarRect.translated(colorBarRect.width() + 6, 0), formatValue(plot.max, plot.format),
                    Qt::AlignLeft, canvas.style.mutedText);
    area.setBottom(colorBarRect.top() - 6);
}

void paintHeatCell(const Canvas& canvas, const QRectF& cell, const QColor& fill, const QString& label,
                   bool isNegative) {
    canvas.drawBox(cell.adjusted(0.5, 0.5, -0.5, -0.5), fill, 0);
    const QColor textColor = common::getContrastingTextColor(fill);
    if (cell.width() >= measureTextWidth(label, canvas.style.font) + 2 &&
        cell.height() >= 0.85 * canvas.getTextHeight()) {
        canvas.drawText(cell, label, Qt::AlignCenter, textColor);
    } else if (isNegative) { // the label does not fit; draw a minus so that the sign is not color-only
        canvas.drawLine(cell.center() - QPointF(2, 0), cell.center() + QPointF(2, 0), QPen(textColor, 1));
    }
}

void paintMatrixCell(const Canvas& canvas, const QRectF& cell, std::size_t count, const QString& label,
                     const QColor& fill) {
    canvas.drawBox(cell.adjusted(2, 2, -2, -2), fill, 6);
    QFont countFont = canvas.style.getBoldFont();
    countFont.setPixelSize(canvas.style.font.pixelSize() * 3 / 2);
    const QRectF contentRect = cell.adjusted(5, 2, -5, -2);
    const double countHeight = getLineHeight(countFont);
    const int maxLines =
        std::max(1, static_cast<int>((contentRect.height() - countHeight) / canvas.getTextHeight()));
    const double labelHeight =
        canvas.getTextHeight() * wrapText(label, canvas.style.font, contentRect.width(), maxLines).size();
    const QRectF countRect(contentRect.left(), contentRect.center().y() - (countHeight + labelHeight) / 2,
                           contentRect.width(), countHeight);
    canvas.painter.setFont(countFont);
    canvas.painter.setPen(canvas.style.text);
    paintLines(canvas.painter, countRect, {formatCount(count)}, Qt::AlignCenter);
    canvas.drawText(QRectF(countRect.bottomLeft(), QSizeF(contentRect.width(), labelHeight)), label,
                    Qt::AlignHCenter, canvas.style.text);
}

} // namespace

void paintPlot(const Canvas& canvas, QRectF area, const HeatMap& plot) {
    if (plot.values.empty() || std::ssize(plot.values) != plot.rowLabels.size() * plot.columnLabels.size()) {
        return;
    }
    paintColorBar(canvas, area, plot);
    const double names =
        std::min(measureMaxTextWidth(plot.rowLabels, canvas.style.font), 0.28 * area.width());
    QRectF grid = area.adjusted(names + 6, 0, 0, 0);
    const CategoryLabels columnLabels(canvas, plot.columnLabels, grid.width(), 0.28 * area.height());
    grid.setBottom(grid.bottom() - columnLabels.getHeight() - 4);
    columnLabels.paint(grid.bottomLeft() + QPointF(0, 4));
    paintRowLabels(canvas, QRectF(area.topLeft(), QSizeF(names, grid.height())), plot.rowLabels);

    const QSizeF cellSize(grid.width() / plot.columnLabels.size(), grid.height() / plot.rowLabels.size());
    for (qsizetype r = 0; r < plot.rowLabels.size(); ++r) {
        for (qsizetype c = 0; c < plot.columnLabels.size(); ++c) {
            const double value = plot.values[r * plot.columnLabels.size() + c];
            if (std::isfinite(value)) {
                const QRectF cell(grid.topLeft() + QPointF(c * cellSize.width(), r * cellSize.height()),
                                  cellSize);
                const QString label = formatValue(value, plot.format);
                paintHeatCell(canvas, cell, computeHeatColor(canvas.style, plot, value), label,
                              value < 0.1 * plot.min);
                canvas.addTooltip(cell, {plot.rowLabels[r], plot.columnLabels[c], label});
            }
        }
    }
}

void paintPlot(const Canvas& canvas, QRectF area, const ConfusionMatrixPlot& plot) {
    const ChartStyle& style = canvas.style;
    const double textHeight = canvas.getTextHeight();
    const std::array<std::size_t, 4> counts{plot.truePositives, plot.falseNegatives, plot.falsePositives,
                                            plot.trueNegatives};
    const QStringList names{plot.leftName, plot.stayedName, ConfusionMatrixLabels::getTotalLabel()};
    const QString grandTotalText = formatCount(counts[0] + counts[1] + counts[2] + counts[3]);

    area.setHeight(std::min(area.height(), 0.85 * area.width()));
    paintLeftTitle(canvas, area, ConfusionMatrixLabels::getActualTitle());
    const double nameWidth = std::min(measureMaxTextWidth(names, style.getBoldFont()), 0.22 * area.width());
    const double totalWidth = measureMaxTextWidth({grandTotalText, names[2]}, style.getBoldFont()) + 8;
    QRectF grid = area.adjusted(nameWidth + 6, 0, -totalWidth, -textHeight - 4);
    const auto countLines = [&](const QString& name) {
        return wrapText(name, style.getBoldFont(), grid.width() / 2 - 4, 3).size();
    };
    const double headerHeight = textHeight * std::max(countLines(names[0]), countLines(names[1]));
    canvas.drawText(QRectF(grid.topLeft(), QSizeF(grid.width(), textHeight)),
                    ConfusionMatrixLabels::getPredictedTitle(), Qt::AlignCenter, style.mutedText);
    grid.setTop(grid.top() + textHeight + headerHeight + 4);
    const QSizeF cellSize = grid.size() / 2;

    // Indices 0 and 1 are the count cells, -1 is the header and 2 is the total.
    const std::array<double, 5> xEdges{area.left(), grid.left(), grid.center().x(), grid.right(),
                                       area.right()};
    const std::array<double, 5> yEdges{grid.top() - headerHeight - 2, grid.top(), grid.center().y(),
                                       grid.bottom(), area.bottom()};
    const auto cell = [&](int row, int column) {
        return QRectF(QPointF(xEdges[column + 1], yEdges[row + 1]),
                      QPointF(xEdges[column + 2], yEdges[row + 2]));
    };
    constexpr auto rightAlignment = Qt::AlignRight | Qt::AlignVCenter;
    for (int i = 0; i < 3; ++i) {
        const QColor color = i < 2 ? style.text : style.mutedText;
        canvas.drawText(cell(-1, i).adjusted(2, 0, i < 2 ? -2 : 0, 0), names[i],
                        i < 2 ? Qt::AlignCenter : rightAlignment, color, i < 2);
        canvas.drawText(cell(i, -1).adjusted(0, 0, -6, 0), names[i], rightAlignment, color, i < 2);
        canvas.addTooltip(cell(-1, i), {names[i]});
        canvas.addTooltip(cell(i, -1), {names[i]});
    }
    const auto cellLabels = ConfusionMatrixLabels::getCellLabels();
    for (int i = 0; i < 2 && !cellSize.isEmpty(); ++i) {
        const std::size_t rowTotal = counts[2 * i] + counts[2 * i + 1];
        canvas.drawText(cell(i, 2), formatCount(rowTotal), rightAlignment, style.mutedText);
        canvas.drawText(cell(2, i), formatCount(counts[i] + counts[2 + i]), Qt::AlignCenter, style.mutedText);
        for (int j = 0; j < 2; ++j) {
            const double rowFraction = static_cast<double>(counts[2 * i + j]) / std::max<double>(rowTotal, 1);
            const QColor color = style.getColor(i == j ? ColorRole::makeAccent() : ColorRole::makeLeft());
            canvas.geometry.matrixCells.push_back(cell(i, j));
            paintMatrixCell(canvas, cell(i, j), counts[2 * i + j], cellLabels[2 * i + j],
                            common::mixColors(style.background, color, 0.08 + 0.3 * rowFraction));
        }
    }
    canvas.drawText(cell(2, 2), grandTotalText, rightAlignment, style.text, true);
}

} // namespace attrition::ui::charts
