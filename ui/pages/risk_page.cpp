#include "ui/pages/risk_page.h"

#include "core/risk/scoring/risk_list.h"
#include "core/text/render.h"
#include "ui/common/labels.h"
#include "ui/pages/model_picker.h"
#include "ui/widgets/banner.h"

#include <QBoxLayout>

namespace attrition::ui::pages {

RiskPage::RiskPage(session::Session& session, const QString& title, const QString& subtitle)
    : Page(session,
           session::Change::Results | session::Change::SelectedModel | session::Change::Decisions |
               session::Change::ScoringInput,
           title, subtitle),
      picker_(new ModelPicker(session)),
      chanceBanner_(common::nameWidget(new widgets::Banner, "chanceWarning")),
      optimismBanner_(common::nameWidget(new widgets::Banner, "optimismWarning")),
      failureBanner_(common::nameWidget(new widgets::Banner, "riskFailure")) {
    common::setWidgetHelp(
        picker_, tr("The model whose risks are shown. The first use of another model can take a moment."));
    getHeaderActionLayout()->addWidget(picker_);
    getBodyLayout()->addWidget(chanceBanner_);
    getBodyLayout()->addWidget(optimismBanner_);
    getBodyLayout()->addWidget(failureBanner_);
}

void RiskPage::reportJobFailures(common::Job& job) {
    connect(&job, &common::Job::failed, this, [this](const Message& reason) {
        failureBanner_->showMessage(widgets::Severity::Error, text::renderText(reason));
    });
    connect(&job, &common::Job::runningChanged, this, [this](bool isRunning) {
        if (isRunning) {
            failureBanner_->clear();
        }
    });
}

void RiskPage::refresh(session::Changes changes) {
    const study::ModelPtr model = getSession().getSelectedModel();
    if (!model) {
        return;
    }
    picker_->refresh();
    const auto showWarning = [](widgets::Banner* banner, const std::optional<Notice>& warning) {
        banner->showMessage(widgets::Severity::Warning,
                            warning ? text::renderText(warning->text) : QString());
    };
    showWarning(chanceBanner_, risk::getChanceLevelWarning(*getStudy().results));
    showWarning(optimismBanner_, risk::getOptimismWarning(*getStudy().workforce));
    if (changes.testFlag(session::Change::Decisions) || model != displayedModel_) {
        showDecisionSettings(getStudy().decisions);
    }
    // A forecast's bands follow a low cutoff, so that no flagged employee is in the low one.
    if (const auto bands = risk::RiskBandThresholds::fromStudy(getStudy());
        model != displayedModel_ || bands != displayedBands_) {
        displayedModel_ = model;
        displayedBands_ = bands;
        showModel(model);
    } else if (changes.testFlag(session::Change::ScoringInput)) {
        showScoringInput();
    }
}

} // namespace attrition::ui::pages
