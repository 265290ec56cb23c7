#pragma once

// Colors and spacing as plain values. Drawing code takes a Palette: getActivePalette() for the window and
// getPrintPalette() for a PDF. Pages are rebuilt when the theme changes, so no change signal is needed.

#include <QColor>
#include <QString>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace attrition::ui::common {

enum class Theme : std::uint8_t { Light, Dark };

// A background color and a text color that is legible on it.
struct ColorPair {
    QColor fill;
    QColor text;
};

struct Palette {
    Theme theme = Theme::Light;
    bool colorBlindSafe = false; // blue and orange instead of green and red

    QColor window;     // behind the cards
    QColor surface;    // cards, tables, charts
    QColor surfaceAlt; // headers, alternate rows
    QColor border;
    QColor grid; // a chart's grid lines
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor onAccent;

    // Each is legible as text on `surface` and on its own getTint().
    QColor good;
    QColor warning;
    QColor danger;

    // Marks in charts.
    QColor leaver;
    QColor stayer;
    QColor highRisk;
    QColor raisedRisk;
    QColor lowRisk;

    static Palette fromTheme(Theme theme, bool colorBlindSafe = false);

    // A model has the same color in every chart. An empty `id`, as for the baseline, is gray.
    [[nodiscard]] QColor getModelColor(std::string_view id) const;
    // Categorical colors, which repeat after twelve.
    [[nodiscard]] QColor getSeriesColor(std::size_t index) const;
    // From 0 (worst, red) to 1 (best, green).
    [[nodiscard]] ColorPair getHeatmapColors(double normalizedScore) const;
    // An opaque blend of `color` into `surface`.
    [[nodiscard]] QColor getTint(const QColor& color, double strength = 0.12) const;
};

// Call these on the GUI thread only.
const Palette& getActivePalette();
Palette getPrintPalette();                        // light theme; color-blind-safe if the active palette is
void setActivePalette(const Palette& newPalette); // does not restyle widgets; applyStyle() does

QColor mixColors(const QColor& from, const QColor& to, double fraction);
double computeContrastRatio(const QColor& firstColor,
                            const QColor& secondColor); // WCAG 2: 1 to 21; text needs 4.5
QColor getContrastingTextColor(const QColor& fill);

inline QString getFontFamily() {
    return QStringLiteral("Inter");
}

// In device-independent pixels.
namespace spacing {
constexpr int tight = 4;
constexpr int small = 8;
constexpr int medium = 12;
constexpr int large = 16;
constexpr int page = 24;
constexpr int radius = 8;
} // namespace spacing

} // namespace attrition::ui::common
