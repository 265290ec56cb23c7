#include "ui/charts/description/scale.h"

#include "core/text/render.h"

#include <algorithm>
#include <cmath>

namespace attrition::ui::charts {
namespace {

constexpr double tickTolerance = 1e-9;

double roundUpTickStep(double minStep) {
    const double decade = std::pow(10.0, std::floor(std::log10(minStep)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * decade >= minStep * (1 - tickTolerance)) {
            return factor * decade;
        }
    }
    return 10 * decade;
}

Extent resolveAxisBounds(const Axis& axis, Extent dataExtent) {
    if (dataExtent.low > dataExtent.high) {
        dataExtent = {0, 1};
    }
    Extent bounds{axis.min.value_or(dataExtent.low), axis.max.value_or(dataExtent.high)};
    if (!(bounds.high - bounds.low > tickTolerance * std::abs(bounds.low))) {
        bounds.high = bounds.low + (bounds.low == 0 ? 1 : std::abs(bounds.low) / 10);
    }
    return bounds;
}

} // namespace

QString formatValue(double value, NumberFormat format) {
    switch (format.kind) {
    case NumberFormat::Kind::Percent:
        return text::renderText(Percent{value, format.decimals});
    case NumberFormat::Kind::Year:
        return QString::number(value, 'f', 0);
    case NumberFormat::Kind::Number:
        break;
    }
    return text::renderText(Decimal{value, format.decimals});
}

QString formatCount(std::size_t count) {
    return formatValue(static_cast<double>(count), NumberFormat::makeCount());
}

void Extent::add(double value) {
    if (std::isfinite(value)) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
}

void Extent::add(const std::vector<ValueRange>& ranges) {
    for (const ValueRange& range : ranges) {
        add(range.low);
        add(range.high);
    }
}

Scale Scale::fromExtent(const Axis& axis, Extent dataExtent, int maxSteps) {
    const Extent bounds = resolveAxisBounds(axis, dataExtent);
    const bool hasIntegerTicks =
        axis.format == NumberFormat::makeCount() || axis.format.kind == NumberFormat::Kind::Year;
    const double step = std::max(roundUpTickStep((bounds.high - bounds.low) / std::max(maxSteps, 2)),
                                 hasIntegerTicks ? 1.0 : 0.0);

    Scale scale;
    scale.min = axis.min ? bounds.low : std::floor(bounds.low / step + tickTolerance) * step;
    scale.max = axis.max ? bounds.high : std::ceil(bounds.high / step - tickTolerance) * step;

    NumberFormat format = axis.format;
    const double displayedStep = format.kind == NumberFormat::Kind::Percent ? 100 * step : step;
    format.decimals = std::max(0, -static_cast<int>(std::floor(std::log10(displayedStep) + tickTolerance)));
    const double firstTickIndex = std::ceil(scale.min / step - tickTolerance);
    for (int i = 0; firstTickIndex + i <= scale.max / step + tickTolerance; ++i) {
        scale.ticks.push_back((firstTickIndex + i) * step);
        scale.labels << formatValue(scale.ticks.back(), format);
    }
    return scale;
}

double Scale::normalizeValue(double value) const {
    return std::clamp((value - min) / (max - min), 0.0, 1.0);
}

} // namespace attrition::ui::charts
