#include "ui/charts/text_layout.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>

namespace attrition::ui::charts {

double measureTextWidth(const QString& text, const QFont& font) {
    return QFontMetricsF(font).horizontalAdvance(text);
}

double measureMaxTextWidth(const QStringList& texts, const QFont& font) {
    double maxWidth = 0;
    for (const QString& text : texts) {
        maxWidth = std::max(maxWidth, measureTextWidth(text, font));
    }
    return maxWidth;
}

double getLineHeight(const QFont& font) {
    return 1.1 * QFontMetricsF(font).height();
}

QStringList wrapText(const QString& text, const QFont& font, double width, int maxLines) {
    const QString simplifiedText = text.simplified();
    const double availableWidth = width + 0.5; // tolerance for rounding in measured widths
    if (measureTextWidth(simplifiedText, font) <= availableWidth) {
        return {simplifiedText};
    }
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    QTextLayout layout(simplifiedText, font);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(availableWidth);
        if (lines.size() + 1 >= maxLines) {
            lines << QFontMetricsF(font).elidedText(simplifiedText.mid(line.textStart()), Qt::ElideRight,
                                                    availableWidth);
            break;
        }
        lines << simplifiedText.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

void paintLines(QPainter& painter, const QRectF& box, const QStringList& lines, Qt::Alignment alignment) {
    const QFontMetricsF metrics(painter.font());
    const double lineHeight = getLineHeight(painter.font());
    const auto computeOffset = [&](double freeSpace, Qt::AlignmentFlag centerFlag,
                                   Qt::AlignmentFlag endFlag) {
        return alignment.testFlag(centerFlag) ? freeSpace / 2 : alignment.testFlag(endFlag) ? freeSpace : 0;
    };
    double top = box.top() +
                 computeOffset(box.height() - lineHeight * lines.size(), Qt::AlignVCenter, Qt::AlignBottom);
    for (const QString& line : lines) {
        const double freeSpace = box.width() - metrics.horizontalAdvance(line);
        painter.drawText(QPointF(box.left() + computeOffset(freeSpace, Qt::AlignHCenter, Qt::AlignRight),
                                 top + (lineHeight - metrics.height()) / 2 + metrics.ascent()),
                         line);
        top += lineHeight;
    }
}

} // namespace attrition::ui::charts
