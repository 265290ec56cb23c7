#pragma once

#include "ui/charts/description/chart.h"

#include <limits>

namespace attrition::ui::charts {

QString formatValue(double value, NumberFormat format);
QString formatCount(std::size_t count);

// The minimum and maximum of the added values. Non-finite values are ignored.
struct Extent {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    void add(double value);
    void add(const std::vector<ValueRange>& ranges);
};

// An axis with resolved bounds and a tick step of 1, 2 or 5 times a power of ten.
struct Scale {
    double min = 0;
    double max = 1;
    std::vector<double> ticks;
    QStringList labels;

    static Scale fromExtent(const Axis& axis, Extent dataExtent, int maxSteps);

    // Maps [min, max] to [0, 1], clamping `value` to that range.
    [[nodiscard]] double normalizeValue(double value) const;
};

} // namespace attrition::ui::charts
