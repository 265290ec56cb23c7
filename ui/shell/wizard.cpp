#include "ui/shell/wizard.h"

#include "core/study/settings_transfer.h"
#include "core/text/render.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/shell/sidebar.h"
#include "ui/widgets/job_progress.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace attrition::ui::shell {

Wizard::Wizard(session::Session& session, const NavigationState& navigation, QWidget* parent)
    : QWidget(parent), session_(session), navigation_(navigation), wasTraining_(session.isTraining()),
      sidebar_(new Sidebar), stack_(new QStackedWidget),
      backButton_(common::makePushButton(tr("Back"), "back")),
      nextButton_(common::makePushButton({}, "next", common::ButtonStyle::Primary)),
      disabledReasonLabel_(
          common::nameWidget(common::makeWrappedLabel({}, common::TextStyle::Muted), "whyNotNext")) {
    auto* contentLayout = new QVBoxLayout;
    contentLayout->addWidget(stack_, 1);
    contentLayout->addWidget(makeFooter());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(sidebar_);
    layout->addLayout(contentLayout, 1);

    // Connected before any page, so that a page is removed before it is notified of a stage it cannot show.
    connect(&session, &session::Session::changed, this, &Wizard::handleSessionChange);
    connect(sidebar_, &Sidebar::stepSelected, this, &Wizard::goToStep);
    connect(backButton_, &QPushButton::clicked, this,
            [this] { goToStep(getPreviousStep(getCurrentStep())->id); });
    connect(nextButton_, &QPushButton::clicked, this,
            [this] { getOrCreatePage(getCurrentStep())->handleNext(); });
    // Preloading splits a page's construction and first paint into two short pauses instead of a long one.
    preloadTimer_.setSingleShot(true);
    preloadTimer_.setInterval(200);
    connect(&preloadTimer_, &QTimer::timeout, this, [this] {
        if (const Step* nextStep = getNextStep(getCurrentStep()); isReachable(nextStep)) {
            getOrCreatePage(*nextStep);
        }
    });
    goToStep(isReachable(&getCurrentStep()) ? navigation.stepId : NavigationState().stepId);
}

QWidget* Wizard::makeFooter() {
    auto* footer = common::nameWidget(new QFrame, "footer");
    footer->setMinimumHeight(54);
    disabledReasonLabel_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    nextButton_->setMinimumWidth(150);
    auto* layout = new QHBoxLayout(footer);
    layout->setContentsMargins(common::spacing::page, common::spacing::small, common::spacing::page,
                               common::spacing::small);
    layout->setSpacing(common::spacing::large);
    layout->addWidget(backButton_);
    layout->addWidget(
        common::nameWidget(new widgets::JobProgress(session_.getOpenJob(), tr("Reading the file…")),
                           "opening"),
        2);
    layout->addWidget(common::nameWidget(
                          new widgets::JobProgress(session_.getSaveJob(), tr("Saving the study…")), "saving"),
                      2);
    layout->addWidget(disabledReasonLabel_, 1);
    layout->addWidget(nextButton_);
    return footer;
}

bool Wizard::isReachable(const Step* step) const {
    return step != nullptr && session_.getStage() >= step->requiredStage;
}

void Wizard::goToStep(const QString& id) {
    const Step* step = findStep(id);
    if (!isReachable(step)) {
        return;
    }
    navigation_.stepId = id;
    navigation_.visitedStepIds.insert(id);
    stack_->setCurrentWidget(getOrCreatePage(*step));
    getOrCreatePage(*step)->setFocus();
    updateControls();
}

pages::Page* Wizard::getOrCreatePage(const Step& step) {
    if (pages::Page* existing = pages_.value(step.id)) {
        return existing;
    }
    pages::Page* page = step.createPage(session_);
    page->setObjectName("page-" + step.id);
    pages_.insert(step.id, page);
    stack_->addWidget(page);
    connect(page, &pages::Page::nextButtonChanged, this, &Wizard::updateControls);
    connect(page, &pages::Page::advanceRequested, this, &Wizard::goToNextStep);
    connect(page, &pages::Page::stepRequested, this, &Wizard::goToStep);
    return page;
}

void Wizard::handleSessionChange(session::Changes changes) {
    const bool hasTrainingStarted =
        !std::exchange(wasTraining_, session_.isTraining()) && session_.isTraining();
    const auto& failure = session_.getOpenFailure();
    if (changes.testFlag(session::Change::Source)) {
        resetNavigation(changes.testFlag(session::Change::Document));
    } else if (changes.testFlag(session::Change::Replaced)) {
        recreateDerivedPages();
    } else if (changes.testFlag(session::Change::Opening) && failure && !failure->isStudy()) {
        goToStep("data");
    } else if (hasTrainingStarted) {
        goToStep("train");
    }
    for (const Step* step = &getCurrentStep(); !isReachable(&getCurrentStep()); --step) {
        if (step->group != StepGroup::Advanced) {
            goToStep(step->id);
        }
    }
    for (const Step& step : getSteps()) {
        if (!isReachable(&step)) {
            removePage(step.id);
        }
    }
    updateControls();
}

void Wizard::resetNavigation(bool isNewDocument) {
    const session::Stage stage = session_.getStage();
    const QString targetStepId = stage == session::Stage::Empty                           ? "welcome"
                                 : !isNewDocument                                         ? "data"
                                 : stage == session::Stage::Results                       ? "results"
                                 : study::hasNewOutcomeValues(session_.getStudy().schema) ? "outcome"
                                                                                          : "data";
    // Removing the current page shows another one, so switch first to the side-effect-free welcome page.
    if (getCurrentStep().requiredStage > session::Stage::Empty) {
        goToStep("welcome");
    }
    for (const Step& step : getSteps()) {
        if (step.requiredStage > session::Stage::Empty) {
            removePage(step.id);
        }
        if (stage == session::Stage::Results && step.group == StepGroup::Build) {
            navigation_.visitedStepIds.insert(step.id);
        }
    }
    goToStep(targetStepId);
}

// These pages cache values of one workforce and one training run.
void Wizard::recreateDerivedPages() {
    const NavigationState previous = navigation_;
    const bool staysOnStep = isReachable(&getCurrentStep()) && !session_.isTraining();
    if (getCurrentStep().requiredStage >= session::Stage::Workforce) {
        goToStep("welcome"); // see resetNavigation()
    }
    for (const Step& step : getSteps()) {
        if (step.requiredStage >= session::Stage::Workforce) {
            removePage(step.id);
        }
    }
    navigation_.visitedStepIds = previous.visitedStepIds;
    goToStep(staysOnStep ? previous.stepId : "train");
}

void Wizard::removePage(const QString& id) {
    navigation_.visitedStepIds.remove(id);
    if (pages::Page* page = pages_.take(id)) {
        session_.disconnect(page);
        page->disconnect(this);
        stack_->removeWidget(page);
        page->setObjectName({});
        deletionQueue_.enqueuePage(page);
    }
}

void Wizard::goToNextStep() {
    if (const Step* nextStep = getNextStep(getCurrentStep())) {
        goToStep(nextStep->id);
    }
}

QString Wizard::getNextDisabledReason() const {
    const pages::Page* page = pages_.value(navigation_.stepId);
    if (const QString reason = page->getNextDisabledReason(); !reason.isEmpty()) {
        return reason;
    }
    const Step* nextStep = getNextStep(getCurrentStep());
    if (nextStep == nullptr || isReachable(nextStep) || session_.getStage() == session::Stage::Empty ||
        !page->getNextLabel().isEmpty()) {
        return {};
    }
    if (session_.isPreparing()) {
        return tr("Checking the columns…");
    }
    return session_.getSchemaError().empty() ? tr("Finish this step first.")
                                             : text::renderText(session_.getSchemaError());
}

void Wizard::updateControls() {
    pages::Page* page = pages_.value(navigation_.stepId);
    const Step* nextStep = getNextStep(getCurrentStep());
    QString label = page->getNextLabel();
    if (label.isEmpty() && nextStep != nullptr && session_.getStage() != session::Stage::Empty) {
        label = tr("Next: %1").arg(nextStep->getName());
    }
    const QString disabledReason = getNextDisabledReason();
    disabledReasonLabel_->setText(disabledReason);
    nextButton_->setText(common::escapeMnemonics(label));
    nextButton_->setShortcut(QKeySequence("Alt+Right")); // setText() clears it
    // Next takes the focus while enabled, so that Enter advances the steps. Otherwise the page has it.
    const bool isNextEnabled = !label.isEmpty() && disabledReason.isEmpty();
    if (!isNextEnabled && window()->focusWidget() == nextButton_) {
        page->setFocus();
    }
    nextButton_->setVisible(!label.isEmpty());
    nextButton_->setEnabled(isNextEnabled);
    if (isNextEnabled && window()->focusWidget() == page) {
        nextButton_->setFocus();
    }
    backButton_->setShortcut(QKeySequence("Alt+Left"));
    backButton_->setVisible(getPreviousStep(getCurrentStep()) != nullptr);
    sidebar_->updateEntries(getCurrentStep(), session_.getStage(), navigation_.visitedStepIds);
    if (isReachable(nextStep) && !pages_.contains(nextStep->id) && !preloadTimer_.isActive()) {
        preloadTimer_.start();
    }
}

} // namespace attrition::ui::shell
