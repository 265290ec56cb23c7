#include "ui/report/layout/fragments.h"

#include "core/text/render.h"
#include "ui/charts/paint_chart.h"
#include "ui/charts/text_layout.h"

#include <algorithm>
#include <utility>

namespace attrition::ui::report {
namespace {

using Style = Paragraph::Style;

constexpr double chartGutter = 24;
constexpr double maxChartPartHeight = 640;

template <typename List>
List sliceList(const List& list, qsizetype startIndex, qsizetype count) {
    const qsizetype size = std::ssize(list);
    return List(list.begin() + std::min(startIndex, size), list.begin() + std::min(startIndex + count, size));
}

// Splits a bar chart into parts of `barsPerPart` categories that share one value scale.
std::vector<charts::Chart> splitBarChart(const charts::Chart& chart, charts::BarPlot fullPlot,
                                         qsizetype barsPerPart) {
    const charts::Extent extent = charts::computeValueExtent(fullPlot);
    const charts::Scale scale = charts::Scale::fromExtent(fullPlot.valueAxis, extent, 8);
    fullPlot.valueAxis.min = scale.min;
    fullPlot.valueAxis.max = scale.max;
    std::vector<charts::Chart> parts;
    for (qsizetype startIndex = 0; startIndex < fullPlot.categories.size(); startIndex += barsPerPart) {
        const auto slice = [&](const auto& list) { return sliceList(list, startIndex, barsPerPart); };
        charts::BarPlot part = fullPlot;
        part.categories = slice(fullPlot.categories);
        for (charts::BarSet& set : part.sets) {
            set = {set.name,
                   slice(set.values),
                   set.colorRole,
                   slice(set.errorRanges),
                   slice(set.categoryColorRoles),
                   slice(set.labels)};
        }
        const bool isLast = startIndex + barsPerPart >= fullPlot.categories.size();
        const QString title = startIndex == 0
                                  ? chart.title
                                  : text::renderText(Message("Report", "%1 (continued)").arg(chart.title));
        parts.push_back({title, part, isLast ? chart.description : QString()});
    }
    return parts;
}

// Titles are laid out here because paintChart() would elide a long one.
Fragment makeChartFragment(std::vector<charts::Chart> charts, bool showCaptions, const ContentArea& area) {
    Fragment fragment{.spaceBefore = 16};
    const double columnStride = (area.size.width() + chartGutter) / charts.size();
    const double width = columnStride - chartGutter;
    double height = 0;
    for (std::size_t i = 0; i < charts.size(); ++i) {
        fragment.addText({i * columnStride, 0}, width, std::exchange(charts[i].title, {}),
                         {12, true, area.palette.text}, 8);
        height = std::max(height, charts::computeNaturalHeight(charts[i], width));
    }
    const double top = fragment.height + 4;
    height = std::min(height, area.size.height() - top - 120);
    fragment.height = top + height + 4;
    for (std::size_t i = 0; i < charts.size(); ++i) {
        if (showCaptions && !charts[i].description.isEmpty()) {
            fragment.addText({i * columnStride, top + height + 4}, width, charts[i].description,
                             {11, false, area.palette.mutedText}, 7);
        }
        fragment.elements.emplace_back(
            ChartElement{QRectF(i * columnStride, top, width, height), std::move(charts[i])});
    }
    return fragment;
}

TextFormat getParagraphFormat(Style style, const common::Palette& palette) {
    switch (style) {
    case Style::Note:
        return {11, false, palette.mutedText};
    case Style::Subheading:
    case Style::ContentsSubheading:
        return {15, true, palette.text};
    case Style::Body:
    case Style::Bullet:
    case Style::Warning:
        break;
    }
    return {13, false, palette.text};
}

} // namespace

double Fragment::addText(QPointF topLeft, double width, const QString& text, const TextFormat& format,
                         int maxLines) {
    const QFont font = charts::makeDrawingFont(format.pixelSize, format.isBold);
    const QStringList lines = charts::wrapText(text, font, width, maxLines);
    const QRectF box(topLeft, QSizeF(width, charts::getLineHeight(font) * lines.size()));
    elements.emplace_back(TextElement{box, lines, format});
    height = std::max(height, box.bottom());
    return box.bottom();
}

void Fragment::addBackground(const QRectF& box, const QColor& fill, double radius) {
    elements.insert(elements.begin(), BoxElement{box, fill, radius});
}

Fragments makeFragments(const Paragraph& paragraph, const ContentArea& area) {
    const bool isHeading =
        paragraph.style == Style::Subheading || paragraph.style == Style::ContentsSubheading;
    const bool isListItem = paragraph.style == Style::Bullet || paragraph.style == Style::Warning;
    const TextFormat format = getParagraphFormat(paragraph.style, area.palette);
    const double indent = isListItem ? 16 : 0;
    const double width = area.size.width() - indent;
    const QStringList lines =
        charts::wrapText(paragraph.text, charts::makeDrawingFont(format.pixelSize, format.isBold), width);

    Fragments fragments(lines.size());
    for (qsizetype i = 0; i < lines.size(); ++i) {
        fragments[i].addText({indent, 0}, width, lines[i], format);
        fragments[i].height += 1;
        // Avoid widow and orphan lines.
        fragments[i].keepWithNext = isHeading || (i == 0 && lines.size() > 1) || i + 2 == lines.size();
    }
    fragments.front().spaceBefore = isHeading ? 20 : isListItem ? 5 : 8;
    if (isListItem) {
        const bool isWarning = paragraph.style == Style::Warning;
        fragments.front().addText(
            {0, 0}, indent - 4, isWarning ? QStringLiteral("!") : QStringLiteral("•"),
            {13, true, isWarning ? area.palette.warning : area.palette.accent, Qt::AlignHCenter});
    }
    return fragments;
}

Fragments makeFragments(const Callout& callout, const ContentArea& area) {
    Fragment fragment{.spaceBefore = 12};
    const double width = area.size.width() - 36;
    const double top = fragment.addText({20, 12}, width, callout.headline, {18, true, area.palette.text}, 6);
    fragment.addText({20, top + 3}, width, callout.text, {13, false, area.palette.text}, 20);
    fragment.height += 14;
    fragment.addBackground({0, 0, 4, fragment.height}, area.palette.accent);
    fragment.addBackground({0, 0, area.size.width(), fragment.height},
                           area.palette.getTint(area.palette.accent, 0.08));
    return {fragment};
}

Fragments makeFragments(const std::vector<KeyFigure>& figures, const ContentArea& area) {
    constexpr double gap = 10;
    Fragment fragment{.spaceBefore = 12};
    const double columnStride = (area.size.width() + gap) / figures.size();
    const double width = columnStride - gap - 24;
    for (std::size_t i = 0; i < figures.size(); ++i) {
        const double top = fragment.addText({i * columnStride + 12, 8}, width, figures[i].value,
                                            {22, true, area.palette.accent}, 3);
        fragment.addText({i * columnStride + 12, top}, width, figures[i].label,
                         {11, false, area.palette.mutedText}, 6);
    }
    fragment.height += 10;
    for (std::size_t i = 0; i < figures.size(); ++i) {
        fragment.addBackground({i * columnStride, 0, columnStride - gap, fragment.height},
                               area.palette.surfaceAlt, 6);
    }
    return {fragment};
}

Fragments makeFragments(const ChartRow& row, const ContentArea& area) {
    const auto* bars =
        row.charts.size() == 1 ? std::get_if<charts::BarPlot>(&row.charts.front().plot) : nullptr;

    const bool isSplittable = bars != nullptr && bars->isHorizontal;
    const auto barsPerPage =
        isSplittable ? static_cast<qsizetype>(maxChartPartHeight /
                                              charts::computeBarRowHeight(*bars, area.size.width()))
                     : 0;
    if (!isSplittable || bars->categories.size() <= barsPerPage) {
        return {makeChartFragment(row.charts, row.showCaptions, area)};
    }
    Fragments fragments;
    for (const charts::Chart& part :
         splitBarChart(row.charts.front(), *bars, std::max<qsizetype>(barsPerPage, 1))) {
        fragments.push_back(makeChartFragment({part}, row.showCaptions, area));
    }
    return fragments;
}

} // namespace attrition::ui::report
