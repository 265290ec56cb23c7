#pragma once

// A document after layout: the positioned elements of each page, in pixels of 1/96 inch.

#include "ui/report/document.h"

#include <QPageSize>
#include <QRectF>

class QPainter;

namespace attrition::ui::report {

struct TextFormat {
    int pixelSize = 13;
    bool isBold = false;
    QColor color;
    Qt::Alignment alignment = Qt::AlignLeft;
};

struct TextElement {
    QRectF box;
    QStringList lines;
    TextFormat format;
};

struct BoxElement {
    QRectF box;
    QColor fill;
    double radius = 0;
};

struct ImageElement {
    QRectF box;
    QImage image;
};

struct ChartElement {
    QRectF box;
    charts::Chart chart;
};

using PageElement = std::variant<TextElement, BoxElement, ImageElement, ChartElement>;
using PageElements = std::vector<PageElement>;

struct PaginatedDocument {
    QString title;
    study::PaperFormat paper = study::PaperFormat::A4;
    common::Palette palette;
    double scaleFactor = 1; // below 1 if the document was scaled down to fit one page
    std::vector<PageElements> pages;
};

QPageSize::PageSizeId toPageSizeId(study::PaperFormat paper);
QSizeF getPaperSize(study::PaperFormat paper);

// Requires the GUI thread, because Qt Charts does.
void paintPage(QPainter& painter, const PaginatedDocument& document, std::size_t pageIndex);

} // namespace attrition::ui::report
