#pragma once

#include "ui/pages/page.h"

class QComboBox;

namespace attrition::ui::pages {

class FindingView;

// Employee clusters, as a scatter plot and as text.
class SegmentsPage : public Page {
    Q_OBJECT

public:
    explicit SegmentsPage(session::Session& session);

private:
    void refresh(session::Changes what) override;
    void startClustering();
    void showSegments(const analysis::Segmentation& segments);

    common::Job job_{this};
    QComboBox* methodComboBox_;
    QComboBox* countComboBox_;
    FindingView* view_;
};

} // namespace attrition::ui::pages
