#include "ui/pages/columns/column_model.h"

#include "core/text/case_folding.h"
#include "core/text/render.h"
#include "core/workforce/column_profiling/column_summary.h"
#include "core/workforce/schema/enum_names.h"
#include "core/workforce/schema_inference/question_outline.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"

namespace attrition::ui::pages {
namespace {

QVariant getTreatmentIcon(const workforce::ColumnSchema& column) {
    if (column.isUsed() && (column.leakageStatus != workforce::LeakageStatus::None || column.isSensitive ||
                            column.isOptimistic())) {
        return common::loadIcon("warning", common::getActivePalette().warning);
    }
    if (column.isUsed()) {
        return common::loadIcon("tick", common::getActivePalette().good);
    }
    if (column.exclusion == workforce::ExclusionReason::Outcome) {
        return common::loadIcon("outcome", common::getActivePalette().accent);
    }
    return common::loadIcon(column.exclusion == workforce::ExclusionReason::Sensitive ? "lock" : "close");
}

} // namespace

void ColumnModel::setSchema(std::shared_ptr<const data::Table> table,
                            const workforce::DatasetSchema& schema) {
    isForecast_ = schema.task == workforce::Task::Forecast;
    if (table != table_) {
        beginResetModel();
        table_ = std::move(table);
        columnSchemas_ = schema.columns;
        endResetModel();
    } else if (columnSchemas_ != schema.columns) {
        columnSchemas_ = schema.columns;
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, FieldCount - 1));
    }
}

int ColumnModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columnSchemas_.size());
}

int ColumnModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FieldCount;
}

QString ColumnModel::getCellText(const QModelIndex& index) const {
    const workforce::ColumnSchema& column = columnSchemas_[index.row()];
    const bool hasKind = isForecast_ && !workforce::getValidTemporalKinds(column).empty();
    switch (index.column()) {
    case Name:
        return table_->columns[index.row()].name;
    case Samples:
        return workforce::getSampleValues(table_->columns[index.row()]).join(u" · ").left(300);
    case Treatment:
        return text::renderText(column.isUsed() ? workforce::getDisplayName(column.encoding)
                                                : workforce::getDisplayName(column.exclusion));
    case Kind:
        return hasKind ? text::renderText(workforce::getDisplayName(column.getTemporalKind())) : QString();
    default:
        return text::renderText(hasKind && column.isUsed() && !column.isUserDefined &&
                                        !column.userTemporalKind &&
                                        column.leakageStatus == workforce::LeakageStatus::None
                                    ? column.temporalReason
                                    : column.reason);
    }
}

QVariant ColumnModel::data(const QModelIndex& index, int role) const {
    const workforce::ColumnSchema& column = columnSchemas_[index.row()];
    if (role == Qt::DisplayRole) {
        return getCellText(index);
    }
    if (role == caseFoldedTextRole) {
        return text::foldCase(getCellText(index));
    }
    if (role == Qt::ToolTipRole) {
        return common::formatToolTip(getCellText(index));
    }
    if (role == Qt::CheckStateRole && index.column() == Name) {
        return column.isUsed() ? Qt::Checked : Qt::Unchecked;
    }
    if (role == Qt::DecorationRole && index.column() == Treatment) {
        return getTreatmentIcon(column);
    }
    if (role == Qt::ForegroundRole && (index.column() == Samples || index.column() == Reason)) {
        return common::getActivePalette().mutedText;
    }
    return {};
}

QVariant ColumnModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Column"), tr("Sample values"), tr("Treatment"), tr("Over time"), tr("Why")}.value(
        section);
}

Qt::ItemFlags ColumnModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags baseFlags = QAbstractTableModel::flags(index);
    return index.column() == Name ? baseFlags | Qt::ItemIsUserCheckable : baseFlags;
}

bool ColumnModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole) {
        return false;
    }
    Q_EMIT usageChangeRequested(index.row(), value.toInt() == Qt::Checked);
    return true;
}

} // namespace attrition::ui::pages
