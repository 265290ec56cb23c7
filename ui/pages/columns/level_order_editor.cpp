#include "ui/pages/columns/level_order_editor.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace attrition::ui::pages {

LevelOrderEditor::LevelOrderEditor(QWidget* parent)
    : QWidget(parent),
      listWidget_(common::nameWidget(new QListWidget, "orderList", tr("Order of the values, lowest first"))) {
    listWidget_->setDragDropMode(QAbstractItemView::InternalMove);
    listWidget_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    listWidget_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    listWidget_->setMinimumHeight(100);
    listWidget_->setSpacing(common::spacing::tight);
    listWidget_->installEventFilter(this);
    // Queued, so that the confirmation dialog for discarding results does not open during a drop.
    connect(
        listWidget_->model(), &QAbstractItemModel::rowsMoved, this, [this] { Q_EMIT reordered(getOrder()); },
        Qt::QueuedConnection);

    auto* headerLayout = new QHBoxLayout;
    headerLayout->addWidget(
        common::makeWrappedLabel(tr("Drag into order, lowest first"), common::TextStyle::Small), 1);
    const auto addMoveButton = [&](const QString& name, const QString& text, int offset) {
        auto* moveButton = common::nameWidget(new QToolButton, QString("order-%1").arg(name), text);
        moveButton->setIcon(common::loadIcon(name));
        common::setWidgetHelp(moveButton, text);
        connect(moveButton, &QToolButton::clicked, this, [this, offset] { moveCurrentItem(offset); });
        headerLayout->addWidget(moveButton);
    };
    addMoveButton("up", tr("Move up (Ctrl+Up)"), -1);
    addMoveButton("down", tr("Move down (Ctrl+Down)"), 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(common::spacing::tight);
    layout->addLayout(headerLayout);
    layout->addWidget(listWidget_, 1);
}

void LevelOrderEditor::setOrder(const QStringList& values) {
    if (values != getOrder()) {
        listWidget_->clear();
        listWidget_->addItems(values);
        listWidget_->setCurrentRow(0);
    }
}

QStringList LevelOrderEditor::getOrder() const {
    QStringList values;
    for (int row = 0; row < listWidget_->count(); ++row) {
        values.push_back(listWidget_->item(row)->text());
    }
    return values;
}

void LevelOrderEditor::moveCurrentItem(int offset) {
    const int sourceRow = listWidget_->currentRow();
    const int targetRow = sourceRow + offset;
    if (sourceRow >= 0 && targetRow >= 0 && targetRow < listWidget_->count()) {
        listWidget_->model()->moveRow({}, sourceRow, {}, offset > 0 ? targetRow + 1 : targetRow);
        listWidget_->setCurrentRow(targetRow);
    }
}

bool LevelOrderEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        const auto* keyEvent = static_cast<QKeyEvent*>(event);
        if (keyEvent->modifiers().testFlag(Qt::ControlModifier) &&
            (keyEvent->key() == Qt::Key_Up || keyEvent->key() == Qt::Key_Down)) {
            moveCurrentItem(keyEvent->key() == Qt::Key_Up ? -1 : 1);
            return true;
        }
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace attrition::ui::pages
