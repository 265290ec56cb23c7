#pragma once

#include "core/data/import/importer.h"

#include <QTabWidget>

class QStandardItemModel;

namespace attrition::ui::widgets {
class TableView;
} // namespace attrition::ui::widgets

namespace attrition::ui::pages {

class PreviewModel;

// The table preview, with tabs for skipped rows and invalid cells if there are any.
class PreviewTabs : public QTabWidget {
    Q_OBJECT

public:
    PreviewTabs();
    void setImportResult(const data::ImportResult& importResult);
    // Shows only the cells of `rows`.
    void setRows(const data::ImportResult& importResult, const RowIndices& rows);

private:
    void resizePreviewColumns();
    void populateSkippedRows(const data::ImportResult& importResult);
    void populateInvalidCells(const data::ImportResult& importResult);
    void selectInvalidCell(const QModelIndex& listIndex);

    PreviewModel* previewModel_;
    QStandardItemModel* skippedRowsModel_;
    QStandardItemModel* invalidCellsModel_;
    widgets::TableView* previewView_;
    widgets::TableView* invalidCellsView_;
};

} // namespace attrition::ui::pages
