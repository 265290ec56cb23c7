#pragma once

#include <QTableView>

namespace attrition::ui::widgets {

// The base table view. Ctrl+C and the context menu copy cells and headers as TSV, which Excel can paste.
class TableView : public QTableView {
    Q_OBJECT

public:
    TableView(const QString& objectName, const QString& accessibleName, QWidget* parent = nullptr);

    // Uses the display text. Text that a spreadsheet would evaluate as a formula gets a leading apostrophe.
    [[nodiscard]] QString formatSelectionAsTsv() const; // all cells if the selection is empty
    [[nodiscard]] QString formatTableAsTsv() const;

    // Fixes the height to show every row, for a short table on a page that scrolls.
    void fitHeightToRows();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    [[nodiscard]] QString formatCellsAsTsv(const QItemSelection& cells) const;
};

} // namespace attrition::ui::widgets
