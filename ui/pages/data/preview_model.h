#pragma once

#include "core/data/import/importer.h"

#include <QAbstractTableModel>

namespace attrition::ui::pages {

// The raw cell text, with each column's name and type as its header. Cells are looked up lazily.
class PreviewModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;
    // Shows only `rows`, unless it is empty.
    void setImportResult(data::ImportResult importResult, RowIndices rows = {});
    [[nodiscard]] bool hasSameTable(const data::ImportResult& importResult) const {
        return importResult.table == importResult_.table;
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] bool isInvalidCell(std::size_t column, std::size_t row) const;
    [[nodiscard]] QString describeCell(std::size_t column, std::size_t row) const;

    data::ImportResult importResult_;
    RowIndices rows_;
};

} // namespace attrition::ui::pages
