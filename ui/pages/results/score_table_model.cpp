#include "ui/pages/results/score_table_model.h"

#include "core/text/render.h"
#include "ui/common/labels.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace attrition::ui::pages {

void ScoreTableModel::setScores(std::vector<evaluation::Metric> metrics,
                                std::vector<presentation::ScoreRow> rows) {
    const bool isShapeChanged = metrics != metrics_ || rows.size() != rows_.size();
    if (isShapeChanged) {
        beginResetModel();
    }
    metrics_ = std::move(metrics);
    rows_ = std::move(rows);
    updateRowOrder();
    if (isShapeChanged) {
        endResetModel();
    } else {
        emitDataChanged();
    }
}

void ScoreTableModel::sort(int column, Qt::SortOrder order) {
    sortMetric_ = column >= 0 && column < columnCount() ? std::optional(metrics_[column]) : std::nullopt;
    sortOrder_ = order;
    updateRowOrder();
    emitDataChanged();
}

void ScoreTableModel::updateRowOrder() {
    rowOrder_.resize(rows_.size());
    std::iota(rowOrder_.begin(), rowOrder_.end(), std::size_t{0});
    const auto column = std::ranges::find(metrics_, sortMetric_) - metrics_.begin();
    if (column == std::ssize(metrics_)) {
        return;
    }
    std::ranges::stable_sort(rowOrder_, {}, [&](std::size_t rowIndex) {
        const std::optional<double> value = rows_[rowIndex].cells[column].value;
        return std::tuple(rows_[rowIndex].kind, !value,
                          value.value_or(0) * (sortOrder_ == Qt::AscendingOrder ? 1 : -1));
    });
}

void ScoreTableModel::emitDataChanged() {
    if (!rows_.empty()) {
        Q_EMIT headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

int ScoreTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ScoreTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(metrics_.size());
}

QVariant ScoreTableModel::data(const QModelIndex& index, int role) const {
    const presentation::ScoreCell& cell = getRow(index.row()).cells[index.column()];
    const QString accessibleText = cell.interval.isEmpty()
                                       ? cell.text
                                       : tr("%1, with a 95% interval of %2").arg(cell.text, cell.interval);
    switch (role) {
    case Qt::DisplayRole:
        return cell.text;
    case Qt::AccessibleTextRole:
        return accessibleText;
    case Qt::ToolTipRole:
        return common::formatToolTip(cell.value ? accessibleText : tr("This measure has no meaning here."));
    default:
        return {};
    }
}

QVariant ScoreTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (section < 0 || section >= (orientation == Qt::Horizontal ? columnCount() : rowCount())) {
        return {};
    }
    if (orientation == Qt::Horizontal) {
        const evaluation::MetricInfo& info = evaluation::getMetricInfo(metrics_[section]);
        if (role == Qt::InitialSortOrderRole) {
            return info.higherIsBetter ? Qt::DescendingOrder : Qt::AscendingOrder;
        }
        return role == Qt::DisplayRole   ? text::renderText(info.name)
               : role == Qt::ToolTipRole ? common::formatToolTip(text::renderText(info.help))
                                         : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole:
        return getRow(section).name;
    case Qt::AccessibleDescriptionRole:
        return getRow(section).statusText;
    case Qt::ToolTipRole:
        return common::formatToolTip(getRow(section).help);
    default:
        return {};
    }
}

} // namespace attrition::ui::pages
