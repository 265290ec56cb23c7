#include "ui/widgets/single_line_delegate.h"

#include <QPainter>
#include <QTextLayout>
#include <QWidget>

#include <utility>

namespace attrition::ui::widgets {

void SingleLineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                               const QModelIndex& index) const {
    QStyleOptionViewItem cellOption = option;
    initStyleOption(&cellOption, index);
    const QStyle& style = *cellOption.widget->style();
    const QString text = std::exchange(cellOption.text, {});
    const int margin = style.pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, cellOption.widget) + 1;
    const QRect textRect = style.subElementRect(QStyle::SE_ItemViewItemText, &cellOption, cellOption.widget)
                               .adjusted(margin, 0, -margin, 0);

    QTextLayout layout(text, cellOption.font);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    const bool fitsOnOneLine =
        line.textLength() == text.size() && line.naturalTextWidth() <= textRect.width();
    cellOption.text = fitsOnOneLine ? QString() : text;
    style.drawControl(QStyle::CE_ItemViewItem, &cellOption, painter, cellOption.widget);
    if (fitsOnOneLine) {
        const QSize size(qCeil(line.naturalTextWidth()), qCeil(line.height()));
        painter->setPen(cellOption.palette.color(
            cellOption.state.testFlag(QStyle::State_Enabled) ? QPalette::Normal : QPalette::Disabled,
            cellOption.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText : QPalette::Text));
        line.draw(
            painter,
            QStyle::alignedRect(cellOption.direction, cellOption.displayAlignment, size, textRect).topLeft());
    }
}

} // namespace attrition::ui::widgets
