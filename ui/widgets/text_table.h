#pragma once

#include "ui/widgets/table_view.h"

class QStandardItemModel;

namespace attrition::ui::widgets {

// A small read-only table of formatted text. The first column is left-aligned, the others right-aligned.
class TextTable : public TableView {
    Q_OBJECT

public:
    TextTable(const QString& objectName, const QString& accessibleName);

    // `columnHelp` holds the header tooltips.
    void setContents(const QStringList& header, const std::vector<QStringList>& rows,
                     const QStringList& columnHelp = {});
    void emphasizeRow(std::size_t row);

protected:
    [[nodiscard]] int sizeHintForRow(int row) const override;

private:
    QStandardItemModel* itemModel_;
};

} // namespace attrition::ui::widgets
