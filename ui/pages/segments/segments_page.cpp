#include "ui/pages/segments/segments_page.h"

#include "core/analysis/clustering/segmentation.h"
#include "ui/common/labels.h"
#include "ui/pages/finding_view.h"

#include <QBoxLayout>
#include <QComboBox>

namespace attrition::ui::pages {

SegmentsPage::SegmentsPage(session::Session& session)
    : Page(session, session::Change::Workforce, tr("Segments"),
           tr("Groups of people who are alike, and how many of each have left.")),
      methodComboBox_(common::nameWidget(new QComboBox, "clustering", tr("Way of grouping"))),
      countComboBox_(common::nameWidget(new QComboBox, "segmentCount", tr("Number of segments"))),
      view_(new FindingView(job_, tr("Grouping people…"))) {
    methodComboBox_->addItems({tr("Around averages (k-means)"), tr("Around medians (k-medians)")});
    common::setWidgetHelp(methodComboBox_, tr("Medians are less swayed by a few unusual people."));
    countComboBox_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    countComboBox_->addItem(tr("Proposed number"));
    for (std::size_t count = analysis::minSegmentCount; count <= analysis::maxSegmentCount; ++count) {
        countComboBox_->addItem(tr("%1 segments").arg(count));
    }
    common::setWidgetHelp(countComboBox_,
                          tr("The proposed number is the one that gives the most distinct groups."));
    getHeaderActionLayout()->addWidget(methodComboBox_);
    getHeaderActionLayout()->addWidget(countComboBox_);
    getBodyLayout()->addWidget(view_, 1);
    connect(methodComboBox_, &QComboBox::currentIndexChanged, this, &SegmentsPage::startClustering);
    connect(countComboBox_, &QComboBox::currentIndexChanged, this, &SegmentsPage::startClustering);
    connect(view_, &FindingView::runRequested, this, &SegmentsPage::startClustering);
}

void SegmentsPage::refresh(session::Changes /*changes*/) {
    if (const auto& cached = getStudy().analyses.segments) {
        showSegments(*cached);
    } else if (getStudy().workforce) {
        startClustering();
    }
}

void SegmentsPage::startClustering() {
    analysis::SegmentOptions options{static_cast<analysis::ClusteringMethod>(methodComboBox_->currentIndex()),
                                     {},
                                     getStudy().training.seed};
    if (countComboBox_->currentIndex() > 0) {
        options.segmentCount = analysis::minSegmentCount + countComboBox_->currentIndex() - 1;
    }
    view_->clear();
    job_.start(
        [workforce = getStudy().workforce, options](const TaskContext& context) {
            return analysis::findSegments(*workforce, options, context);
        },
        [this, input = getStudy()](analysis::Segmentation segments) {
            const auto result = std::make_shared<const analysis::Segmentation>(std::move(segments));
            if (getSession().setAnalyses(input, {.segments = result})) {
                showSegments(*result);
            }
        });
}

void SegmentsPage::showSegments(const analysis::Segmentation& segments) {
    const QSignalBlocker methodBlocker(methodComboBox_);
    const QSignalBlocker countBlocker(countComboBox_);
    const std::optional<std::size_t> requestedCount = segments.options.segmentCount;
    methodComboBox_->setCurrentIndex(static_cast<int>(segments.options.method));
    countComboBox_->setCurrentIndex(
        requestedCount ? static_cast<int>(*requestedCount - analysis::minSegmentCount + 1) : 0);
    countComboBox_->setItemText(0, tr("%1 segments (proposed)").arg(segments.recommendedCount));
    view_->showFinding(presentation::Findings::makeFinding(segments));
}

} // namespace attrition::ui::pages
