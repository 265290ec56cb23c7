#include "ui/charts/chart_style.h"
#include "ui/charts/text_layout.h"
#include "ui/report/layout/fragments.h"

#include <algorithm>
#include <numeric>

namespace attrition::ui::report {
namespace {

constexpr int cellFontSize = 11;
constexpr int noteFontSize = 9;
constexpr double cellPadding = 6;
constexpr double cellBarWidth = 90;
constexpr double barTextWidth = 46;

struct ColumnWidthRange {
    double minWidth = 0;       // without breaking a number or a word of normal length
    double preferredWidth = 0; // without wrapping
};

ColumnWidthRange measureColumnWidths(const DocumentTable& table, std::size_t column) {
    constexpr double maxWordWidth = 110;
    const DocumentTable::ColumnHeader& heading = table.columnHeaders[column];
    const QFont boldFont = charts::makeDrawingFont(cellFontSize, true);
    const QFont regularFont = charts::makeDrawingFont(cellFontSize);
    const QFont noteFont = charts::makeDrawingFont(noteFontSize);
    double maxCellWidth = 0;
    for (const DocumentTable::Row& row : table.rows) {
        const DocumentTable::Cell& cell = row.cells[column];
        maxCellWidth =
            std::max({maxCellWidth, charts::measureTextWidth(cell.text, cell.isBold ? boldFont : regularFont),
                      cell.barFraction ? cellBarWidth + barTextWidth : 0,
                      charts::measureTextWidth(cell.note, noteFont)});
    }
    const double headerWordWidth =
        std::min(charts::measureMaxTextWidth(heading.text.split(u' '), boldFont), maxWordWidth);
    const double minWidth =
        std::max(headerWordWidth, heading.isNumeric ? maxCellWidth : std::min(maxCellWidth, maxWordWidth));
    const double preferredWidth = std::max(
        {minWidth, maxCellWidth, heading.isNumeric ? 0 : charts::measureTextWidth(heading.text, boldFont)});
    return {minWidth + 2 * cellPadding, preferredWidth + 2 * cellPadding};
}

// Assigns each column its minimum width. The rest of `totalWidth` goes to columns that would wrap, in
// ascending order of deficit, and any remainder is divided equally.
std::vector<double> computeColumnWidths(const DocumentTable& table, double totalWidth) {
    std::vector<double> widths;
    std::vector<std::pair<double, std::size_t>> widthDeficits;
    for (std::size_t column = 0; column < table.columnHeaders.size(); ++column) {
        const ColumnWidthRange widthRange = measureColumnWidths(table, column);
        widths.push_back(widthRange.minWidth);
        widthDeficits.emplace_back(widthRange.preferredWidth - widthRange.minWidth, column);
    }
    const double minTotalWidth = std::accumulate(widths.begin(), widths.end(), 0.0);
    double remainingWidth = std::max(0.0, totalWidth - minTotalWidth);
    std::ranges::sort(widthDeficits);
    for (std::size_t i = 0; i < widthDeficits.size(); ++i) {
        const double addedWidth =
            std::min(widthDeficits[i].first, remainingWidth / (widthDeficits.size() - i));
        widths[widthDeficits[i].second] += addedWidth;
        remainingWidth -= addedWidth;
    }
    for (double& width : widths) {
        width = width * std::min(1.0, totalWidth / minTotalWidth) + remainingWidth / widths.size();
    }
    return widths;
}

void addCell(Fragment& fragment, const QRectF& columnRect, const DocumentTable::Cell& cell, bool isNumeric,
             const ContentArea& area) {
    const common::Palette& palette = area.palette;
    const QColor color = cell.heatValue ? palette.getHeatmapColors(*cell.heatValue).text : palette.text;
    const Qt::Alignment alignment = isNumeric ? Qt::AlignRight : Qt::AlignLeft;
    QRectF box = columnRect.adjusted(cellPadding, 4, -cellPadding, 0);
    if (cell.barFraction) {
        const QRectF bar(box.right() - cellBarWidth - barTextWidth, box.top() + 3,
                         cellBarWidth * std::clamp(*cell.barFraction, 0.0, 1.0), 9);
        fragment.elements.emplace_back(BoxElement{bar, palette.accent, 1.5});
    }
    const int maxLines = static_cast<int>(0.7 * area.size.height() /
                                          charts::getLineHeight(charts::makeDrawingFont(cellFontSize)));
    const double bottom = fragment.addText(box.topLeft(), box.width(), cell.text,
                                           {cellFontSize, cell.isBold, color, alignment}, maxLines);
    if (!cell.note.isEmpty()) {
        fragment.addText({box.left(), bottom}, box.width(), cell.note,
                         {noteFontSize, false, cell.heatValue ? color : palette.mutedText, alignment},
                         maxLines / 5);
    }
}

Fragment makeRowFragment(const DocumentTable& table, const DocumentTable::Row& row,
                         const std::vector<double>& widths, const ContentArea& area) {
    std::vector<double> columnOffsets(widths.size());
    std::exclusive_scan(widths.begin(), widths.end(), columnOffsets.begin(), 0.0);
    Fragment fragment;
    for (std::size_t c = 0; c < widths.size(); ++c) {
        addCell(fragment, QRectF(columnOffsets[c], 0, widths[c], 0), row.cells[c],
                table.columnHeaders[c].isNumeric, area);
    }
    fragment.height += 5;
    for (std::size_t c = 0; c < widths.size(); ++c) {
        if (const auto heat = row.cells[c].heatValue) {
            fragment.addBackground({columnOffsets[c] + 1, 1, widths[c] - 2, fragment.height - 2.5},
                                   area.palette.getHeatmapColors(*heat).fill, 2);
        }
    }
    fragment.addBackground({0, fragment.height - 0.6, area.size.width(), 0.6}, area.palette.border);
    if (row.hasTopBorder) {
        fragment.addBackground({0, 0, area.size.width(), 0.8}, area.palette.mutedText);
    }
    return fragment;
}

std::shared_ptr<const Fragment>
makeHeaderFragment(const DocumentTable& table, const std::vector<double>& widths, const ContentArea& area) {
    if (std::ranges::all_of(table.columnHeaders,
                            [](const auto& heading) { return heading.text.isEmpty(); })) {
        return nullptr;
    }
    DocumentTable::Row row;
    for (const DocumentTable::ColumnHeader& heading : table.columnHeaders) {
        row.cells.push_back({.text = heading.text, .isBold = true});
    }
    // The header repeats on every page, so its height is limited to a fraction of the page.
    Fragment fragment =
        makeRowFragment(table, row, widths, {{area.size.width(), area.size.height() / 5}, area.palette});
    fragment.addBackground({0, 0, area.size.width(), fragment.height}, area.palette.surfaceAlt);
    fragment.keepWithNext = true;
    return std::make_shared<const Fragment>(std::move(fragment));
}

} // namespace

Fragments makeFragments(const DocumentTable& table, const ContentArea& area) {
    const std::vector<double> widths = computeColumnWidths(table, area.size.width());
    const auto header = makeHeaderFragment(table, widths, area);
    Fragments fragments;
    if (header) {
        fragments.push_back(*header);
    }
    const std::size_t rowCount = table.rows.size();
    double height = 0;
    for (std::size_t r = 0; r < rowCount; ++r) {
        fragments.push_back(makeRowFragment(table, table.rows[r], widths, area));
        fragments.back().repeatedHeader = header;
        height += fragments.back().height;
    }
    // Keep a short table on one page, and avoid widow and orphan rows in a long one.
    for (std::size_t r = 0; r + 1 < rowCount; ++r) {
        fragments[fragments.size() - rowCount + r].keepWithNext =
            height < 0.52 * area.size.height() || r == 0 || r + 2 == rowCount;
    }
    fragments.front().spaceBefore = 10;
    return fragments;
}

} // namespace attrition::ui::report
