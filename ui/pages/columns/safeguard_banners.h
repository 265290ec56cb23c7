#pragma once

#include "ui/pages/columns/schema_editor.h"

#include <QWidget>

namespace attrition::ui::widgets {
class Banner;
} // namespace attrition::ui::widgets

namespace attrition::ui::pages {

// A banner per notice on target leakage, duplicate rows or sensitive columns, with an override button.
class SafeguardBanners : public QWidget {
    Q_OBJECT

public:
    explicit SafeguardBanners(SchemaEditor& editor, QWidget* parent = nullptr);
    void setNotices(const std::vector<Notice>& notices);

private:
    void addOverrideButton(widgets::Banner& banner, const Notice& notice);

    SchemaEditor& editor_;
    std::vector<Notice> notices_;
};

} // namespace attrition::ui::pages
