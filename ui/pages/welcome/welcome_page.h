#pragma once

#include "ui/pages/page.h"

namespace attrition::ui::pages {

class WelcomePage : public Page {
    Q_OBJECT

public:
    explicit WelcomePage(session::Session& session);

protected:
    void refresh(session::Changes what) override;
    void showEvent(QShowEvent* event) override;

private:
    static QWidget* makeOverviewCard();

    QVBoxLayout* recentStudiesLayout_;
};

} // namespace attrition::ui::pages
