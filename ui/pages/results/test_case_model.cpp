#include "ui/pages/results/test_case_model.h"

#include "core/text/render.h"
#include "ui/presentation/risk_figures.h"

namespace attrition::ui::pages {

void TestCaseModel::setCases(evaluation::TestCaseList list, const workforce::Workforce& workforce) {
    beginResetModel();
    cases_ = std::move(list.cases);
    header_ = {list.idHeader, presentation::RiskFigures::formatRiskHeader(workforce), tr("What happened"),
               tr("Exit date")};
    if (list.hasSeveralRiskDates) {
        header_ << tr("Date of the risk");
    }
    endResetModel();
}

void TestCaseModel::clearCases() {
    beginResetModel();
    cases_.clear();
    endResetModel();
}

int TestCaseModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(cases_.size());
}

int TestCaseModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(header_.size());
}

QVariant TestCaseModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    const evaluation::TestCase& testCase = cases_[index.row()];
    const auto formatDate = [](OptionalDate date) { return date ? text::renderText(date) : QString(); };
    switch (index.column()) {
    case 0:
        return testCase.employeeId;
    case 1:
        return presentation::formatRisk(testCase.risk);
    case 2:
        return text::renderText(testCase.outcome);
    case 3:
        return testCase.isExitDateEstimated ? tr("about %1").arg(formatDate(testCase.exitDate))
                                            : formatDate(testCase.exitDate);
    default:
        return formatDate(testCase.riskDate);
    }
}

QVariant TestCaseModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? header_.value(section) : QVariant();
}

} // namespace attrition::ui::pages
