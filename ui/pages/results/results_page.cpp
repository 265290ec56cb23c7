#include "ui/pages/results/results_page.h"

#include "core/analysis/feature_selection/feature_selection_analysis.h"
#include "core/evaluation/forecast_summary.h"
#include "core/text/render.h"
#include "ui/charts/chart_view.h"
#include "ui/common/labels.h"
#include "ui/pages/model_picker.h"
#include "ui/pages/results/confusion_matrix_view.h"
#include "ui/pages/results/cutoff_card.h"
#include "ui/pages/results/model_detail_tabs.h"
#include "ui/pages/results/score_table.h"
#include "ui/pages/results/test_case_tab.h"
#include "ui/pages/results/validation_tab.h"
#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>

namespace attrition::ui::pages {
namespace {

constexpr int sidePanelWidth = 350;

// Fills the remaining space. A plain QTabWidget would request the height of its tallest chart.
class ExpandingTabWidget : public QTabWidget {
public:
    ExpandingTabWidget() { setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored); }
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
};

QHBoxLayout* makeSidePanelLayout(QWidget* mainWidget, QWidget* sidePanel) {
    sidePanel->setFixedWidth(sidePanelWidth);
    auto* rowLayout = new QHBoxLayout;
    rowLayout->addWidget(mainWidget, 1);
    rowLayout->addWidget(sidePanel);
    return rowLayout;
}

} // namespace

ResultsPage::ResultsPage(session::Session& session)
    : Page(session,
           session::Change::Results | session::Change::Decisions | session::Change::SelectedModel |
               session::Change::Views,
           tr("Results"), {}),
      content_(new QWidget), modelSelector_(new ModelPicker(session)), bannerLayout_(new QVBoxLayout),
      cutoffCard_(new CutoffCard(session)) {
    getHeaderActionLayout()->addWidget(
        common::makeLineLabel(modelSelector_->accessibleName(), common::TextStyle::Muted));
    getHeaderActionLayout()->addWidget(modelSelector_);

    auto* layout = new QVBoxLayout(content_);
    layout->setContentsMargins({});
    layout->setSpacing(common::spacing::small);
    layout->addLayout(makeSidePanelLayout(makeVerdictCard(), cutoffCard_));
    layout->addWidget(cutoffCard_->getPresetParametersCard());
    layout->addLayout(bannerLayout_);
    layout->addLayout(makeSidePanelLayout(makeTabsCard(), makeSideChartsCard()), 1);
    riskDefinitionLabel_ =
        common::nameWidget(common::makeWrappedLabel({}, common::TextStyle::Small), "riskMeaning");
    layout->addWidget(riskDefinitionLabel_);
    content_->hide();
    connect(tabs_, &QTabWidget::currentChanged, this, &ResultsPage::updateMatrixSelection);
    connect(testCaseTab_, &TestCaseTab::cellChanged, this, &ResultsPage::updateMatrixSelection);

    auto* errorBanner = new widgets::Banner;
    for (const common::Job* job : {&evaluationJob_, &verdictJob_}) {
        connect(job, &common::Job::failed, errorBanner, [errorBanner](const Message& reason) {
            errorBanner->showMessage(widgets::Severity::Error, text::renderText(reason));
        });
        connect(job, &common::Job::runningChanged, errorBanner, [errorBanner](bool isRunning) {
            if (isRunning) {
                errorBanner->clear();
            }
        });
    }
    getBodyLayout()->addWidget(errorBanner);
    getBodyLayout()->addWidget(content_, 1);
    getBodyLayout()->addStretch();
}

QWidget* ResultsPage::makeVerdictCard() {
    headlineLabel_ =
        common::nameWidget(common::makeWrappedLabel({}, common::TextStyle::Heading), "verdictHeadline");
    detailLabel_ = common::nameWidget(common::makeWrappedLabel(), "verdictDetail");
    remarksLabel_ =
        common::nameWidget(common::makeWrappedLabel({}, common::TextStyle::Small), "verdictRemarks");
    auto* card = new widgets::Card;
    card->getBodyLayout()->setSpacing(2);
    card->getBodyLayout()->addWidget(headlineLabel_);
    card->getBodyLayout()->addWidget(detailLabel_);
    card->getBodyLayout()->addWidget(remarksLabel_);
    card->getBodyLayout()->addStretch();
    return card;
}

QWidget* ResultsPage::makeScoresTab() {
    scoreTable_ = new ScoreTable;
    connect(scoreTable_, &ScoreTable::modelSelected, this,
            [this](const std::string& id) { getSession().setSelectedModel(id); });

    QPushButton* moreMetricsButton =
        common::makePushButton(tr("More measures"), "moreMeasures", common::ButtonStyle::Link);
    auto* menu = new QMenu(moreMetricsButton);
    menu->setToolTipsVisible(true);
    for (const evaluation::Metric metric : presentation::getSecondaryMetrics()) {
        QAction* action = menu->addAction(
            common::escapeMnemonics(text::renderText(evaluation::getMetricInfo(metric).name)));
        action->setObjectName(QString::fromStdString(evaluation::getMetricInfo(metric).key));
        action->setToolTip(common::formatToolTip(text::renderText(evaluation::getMetricInfo(metric).help)));
        action->setCheckable(true);
        extraMetricActions_[evaluation::getMetricInfo(metric).key] = action;
        connect(action, &QAction::toggled, this,
                [this, key = evaluation::getMetricInfo(metric).key](bool isChecked) {
                    study::ViewSettings views = getStudy().views;
                    std::erase(views.extraMetricKeys, key);
                    if (isChecked) {
                        views.extraMetricKeys.push_back(key);
                    }
                    getSession().setViewSettings(views);
                    updateCutoffViews();
                    scoreTable_->scrollTo(
                        scoreTable_->currentIndex().siblingAtColumn(scoreTable_->model()->columnCount() - 1));
                });
    }
    moreMetricsButton->setMenu(menu);

    auto* footer = new QHBoxLayout;
    scoreLegendLabel_ =
        common::nameWidget(common::makeWrappedLabel({}, common::TextStyle::Small), "scoreLegend");
    footer->addWidget(scoreLegendLabel_, 1);
    footer->addWidget(moreMetricsButton);
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->setContentsMargins(0, common::spacing::tight, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(scoreTable_, 1);
    layout->addLayout(footer);
    return tab;
}

QWidget* ResultsPage::makeChartTab(charts::ChartView*& view, const QString& objectName) {
    view = common::nameWidget(new charts::ChartView, objectName);
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->addWidget(view, 1);
    layout->addWidget(charts::makeCaptionLabel(view));
    return tab;
}

QWidget* ResultsPage::makeTabsCard() {
    tabs_ = common::nameWidget(new ExpandingTabWidget, "resultTabs", tr("Views of the results"));
    settingsTab_ = new SettingsTab;
    candidatesTab_ = new CandidatesTab;
    tabs_->addTab(makeScoresTab(), tr("Scores"));
    testCaseTab_ = new TestCaseTab;
    tabs_->addTab(testCaseTab_, tr("People"));
    validationTab_ = new ValidationTab;
    tabs_->addTab(validationTab_, tr("Validation"));
    tabs_->addTab(makeChartTab(curveViews_[presentation::CurveKind::Roc], "allRocChart"), tr("ROC"));
    tabs_->addTab(makeChartTab(curveViews_[presentation::CurveKind::PrecisionRecall], "precisionRecallChart"),
                  tr("Precision"));
    tabs_->addTab(makeChartTab(curveViews_[presentation::CurveKind::Gains], "gainsChart"), tr("Gains"));
    tabs_->addTab(makeChartTab(calibrationView_, "calibrationChart"), tr("Calibration"));
    tabs_->addTab(settingsTab_, tr("Settings"));
    tabs_->addTab(candidatesTab_, tr("Candidates"));
    tabs_->addTab(makeChartTab(treeView_, "treeChart"), tr("Tree"));

    auto* card = new widgets::Card;
    card->layout()->setContentsMargins(common::spacing::medium, common::spacing::tight,
                                       common::spacing::medium, common::spacing::tight);
    card->getBodyLayout()->addWidget(tabs_);
    return card;
}

QWidget* ResultsPage::makeSideChartsCard() {
    confusionMatrixView_ = common::nameWidget(new ConfusionMatrixView, "confusionMatrix");
    connect(confusionMatrixView_, &ConfusionMatrixView::cellActivated, this,
            [this](evaluation::ConfusionCell cell) {
                testCaseTab_->setCell(cell);
                tabs_->setCurrentWidget(testCaseTab_);
            });
    rocView_ = common::nameWidget(new charts::ChartView, "rocChart");
    auto* card = new widgets::Card;
    card->layout()->setContentsMargins(common::spacing::small, common::spacing::small, common::spacing::small,
                                       common::spacing::small);
    card->getBodyLayout()->setSpacing(0);
    for (charts::ChartView* view : std::array<charts::ChartView*, 2>{confusionMatrixView_, rocView_}) {
        view->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        view->setMinimumHeight(190);
        card->getBodyLayout()->addWidget(view, 1);
    }
    return card;
}

void ResultsPage::refresh(session::Changes changes) {
    if (!getStudy().results) {
        return;
    }
    if (!cache_ || cache_->results != getStudy().results) {
        if (changes & (session::Change::Results | session::Change::Source)) {
            startEvaluation();
        }
        return;
    }
    evaluationJob_.cancel();
    if (changes.testFlag(session::Change::SelectedModel)) {
        showSelectedModel();
    }
    updateCutoffViews();
}

void ResultsPage::startEvaluation() {
    verdictJob_.cancel();
    evaluationJob_.start(
        [study = getStudy()](const TaskContext&) {
            EvaluationCache cache{study.results, evaluation::ModelComparison(*study.results),
                                  presentation::findSingleTreeRules(study)};
            return std::make_shared<const EvaluationCache>(std::move(cache));
        },
        [this](std::shared_ptr<const EvaluationCache> cache) {
            if (cache->results == getStudy().results) {
                cache_ = std::move(cache);
                showResults();
            }
        });
}

const evaluation::ModelEvaluation& ResultsPage::getSelectedEvaluation() const {
    return *cache_->comparison.findEvaluation(getSession().getSelectedModel()->id);
}

void ResultsPage::showTestChart(charts::ChartView* view, charts::Chart chart) const {
    view->setChart(presentation::ModelFigures::labelTestChart(std::move(chart), *getStudy().workforce));
}

void ResultsPage::updateMatrixSelection() {
    confusionMatrixView_->setSelectedCell(
        tabs_->currentWidget() == testCaseTab_ ? std::optional(testCaseTab_->getCell()) : std::nullopt);
}

void ResultsPage::showResults() {
    const workforce::Forecast* forecast = getStudy().getForecast();
    setSubtitle(forecast != nullptr ? text::renderText(evaluation::describeForecastTest(*forecast))
                                    : tr("How well each model spots the leavers among people it never saw in "
                                         "training. These scores describe the past: they are no forecast."));
    QStringList legend{presentation::getScoreLegend(common::getActivePalette().colorBlindSafe),
                       presentation::getAccuracyCaveat(*getStudy().workforce),
                       presentation::getOptimismLegend(*getStudy().workforce)};
    legend.removeAll(QString());
    scoreLegendLabel_->setText(legend.join(u' '));
    const auto& validation = cache_->results->validation;
    tabs_->setTabVisible(tabs_->indexOf(validationTab_), validation != nullptr);
    if (validation) {
        validationTab_->showValidation(*validation);
    }
    treeView_->setChart(presentation::ModelFigures::makeTreeChart(cache_->treeNodes));
    tabs_->setTabVisible(tabs_->indexOf(treeView_->parentWidget()), !cache_->treeNodes.empty());
    showSelectedModel();
    updateCutoffViews();
    content_->show();
}

void ResultsPage::showSelectedModel() {
    const ml::TrainedModel& model = *getSelectedEvaluation().getModel();
    modelSelector_->refresh();
    showTestChart(calibrationView_,
                  presentation::ModelFigures::makeCalibrationChart(getSelectedEvaluation()));
    settingsTab_->showModel(model);
    candidatesTab_->showModel(model, getStudy().training.metric);
}

void ResultsPage::updateCutoffViews() {
    if (!cache_ || cache_->results != getStudy().results) {
        return;
    }
    const evaluation::ModelEvaluation& evaluation = getSelectedEvaluation();
    const study::Cutoff cutoff = getStudy().decisions.cutoff;
    std::vector<evaluation::Metric> metrics = presentation::getPrimaryMetrics();
    const std::vector<std::string>& extraKeys = getStudy().views.extraMetricKeys;
    for (const std::string& key : extraKeys) {
        if (extraMetricActions_.contains(key)) {
            metrics.push_back(
                std::ranges::find(evaluation::getMetrics(), key, &evaluation::MetricInfo::key)->metric);
        }
    }
    for (const auto& [key, action] : extraMetricActions_) {
        const QSignalBlocker blocker(action);
        action->setChecked(std::ranges::contains(extraKeys, key));
    }
    scoreTable_->setScores(metrics, presentation::makeScoreRows(getStudy(), cache_->comparison, metrics),
                           evaluation.getModel()->id);

    charts::Chart confusionChart = presentation::ModelFigures::makeConfusionChart(
        *getStudy().workforce, evaluation.getConfusionMatrix(cutoff));
    const QString modelName = text::renderText(evaluation.getName());
    // A forecast's title needs the space for the back-test's date.
    confusionChart.title = evaluation.isForecast() ? modelName : tr("%1: confusion matrix").arg(modelName);
    confusionChart.description +=
        u' ' + tr("Click a cell, or use the arrow keys and Enter, to list its people.");
    showTestChart(confusionMatrixView_, confusionChart);
    showTestChart(rocView_, presentation::ModelFigures::makeCurveChart(presentation::CurveKind::Roc,
                                                                       evaluation, cutoff));
    for (const auto& [kind, view] : curveViews_) {
        showTestChart(view, presentation::ModelFigures::makeComparisonChart(kind, cache_->comparison,
                                                                            evaluation, cutoff));
    }
    cutoffCard_->showEvaluation({cache_, &evaluation});
    testCaseTab_->showEvaluation(getStudy(), {cache_, &evaluation});
    updateVerdict();
}

void ResultsPage::updateVerdict() {
    if (getStudy().getForecast() == nullptr) {
        showVerdict(evaluation::buildVerdict(getStudy(), cache_->comparison));
        return;
    }
    // A forecast's sentences are those of the selected model, whose refit may have to be trained first.
    const study::ModelPtr model = getSelectedEvaluation().getModel();
    if (std::exchange(verdictModel_, model) != model) {
        headlineLabel_->setText(tr("Working out this model’s forecast…"));
        detailLabel_->clear();
    }
    verdictJob_.start(
        [study = getStudy(), cache = cache_, model](const TaskContext& context) {
            return evaluation::buildVerdict(study, cache->comparison, model->id, context);
        },
        [this, results = cache_->results](const evaluation::Verdict& verdict) {
            if (results == getStudy().results) {
                showVerdict(verdict);
            }
        });
}

void ResultsPage::showVerdict(const evaluation::Verdict& verdict) {
    headlineLabel_->setText(text::renderText(verdict.headline));
    detailLabel_->setText(text::renderText(verdict.detail));
    riskDefinitionLabel_->clear();
    QStringList remarks;
    std::vector<Notice> warnings;
    if (getSession().isTraining()) {
        remarks << tr("Training is still running, so the verdict may change.");
    }
    for (const Notice& notice : verdict.notices) {
        if (notice.level == Notice::Level::Warning || notice.code == "flags-almost-nobody") {
            warnings.push_back(notice);
        } else if (notice.code == "meaning") {
            riskDefinitionLabel_->setText(text::renderText(notice.text));
        } else {
            remarks << text::renderText(notice.text);
        }
    }
    if (const auto notice = analysis::getSelectionBiasNotice(getStudy())) {
        warnings.push_back(*notice);
    }
    if (const auto& validation = cache_->results->validation) {
        remarks << ValidationTab::formatSummary(*validation, getSelectedEvaluation().getModel()->id);
    }
    for (Notice notice : getSelectedEvaluation().getModel()->notices) {
        notice.text =
            Message("ResultsPage", "%1: %2").arg(getSelectedEvaluation().getName()).arg(notice.text);
        warnings.push_back(notice);
    }
    remarksLabel_->setText(remarks.join(u' '));
    showWarnings(std::move(warnings));
}

void ResultsPage::showWarnings(std::vector<Notice> warnings) {
    if (warnings == warnings_) {
        return;
    }
    warnings_ = std::move(warnings);
    widgets::clearLayout(bannerLayout_);
    for (const Notice& notice : warnings_) {
        auto* banner = common::nameWidget(new widgets::Banner, QString::fromStdString(notice.code));
        bannerLayout_->addWidget(banner);
        banner->showMessage(widgets::getSeverity(notice.level), text::renderText(notice.text));
        if (notice.code == "flags-almost-nobody") {
            for (const CutoffCard::Preset preset : CutoffCard::presets) {
                if (cutoffCard_->isPresetOffered(preset)) {
                    banner->addButton(CutoffCard::getPresetName(preset), "offeredPreset",
                                      [this, preset] { cutoffCard_->applyPreset(preset); });
                }
            }
        }
    }
}

} // namespace attrition::ui::pages
