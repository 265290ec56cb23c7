#include "ui/pages/fewer_columns/fewer_columns_page.h"

#include "core/analysis/feature_selection/feature_selection_analysis.h"
#include "core/text/render.h"
#include "ui/common/labels.h"
#include "ui/pages/finding_view.h"
#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace attrition::ui::pages {

FewerColumnsPage::FewerColumnsPage(session::Session& session)
    : RiskPage(session, tr("Fewer columns"),
               tr("Which columns do we really need? Fewer are easier to collect and to explain.")),
      methodComboBox_(common::nameWidget(new QComboBox, "selectionMethod", tr("Way of choosing columns"))),
      retrainedBanner_(common::nameWidget(new widgets::Banner, "alreadyNarrowed")),
      retrainButton_(common::makePushButton(tr("Train again on these columns"), "retrainOnFewer",
                                            common::ButtonStyle::Primary)),
      view_(new FindingView(job_, tr("Trying sets of columns…"))) {
    for (const analysis::SelectionMethodInfo& info : analysis::getSelectionMethods()) {
        methodComboBox_->addItem(text::renderText(info.name));
        methodComboBox_->setItemData(methodComboBox_->count() - 1,
                                     common::formatToolTip(text::renderText(info.help)), Qt::ToolTipRole);
    }
    methodComboBox_->setCurrentIndex(static_cast<int>(analysis::FeatureSelectionResult().method));
    common::setWidgetHelp(methodComboBox_, tr("Way of choosing columns"));
    common::setWidgetHelp(
        retrainButton_,
        tr("Leaves out the other columns and trains the models again. You can take them back on the "
           "Columns step."));
    getHeaderActionLayout()->insertWidget(0, methodComboBox_);
    view_->addActionWidget(retrainButton_);
    getBodyLayout()->addWidget(retrainedBanner_);
    getBodyLayout()->addWidget(view_, 1);
    connect(methodComboBox_, &QComboBox::currentIndexChanged, this, &FewerColumnsPage::startFeatureSelection);
    connect(view_, &FindingView::runRequested, this, &FewerColumnsPage::startFeatureSelection);
    connect(retrainButton_, &QPushButton::clicked, this, &FewerColumnsPage::retrainOnSelection);
}

void FewerColumnsPage::showModel(const study::ModelPtr& model) {
    const bool isFirstShow = !std::exchange(wasShown_, true);
    const auto& cached = getStudy().analyses.featureSelection;
    const study::AppliedFeatureSelection* appliedSelection = study::findAppliedSelection(getStudy());
    if (cached && cached->modelId == model->id) {
        job_.cancel();
        showAnalysis(*cached);
    } else if (isFirstShow && !cached && appliedSelection != nullptr) {
        showAnalysis(*appliedSelection->analysis);
        retrainedBanner_->showMessage(widgets::Severity::Success,
                                      tr("The models were trained again after this search."));
        retrainedBanner_->addButton(tr("Search again"), "searchAgain", [this] { startFeatureSelection(); });
    } else {
        startFeatureSelection();
    }
}

void FewerColumnsPage::startFeatureSelection() {
    const study::ModelPtr model = getSession().getSelectedModel();
    retrainedBanner_->clear();
    view_->clear();
    job_.start(
        [study = getStudy(), model,
         method =
             static_cast<ml::SelectionMethod>(methodComboBox_->currentIndex())](const TaskContext& context) {
            return analysis::runFeatureSelection(study, *model, method, context);
        },
        [this, input = getStudy()](analysis::FeatureSelectionResult analysis) {
            const auto result = std::make_shared<const analysis::FeatureSelectionResult>(std::move(analysis));
            if (getSession().setAnalyses(input, {.featureSelection = result})) {
                showAnalysis(*result);
            }
        });
}

void FewerColumnsPage::showAnalysis(const analysis::FeatureSelectionResult& analysis) {
    const QSignalBlocker blocker(methodComboBox_);
    methodComboBox_->setCurrentIndex(static_cast<int>(analysis.method));
    retrainButton_->setVisible(analysis.hasSufficientSubset() &&
                               &analysis == getStudy().analyses.featureSelection.get());
    view_->showFinding(presentation::Findings::makeFinding(analysis));
}

void FewerColumnsPage::retrainOnSelection() {
    job_.start([study = getStudy()](
                   const TaskContext& context) { return analysis::applyFeatureSelection(study, context); },
               [this, analysis = getStudy().analyses.featureSelection](const study::Study& reducedStudy) {
                   if (analysis == getStudy().analyses.featureSelection) {
                       getSession().trainOnSelectedFeatures(reducedStudy);
                   }
               });
}

} // namespace attrition::ui::pages
