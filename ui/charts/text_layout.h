#pragma once

// Measures and paints plain text, never parsing it as markup. Thread-safe.

#include <QFont>
#include <QRectF>
#include <QStringList>

class QPainter;

namespace attrition::ui::charts {

double measureTextWidth(const QString& text, const QFont& font);
double measureMaxTextWidth(const QStringList& texts, const QFont& font);
double getLineHeight(const QFont& font);

// Wraps at word boundaries, or inside a word wider than `width`. Text beyond `maxLines` is elided.
QStringList wrapText(const QString& text, const QFont& font, double width, int maxLines = 10'000);

// Uses the current font and pen of `painter`.
void paintLines(QPainter& painter, const QRectF& box, const QStringList& lines, Qt::Alignment alignment);

} // namespace attrition::ui::charts
