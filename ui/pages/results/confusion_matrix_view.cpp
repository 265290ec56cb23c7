#include "ui/pages/results/confusion_matrix_view.h"

#include "ui/common/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace attrition::ui::pages {

ConfusionMatrixView::ConfusionMatrixView() {
    setMouseTracking(true);
}

QRectF ConfusionMatrixView::getCellRect(evaluation::ConfusionCell cell) const {
    const std::vector<QRectF>& cells = getChartGeometry().matrixCells;
    return cells.empty() ? QRectF() : cells[std::to_underlying(cell)];
}

void ConfusionMatrixView::setSelectedCell(std::optional<evaluation::ConfusionCell> cell) {
    selectedCell_ = cell;
    focusedCell_ = cell.value_or(focusedCell_);
    update();
}

std::optional<evaluation::ConfusionCell> ConfusionMatrixView::findCellAt(QPointF position) const {
    const std::vector<QRectF>& cells = getChartGeometry().matrixCells;
    const auto found =
        std::ranges::find_if(cells, [&](const QRectF& cell) { return cell.contains(position); });
    return found == cells.end()
               ? std::nullopt
               : std::optional(static_cast<evaluation::ConfusionCell>(found - cells.begin()));
}

void ConfusionMatrixView::paintEvent(QPaintEvent* event) {
    charts::ChartView::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto outlineCell = [&](evaluation::ConfusionCell cell, Qt::PenStyle style) {
        painter.setPen(QPen(common::getActivePalette().accent, 2, style));
        painter.drawRoundedRect(getCellRect(cell).adjusted(2, 2, -2, -2), 6, 6);
    };
    if (selectedCell_) {
        outlineCell(*selectedCell_, Qt::SolidLine);
    }
    if (hasFocus()) {
        outlineCell(focusedCell_, Qt::DotLine);
    }
}

void ConfusionMatrixView::keyPressEvent(QKeyEvent* event) {
    int row = std::to_underlying(focusedCell_) / 2;
    int column = std::to_underlying(focusedCell_) % 2;
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        column = event->key() == Qt::Key_Right ? 1 : 0;
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        row = event->key() == Qt::Key_Down ? 1 : 0;
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        Q_EMIT cellActivated(focusedCell_);
        return;
    default:
        charts::ChartView::keyPressEvent(event);
        return;
    }
    focusedCell_ = static_cast<evaluation::ConfusionCell>(2 * row + column);
    update();
}

void ConfusionMatrixView::mousePressEvent(QMouseEvent* event) {
    if (const auto cell = findCellAt(event->position()); cell && event->button() == Qt::LeftButton) {
        Q_EMIT cellActivated(*cell);
    } else {
        charts::ChartView::mousePressEvent(event);
    }
}

void ConfusionMatrixView::mouseMoveEvent(QMouseEvent* event) {
    setCursor(findCellAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    charts::ChartView::mouseMoveEvent(event);
}

} // namespace attrition::ui::pages
