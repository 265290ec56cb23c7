#pragma once

#include "ui/pages/risk_page.h"

namespace attrition::ui::pages {

class FindingView;

// The learning curve of the selected model.
class MoreDataPage : public RiskPage {
    Q_OBJECT

public:
    explicit MoreDataPage(session::Session& session);

private:
    void showModel(const study::ModelPtr& model) override;

    common::Job job_{this};
    FindingView* view_;
};

} // namespace attrition::ui::pages
