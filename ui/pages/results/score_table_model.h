#pragma once

#include "ui/presentation/model_tables.h"

#include <QAbstractTableModel>

namespace attrition::ui::pages {

// The comparison table. In every sort order, the blend and the baseline stay below the models.
class ScoreTableModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setScores(std::vector<evaluation::Metric> metrics, std::vector<presentation::ScoreRow> rows);
    [[nodiscard]] const presentation::ScoreRow& getRow(int rowIndex) const {
        return rows_[rowOrder_[rowIndex]];
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void updateRowOrder();
    void emitDataChanged();

    std::vector<evaluation::Metric> metrics_;
    std::vector<presentation::ScoreRow> rows_;
    std::vector<std::size_t> rowOrder_;
    std::optional<evaluation::Metric> sortMetric_;
    Qt::SortOrder sortOrder_ = Qt::DescendingOrder;
};

} // namespace attrition::ui::pages
