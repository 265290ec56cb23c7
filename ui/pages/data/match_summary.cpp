#include "ui/pages/data/match_summary.h"

#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/pages/data/preview_tabs.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace attrition::ui::pages {

MatchSummary::MatchSummary(const workforce::Source& source, const data::ImportResult& combinedFile)
    : rowLayout_(new QHBoxLayout) {
    auto* listLayout = new QVBoxLayout(this);
    listLayout->setContentsMargins({});
    listLayout->setSpacing(common::spacing::tight);
    listLayout->addLayout(rowLayout_);
    const workforce::SourceReport& report = source.report;
    const QString pattern = report.targetColumn.isEmpty() ? tr("Lists %L1 of the %L2 employees.")
                                                          : tr("Matches %L1 of the %L2 employees.");
    rowLayout_->addWidget(
        common::nameWidget(common::makeLineLabel(pattern.arg(report.matchedCount).arg(report.employeeCount)),
                           "sourceMatches-" + source.getName()));
    const std::size_t employeeCount = report.unmatchedEmployeeRows.size();
    addListLink(employeeCount == 1 ? tr("Show the other one") : tr("Show the %L1 others").arg(employeeCount),
                "unmatchedEmployees-" + source.getName(), combinedFile, report.unmatchedEmployeeRows);
    const std::size_t keyCount = report.unmatchedSourceRows.size();
    addListLink(keyCount == 1 ? tr("Show the key that matches nobody")
                              : tr("Show the %L1 keys that match nobody").arg(keyCount),
                "unmatchedKeys-" + source.getName(), source.file, report.unmatchedSourceRows);
    rowLayout_->addStretch();
}

void MatchSummary::addListLink(const QString& text, const QString& objectName, const data::ImportResult& file,
                               const RowIndices& rows) {
    if (rows.empty()) {
        return;
    }
    QPushButton* link = common::makePushButton(text, objectName, common::ButtonStyle::Link);
    rowLayout_->addWidget(link);
    connect(link, &QPushButton::clicked, this, [this, link, file, rows] {
        delete std::exchange(rowList_, nullptr);
        activeLink_ = activeLink_ == link ? nullptr : link;
        if (activeLink_ != nullptr) {
            rowList_ = new PreviewTabs;
            rowList_->setRows(file, rows);
            rowList_->setFixedHeight(rowList_->minimumHeight());
            layout()->addWidget(rowList_);
        }
    });
}

} // namespace attrition::ui::pages
