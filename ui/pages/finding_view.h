#pragma once

#include "ui/presentation/findings.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace attrition::ui::common {
class Job;
} // namespace attrition::ui::common

namespace attrition::ui::widgets {
class Banner;
class ChartCard;
class NoticeList;
class TextTable;
} // namespace attrition::ui::widgets

namespace attrition::ui::pages {

// Shows progress while `job` runs, then a Finding: its interpretation, chart and table.
class FindingView : public QWidget {
    Q_OBJECT

public:
    FindingView(common::Job& job, const QString& progressText);

    void showFinding(const presentation::Finding& finding);
    void clear();
    void addActionWidget(QWidget* action);

Q_SIGNALS:
    void runRequested(); // the user restarts a cancelled job

private:
    widgets::Banner* status_;
    QWidget* content_;
    QHBoxLayout* interpretationRow_;
    QLabel* interpretation_;
    widgets::NoticeList* notices_;
    widgets::ChartCard* chart_;
    widgets::TextTable* table_;
};

} // namespace attrition::ui::pages
