#include "ui/pages/more_data/more_data_page.h"

#include "core/analysis/learning_curve/learning_curve_analysis.h"
#include "ui/pages/finding_view.h"

#include <QBoxLayout>

namespace attrition::ui::pages {

MoreDataPage::MoreDataPage(session::Session& session)
    : RiskPage(session, tr("Would more data help?"),
               tr("See whether the model would spot leavers better if it had more employees to learn from.")),
      view_(new FindingView(job_, tr("Training on more and more people…"))) {
    getBodyLayout()->addWidget(view_, 1);
    connect(view_, &FindingView::runRequested, this,
            [this] { showModel(this->getSession().getSelectedModel()); });
}

void MoreDataPage::showModel(const study::ModelPtr& model) {
    job_.cancel();
    if (const auto& cached = getStudy().analyses.learningCurve; cached && cached->modelId == model->id) {
        view_->showFinding(presentation::Findings::makeFinding(*cached));
        return;
    }
    view_->clear();
    job_.start(
        [study = getStudy(), model](const TaskContext& context) {
            return analysis::analyzeLearningCurve(study, *model, context);
        },
        [this, input = getStudy()](analysis::LearningCurveResult curve) {
            const auto result = std::make_shared<const analysis::LearningCurveResult>(std::move(curve));
            if (getSession().setAnalyses(input, {.learningCurve = result})) {
                view_->showFinding(presentation::Findings::makeFinding(*result));
            }
        });
}

} // namespace attrition::ui::pages
