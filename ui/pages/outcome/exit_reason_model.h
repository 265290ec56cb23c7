#pragma once

#include "core/workforce/schema/forecast_settings.h"

#include <QAbstractTableModel>
#include <QHash>

namespace attrition::ui::pages {

// One row per exit reason, in the order of ForecastSettings::reasons. The check box shows whether the
// forecast predicts it.
class ExitReasonModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field : std::uint8_t { Reason, Count, Type, FieldCount };

    using QAbstractTableModel::QAbstractTableModel;
    void setReasons(const workforce::ForecastSettings& settings,
                    const QHash<QString, std::size_t>& exitCountByReason);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void selectionRequested(std::size_t reasonIndex, bool isSelected);

private:
    [[nodiscard]] QString getCellText(const QModelIndex& index) const;

    workforce::ForecastSettings settings_;
    QHash<QString, std::size_t> exitCountByReason_;
};

} // namespace attrition::ui::pages
