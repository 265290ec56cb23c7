#pragma once

#include "core/evaluation/test_cases.h"

#include <QAbstractTableModel>

namespace attrition::ui::pages {

// The ID, the risk, the outcome, the exit date and, if they differ, the dates of the risks.
class TestCaseModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setCases(evaluation::TestCaseList list, const workforce::Workforce& workforce);
    void clearCases(); // keeps the header

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<evaluation::TestCase> cases_;
    QStringList header_;
};

} // namespace attrition::ui::pages
