#pragma once

#include "core/risk/scoring/employee_query.h"

#include <QAbstractTableModel>

namespace attrition::ui::widgets {

// A table model over a RiskList: the ID, any extra columns, the risk, its band, three reasons and the notes.
// Cell text is formatted on demand.
class EmployeeTableModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum class Field : std::uint8_t { Id, Extra, Risk, Band, Reason, Notes };

    using QAbstractTableModel::QAbstractTableModel;

    void setRiskList(std::shared_ptr<const risk::RiskList> riskList); // no rows until setRows()
    void setRows(RowIndices employees, std::vector<std::size_t> extraColumns);
    void addReasons(RowSpan employees, std::span<const risk::TopReasons> reasons);

    [[nodiscard]] const std::shared_ptr<const risk::RiskList>& getRiskList() const { return riskList_; }
    [[nodiscard]] const RowIndices& getEmployees() const { return employees_; }
    [[nodiscard]] const std::vector<std::size_t>& getExtraColumns() const { return extraColumns_; }
    [[nodiscard]] const std::vector<risk::TopReasons>& getReasons() const { return reasons_; }
    // Returns the listed employees whose reasons are not yet computed, in display order.
    [[nodiscard]] RowIndices getUnexplainedEmployees() const;

    [[nodiscard]] Field getField(int column) const;
    [[nodiscard]] int getRiskColumn() const { return 1 + static_cast<int>(extraColumns_.size()); }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QString getCellText(RowIndex employee, int column) const;
    [[nodiscard]] QString getHeaderText(int column) const;
    [[nodiscard]] QString getHeaderTooltip(int column) const;
    [[nodiscard]] int getReasonIndex(int column) const { return column - getRiskColumn() - 2; }

    std::shared_ptr<const risk::RiskList> riskList_;
    RowIndices employees_;
    std::vector<std::size_t> extraColumns_;
    std::vector<risk::TopReasons> reasons_; // indexed by employee
    std::vector<bool> isExplained_;
    bool hasNotes_ = false;
};

// Returns the color of the band's indicator, which is always displayed beside the band's name.
QColor getBandColor(risk::RiskBand band);

} // namespace attrition::ui::widgets
