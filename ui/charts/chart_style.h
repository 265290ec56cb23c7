#pragma once

#include "ui/charts/description/chart.h"
#include "ui/common/theme.h"

#include <QFont>

namespace attrition::ui::charts {

// Returns the application font, unhinted so that its metrics are equal on screen and in a PDF.
QFont makeDrawingFont(int pixelSize, bool isBold = false);

struct ChartStyle {
    common::Palette palette;
    QFont font;
    QColor text;
    QColor mutedText;
    QColor grid;
    QColor background;

    explicit ChartStyle(const common::Palette& colors, int fontPixelSize = 12);

    [[nodiscard]] QFont getBoldFont() const { return makeDrawingFont(font.pixelSize(), true); }
    [[nodiscard]] QColor getColor(const ColorRole& colorRole) const;
};

} // namespace attrition::ui::charts
