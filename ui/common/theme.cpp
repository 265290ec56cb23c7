#include "ui/common/theme.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace attrition::ui::common {
namespace {

// Adjacent colors differ in lightness as well as in hue.
constexpr std::array<QRgb, 13> lightSeriesColors{0x2f6fdb, 0xe08a00, 0x9350c9, 0x8c6239, 0x11966b,
                                                 0x1aa7cf, 0xdb5aa0, 0xd1432f, 0x7f9418, 0x4a5d86,
                                                 0xb59a5b, 0x2b2d72, 0x00666b};
constexpr std::array<QRgb, 13> darkSeriesColors{0x6ba1ff, 0xf5b13d, 0xbb8bee, 0xc29a72, 0x3fc99a,
                                                0x62d3f0, 0xf48fc4, 0xf7766a, 0xb5c94c, 0x93a5cc,
                                                0xe2cf9b, 0xdcdcff, 0x1fa5a8};
constexpr std::array<std::string_view, 13> modelIdsBySeries{
    "lr", "knn", "svm", "cart", "rf", "gbm", "mlp", "xgb", "nb", "lda", "ada", "blend", "gam"};

Palette makeLightPalette() {
    return {.theme = Theme::Light,
            .window = 0xf4f6f9,
            .surface = 0xffffff,
            .surfaceAlt = 0xf7f8fb,
            .border = 0xd9dee7,
            .grid = 0xe9ecf2,
            .text = 0x1b2230,
            .mutedText = 0x5a6477,
            .accent = 0x3558d4,
            .onAccent = 0xffffff,
            .good = 0x16733f,
            .warning = 0x8f5600,
            .danger = 0xb92b27,
            .leaver = 0xe0682b,
            .stayer = 0x4f83cc};
}

Palette makeDarkPalette() {
    return {.theme = Theme::Dark,
            .window = 0x14171e,
            .surface = 0x1d212b,
            .surfaceAlt = 0x242935,
            .border = 0x373e4e,
            .grid = 0x2c3240,
            .text = 0xe8ebf2,
            .mutedText = 0xa1aabc,
            .accent = 0x86a3ff,
            .onAccent = 0x10162b,
            .good = 0x62cf92,
            .warning = 0xf0b650,
            .danger = 0xff8a82,
            .leaver = 0xf58c52,
            .stayer = 0x6fa3ea};
}

double computeLuminance(const QColor& color) {
    const auto linearize = [](double channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linearize(color.redF()) + 0.7152 * linearize(color.greenF()) +
           0.0722 * linearize(color.blueF());
}

Palette& getPaletteStorage() {
    static Palette current = Palette::fromTheme(Theme::Light);
    return current;
}

} // namespace

Palette Palette::fromTheme(Theme theme, bool colorBlindSafe) {
    const bool isDark = theme == Theme::Dark;
    Palette colors = isDark ? makeDarkPalette() : makeLightPalette();
    colors.colorBlindSafe = colorBlindSafe;
    if (colorBlindSafe) {
        colors.good = isDark ? 0x74b6f7 : 0x1463ab;
        colors.danger = isDark ? 0xff9455 : 0xa84200;
        colors.warning = isDark ? 0xe9d46a : 0x756200;
    }
    colors.highRisk = colors.danger;
    colors.raisedRisk = colors.warning;
    colors.lowRisk = colors.good;
    return colors;
}

QColor Palette::getModelColor(std::string_view id) const {
    if (id.empty()) {
        return mutedText;
    }
    const auto* const found = std::ranges::find(modelIdsBySeries, id);
    return getSeriesColor(found != modelIdsBySeries.end()
                              ? static_cast<std::size_t>(found - modelIdsBySeries.begin())
                              : id.size() + static_cast<unsigned char>(id.front()));
}

QColor Palette::getSeriesColor(std::size_t index) const {
    return (theme == Theme::Dark ? darkSeriesColors : lightSeriesColors)[index % lightSeriesColors.size()];
}

ColorPair Palette::getHeatmapColors(double normalizedScore) const {
    using Stops = std::array<QRgb, 3>;
    const Stops lightStops =
        colorBlindSafe ? Stops{0xf5b06b, 0xf4f2ee, 0x86b9e8} : Stops{0xf4a09a, 0xfdf2c0, 0x86d0a0};
    const Stops darkStops =
        colorBlindSafe ? Stops{0x8a4a12, 0x3a3e48, 0x1f5a94} : Stops{0x8a3431, 0x5c5326, 0x1f6b42};
    const Stops& stops = theme == Theme::Dark ? darkStops : lightStops;
    const double position = std::isnan(normalizedScore) ? 1 : 2 * std::clamp(normalizedScore, 0.0, 1.0);
    const QColor fill =
        position < 1 ? mixColors(stops[0], stops[1], position) : mixColors(stops[1], stops[2], position - 1);
    return {fill, text};
}

QColor Palette::getTint(const QColor& color, double strength) const {
    return mixColors(surface, color, strength);
}

const Palette& getActivePalette() {
    return getPaletteStorage();
}

Palette getPrintPalette() {
    return Palette::fromTheme(Theme::Light, getActivePalette().colorBlindSafe);
}

void setActivePalette(const Palette& newPalette) {
    getPaletteStorage() = newPalette;
}

QColor mixColors(const QColor& from, const QColor& to, double fraction) {
    const auto interpolate = [fraction](int low, int high) { return qRound(low + (high - low) * fraction); };
    return {interpolate(from.red(), to.red()), interpolate(from.green(), to.green()),
            interpolate(from.blue(), to.blue())};
}

double computeContrastRatio(const QColor& firstColor, const QColor& secondColor) {
    const double first = computeLuminance(firstColor) + 0.05;
    const double second = computeLuminance(secondColor) + 0.05;
    return std::max(first, second) / std::min(first, second);
}

QColor getContrastingTextColor(const QColor& fill) {
    return computeContrastRatio(fill, Qt::black) >= computeContrastRatio(fill, Qt::white) ? Qt::black
                                                                                          : Qt::white;
}

} // namespace attrition::ui::common
