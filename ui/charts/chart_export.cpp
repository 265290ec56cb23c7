#include "ui/charts/chart_export.h"

#include "ui/charts/paint_chart.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace attrition::ui::charts {
namespace {

void paintOnDevice(QPaintDevice& device, const Chart& chart, QSize size) {
    const ChartStyle style(common::getPrintPalette());
    const QRectF bounds(QPointF(), size);
    QPainter painter(&device);
    painter.fillRect(bounds, style.background);
    paintChart(painter, bounds.adjusted(12, 12, -12, -12), chart, style);
}

} // namespace

QImage renderChartImage(const Chart& chart, QSize size) {
    QImage image(2 * size, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    paintOnDevice(image, chart, size);
    return image;
}

QByteArray renderChartPng(const Chart& chart, QSize size) {
    QBuffer buffer;
    renderChartImage(chart, size).save(&buffer, "PNG");
    return buffer.data();
}

QByteArray renderChartSvg(const Chart& chart, QSize size) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(size);
    generator.setViewBox(QRect(QPoint(), size));
    generator.setTitle(chart.title.toHtmlEscaped()); // QSvgGenerator does not escape these two
    generator.setDescription(chart.description.toHtmlEscaped());
    paintOnDevice(generator, chart, size);
    return buffer.data();
}

} // namespace attrition::ui::charts
