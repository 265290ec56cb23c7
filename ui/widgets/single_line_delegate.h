#pragma once

#include <QStyledItemDelegate>

namespace attrition::ui::widgets {

// Paints like QStyledItemDelegate, but lays out single-line text once instead of three times.
class SingleLineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

} // namespace attrition::ui::widgets
