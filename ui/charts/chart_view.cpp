#include "ui/charts/chart_view.h"

#include "core/base/error.h"
#include "core/data/file_io/atomic_file.h"
#include "core/text/render.h"
#include "ui/charts/chart_export.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolTip>

namespace attrition::ui::charts {
namespace {

constexpr int viewMargin = 4;

Chart removeMarker(Chart chart) {
    if (auto* plot = std::get_if<XyPlot>(&chart.plot)) {
        plot->marker.reset();
    }
    return chart;
}

} // namespace

ChartView::ChartView(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_Hover);

    const auto addMenuAction = [this](const char* name, const QString& text, const auto& handler) {
        auto* action = new QAction(text, this);
        action->setObjectName(QLatin1String(name));
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, handler);
        addAction(action);
        return action;
    };
    addMenuAction("copyChart", tr("Copy chart"), [this] {
        QApplication::clipboard()->setImage(renderChartImage(chart_, getExportSize()));
    })->setShortcut(QKeySequence::Copy);
    addMenuAction("saveChartPng", tr("Save as PNG…"),
                  [this] { saveImage(tr("PNG picture (*.png)"), "png", renderChartPng); });
    addMenuAction("saveChartSvg", tr("Save as SVG…"),
                  [this] { saveImage(tr("SVG drawing (*.svg)"), "svg", renderChartSvg); });
}

ChartView::ChartView(Chart chart, QWidget* parent) : ChartView(parent) {
    setChart(std::move(chart));
}

void ChartView::setChart(Chart chart) {
    if (removeMarker(chart) != removeMarker(chart_)) {
        cachedPixmap_ = {};
    }
    chart_ = std::move(chart);
    setAccessibleName(chart_.title);
    setAccessibleDescription(chart_.description);
    setKeepsNaturalHeight(keepsNaturalHeight_);
    update();
    Q_EMIT chartChanged();
}

void ChartView::setKeepsNaturalHeight(bool enabled) {
    if (enabled || keepsNaturalHeight_) {
        setMinimumHeight(enabled ? sizeHint().height() : 0);
    }
    keepsNaturalHeight_ = enabled;
}

QSize ChartView::sizeHint() const {
    constexpr int width = 420;
    return {width, static_cast<int>(computeNaturalHeight(chart_, width)) + 2 * viewMargin};
}

QRect ChartView::getMenuButtonRect() const {
    return {width() - 26, 2, 24, 20};
}

QSize ChartView::getExportSize() const {
    return size().expandedTo({640, sizeHint().height() + 40});
}

void ChartView::renderCachedPixmap() {
    cachedPixmap_ = QPixmap(size() * devicePixelRatioF());
    cachedPixmap_.setDevicePixelRatio(devicePixelRatioF());
    cachedPixmap_.fill(Qt::transparent);
    QPainter painter(&cachedPixmap_);
    geometry_ = paintChart(painter, rect().adjusted(viewMargin, viewMargin, -viewMargin, -viewMargin),
                           removeMarker(chart_), ChartStyle(common::getActivePalette()));
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    if (cachedPixmap_.size() != size() * devicePixelRatioF()) {
        renderCachedPixmap();
    }
    const ChartStyle style(common::getActivePalette());
    QPainter painter(this);
    painter.drawPixmap(0, 0, cachedPixmap_);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const auto* plot = std::get_if<XyPlot>(&chart_.plot); plot != nullptr && plot->marker) {
        paintMarker(painter, geometry_, *plot->marker, style);
    }
    if (hasFocus()) {
        painter.setPen(QPen(style.palette.accent, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 6, 6);
    }
    if (hasFocus() || underMouse()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(style.palette.surfaceAlt);
        painter.drawRoundedRect(getMenuButtonRect(), 4, 4);
        painter.setBrush(style.mutedText);
        for (const double offset : {-5.0, 0.0, 5.0}) {
            painter.drawEllipse(QRectF(getMenuButtonRect()).center() + QPointF(offset, 0), 1.5, 1.5);
        }
    }
}

bool ChartView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* helpEvent = static_cast<QHelpEvent*>(event);
    const QString text = getMenuButtonRect().contains(helpEvent->pos())
                             ? tr("Copy or save this chart")
                             : geometry_.findTooltipLines(helpEvent->pos()).join(u'\n');
    QToolTip::showText(helpEvent->globalPos(), text.isEmpty() ? text : common::formatToolTip(text), this);
    return true;
}

void ChartView::contextMenuEvent(QContextMenuEvent* event) {
    openMenu(event->pos());
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space) {
        openMenu(getMenuButtonRect().bottomLeft());
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && getMenuButtonRect().contains(event->pos())) {
        openMenu(getMenuButtonRect().bottomLeft());
    } else {
        QWidget::mousePressEvent(event);
    }
}

void ChartView::openMenu(QPoint position) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->popup(mapToGlobal(position));
}

void ChartView::saveImage(const QString& filter, const QString& suffix,
                          QByteArray (*encode)(const Chart&, QSize)) {
    const QByteArray bytes = encode(chart_, getExportSize());
    QWidget* window = this->window(); // a page may replace this view while the dialog is open
    const QString path =
        common::getDialogs().getSavePath(window, tr("Save the chart"), tr("chart") + u'.' + suffix, filter);
    try {
        if (!path.isEmpty()) {
            constexpr qsizetype signatureSize = 5; // of both PNG's signature and SVG's "<?xml"
            data::writeFileAtomically({path, data::FileSignature(bytes).first(signatureSize)}, bytes);
        }
    } catch (const UserError& error) {
        common::getDialogs().showError(window, tr("The chart was not saved."),
                                       text::renderText(error.message()));
    }
}

QLabel* makeCaptionLabel(ChartView* view) {
    QLabel* caption = common::makeWrappedLabel(view->getChart().description, common::TextStyle::Small);
    QObject::connect(view, &ChartView::chartChanged, caption,
                     [=] { caption->setText(view->getChart().description); });
    return caption;
}

} // namespace attrition::ui::charts
