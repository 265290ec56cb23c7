#pragma once

#include "ui/pages/columns/schema_editor.h"
#include "ui/pages/page.h"

class QSortFilterProxyModel;

namespace attrition::ui::widgets {
class Banner;
class TableView;
} // namespace attrition::ui::widgets

namespace attrition::ui::pages {

class ColumnDetails;
class ColumnModel;
class EmployeeIdCard;
class DataCleaningCard;
class SafeguardBanners;

class ColumnsPage : public Page {
    Q_OBJECT

public:
    explicit ColumnsPage(session::Session& session);
    [[nodiscard]] QString getNextDisabledReason() const override;

protected:
    void refresh(session::Changes changes) override;

private:
    void addSearchField();
    QWidget* makeColumnList();
    void showSelectedColumn();
    void showNotices();

    SchemaEditor* editor_;
    ColumnModel* model_;
    QSortFilterProxyModel* filterModel_;
    widgets::TableView* columnView_;
    QLabel* usedCountLabel_;
    ColumnDetails* details_;
    widgets::Banner* errorBanner_;
    SafeguardBanners* safeguardBanners_;
    DataCleaningCard* dataCleaningCard_;
    EmployeeIdCard* employeeIdCard_;
    QString editError_;                    // from the last edit
    std::vector<Notice> workforceNotices_; // kept during a workforce rebuild, to avoid a layout shift
};

} // namespace attrition::ui::pages
