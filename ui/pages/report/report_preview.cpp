#include "ui/pages/report/report_preview.h"

#include "ui/common/labels.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace attrition::ui::pages {
namespace {

constexpr int previewPageGap = common::spacing::large;

} // namespace

ReportPreview::ReportPreview(QWidget* parent) : QAbstractScrollArea(parent) {
    common::nameWidget(this, "reportPreview", tr("Preview of the report"));
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(40);
}

void ReportPreview::setPages(std::shared_ptr<const report::PaginatedDocument> pages) {
    pages_ = std::move(pages);
    updateScrollRange();
    viewport()->update();
}

QSize ReportPreview::getPageSize() const {
    const QSizeF paper = report::getPaperSize(pages_->paper);
    return (paper * std::clamp((viewport()->width() - 2 * previewPageGap) / paper.width(), 0.1, 1.25))
        .toSize();
}

void ReportPreview::updateScrollRange() {
    pixmapCache_.clear();
    const int contentHeight =
        pages_ ? static_cast<int>(pages_->pages.size()) * (getPageSize().height() + previewPageGap) +
                     previewPageGap
               : 0;
    verticalScrollBar()->setRange(0, std::max(0, contentHeight - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
}

const QPixmap& ReportPreview::getPagePixmap(int index) {
    if (!pixmapCache_.contains(index)) {
        auto pixmap = std::make_unique<QPixmap>(getPageSize() * devicePixelRatioF());
        pixmap->setDevicePixelRatio(devicePixelRatioF());
        pixmap->fill(pages_->palette.surface);
        QPainter painter(pixmap.get());
        const double scale = getPageSize().width() / report::getPaperSize(pages_->paper).width();
        painter.scale(scale, scale);
        report::paintPage(painter, *pages_, index);
        painter.end();
        pixmapCache_.insert(index, pixmap.release());
    }
    return *pixmapCache_.object(index);
}

void ReportPreview::paintEvent(QPaintEvent* /*event*/) {
    const common::Palette& colors = common::getActivePalette();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colors.border);
    if (pages_) {
        const QSize size = getPageSize();
        const int pageStride = size.height() + previewPageGap;
        const int scrollOffset = verticalScrollBar()->value();
        for (int i = scrollOffset / pageStride;
             i < std::ssize(pages_->pages) && i * pageStride < scrollOffset + viewport()->height(); ++i) {
            painter.drawPixmap((viewport()->width() - size.width()) / 2,
                               previewPageGap + i * pageStride - scrollOffset, getPagePixmap(i));
        }
    } else {
        painter.setPen(colors.text);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Preparing the preview…"));
    }
    if (hasFocus()) {
        painter.setPen(QPen(colors.accent, 2));
        painter.drawRect(viewport()->rect());
    }
}

void ReportPreview::resizeEvent(QResizeEvent* /*event*/) {
    updateScrollRange();
}

void ReportPreview::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) {
        verticalScrollBar()->setValue(event->key() == Qt::Key_Home ? 0 : verticalScrollBar()->maximum());
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace attrition::ui::pages
