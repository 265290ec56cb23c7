#include "ui/widgets/employees/employee_table_model.h"

#include "core/risk/feature_importance/permutation_importance.h"
#include "core/text/render.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/presentation/risk_figures.h"

#include <algorithm>

namespace attrition::ui::widgets {
namespace {

constexpr int reasonColumnCount = std::tuple_size_v<risk::TopReasons>;

} // namespace

QColor getBandColor(risk::RiskBand band) {
    return band == risk::RiskBand::High     ? common::getActivePalette().highRisk
           : band == risk::RiskBand::Raised ? common::getActivePalette().raisedRisk
                                            : common::getActivePalette().lowRisk;
}

void EmployeeTableModel::setRiskList(std::shared_ptr<const risk::RiskList> riskList) {
    beginResetModel();
    riskList_ = std::move(riskList);
    employees_.clear();
    extraColumns_.clear();
    reasons_.assign(riskList_ ? riskList_->size() : 0, {});
    isExplained_.assign(reasons_.size(), false);
    hasNotes_ = riskList_ && std::ranges::any_of(riskList_->hasNotes, std::identity());
    endResetModel();
}

void EmployeeTableModel::setRows(RowIndices employees, std::vector<std::size_t> extraColumns) {
    beginResetModel();
    employees_ = std::move(employees);
    extraColumns_ = std::move(extraColumns);
    endResetModel();
}

void EmployeeTableModel::addReasons(RowSpan employees, std::span<const risk::TopReasons> reasons) {
    for (std::size_t i = 0; i < employees.size(); ++i) {
        reasons_[employees[i]] = reasons[i];
        isExplained_[employees[i]] = true;
    }
    if (!employees_.empty()) {
        Q_EMIT dataChanged(index(0, getRiskColumn()), index(rowCount() - 1, columnCount() - 1),
                           {Qt::DisplayRole});
    }
}

RowIndices EmployeeTableModel::getUnexplainedEmployees() const {
    RowIndices unexplained = employees_;
    std::erase_if(unexplained, [this](RowIndex employee) { return isExplained_[employee]; });
    return unexplained;
}

EmployeeTableModel::Field EmployeeTableModel::getField(int column) const {
    if (column < getRiskColumn()) {
        return column == 0 ? Field::Id : Field::Extra;
    }
    if (getReasonIndex(column) < 0) {
        return column == getRiskColumn() ? Field::Risk : Field::Band;
    }
    return getReasonIndex(column) < reasonColumnCount ? Field::Reason : Field::Notes;
}

int EmployeeTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(employees_.size());
}

int EmployeeTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !riskList_ ? 0 : getRiskColumn() + 2 + reasonColumnCount + (hasNotes_ ? 1 : 0);
}

QString EmployeeTableModel::getCellText(RowIndex employee, int column) const {
    switch (getField(column)) {
    case Field::Id:
        return riskList_->getEmployeeId(employee);
    case Field::Extra:
        return riskList_->getTable().columns[extraColumns_[column - 1]].getText(
            riskList_->tableRows[employee]);
    case Field::Risk:
        return presentation::formatRisk(riskList_->risks[employee], riskList_->bands);
    case Field::Band:
        return text::renderText(risk::getBandName(riskList_->getBand(employee)));
    case Field::Reason:
        return isExplained_[employee]
                   ? riskList_->formatReason(employee, reasons_[employee][getReasonIndex(column)])
                   : QStringLiteral("…");
    case Field::Notes:
        break;
    }
    return riskList_->formatNotes(employee);
}

QVariant EmployeeTableModel::data(const QModelIndex& index, int role) const {
    const RowIndex employee = employees_[index.row()];
    const Field field = getField(index.column());
    if (role == Qt::DisplayRole) {
        return getCellText(employee, index.column());
    }
    if (role == Qt::ToolTipRole) {
        return common::formatToolTip(getCellText(employee, index.column()));
    }
    if (role == Qt::DecorationRole && field == Field::Band) {
        return getBandColor(riskList_->getBand(employee));
    }
    return {};
}

QString EmployeeTableModel::getHeaderText(int column) const {
    switch (getField(column)) {
    case Field::Id:
        return riskList_->getIdHeader();
    case Field::Extra:
        return riskList_->getTable().columns[extraColumns_[column - 1]].name;
    case Field::Risk:
        return presentation::RiskFigures::formatRiskHeader(*riskList_->workforce);
    case Field::Band:
        return tr("Band");
    case Field::Reason:
        return tr("Reason %1").arg(getReasonIndex(column) + 1);
    case Field::Notes:
        break;
    }
    return tr("Notes");
}

QString EmployeeTableModel::getHeaderTooltip(int column) const {
    switch (getField(column)) {
    case Field::Risk:
        return text::renderText(risk::getRiskDefinition(*riskList_->workforce));
    case Field::Band:
        return text::renderText(riskList_->bands.describeThresholds());
    case Field::Reason:
        return text::renderText(risk::getAssociationCaveat());
    default:
        return getHeaderText(column);
    }
}

QVariant EmployeeTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section >= columnCount()) {
        return {};
    }
    if (role == Qt::DisplayRole) {
        return getHeaderText(section);
    }
    return role == Qt::ToolTipRole ? common::formatToolTip(getHeaderTooltip(section)) : QVariant();
}

} // namespace attrition::ui::widgets
