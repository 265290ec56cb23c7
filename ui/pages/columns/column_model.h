#pragma once

#include "core/data/table/table.h"
#include "core/workforce/schema/dataset_schema.h"

#include <QAbstractTableModel>

#include <memory>

namespace attrition::ui::pages {

// One row per table column. The check box beside the name shows whether the column is a feature.
class ColumnModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field : std::uint8_t { Name, Samples, Treatment, Kind, Reason, FieldCount };
    static constexpr int caseFoldedTextRole = Qt::UserRole; // so that KIDEM matches kıdem

    using QAbstractTableModel::QAbstractTableModel;
    void setSchema(std::shared_ptr<const data::Table> table, const workforce::DatasetSchema& schema);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void usageChangeRequested(std::size_t column, bool isUsed);

private:
    [[nodiscard]] QString getCellText(const QModelIndex& index) const;

    std::shared_ptr<const data::Table> table_;
    std::vector<workforce::ColumnSchema> columnSchemas_;
    bool isForecast_ = false;
};

} // namespace attrition::ui::pages
