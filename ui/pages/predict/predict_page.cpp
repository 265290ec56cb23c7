#include "ui/pages/predict/predict_page.h"

#include "core/text/render.h"
#include "ui/charts/chart_view.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/pages/predict/employee_form.h"
#include "ui/pages/predict/history_table.h"
#include "ui/pages/predict/risk_readout.h"
#include "ui/pages/predict/suggestion_card.h"
#include "ui/presentation/risk_figures.h"
#include "ui/report/employee_report.h"
#include "ui/report/pdf_printer.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/job_progress.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace attrition::ui::pages {

PredictPage::PredictPage(session::Session& session)
    : RiskPage(session, tr("Predict"),
               tr("Describe one person to see their risk of leaving and what would change it.")),
      state_(session::WhatIfState::getOrCreate(session)),
      formCard_(common::nameWidget(new widgets::Card, "formCard")), formArea_(new QScrollArea),
      formTabs_(common::nameWidget(new QTabBar, "formTabs", tr("Values or history"))),
      historyTable_(new HistoryTable),
      undoButton_(common::makePushButton(tr("Undo changes"), "undoChanges", common::ButtonStyle::Link)),
      savePdfButton_(common::makePushButton(tr("Save as PDF…"), "savePersonPdf")),
      banner_(common::nameWidget(new widgets::Banner, "predictBanner")), readout_(new RiskReadout),
      waterfallView_(common::nameWidget(new charts::ChartView, "waterfall")),
      suggestionCard_(new SuggestionCard(session)) {
    getHeaderActionLayout()->addWidget(savePdfButton_);
    auto* progress = new widgets::JobProgress(
        prepareJob_, tr("Preparing a fit of this model that never saw this person…"));
    auto* columnLayout = new QHBoxLayout;
    columnLayout->setSpacing(common::spacing::medium);
    columnLayout->addWidget(makeFormCard(), 2);
    columnLayout->addLayout(makePredictionLayout(), 3);
    getBodyLayout()->addWidget(progress);
    getBodyLayout()->addWidget(banner_);
    getBodyLayout()->addLayout(columnLayout, 1);

    for (common::Job* job : {&prepareJob_, &predictionJob_, &pdfJob_}) {
        reportJobFailures(*job);
    }
    connect(savePdfButton_, &QPushButton::clicked, this, &PredictPage::savePdf);
    connect(&state_, &session::WhatIfState::profileReset, this, &PredictPage::showEmployee);
    connect(progress, &widgets::JobProgress::cancelled, this, [this] {
        banner_->showMessage(widgets::Severity::Info, tr("This model is not ready to score this person."));
        banner_->addButton(tr("Prepare it"), "retryPrepare", [this] { showEmployee(); });
    });
}

QWidget* PredictPage::makeFormCard() {
    QPushButton* selectButton =
        common::makePushButton(tr("Pick from the list"), "pickPerson", common::ButtonStyle::Link);
    QPushButton* defaultsButton =
        common::makePushButton(tr("Typical values"), "typicalValues", common::ButtonStyle::Link);
    auto* buttonLayout = new QHBoxLayout;
    buttonLayout->addWidget(selectButton);
    buttonLayout->addWidget(defaultsButton);
    buttonLayout->addStretch();
    buttonLayout->addWidget(undoButton_);
    formArea_->setWidgetResizable(true);
    formArea_->setFocusPolicy(Qt::NoFocus);
    formCard_->setMinimumWidth(420);
    formCard_->getBodyLayout()->addLayout(buttonLayout);
    auto* tabStack = new QStackedWidget;
    tabStack->addWidget(formArea_);
    tabStack->addWidget(historyTable_);
    formTabs_->addTab(tr("Values"));
    formTabs_->addTab(tr("History"));
    formTabs_->setExpanding(false);
    formTabs_->setDrawBase(false);
    formCard_->getBodyLayout()->addWidget(formTabs_);
    formCard_->getBodyLayout()->addWidget(tabStack, 1);
    formTabs_->hide();

    connect(formTabs_, &QTabBar::currentChanged, tabStack, &QStackedWidget::setCurrentIndex);
    connect(selectButton, &QPushButton::clicked, this, [this] { Q_EMIT stepRequested("people"); });
    connect(defaultsButton, &QPushButton::clicked, this,
            [this] { state_.resetProfile(risk::EmployeeProfile::makeTypical(getStudy())); });
    connect(undoButton_, &QPushButton::clicked, this, [this] { state_.resetProfile(state_.getOriginal()); });
    return formCard_;
}

QLayout* PredictPage::makePredictionLayout() {
    auto* chartCard = new widgets::Card;
    chartCard->getBodyLayout()->addWidget(waterfallView_);
    waterfallView_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    waterfallView_->setMinimumHeight(230);
    auto* predictionLayout = new QVBoxLayout;
    predictionLayout->setSpacing(common::spacing::medium);
    predictionLayout->addWidget(readout_);
    predictionLayout->addWidget(chartCard, 1);
    predictionLayout->addWidget(suggestionCard_);
    connect(suggestionCard_, &SuggestionCard::suggestionApplied, this,
            [this](std::size_t featureIndex, double value) {
                setInput(featureIndex, value);
                form_->setProfiles(state_.getOriginal(), state_.getEdited());
            });
    return predictionLayout;
}

void PredictPage::showModel(const study::ModelPtr& model) {
    model_ = nullptr;
    whatIf_ = nullptr;
    session::WhatIfState::getOrCreate(getSession()); // discards an employee whose fold is stale
    model_ = model;
    if (std::exchange(workforce_, getStudy().workforce) != getStudy().workforce) {
        form_ = new EmployeeForm(workforce_);
        formArea_->setWidget(form_);
        form_->setAutoFillBackground(false);
        connect(form_, &EmployeeForm::edited, this, &PredictPage::setInput);
    }
    showEmployee();
}

void PredictPage::showDecisionSettings(const study::DecisionSettings& /*decisions*/) {
    if (model_ == getSession().getSelectedModel()) {
        updatePrediction();
    }
}

// A stale page is refreshed when it is next shown.
bool PredictPage::isModelCurrent() const {
    return model_ && getStudy().results && getStudy().results->findModel(model_->id) == model_;
}

void PredictPage::showEmployee() {
    if (!isModelCurrent()) {
        return;
    }
    const risk::EmployeeProfile& baseline = state_.getOriginal();
    formCard_->setTitle(baseline.label.isEmpty() ? tr("A typical employee") : baseline.label);
    form_->setProfiles(baseline, state_.getEdited());
    form_->showUnusedColumns(risk::findUnusedColumns(getStudy(), baseline));
    formTabs_->setCurrentIndex(0);
    historyTable_->showChanges({});
    baselineRisk_.reset();
    predictionJob_.cancel();
    banner_->clear();
    readout_->showQuestion(*workforce_, baseline);
    waterfallView_->hide();
    suggestionCard_->setEnabled(false);
    savePdfButton_->setEnabled(false);
    prepareEmployee();
}

void PredictPage::prepareEmployee() {
    prepareJob_.start(
        [this, study = getStudy(), model = model_, whatIf = whatIf_,
         baseline = state_.getOriginal()](const TaskContext& context, const common::Job::Post& post) mutable {
            post([this, columns = risk::readEmployeeChanges(*study.workforce, baseline, context)] {
                historyTable_->showChanges(columns);
                formTabs_->setVisible(!columns.empty());
            });
            if (!whatIf) {
                whatIf = std::make_shared<const risk::WhatIfModel>(study, model, context);
                post([this, whatIf] { whatIf_ = whatIf; });
            }
            return whatIf->predictRisk(baseline, context);
        },
        [this](float risk) {
            baselineRisk_ = risk;
            savePdfButton_->setEnabled(true);
            updatePrediction();
        });
}

void PredictPage::setInput(std::size_t featureIndex, double value) {
    state_.setInput(featureIndex, value);
    updatePrediction();
}

// Posts the derived features, the risk, the waterfall and the suggestions, each as soon as it is computed.
void PredictPage::updatePrediction() {
    if (!isModelCurrent()) {
        return;
    }
    const bool isEdited =
        !risk::describeChanges(*workforce_, state_.getOriginal(), state_.getEdited()).empty();
    undoButton_->setEnabled(isEdited);
    if (!baselineRisk_) {
        return;
    }
    predictionJob_.start(
        [this, isEdited, whatIf = whatIf_, current = state_.getEdited(),
         bands = risk::RiskBandThresholds::fromStudy(getStudy()),
         actionableColumns = getStudy().decisions.actionableColumns](const TaskContext& context,
                                                                     const common::Job::Post& post) {
            const std::vector<double> features = current.deriveFeatures(whatIf->getWorkforce());
            post([this, features,
                  texts = risk::describeDerivedFeatures(whatIf->getWorkforce(), current, features)] {
                form_->showDerivedFeatures(features, texts);
            });
            post([this, bands,
                  editedRisk = isEdited ? std::optional<double>(whatIf->predictRisk(current, context))
                                        : std::nullopt] {
                readout_->showRisks(bands, *baselineRisk_, editedRisk);
            });
            post([this, chart = presentation::RiskFigures::makeWaterfallChart(
                            *whatIf, current, whatIf->explainRisk(current, context))] {
                waterfallView_->setChart(chart);
                common::setWidgetHelp(waterfallView_, chart.description);
                waterfallView_->show();
            });
            return whatIf->suggestChanges(current, actionableColumns, context);
        },
        [this](const std::vector<risk::Counterfactual>& suggestions) {
            if (getStudy().workforce == workforce_) {
                suggestionCard_->showSuggestions(suggestions);
                suggestionCard_->setEnabled(true);
            }
        });
}

void PredictPage::savePdf() {
    const QString path =
        common::getDialogs().getSavePath(this, tr("Save this person's risk"), tr("Risk of leaving") + ".pdf",
                                         tr("PDF (*.pdf)"), tr("The file will hold personal data."));
    if (path.isEmpty()) {
        return;
    }
    pdfJob_.start(
        [study = getStudy(), whatIf = whatIf_, baseline = state_.getOriginal(),
         current = state_.getEdited()](const TaskContext& context) {
            return report::EmployeeReport::buildDocument(study, *whatIf, baseline, current, context);
        },
        [this, path](report::Document document) {
            document.palette = common::getPrintPalette();
            try {
                report::writePdf(document, path);
                banner_->showMessage(widgets::Severity::Success,
                                     tr("Saved as %1.").arg(QFileInfo(path).fileName()));
            } catch (const UserError& error) {
                banner_->showMessage(widgets::Severity::Error, text::renderText(error.message()));
            }
        });
}

} // namespace attrition::ui::pages
