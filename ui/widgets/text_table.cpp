#include "ui/widgets/text_table.h"

#include "ui/common/labels.h"
#include "ui/common/theme.h"

#include <QHeaderView>
#include <QStandardItemModel>

namespace attrition::ui::widgets {

TextTable::TextTable(const QString& objectName, const QString& accessibleName)
    : TableView(objectName, accessibleName), itemModel_(new QStandardItemModel(this)) {
    setModel(itemModel_);
    setEditTriggers(QAbstractItemView::NoEditTriggers);
    horizontalHeader()->setMinimumSectionSize(72);
}

void TextTable::setContents(const QStringList& header, const std::vector<QStringList>& rows,
                            const QStringList& columnHelp) {
    itemModel_->clear();
    itemModel_->setHorizontalHeaderLabels(header);
    for (int column = 0; column < header.size(); ++column) {
        const Qt::Alignment alignment = Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight);
        itemModel_->horizontalHeaderItem(column)->setTextAlignment(alignment);
        if (column < columnHelp.size()) {
            itemModel_->horizontalHeaderItem(column)->setToolTip(common::formatToolTip(columnHelp[column]));
        }
        for (int row = 0; row < std::ssize(rows); ++row) {
            auto* item = new QStandardItem(rows[row][column]);
            item->setTextAlignment(alignment);
            itemModel_->setItem(row, column, item);
        }
    }
    resizeColumnsToContents();
    // The style sheet's header padding exceeds what resizeColumnsToContents() includes.
    for (int column = 1; column < header.size(); ++column) {
        setColumnWidth(column, columnWidth(column) + common::spacing::medium);
    }
    if (!header.isEmpty()) {
        horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
}

// Adds vertical padding between rows of wrapped text.
int TextTable::sizeHintForRow(int row) const {
    return TableView::sizeHintForRow(row) + common::spacing::small;
}

void TextTable::emphasizeRow(std::size_t row) {
    QFont boldFont = font();
    boldFont.setWeight(QFont::DemiBold);
    for (int column = 0; column < itemModel_->columnCount(); ++column) {
        itemModel_->item(static_cast<int>(row), column)->setFont(boldFont);
    }
}

} // namespace attrition::ui::widgets
