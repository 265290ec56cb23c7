#include "ui/charts/chart_style.h"

namespace attrition::ui::charts {

QFont makeDrawingFont(int pixelSize, bool isBold) {
    QFont font(common::getFontFamily());
    font.setPixelSize(pixelSize);
    font.setWeight(isBold ? QFont::DemiBold : QFont::Normal);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps in alternate glyphs that a PDF cannot map back to text, and turns "2x3" into "2×3".
    font.setStyleStrategy(QFont::StyleStrategy(QFont::PreferNoShaping | QFont::NoSubpixelAntialias));
    return font;
}

ChartStyle::ChartStyle(const common::Palette& colors, int fontPixelSize)
    : palette(colors), font(makeDrawingFont(fontPixelSize)), text(colors.text), mutedText(colors.mutedText),
      grid(colors.grid), background(colors.surface) {}

QColor ChartStyle::getColor(const ColorRole& colorRole) const {
    switch (colorRole.kind) {
    case ColorRole::Kind::Left:
        return palette.leaver;
    case ColorRole::Kind::Stayed:
        return palette.stayer;
    case ColorRole::Kind::Muted:
        return common::mixColors(palette.getModelColor({}), background, 0.45);
    case ColorRole::Kind::Series:
        return palette.getSeriesColor(static_cast<std::size_t>(colorRole.seriesIndex));
    case ColorRole::Kind::Model:
        return palette.getModelColor(colorRole.modelId);
    case ColorRole::Kind::Accent:
        break;
    }
    return palette.accent;
}

} // namespace attrition::ui::charts
