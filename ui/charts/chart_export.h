#pragma once

// Exports a chart as an image. Always uses the print palette, regardless of the window's theme.

#include "ui/charts/description/chart.h"

#include <QByteArray>
#include <QImage>

namespace attrition::ui::charts {

QImage renderChartImage(const Chart& chart, QSize size); // device pixel ratio 2
QByteArray renderChartPng(const Chart& chart, QSize size);
QByteArray renderChartSvg(const Chart& chart, QSize size);

} // namespace attrition::ui::charts
