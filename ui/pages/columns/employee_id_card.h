#pragma once

#include "ui/pages/columns/schema_editor.h"
#include "ui/widgets/card.h"

class QCheckBox;
class QComboBox;
class QDateEdit;

namespace attrition::ui::widgets {
class NoticeList;
} // namespace attrition::ui::widgets

namespace attrition::ui::pages {

// Selects the employee ID column and the as-of date.
class EmployeeIdCard : public widgets::Card {
    Q_OBJECT

public:
    explicit EmployeeIdCard(SchemaEditor& editor, QWidget* parent = nullptr);
    void populateColumns();
    void updateControls(const std::vector<Notice>& notices);

private:
    void applyAsOfDate();

    SchemaEditor& editor_;
    QComboBox* employeeIdComboBox_;
    QCheckBox* customDateCheckBox_;
    QDateEdit* asOfDateEdit_;
    widgets::NoticeList* noticeList_;
};

} // namespace attrition::ui::pages
