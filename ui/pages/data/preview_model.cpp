#include "ui/pages/data/preview_model.h"

#include "core/text/render.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/pages/data/import_labels.h"

namespace attrition::ui::pages {
namespace {

constexpr qsizetype maxPreviewCellLength = 200;

} // namespace

void PreviewModel::setImportResult(data::ImportResult importResult, RowIndices rows) {
    beginResetModel();
    rows_ = std::move(rows);
    importResult_ = std::move(importResult);
    importResult_.columnDiagnostics.resize(importResult_.table ? importResult_.table->columns.size() : 0);
    endResetModel();
}

int PreviewModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !importResult_.table
               ? 0
               : static_cast<int>(rows_.empty() ? importResult_.table->getRowCount() : rows_.size());
}

int PreviewModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(importResult_.columnDiagnostics.size());
}

bool PreviewModel::isInvalidCell(std::size_t column, std::size_t row) const {
    const auto& cells = importResult_.table->columns[column].rawIndices;
    return std::ranges::any_of(
        importResult_.columnDiagnostics[column].invalidCells,
        [&](data::InvalidCell invalidCell) { return cells[invalidCell.row] == cells[row]; });
}

QString PreviewModel::describeCell(std::size_t column, std::size_t row) const {
    const data::Column& tableColumn = importResult_.table->columns[column];
    if (isInvalidCell(column, row)) {
        return tr("This does not fit the rest of the column, so it counts as blank.");
    }
    if (tableColumn.isMissing(row)) {
        return tr("Counts as blank.");
    }
    if (tableColumn.type == data::ColumnType::Date) {
        return tr("Read as %1").arg(text::renderText(fromDayNumber(tableColumn.getValue(row))));
    }
    return tr("Read as %1")
        .arg(tableColumn.type == data::ColumnType::Number
                 ? text::renderText(Decimal{tableColumn.getValue(row)})
                 : tableColumn.getLevelName(tableColumn.getLevel(row)).left(maxPreviewCellLength));
}

QVariant PreviewModel::data(const QModelIndex& index, int role) const {
    const auto column = static_cast<std::size_t>(index.column());
    const std::size_t row = rows_.empty() ? static_cast<std::size_t>(index.row()) : rows_[index.row()];
    const data::Column& tableColumn = importResult_.table->columns[column];
    switch (role) {
    case Qt::DisplayRole:
        return tableColumn.getText(row).left(maxPreviewCellLength).simplified();
    case Qt::ToolTipRole:
        return common::formatToolTip(describeCell(column, row));
    case Qt::AccessibleDescriptionRole:
        return describeCell(column, row);
    case Qt::ForegroundRole:
        return tableColumn.isMissing(row)
                   ? QVariant(isInvalidCell(column, row) ? common::getActivePalette().warning
                                                         : common::getActivePalette().mutedText)
                   : QVariant();
    case Qt::DecorationRole:
        return isInvalidCell(column, row)
                   ? QVariant(common::loadIcon("warning", common::getActivePalette().warning))
                   : QVariant();
    default:
        return {};
    }
}

QVariant PreviewModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount({})) {
        return {};
    }
    const data::Column& column = importResult_.table->columns[section];
    const data::ColumnDiagnostics& columnInfo = importResult_.columnDiagnostics[section];
    switch (role) {
    case Qt::DisplayRole:
        return column.name + u'\n' + getColumnFormatName({.type = columnInfo.format.type});
    case Qt::ToolTipRole:
        return common::formatToolTip(column.name + u'\n' + getColumnFormatName(columnInfo.format) + u'\n' +
                                     tr("Different values: %L1. Blank cells: %L2.")
                                         .arg(column.getLevelCount())
                                         .arg(columnInfo.missingCount));
    default:
        return {};
    }
}

} // namespace attrition::ui::pages
