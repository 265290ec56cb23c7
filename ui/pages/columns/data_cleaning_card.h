#pragma once

#include "ui/pages/columns/schema_editor.h"
#include "ui/widgets/card.h"

class QCheckBox;
class QComboBox;

namespace attrition::ui::widgets {
class NoticeList;
class TableView;
} // namespace attrition::ui::widgets

namespace attrition::ui::pages {

class RepairTableModel;

// Lists the out-of-range cells and selects the imputation strategy for missing numbers.
class DataCleaningCard : public widgets::Card {
    Q_OBJECT

public:
    explicit DataCleaningCard(SchemaEditor& editor, QWidget* parent = nullptr);
    void updateControls(const std::vector<Notice>& notices);

private:
    SchemaEditor& editor_;
    QComboBox* imputationComboBox_;
    QCheckBox* repairCheckBox_;
    widgets::NoticeList* noticeList_;
    RepairTableModel* model_;
    widgets::TableView* repairView_;
};

} // namespace attrition::ui::pages
