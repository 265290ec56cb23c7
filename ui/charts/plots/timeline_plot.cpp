#include "core/text/date_conversion.h"
#include "core/text/render.h"
#include "ui/charts/plots/canvas.h"
#include "ui/charts/text_layout.h"

#include <QLocale>

#include <algorithm>

namespace attrition::ui::charts {
namespace {

// Maps dates to x coordinates in `area`.
struct DateAxis {
    QRectF area;
    Date start;
    Date end;

    [[nodiscard]] double mapToX(Date date) const {
        return area.left() + area.width() *
                                 static_cast<double>((std::clamp(date, start, end) - start).count()) /
                                 static_cast<double>((end - start).count());
    }
};

void paintYearLabels(const Canvas& canvas, const DateAxis& axis) {
    const double labelWidth = measureTextWidth(QStringLiteral("0000"), canvas.style.font) + 12;
    double minLabelX = axis.area.left();
    for (auto year = std::chrono::year_month_day(axis.start).year(); Date(year / 1 / 1) < axis.end; ++year) {
        const double x = axis.mapToX(year / 1 / 1);
        if (x >= minLabelX && x + labelWidth <= axis.area.right() + 18 && Date(year / 1 / 1) >= axis.start) {
            canvas.drawLine({x, axis.area.top()}, {x, axis.area.bottom() + canvas.getTextHeight()},
                            QPen(canvas.style.grid, 1));
            canvas.drawText(QRectF(x + 3, axis.area.bottom() + 2, labelWidth, canvas.getTextHeight()),
                            QString::number(static_cast<int>(year)), Qt::AlignLeft, canvas.style.mutedText);
            minLabelX = x + labelWidth;
        }
    }
}

void paintMonthlyBars(const Canvas& canvas, const DateAxis& axis, const Scale& scale,
                      const TimelinePlot& plot) {
    for (int index = 0; index < plot.getMonthCount(); ++index) {
        const Date month = addMonths(plot.firstMonth, index);
        const double left = axis.mapToX(month);
        const double width = axis.mapToX(addMonths(month, 1)) - left;
        QStringList tooltipLines{QLocale().toString(text::toQDate(month), QStringLiteral("MMMM yyyy"))};
        double bottom = axis.area.bottom();
        for (const BarSet& set : plot.sets) {
            const double height = scale.normalizeValue(set.values[index]) * axis.area.height();
            bottom -= height;
            canvas.drawBox(QRectF(left + 0.1 * width, bottom, 0.8 * width, height),
                           canvas.style.getColor(set.colorRole), 0);
            tooltipLines << set.name + ": " + formatValue(set.values[index], NumberFormat::makeCount());
        }
        canvas.addTooltip(QRectF(left, axis.area.top(), width, axis.area.height()), tooltipLines);
    }
}

} // namespace

void paintPlot(const Canvas& canvas, QRectF area, const TimelinePlot& plot) {
    if (plot.getMonthCount() == 0) {
        return;
    }
    std::vector<LegendEntry> legendEntries;
    legendEntries.reserve(plot.sets.size());
    for (const BarSet& set : plot.sets) {
        legendEntries.push_back({set.name, [&](const QRectF& key) {
                                     canvas.drawBox(QRectF(key.right() - 12, key.center().y() - 6, 12, 12),
                                                    canvas.style.getColor(set.colorRole));
                                 }});
    }
    paintLegend(canvas, area, legendEntries);

    const double rowHeight = canvas.getTextHeight() + 3;
    double nameWidth = 40;
    DateAxis axis{{}, plot.firstMonth, addMonths(plot.firstMonth, plot.getMonthCount())};
    for (const TimelinePlot::Period& period : plot.periods) {
        nameWidth = std::max(nameWidth, measureTextWidth(period.name, canvas.style.font) + 2);
        axis.end = std::max(axis.end, period.end);
    }
    nameWidth = std::min(nameWidth, 0.3 * area.width());
    axis.area = area.adjusted(nameWidth + 8, rowHeight / 2, -12,
                              -rowHeight * static_cast<double>(plot.periods.size() + 1) - 2);
    Extent extent{0, 1};
    for (int index = 0; index < plot.getMonthCount(); ++index) {
        extent.add(std::ranges::fold_left(
            plot.sets, 0.0, [&](double sum, const BarSet& set) { return sum + set.values[index]; }));
    }
    const Scale scale =
        makeLeftScale(canvas, {.format = NumberFormat::makeCount()}, extent, axis.area.height());
    paintLeftScale(canvas, axis.area, scale);
    paintYearLabels(canvas, axis);
    paintMonthlyBars(canvas, axis, scale, plot);

    QRectF row(area.left(), axis.area.bottom() + rowHeight + 2, area.width(), rowHeight);
    for (const TimelinePlot::Period& period : plot.periods) {
        canvas.drawText(QRectF(row.topLeft(), QSizeF(nameWidth, rowHeight)), period.name,
                        Qt::AlignRight | Qt::AlignVCenter, canvas.style.text);
        const double left = axis.mapToX(period.start);
        canvas.drawBox(QRectF(left, row.center().y() - 4, std::max(axis.mapToX(period.end) - left, 2.0), 8),
                       canvas.style.getColor(period.colorRole), 3);
        canvas.addTooltip(row,
                          {period.name, text::renderText(period.start) + " – " + text::renderText(period.end),
                           period.description});
        row.translate(0, rowHeight);
    }
    for (const Date date : plot.markedDates) {
        canvas.drawLine({axis.mapToX(date), axis.area.top()}, {axis.mapToX(date), row.top()},
                        QPen(canvas.style.mutedText, 1, Qt::DashLine));
    }
}

} // namespace attrition::ui::charts
