#include "ui/pages/score/score_page.h"

#include "core/risk/monitoring/scale_mismatch.h"
#include "core/text/date_conversion.h"
#include "core/text/render.h"
#include "ui/charts/description/scale.h"
#include "ui/common/dialogs.h"
#include "ui/common/dropped_paths.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"
#include "ui/widgets/employees/risk_browser.h"
#include "ui/widgets/job_progress.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDateEdit>
#include <QDir>
#include <QDropEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace attrition::ui::pages {
namespace {

widgets::Card* makeMonitoringCard(const QString& title, const QString& objectName,
                                  const std::vector<Message>& messages, const QString& fallbackText) {
    QStringList lines;
    for (const Message& message : messages) {
        lines << text::renderText(message);
    }
    auto* card = new widgets::Card(title);
    card->getBodyLayout()->addWidget(
        common::nameWidget(lines.isEmpty() ? common::makeWrappedLabel(fallbackText, common::TextStyle::Muted)
                                           : common::makeWrappedLabel(lines.join(u'\n')),
                           objectName));
    return card;
}

} // namespace

ScorePage::ScorePage(session::Session& session)
    : RiskPage(session, tr("Score a new file"),
               tr("Give next month's staff list its risks, with no new training.")),
      fileSummaryLabel_(
          common::nameWidget(common::makeWrappedLabel({}, common::TextStyle::Strong), "scoredFile")),
      sheetComboBox_(common::nameWidget(new QComboBox, "scoredSheet", tr("Sheet"))),
      asOfDateEdit_(common::nameWidget(new QDateEdit, "scoredAsOf", tr("As of"))),
      asOfLabel_(common::makeLineLabel(tr("As of"))),
      errorBanner_(common::nameWidget(new widgets::Banner, "scoreProblem")),
      monitoringBanner_(common::nameWidget(new widgets::Banner, "scoreFinding")),
      browser_(new widgets::RiskBrowser(session)), monitoringLayout_(new QVBoxLayout) {
    setAcceptDrops(true);
    emptyState_ = makeEmptyState();
    fileBar_ = makeFileBar();

    auto* contents = new QWidget;
    contents->setLayout(monitoringLayout_);
    monitoringLayout_->setContentsMargins(0, common::spacing::medium, 0, 0);
    monitoringLayout_->setSpacing(common::spacing::medium);
    auto* scrollArea = new QScrollArea;
    scrollArea->setWidgetResizable(true);
    scrollArea->setWidget(contents);
    browser_->addTab(scrollArea, tr("About this file"));

    getBodyLayout()->addWidget(emptyState_);
    getBodyLayout()->addWidget(fileBar_);
    getBodyLayout()->addWidget(new widgets::JobProgress(readJob_, tr("Reading the file…")));
    getBodyLayout()->addWidget(new widgets::JobProgress(scoreJob_, tr("Scoring…")));
    getBodyLayout()->addWidget(errorBanner_);
    getBodyLayout()->addWidget(monitoringBanner_);
    getBodyLayout()->addWidget(browser_, 1);
    getBodyLayout()->addStretch();
    fileBar_->hide();
    browser_->hide();
    connect(browser_, &widgets::RiskBrowser::employeeOpened, this,
            [this] { Q_EMIT stepRequested("predict"); });
}

QWidget* ScorePage::makeEmptyState() const {
    QPushButton* chooseButton =
        common::makePushButton(tr("Choose a file…"), "chooseScoreFile", common::ButtonStyle::Primary);
    connect(chooseButton, &QPushButton::clicked, this, &ScorePage::chooseFile);
    auto* card = new widgets::Card(tr("Choose a file, or drop one here"));
    card->getBodyLayout()->addWidget(
        common::makeWrappedLabel(tr("It needs the columns that the model uses, under the same names, in any "
                                    "order. If it also says who has left, you will see how the earlier "
                                    "risks fared."),
                                 common::TextStyle::Muted));
    if (!getStudy().sources.empty()) {
        card->getBodyLayout()->addWidget(common::makeWrappedLabel(tr(
            "This study combines several tables. Select or drop a newer export of all of them together.")));
    }
    card->getBodyLayout()->addWidget(chooseButton, 0, Qt::AlignLeft);
    return card;
}

QWidget* ScorePage::makeFileBar() {
    QPushButton* chooseAnotherButton = common::makePushButton(
        tr("Choose another file…"), "chooseAnotherScoreFile", common::ButtonStyle::Link);
    QPushButton* removeButton =
        common::makePushButton(tr("Remove"), "removeScoreFile", common::ButtonStyle::Link);
    common::setWidgetHelp(removeButton, tr("The scored file is saved with the study until you remove it."));
    asOfDateEdit_->setCalendarPopup(true);
    asOfDateEdit_->setMinimumWidth(140);
    asOfDateEdit_->setKeyboardTracking(false);
    asOfDateEdit_->setDisplayFormat(QStringLiteral("d MMM yyyy"));
    common::setWidgetHelp(asOfDateEdit_,
                          tr("The day up to which ages and lengths of service are counted in this file."));
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins({});
    layout->addWidget(fileSummaryLabel_, 1);
    layout->addWidget(asOfLabel_);
    layout->addWidget(asOfDateEdit_);
    layout->addWidget(chooseAnotherButton);
    layout->addWidget(removeButton);
    getHeaderActionLayout()->insertWidget(0, sheetComboBox_);
    sheetComboBox_->hide();

    connect(chooseAnotherButton, &QPushButton::clicked, this, &ScorePage::chooseFile);
    connect(removeButton, &QPushButton::clicked, this, [this] { getSession().setScoringInput(nullptr); });
    connect(sheetComboBox_, &QComboBox::currentTextChanged, this,
            [this](const QString& name) { startImport({displayedInput_->file.path}, {.sheetName = name}); });
    connect(asOfDateEdit_, &QDateEdit::dateChanged, this, [this](QDate date) {
        scoreNewInput({displayedInput_->file, text::fromQDate(date), displayedInput_->columnScales},
                      asOfDateEdit_->objectName());
    });
    return bar;
}

void ScorePage::dragEnterEvent(QDragEnterEvent* event) {
    if (!common::getDroppedPaths(*event).isEmpty()) {
        event->acceptProposedAction();
    }
}

void ScorePage::dropEvent(QDropEvent* event) {
    startImport(common::getDroppedPaths(*event), {});
}

void ScorePage::showModel(const study::ModelPtr& /*model*/) {
    showStoredInput();
}

void ScorePage::showScoringInput() {
    if (getStudy().scoringInput != displayedInput_) {
        readJob_.cancel();
        showStoredInput();
    }
}

void ScorePage::showStoredInput() {
    scoreJob_.cancel();
    errorBanner_->clear();
    monitoringBanner_->clear();
    browser_->setRiskList(nullptr);
    showInput(getStudy().scoringInput);
    if (displayedInput_) {
        startScoring(displayedInput_, [] {});
    }
}

void ScorePage::showDecisionSettings(const study::DecisionSettings& decisions) {
    browser_->showDecisionSettings(decisions);
}

void ScorePage::chooseFile() {
    const QStringList paths = common::getDialogs().getOpenPaths(this, tr("Choose a file to score"),
                                                                common::Dialogs::getTableFilter());
    if (!paths.isEmpty()) {
        startImport(paths, {});
    }
}

void ScorePage::startImport(const QStringList& paths, const data::ImportOptions& options) {
    errorBanner_->clear();
    readJob_.start(
        [study = getStudy(), paths, options](const TaskContext& context) {
            return risk::importForScoring(study, paths, options, context);
        },
        [this](const data::ImportResult& importResult) { scoreNewInput({importResult}); },
        [this, paths, options](const common::JobFailure& failure) {
            showScoringError(QDir(paths.front()).dirName(), failure);
            if (data::getMalformedRowCount(failure.error) > 0) {
                data::ImportOptions retryOptions = options;
                retryOptions.skipMalformedRows = true;
                errorBanner_->addButton(tr("Go on without them"), "skipBrokenRows",
                                        [this, paths, retryOptions] { startImport(paths, retryOptions); });
            }
        });
}

void ScorePage::showInput(const InputPtr& input) {
    displayedInput_ = input;
    emptyState_->setVisible(!input);
    fileBar_->setVisible(input != nullptr);
    browser_->setVisible(input != nullptr);
    fileSummaryLabel_->setText(input ? input->file.fileName : QString());
    asOfDateEdit_->hide();
    asOfLabel_->hide();
    showSheets();
}

void ScorePage::showSheets() {
    const QSignalBlocker blocker(sheetComboBox_);
    sheetComboBox_->clear();
    if (displayedInput_) {
        sheetComboBox_->addItems(displayedInput_->file.sheetNames);
        sheetComboBox_->setCurrentText(displayedInput_->file.sheetName);
        sheetComboBox_->setEnabled(!displayedInput_->file.path.isEmpty());
    }
    sheetComboBox_->setVisible(sheetComboBox_->count() > 1);
}

// The previous file stays in the study, and displayed, until scoring succeeds.
void ScorePage::scoreNewInput(study::ScoringInput input, const QString& mergeKey) {
    const auto newInput = std::make_shared<const study::ScoringInput>(std::move(input));
    startScoring(newInput, [this, newInput, mergeKey] {
        if (!displayedInput_ || displayedInput_->file.table != newInput->file.table) {
            showInput(newInput);
        }
        displayedInput_ = newInput;
        getSession().setScoringInput(newInput, mergeKey);
    });
}

void ScorePage::startScoring(const InputPtr& input, std::function<void()> onSuccess) {
    errorBanner_->clear();
    scoreJob_.start(
        [study = getStudy(), input](const TaskContext& context) {
            return risk::scoreFile(study, study.getSelectedModel(), *input, context);
        },
        [this, onSuccess = std::move(onSuccess)](risk::ScoredFile scoredFile) {
            onSuccess();
            showScoredFile(scoredFile);
            browser_->setRiskList(std::make_shared<const risk::RiskList>(std::move(scoredFile.list)));
        },
        [this, input](const common::JobFailure& failure) {
            showScoringError(input->file.fileName, failure);
            if (const auto scales = risk::getMismatchedScales(failure.error); !scales.empty()) {
                offerConversion(*input, scales);
            } else {
                offerNextSheet(input->file);
            }
        });
}

void ScorePage::offerConversion(const study::ScoringInput& input,
                                const std::vector<study::ColumnScale>& scales) {
    study::ScoringInput converted = input;
    study::ScoringInput unconverted = input;
    QStringList conversions;
    for (const study::ColumnScale& scale : scales) {
        converted.columnScales.push_back(scale);
        unconverted.columnScales.push_back({scale.columnName, 1});
        conversions << text::renderText(risk::describeConversion(scale));
    }
    common::setWidgetHelp(errorBanner_->addButton(tr("Convert and score"), "convertScale",
                                                  [this, converted] { scoreNewInput(converted); }),
                          conversions.join(u'\n'));
    errorBanner_->addButton(tr("The values are right"), "keepScale",
                            [this, unconverted] { scoreNewInput(unconverted); });
}

// The sheet list belongs to the displayed file, so another sheet of a rejected workbook is offered here.
void ScorePage::offerNextSheet(const data::ImportResult& file) {
    if (file.sheetNames.size() > 1 && !file.path.isEmpty()) {
        const QString name =
            file.sheetNames[(file.sheetNames.indexOf(file.sheetName) + 1) % file.sheetNames.size()];
        errorBanner_->addButton(common::escapeMnemonics(tr("Try the sheet “%1”").arg(name)), "tryNextSheet",
                                [this, path = file.path, name] { startImport({path}, {.sheetName = name}); });
    }
}

void ScorePage::showScoringError(const QString& fileName, const common::JobFailure& failure) {
    showSheets();
    errorBanner_->showMessage(widgets::Severity::Error,
                              tr("%1 was not scored. %2").arg(fileName, text::renderText(failure.reason)));
}

void ScorePage::showScoredFile(const risk::ScoredFile& scoredFile) {
    const risk::RiskList& list = scoredFile.list;
    QString summary = tr("%1 · Current employees: %2 · Already known to the study: %3")
                          .arg(displayedInput_->file.fileName, charts::formatCount(list.activeRows.size()),
                               charts::formatCount(scoredFile.matchedEmployeeCount));
    if (list.workforce->forecast) {
        summary += u'\n' + text::renderText(risk::getRiskDefinition(*list.workforce));
    }
    fileSummaryLabel_->setText(summary);
    const bool hasDateFeature =
        scoredFile.asOfDate &&
        (list.workforce->forecast ||
         std::ranges::contains(list.workforce->features, workforce::ColumnEncoding::Date,
                               &workforce::FeatureSpec::encoding));
    if (hasDateFeature) {
        const QSignalBlocker blocker(asOfDateEdit_);
        asOfDateEdit_->setDate(text::toQDate(scoredFile.asOfDate));
    }
    asOfDateEdit_->setVisible(hasDateFeature);
    asOfLabel_->setVisible(hasDateFeature);
    showMonitoringResults(scoredFile);
}

void ScorePage::showMonitoringResults(const risk::ScoredFile& scoredFile) {
    const std::vector<Message> driftMessages = scoredFile.describeDrift();
    const std::vector<Message> performanceMessages = scoredFile.describePerformance();
    widgets::clearLayout(monitoringLayout_);
    auto* noticeList = new widgets::NoticeList;
    monitoringLayout_->addWidget(noticeList);
    noticeList->setNotices(scoredFile.notices);
    monitoringLayout_->addWidget(
        makeMonitoringCard(tr("Compared with the training data"), "driftReport", driftMessages,
                           tr("No column differs by more than chance would explain.")));
    monitoringLayout_->addWidget(makeMonitoringCard(
        tr("How the predictions fared"), "trackReport", performanceMessages,
        scoredFile.list.workforce->forecast
            ? tr("This needs a file that is later than the study’s and says who has left since.")
            : tr("This file does not say who has left, or says it of too few people.")));
    monitoringLayout_->addStretch();

    const auto warning = std::ranges::find(scoredFile.notices, Notice::Level::Warning, &Notice::level);
    if (!driftMessages.empty() || warning != scoredFile.notices.end()) {
        monitoringBanner_->showMessage(
            widgets::Severity::Warning,
            text::renderText(driftMessages.empty() ? warning->text : driftMessages.front()));
    } else if (!performanceMessages.empty()) {
        monitoringBanner_->showMessage(widgets::Severity::Info,
                                       tr("This file says who has left, so the predictions can be checked."));
    } else {
        monitoringBanner_->clear();
        return;
    }
    monitoringBanner_->addButton(tr("Show details"), "showFindings",
                                 [this] { browser_->setCurrentIndex(browser_->count() - 1); });
}

} // namespace attrition::ui::pages
