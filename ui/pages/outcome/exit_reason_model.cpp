#include "ui/pages/outcome/exit_reason_model.h"

#include "core/text/render.h"
#include "core/workforce/schema/enum_names.h"
#include "ui/charts/description/scale.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"

namespace attrition::ui::pages {

void ExitReasonModel::setReasons(const workforce::ForecastSettings& settings,
                                 const QHash<QString, std::size_t>& exitCountByReason) {
    exitCountByReason_ = exitCountByReason;
    // A reset would lose the scroll position and the current row.
    if (settings.reasons.size() != settings_.reasons.size()) {
        beginResetModel();
        settings_ = settings;
        endResetModel();
    } else if (!settings.reasons.empty()) {
        settings_ = settings;
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, FieldCount - 1));
    }
}

int ExitReasonModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(settings_.reasons.size());
}

int ExitReasonModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FieldCount;
}

QString ExitReasonModel::getCellText(const QModelIndex& index) const {
    const workforce::ExitReason& reason = settings_.reasons[index.row()];
    switch (index.column()) {
    case Reason:
        return reason.value.isEmpty() ? tr("(left, no reason given)") : reason.value;
    case Count:
        return charts::formatCount(exitCountByReason_.value(reason.value));
    default:
        return text::renderText(workforce::getDisplayName(reason.type));
    }
}

QVariant ExitReasonModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole) {
        return getCellText(index);
    }
    if (role == Qt::ToolTipRole) {
        return common::formatToolTip(index.column() == Type ? tr("Click to change the type.")
                                                            : getCellText(index));
    }
    if (role == Qt::CheckStateRole && index.column() == Reason) {
        return settings_.isPredicted(settings_.reasons[index.row()]) ? Qt::Checked : Qt::Unchecked;
    }
    if (role == Qt::DecorationRole && index.column() == Type) {
        return common::loadIcon("down");
    }
    return {};
}

QVariant ExitReasonModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Reason"), tr("Exits"), tr("Type")}.value(section);
}

Qt::ItemFlags ExitReasonModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags baseFlags = QAbstractTableModel::flags(index);
    return index.column() == Reason ? baseFlags | Qt::ItemIsUserCheckable : baseFlags;
}

bool ExitReasonModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole) {
        return false;
    }
    Q_EMIT selectionRequested(index.row(), value.toInt() == Qt::Checked);
    return true;
}

} // namespace attrition::ui::pages
