#include "ui/pages/train/train_page.h"

#include "core/analysis/feature_selection/feature_selection_analysis.h"
#include "core/evaluation/validation.h"
#include "core/ml/learners/catalog.h"
#include "core/text/render.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/pages/train/model_list.h"
#include "ui/pages/train/param_editor.h"
#include "ui/pages/train/validation_settings.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/collapsible_section.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>

#include <cmath>

namespace attrition::ui::pages {
namespace {

std::vector<std::string> getSelectedModelIds(const study::TrainingOptions& options) {
    return options.learnerIds.empty() ? ml::getDefaultLearnerIds() : options.learnerIds;
}

} // namespace

TrainPage::TrainPage(session::Session& session)
    : Page(session, session::Change::Options | session::Change::Results | session::Change::Workforce,
           tr("Train the models"),
           tr("Each model learns in its own way what past leavers had in common, and is then tested on data "
              "it has not seen.")),
      statusBanner_(common::nameWidget(new widgets::Banner, "trainingOutcome")),
      progressCard_(new widgets::Card),
      phaseLabel_(common::nameWidget(common::makeLineLabel({}, common::TextStyle::Heading), "trainingPhase")),
      remainingTimeLabel_(
          common::nameWidget(common::makeLineLabel({}, common::TextStyle::Muted), "timeLeft")),
      progressBar_(common::nameWidget(new QProgressBar, "trainingProgress", tr("Progress of training"))),
      modelList_(new ModelList), depthCard_(new widgets::Card(tr("How hard to search"))),
      depthButtonGroup_(new QButtonGroup(this)),
      advancedSection_(new widgets::CollapsibleSection(tr("Advanced"), "advanced")),
      validationSettings_(new ValidationSettings), paramEditor_(new ParamEditor),
      retrainButton_(common::makePushButton(tr("Train again"), "trainAgain")) {
    populateProgressCard();
    populateDepthCard();
    advancedSection_->getBodyLayout()->addWidget(validationSettings_);
    advancedSection_->getBodyLayout()->addWidget(paramEditor_);
    auto* optionsLayout = new QHBoxLayout;
    optionsLayout->addWidget(modelList_, 5);
    optionsLayout->addWidget(depthCard_, 2);
    getHeaderActionLayout()->addWidget(retrainButton_);
    // Exactly one of these two is visible, so that a message moves no control.
    statusBanner_->reserveLines(2);
    getBodyLayout()->addWidget(statusBanner_);
    getBodyLayout()->addWidget(progressCard_);
    getBodyLayout()->addLayout(optionsLayout);
    getBodyLayout()->addWidget(advancedSection_);
    getBodyLayout()->addStretch();
    loadOptions();

    connect(modelList_, &ModelList::edited, this, &TrainPage::storeOptions);
    connect(depthButtonGroup_, &QButtonGroup::idClicked, this, &TrainPage::storeOptions);
    connect(validationSettings_, &ValidationSettings::edited, this, &TrainPage::storeOptions);
    connect(paramEditor_, &ParamEditor::edited, this, &TrainPage::storeOptions);
    connect(retrainButton_, &QPushButton::clicked, &session, &session::Session::startTraining);
    connect(&session, &session::Session::trainingProgressed, this, &TrainPage::showProgress);
    connect(&session, &session::Session::trainingFinished, this, [this] {
        if (isVisible()) {
            Q_EMIT advanceRequested();
        }
    });
}

void TrainPage::populateProgressCard() {
    QPushButton* cancelButton = common::makePushButton(tr("Cancel"), "cancelTraining");
    connect(cancelButton, &QPushButton::clicked, &getSession(), &session::Session::cancelTraining);
    progressBar_->setTextVisible(false);
    progressBar_->setRange(0, 1000);
    remainingTimeLabel_->setMinimumWidth(220);
    auto* rowLayout = new QHBoxLayout;
    rowLayout->setSpacing(common::spacing::large);
    rowLayout->addWidget(phaseLabel_);
    rowLayout->addWidget(progressBar_, 1);
    rowLayout->addWidget(remainingTimeLabel_);
    rowLayout->addWidget(cancelButton);
    progressCard_->getBodyLayout()->addLayout(rowLayout);
}

void TrainPage::populateDepthCard() {
    const auto addDepthOption = [this](ml::SearchDepth depth, const char* objectName, const QString& name,
                                       const QString& help) {
        auto* radioButton = common::nameWidget(new QRadioButton(name), objectName);
        radioButton->setAccessibleDescription(help);
        depthButtonGroup_->addButton(radioButton, static_cast<int>(depth));
        QLabel* note = common::makeWrappedLabel(help, common::TextStyle::Small);
        note->setContentsMargins(24, 0, 0, common::spacing::small);
        depthCard_->getBodyLayout()->addWidget(radioButton);
        depthCard_->getBodyLayout()->addWidget(note);
    };
    depthCard_->getBodyLayout()->setSpacing(common::spacing::tight);
    depthCard_->getBodyLayout()->addSpacing(common::spacing::small);
    addDepthOption(ml::SearchDepth::None, "searchNone", tr("Quick"),
                   tr("Each model keeps its usual settings."));
    addDepthOption(ml::SearchDepth::Standard, "searchStandard", tr("Standard (recommended)"),
                   tr("Tries promising settings and drops the weak ones early."));
    addDepthOption(
        ml::SearchDepth::Full, "searchFull", tr("Full"),
        tr("Tries every combination of settings. It takes much longer and seldom does much better."));
    depthCard_->getBodyLayout()->addStretch();
}

void TrainPage::loadOptions() {
    options_ = getSession().getTrainingOptions();
    modelList_->setCheckedIds(getSelectedModelIds(options_));
    depthButtonGroup_->button(static_cast<int>(options_.searchDepth))->setChecked(true);
    validationSettings_->loadOptions(options_);
    paramEditor_->loadOptions(options_);
}

void TrainPage::storeOptions() {
    options_ = validationSettings_->applyToOptions(options_);
    if (const auto checkedIds = modelList_->getCheckedIds(); checkedIds != getSelectedModelIds(options_)) {
        options_.learnerIds =
            checkedIds == ml::getDefaultLearnerIds() ? std::vector<std::string>() : checkedIds;
    }
    options_.searchDepth = static_cast<ml::SearchDepth>(depthButtonGroup_->checkedId());
    options_.gridOverrides = paramEditor_->getOverrides();
    paramEditor_->setSearchDepth(options_.searchDepth);
    getSession().setTrainingOptions(options_);
    invalidate(session::Change::Options); // an invalid field or an empty model list changes no option
    Q_EMIT nextButtonChanged();
}

void TrainPage::refresh(session::Changes /*changes*/) {
    const bool isTraining = getSession().isTraining();
    if (options_ != getSession().getTrainingOptions() ||
        (isTraining && modelList_->getCheckedIds().empty())) {
        loadOptions();
    }
    validationSettings_->updateForStudy(getStudy());
    progressCard_->setVisible(isTraining);
    for (QWidget* widget : std::initializer_list<QWidget*>{depthCard_, validationSettings_, paramEditor_}) {
        widget->setEnabled(!isTraining);
    }
    retrainButton_->setVisible(!isTraining && !needsTraining());
    retrainButton_->setEnabled(getTrainingDisabledReason().isEmpty());
    showProgress();
    showTrainingStatus();
}

QString TrainPage::describeTestSet() const {
    const workforce::Forecast* forecast = getStudy().getForecast();
    if (forecast != nullptr && forecast->period.hasBacktest) {
        return tr("The back-test: each model learns only from what was known on %1 and forecasts the %2 "
                  "months "
                  "after it. Its scores say how well that matched who really left. The best model then "
                  "learns "
                  "from all the data to give today’s risks.")
            .arg(text::renderText(forecast->period.getBacktestDate()),
                 QString::number(forecast->period.horizonMonths));
    }
    if (options_.splitColumn) {
        return tr("The column “%1” says who is kept aside to test the finished models.")
            .arg(getStudy().getTable().getColumn(*options_.splitColumn).name);
    }
    if (const study::AppliedFeatureSelection* selection = study::findAppliedSelection(getStudy());
        selection != nullptr && selection->fixesTestRows()) {
        return tr(
            "The people who had no say in choosing the columns stay aside to test the finished models.");
    }
    const QString splitText =
        tr("%1 of the people are kept aside to test the finished models. Settings are chosen on the "
           "others, by %2-fold cross-validation.")
            .arg(text::renderText(Percent{options_.testFraction}), QString::number(options_.foldCount));
    return forecast != nullptr ? tr("The file holds too little history for a back-test. %1").arg(splitText)
                               : splitText;
}

bool TrainPage::hasEveryModelEnded() const {
    const auto& results = getStudy().results;
    return results && results->models.size() + results->failures.size() >=
                          getSelectedModelIds(getStudy().training).size();
}

void TrainPage::showProgress() {
    modelList_->updateRows(getSession());
    const evaluation::TrainingProgress& progress = getSession().getTrainingProgress();
    const auto refit = std::ranges::find(progress.models, "refit", &evaluation::TrainingProgress::Entry::id);
    const bool isRefitting = hasEveryModelEnded() && getStudy().getForecast() != nullptr &&
                             (refit == progress.models.end() || refit->fraction < 1);
    phaseLabel_->setText(isRefitting ? tr("Learning from all the data…") : tr("Training…"));
    progressBar_->setValue(static_cast<int>(progress.fraction * progressBar_->maximum()));
    const QString percentText = text::renderText(Percent{progress.fraction});
    if (!progress.remainingSeconds) {
        remainingTimeLabel_->setText(tr("%1 done").arg(percentText));
        return;
    }
    const double seconds = std::max(1.0, std::ceil(*progress.remainingSeconds));
    remainingTimeLabel_->setText(
        seconds < 90
            ? tr("%1 done, about %2 s left").arg(percentText, QString::number(seconds))
            : tr("%1 done, about %2 min left").arg(percentText, QString::number(qRound(seconds / 60))));
}

void TrainPage::showTrainingStatus() {
    const auto& results = getStudy().results;
    const bool isFinished = getSession().getStage() == session::Stage::Results;
    if (getSession().isTraining()) {
        statusBanner_->clear();
    } else if (!getSession().getTrainingError().empty()) {
        statusBanner_->showMessage(widgets::Severity::Error,
                                   text::renderText(getSession().getTrainingError()));
    } else if (isFinished && needsTraining()) {
        statusBanner_->showMessage(
            widgets::Severity::Info,
            tr("The results are still those of the earlier choices. Train again to use these."));
    } else if (isFinished &&
               (!hasEveryModelEnded() ||
                (getStudy().training.validation != study::ValidationScheme::None && !results->validation))) {
        statusBanner_->showMessage(widgets::Severity::Warning,
                                   tr("Training was stopped early. The models that had finished are kept."));
    } else if (isFinished && getStudy().getForecast() != nullptr &&
               !results->refits.at(results->getPreferredModel()->id)->tryGet()) {
        statusBanner_->showMessage(
            widgets::Severity::Warning,
            tr("Training was stopped before its last step. The models are kept, and today’s "
               "risks are worked out when a page needs them."));
    } else {
        statusBanner_->showMessage(widgets::Severity::Info, describeTestSet());
    }
}

bool TrainPage::needsTraining() const {
    return getSession().getStage() < session::Stage::Results ||
           getSession().getTrainingOptions() != getStudy().training;
}

QString TrainPage::getTrainingDisabledReason() const {
    const std::vector<std::string> checkedIds = modelList_->getCheckedIds();
    if (checkedIds.empty()) {
        return tr("Tick at least one model.");
    }
    if (const auto unavailableReason =
            getStudy().workforce ? evaluation::checkValidationScheme(options_.validation, getStudy())
                                 : std::nullopt) {
        return text::renderText(*unavailableReason);
    }
    const ml::Learner* invalidLearner = paramEditor_->findInvalidLearner(checkedIds);
    return invalidLearner == nullptr ? QString()
                                     : tr("A setting of “%1” under Advanced cannot be read.")
                                           .arg(text::renderText(invalidLearner->getInfo().name));
}

QString TrainPage::getNextLabel() const {
    if (getSession().isTraining() || !needsTraining()) {
        return {};
    }
    return getSession().getStage() == session::Stage::Results ? tr("Train again") : tr("Start training");
}

QString TrainPage::getNextDisabledReason() const {
    if (getSession().isTraining()) {
        return getSession().getStage() == session::Stage::Results
                   ? QString()
                   : tr("The results open when training ends.");
    }
    return needsTraining() ? getTrainingDisabledReason() : QString();
}

void TrainPage::handleNext() {
    if (!getSession().isTraining() && needsTraining()) {
        getSession().startTraining();
    } else {
        Page::handleNext();
    }
}

} // namespace attrition::ui::pages
