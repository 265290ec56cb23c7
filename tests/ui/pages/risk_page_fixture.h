#pragma once

#include "tests/ui/support/window_test.h"
#include "ui/widgets/employees/employee_table_model.h"

#include <QLabel>
#include <QMenu>
#include <QTableView>

namespace attrition::ui {

class RiskPageTest : public WindowTest {
protected:
    [[nodiscard]] QString getLabelText(const QString& objectName) const {
        return getWidget<QLabel>(objectName)->text();
    }
    [[nodiscard]] QTableView& getEmployeeTable() const { return *getWidget<QTableView>("peopleTable"); }
    [[nodiscard]] widgets::EmployeeTableModel& getEmployeeModel() const {
        return dynamic_cast<widgets::EmployeeTableModel&>(*getEmployeeTable().model());
    }
    [[nodiscard]] QString getCellText(int row, int column) const {
        return getEmployeeModel().index(row, column).data().toString();
    }

    [[nodiscard]] bool waitForReasons() const {
        return waitUntil([this] {
            return getEmployeeModel().rowCount() > 0 && getEmployeeModel().getUnexplainedEmployees().empty();
        });
    }

    [[nodiscard]] QStringList getMenuTexts(const QString& menuName) const {
        QStringList texts;
        for (const QAction* action : getWidget<QMenu>(menuName)->actions()) {
            texts << action->text();
        }
        return texts;
    }

    void triggerMenuAction(const QString& menuName, const QString& actionText) const {
        const qsizetype actionIndex = getMenuTexts(menuName).indexOf(actionText);
        ASSERT_GE(actionIndex, 0);
        getWidget<QMenu>(menuName)->actions()[actionIndex]->trigger();
        getWidget<QMenu>(menuName)->close();
    }
};

} // namespace attrition::ui
