#include "ui/pages/finding_view.h"

#include "core/text/render.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/chart_card.h"
#include "ui/widgets/job_progress.h"
#include "ui/widgets/text_table.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>

namespace attrition::ui::pages {

FindingView::FindingView(common::Job& job, const QString& progressText)
    : status_(common::nameWidget(new widgets::Banner, "findingStatus")),
      content_(common::nameWidget(new QWidget, "finding")), interpretationRow_(new QHBoxLayout),
      interpretation_(
          common::nameWidget(common::makeWrappedLabel({}, common::TextStyle::Strong), "findingReading")),
      notices_(new widgets::NoticeList), chart_(new widgets::ChartCard("findingChart")),
      table_(new widgets::TextTable("findingTable", tr("The figures behind the chart"))) {
    auto* interpretationCard = new widgets::Card;
    interpretationRow_->setSpacing(common::spacing::large);
    interpretationRow_->addWidget(interpretation_, 1);
    interpretationCard->getBodyLayout()->addLayout(interpretationRow_);
    table_->setWordWrap(true);
    table_->verticalHeader()->setMinimumSectionSize(table_->verticalHeader()->defaultSectionSize());
    connect(table_->horizontalHeader(), &QHeaderView::sectionResized, table_,
            &QTableView::resizeRowsToContents);
    auto* tableCard = new widgets::Card;
    tableCard->getBodyLayout()->addWidget(table_);
    auto* splitLayout = new QHBoxLayout;
    splitLayout->addWidget(chart_, 5);
    splitLayout->addWidget(tableCard, 4);

    auto* contentLayout = new QVBoxLayout(content_);
    contentLayout->setContentsMargins({});
    contentLayout->setSpacing(common::spacing::medium);
    contentLayout->addWidget(interpretationCard);
    contentLayout->addLayout(splitLayout, 1);
    contentLayout->addWidget(notices_);
    content_->hide();

    auto* progress = new widgets::JobProgress(job, progressText);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(progress);
    layout->addWidget(status_);
    layout->addWidget(content_, 1);
    layout->addStretch();

    connect(&job, &common::Job::failed, this, [this](const Message& reason) {
        status_->showMessage(widgets::Severity::Error, text::renderText(reason));
    });
    connect(progress, &widgets::JobProgress::cancelled, this, [this] {
        status_->showMessage(widgets::Severity::Info, tr("The analysis was cancelled."));
        status_->addButton(tr("Start again"), "runFinding", [this] { Q_EMIT runRequested(); });
    });
}

void FindingView::showFinding(const presentation::Finding& finding) {
    status_->clear();
    interpretation_->setText(finding.interpretation);
    notices_->setNotices(finding.notices);
    chart_->setChart(finding.chart);
    table_->setContents(finding.header, finding.rows, finding.columnHelp);
    if (finding.emphasizedRow) {
        table_->emphasizeRow(*finding.emphasizedRow);
    }
    content_->show();
    table_->resizeRowsToContents();
}

void FindingView::clear() {
    status_->clear();
    content_->hide();
}

void FindingView::addActionWidget(QWidget* action) {
    interpretationRow_->addWidget(action);
}

} // namespace attrition::ui::pages
