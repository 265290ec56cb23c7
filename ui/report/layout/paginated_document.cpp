#include "ui/report/layout/paginated_document.h"

#include "ui/charts/paint_chart.h"
#include "ui/charts/text_layout.h"

#include <QPainter>

namespace attrition::ui::report {
namespace {

struct PageElementPainter {
    QPainter& painter;
    charts::ChartStyle style;

    void operator()(const TextElement& text) const {
        painter.setFont(charts::makeDrawingFont(text.format.pixelSize, text.format.isBold));
        painter.setPen(text.format.color);
        charts::paintLines(painter, text.box, text.lines, text.format.alignment);
    }
    void operator()(const BoxElement& box) const {
        painter.setPen(Qt::NoPen);
        painter.setBrush(box.fill);
        painter.drawRoundedRect(box.box, box.radius, box.radius);
    }
    void operator()(const ImageElement& image) const { painter.drawImage(image.box, image.image); }
    void operator()(const ChartElement& chart) const {
        charts::paintChart(painter, chart.box, chart.chart, style);
    }
};

} // namespace

QPageSize::PageSizeId toPageSizeId(study::PaperFormat paper) {
    return paper == study::PaperFormat::A4 ? QPageSize::A4 : QPageSize::Letter;
}

QSizeF getPaperSize(study::PaperFormat paper) {
    return 96 * QPageSize::size(toPageSizeId(paper), QPageSize::Inch);
}

void paintPage(QPainter& painter, const PaginatedDocument& document, std::size_t pageIndex) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform |
                           QPainter::LosslessImageRendering);
    painter.scale(document.scaleFactor, document.scaleFactor);
    const PageElementPainter paintElement{painter, charts::ChartStyle(document.palette, 11)};
    for (const PageElement& element : document.pages[pageIndex]) {
        std::visit(paintElement, element);
    }
    painter.restore();
}

} // namespace attrition::ui::report
