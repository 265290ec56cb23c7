#pragma once

// A Chart is a value type: numbers, plain text and color roles. It can be built on any thread, and the same
// value is rendered to the screen, an image or a PDF. The functions that build charts from a Study are in
// ui/presentation.

#include "core/base/date.h"

#include <QPointF>
#include <QString>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace attrition::ui::charts {

// A semantic color, which ChartStyle resolves against the current palette.
struct ColorRole {
    enum class Kind : std::uint8_t { Accent, Left, Stayed, Muted, Series, Model };
    Kind kind = Kind::Accent;
    int seriesIndex = 0;
    std::string modelId;

    static ColorRole makeAccent() { return {}; }
    static ColorRole makeLeft() { return {Kind::Left}; }     // leavers; risk increases
    static ColorRole makeStayed() { return {Kind::Stayed}; } // stayers; risk decreases
    static ColorRole makeMuted() { return {Kind::Muted}; }
    static ColorRole makeSeries(int index) { return {Kind::Series, index}; }
    static ColorRole makeModel(std::string id) { return {Kind::Model, 0, std::move(id)}; }
    bool operator==(const ColorRole&) const = default;
};

struct NumberFormat {
    enum class Kind : std::uint8_t { Number, Percent, Year };
    Kind kind = Kind::Number;
    int decimals = -1; // in value labels; negative for automatic. Tick labels ignore it.

    static NumberFormat makePercent(int decimals = 0) { return {Kind::Percent, decimals}; } // 0.25 is 25%
    static NumberFormat makeDecimal(int decimals) { return {Kind::Number, decimals}; }
    static NumberFormat makeCount() { return {Kind::Number, 0}; } // integer ticks
    bool operator==(const NumberFormat&) const = default;
};

struct Axis {
    QString title;
    NumberFormat format;
    std::optional<double> min; // if unset, the data bound rounded outward to a tick
    std::optional<double> max;
    bool operator==(const Axis&) const = default;
};

struct ValueRange {
    double low = 0;
    double high = 0;
    bool operator==(const ValueRange&) const = default;
};

// The index of a series in XyPlot::series determines its dash pattern and marker shape.
struct Series {
    enum class Shape : std::uint8_t {
        Line,
        LineWithDots,
        Steps,     // each value holds until the next x
        Dots,      // a scatter plot, subsampled evenly above 1,500 dots per chart
        Reference, // thin, grey and dashed
    };
    QString name; // in the legend, unless empty
    std::vector<QPointF> points;
    ColorRole colorRole;
    Shape shape = Shape::Line;
    std::vector<ValueRange> errorRanges; // empty, or one per point: error bars with dots, otherwise a band
    bool isEmphasized = false;
    bool operator==(const Series&) const = default;
};

// A highlighted point. ChartView moves it without repainting the rest of the chart.
struct PointMarker {
    QPointF point;
    QString label;
    ColorRole colorRole;
    bool operator==(const PointMarker&) const = default;
};

struct XyPlot {
    Axis x;
    Axis y;
    std::vector<Series> series;
    std::optional<PointMarker> marker;
    bool operator==(const XyPlot&) const = default;
};

struct BarSet {
    QString name;               // in the legend, unless empty
    std::vector<double> values; // one for each category; NaN for no bar
    ColorRole colorRole;
    std::vector<ValueRange> errorRanges;       // empty, or one error bar per category
    std::vector<ColorRole> categoryColorRoles; // empty, or one per category
    QStringList labels;                        // empty, or text that replaces each value label
    bool operator==(const BarSet&) const = default;
};

struct ReferenceLine {
    double value = 0;
    QString name;
    bool operator==(const ReferenceLine&) const = default;
};

struct BarPlot {
    QStringList categories; // left to right, or top to bottom
    std::vector<BarSet> sets;
    Axis valueAxis;
    QString categoryTitle;
    bool isHorizontal = false; // best for long names
    bool isStacked = false;
    bool showValueLabels = true; // labels that do not fit are omitted
    std::optional<ReferenceLine> reference;
    bool operator==(const BarPlot&) const = default;
};

// From a starting value, through signed steps, to their sum.
struct Waterfall {
    struct Step {
        QString name;
        double change = 0;
        bool operator==(const Step&) const = default;
    };
    QString startName;
    double startValue = 0;
    std::vector<Step> steps;
    QString endName;
    Axis valueAxis;
    bool operator==(const Waterfall&) const = default;
};

struct HeatMap {
    QStringList rowLabels;
    QStringList columnLabels;
    std::vector<double> values; // row-major; NaN for an empty cell
    double min = -1;            // a negative minimum selects a diverging color scale
    double max = 1;
    NumberFormat format = NumberFormat::makeDecimal(2);
    bool operator==(const HeatMap&) const = default;
};

struct ConfusionMatrixPlot {
    QString leftName; // the outcome label from the user's data
    QString stayedName;
    std::size_t truePositives = 0;
    std::size_t falseNegatives = 0;
    std::size_t falsePositives = 0;
    std::size_t trueNegatives = 0;
    bool operator==(const ConfusionMatrixPlot&) const = default;
};

struct TreeDiagram {
    struct Node {
        QString condition; // empty for a leaf or a truncated node
        QString detail;
        double positiveFraction = 0; // determines the node's fill color
        int trueChild = -1;
        int falseChild = -1;
        bool isTruncated = false;
        bool operator==(const Node&) const = default;
    };
    std::vector<Node> nodes; // the root first
    bool operator==(const TreeDiagram&) const = default;
};

// Stacked monthly counts on a date axis, above one row for each period.
struct TimelinePlot {
    struct Period {
        QString name;
        QString description; // in the tooltip
        Date start;
        Date end;
        ColorRole colorRole;
        bool operator==(const Period&) const = default;
    };
    Date firstMonth;          // its first day
    std::vector<BarSet> sets; // each has one value per month
    std::vector<Period> periods;
    std::vector<Date> markedDates; // dashed vertical lines

    [[nodiscard]] int getMonthCount() const {
        return sets.empty() ? 0 : static_cast<int>(sets.front().values.size());
    }
    bool operator==(const TimelinePlot&) const = default;
};

struct Chart {
    QString title;
    std::variant<XyPlot, BarPlot, Waterfall, HeatMap, ConfusionMatrixPlot, TreeDiagram, TimelinePlot> plot;
    QString description; // one sentence on how to read the chart, for screen readers and captions
    bool operator==(const Chart&) const = default;
};

} // namespace attrition::ui::charts
