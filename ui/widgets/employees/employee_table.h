#pragma once

#include "ui/common/job.h"
#include "ui/widgets/employees/employee_table_model.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;

namespace attrition::ui::widgets {

class Banner;
class TableView;

// A RiskList with search, filter, extra columns and export. Reasons are computed in display order, and the
// computation pauses while the table is hidden.
class EmployeeTable : public QWidget {
    Q_OBJECT
public:
    explicit EmployeeTable(QWidget* parent = nullptr);

    void setRiskList(std::shared_ptr<const risk::RiskList> riskList); // null clears the view
    void setCutoff(study::Cutoff cutoff);
    void setExtraColumns(const QStringList& names);

Q_SIGNALS:
    void employeeOpened(attrition::RowIndex employee);
    void extraColumnsEdited(const QStringList& names); // the owner responds with setExtraColumns()

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* buildToolbar();
    void populateFilterBox();
    void populateColumnMenu();
    void sortByColumn(int column);
    void runQuery();
    void showRows(RowIndices employees);
    void fitColumns();
    void computePendingReasons();
    void promptForExport();
    void writeExport();

    EmployeeTableModel* model_;
    TableView* view_;
    QLineEdit* searchEdit_;
    QComboBox* filterBox_;
    QMenu* columnMenu_;
    QPushButton* openButton_;
    QCheckBox* exactValuesBox_;
    QPushButton* exportButton_;
    QLabel* countLabel_;
    Banner* banner_;

    study::Cutoff cutoff_;
    risk::EmployeeQuery query_;
    QStringList extraColumnNames_; // names remain valid when the model or file changes
    QString exportPath_;           // set while an export waits for reasons
    bool columnsFitted_ = false;
    common::Job queryJob_{this};
    common::Job reasonsJob_{this};
    common::Job exportJob_{this};
};

} // namespace attrition::ui::widgets
