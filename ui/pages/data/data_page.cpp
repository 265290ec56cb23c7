#include "ui/pages/data/data_page.h"

#include "core/text/render.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/pages/data/import_options_section.h"
#include "ui/pages/data/source_card_list.h"
#include "ui/pages/data/source_commands.h"
#include "ui/pages/data/table_panel.h"
#include "ui/session/open_file_prompt.h"
#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>

namespace attrition::ui::pages {
namespace {

constexpr int sourceCardsTab = 0;
constexpr int tablePanelTab = 1;

} // namespace

DataPage::DataPage(session::Session& session)
    : Page(session, session::Change::Opening, tr("Data"), {}),
      errorBanner_(common::nameWidget(new widgets::Banner, "importFailure")),
      setNoticeLayout_(new QVBoxLayout),
      addFilesButton_(common::makePushButton(tr("Add files…"), "addSources")),
      openAnotherButton_(common::makePushButton(tr("Open other files…"), "openAnother")),
      tabBar_(common::nameWidget(new QTabBar, "dataTabs", tr("Data"))),
      cardList_(new SourceCardList(session)), tablePanel_(new TablePanel(session)),
      optionsSection_(new ImportOptionsSection) {
    emptyState_ = makeEmptyState();
    common::setWidgetHelp(addFilesButton_,
                          tr("Add a list of leavers, earlier staff lists, or a history of pay, reviews, "
                             "surveys or hours. You can also drop them on this page."));
    tabBar_->setExpanding(false);
    tabBar_->addTab({});
    tabBar_->addTab(tr("Preview"));
    setNoticeLayout_->setSpacing(common::spacing::tight);
    getHeaderActionLayout()->addWidget(addFilesButton_);
    getHeaderActionLayout()->addWidget(openAnotherButton_);
    getBodyLayout()->addWidget(errorBanner_);
    getBodyLayout()->addLayout(setNoticeLayout_);
    getBodyLayout()->addWidget(tabBar_);
    getBodyLayout()->addWidget(emptyState_, 1);
    getBodyLayout()->addWidget(cardList_, 1);
    getBodyLayout()->addWidget(tablePanel_, 1);
    getBodyLayout()->addWidget(optionsSection_);

    connect(addFilesButton_, &QPushButton::clicked, this,
            [this] { session::promptToAddFiles(getSession(), window()); });
    connect(openAnotherButton_, &QPushButton::clicked, this,
            [this] { session::promptToOpenFiles(getSession(), window()); });
    connect(tabBar_, &QTabBar::currentChanged, this, &DataPage::showCurrentTab);
    connect(cardList_, &SourceCardList::previewRequested, this, [this](std::size_t index) {
        tablePanel_->selectSource(index);
        tabBar_->setCurrentIndex(tablePanelTab);
    });
    connect(tablePanel_, &TablePanel::selectionChanged, this, &DataPage::updateOptionsSection);
    connect(optionsSection_, &ImportOptionsSection::optionsChanged, this,
            [this](const data::ImportOptions& options) {
                if (getImportFailure() != nullptr) {
                    getSession().retryOpen(options);
                } else if (const std::optional<std::size_t> index = tablePanel_->getSelectedSource()) {
                    reimportSource(getSession(), *index, options);
                }
            });
}

QWidget* DataPage::makeEmptyState() const {
    auto* iconLabel = new QLabel;
    iconLabel->setPixmap(common::loadIcon("data", common::getActivePalette().accent).pixmap(44));
    QLabel* hintLabel = common::makeWrappedLabel(
        tr("Excel or CSV: a list of those who stayed and those who left, and any pay, review or survey "
           "history. You can also drop them on this window."),
        common::TextStyle::Muted);
    hintLabel->setAlignment(Qt::AlignCenter);
    QPushButton* openButton = common::makePushButton(tr("Open files…"), "openTable");
    connect(openButton, &QPushButton::clicked, this,
            [this] { session::promptToOpenFiles(getSession(), window()); });

    auto* card = new widgets::Card;
    card->getBodyLayout()->addStretch();
    card->getBodyLayout()->addWidget(iconLabel, 0, Qt::AlignHCenter);
    card->getBodyLayout()->addWidget(
        common::makeLineLabel(tr("No staff file is open yet"), common::TextStyle::Heading), 0,
        Qt::AlignHCenter);
    card->getBodyLayout()->addWidget(hintLabel);
    card->getBodyLayout()->addWidget(openButton, 0, Qt::AlignHCenter);
    card->getBodyLayout()->addStretch();
    return card;
}

const session::OpenFailure* DataPage::getImportFailure() const {
    const auto& lastFailure = getSession().getOpenFailure();
    return lastFailure && !lastFailure->isStudy() ? &*lastFailure : nullptr;
}

QString DataPage::getNextLabel() const {
    return getSession().getStage() == session::Stage::Empty ? tr("Open files…") : QString();
}

QString DataPage::getNextDisabledReason() const {
    return getSession().getOpenJob().isRunning() ? tr("Wait until the file has been read.") : QString();
}

void DataPage::handleNext() {
    getSession().getStage() == session::Stage::Empty ? session::promptToOpenFiles(getSession(), this)
                                                     : Page::handleNext();
}

void DataPage::refresh(session::Changes changes) {
    if (changes.testFlag(session::Change::Document)) {
        const QSignalBlocker blocker(tabBar_);
        tabBar_->setCurrentIndex(sourceCardsTab);
    }
    showFailure();
    // During an edit, the combo boxes keep the user's pending selection.
    const bool isOpening = getSession().getOpenJob().isRunning();
    if (!isOpening || changes.testFlag(session::Change::Source)) {
        showSources();
    }
    if (isOpening) {
        cardList_->suspendEditing();
    }
}

void DataPage::showSources() {
    const bool hasTable = getSession().getStage() != session::Stage::Empty;
    const std::size_t sourceCount = getStudy().sources.size();
    setSubtitle(
        sourceCount > 0 ? tr("These tables were combined into one. Check what each holds, and that it "
                             "matches your employees.")
        : hasTable
            ? tr("Check that this looks like your staff list: people in rows, and every letter, number "
                 "and date as it should be.")
            : tr("Open the list of your employees, past and present."));
    emptyState_->setVisible(!hasTable);
    addFilesButton_->setVisible(hasTable);
    openAnotherButton_->setVisible(hasTable);
    tabBar_->setVisible(sourceCount > 0);
    tabBar_->setTabText(sourceCardsTab, tr("Tables (%L1)").arg(sourceCount));
    showSetNotices();
    tablePanel_->showSources();
    cardList_->showSources();
    showCurrentTab();
}

// The notices that belong to no card or preview.
void DataPage::showSetNotices() {
    widgets::clearLayout(setNoticeLayout_);
    for (const Notice& notice : getStudy().source.notices) {
        const QString fileName = workforce::getUnreadableFileName(notice);
        if (fileName.isEmpty() && (notice.code != "derived-exits" || getStudy().sources.empty())) {
            continue;
        }
        auto* banner =
            common::nameWidget(new widgets::Banner(this), "notice-" + QString::fromStdString(notice.code));
        setNoticeLayout_->addWidget(banner);
        banner->showMessage(widgets::getSeverity(notice.level), text::renderText(notice.text));
        if (const QString path = getSession().findRequestedPath(fileName); !path.isEmpty()) {
            banner->addButton(tr("Try again"), "retryFile-" + fileName,
                              [this, path] { getSession().addFiles({path}); });
        }
    }
}

void DataPage::showCurrentTab() {
    const bool showsCards = !getStudy().sources.empty() && tabBar_->currentIndex() == sourceCardsTab;
    cardList_->setVisible(showsCards);
    tablePanel_->setVisible(!showsCards && getSession().getStage() != session::Stage::Empty);
    updateOptionsSection();
}

void DataPage::showFailure() {
    const session::OpenFailure* failure = getImportFailure();
    if (failure == nullptr) {
        errorBanner_->clear();
        return;
    }
    const QString reason = text::renderText(failure->reason);
    const bool hasTable = getSession().getStage() != session::Stage::Empty;
    const QString pattern = hasTable ? tr("“%1” could not be read, so the table below stays open. %2")
                                     : tr("“%1” could not be read. %2");
    errorBanner_->showMessage(widgets::Severity::Error, failure->request.edit.paths.isEmpty()
                                                            ? tr("Nothing was changed. %1").arg(reason)
                                                            : pattern.arg(failure->getFileName(), reason));
    if (const std::size_t malformedRowCount = data::getMalformedRowCount(failure->error);
        malformedRowCount > 0) {
        data::ImportOptions retryOptions = failure->request.edit.options;
        retryOptions.skipMalformedRows = true;
        errorBanner_->addButton(
            malformedRowCount == 1 ? tr("Go on without that row") : tr("Go on without those rows"),
            "skipBrokenRows", [this, retryOptions] { getSession().retryOpen(retryOptions); });
    }
    errorBanner_->addButton(tr("Dismiss"), "dismissFailure", [this] { getSession().dismissOpenFailure(); });
}

// The section applies to the file that failed and then follows the error, or else to the previewed file.
void DataPage::updateOptionsSection() {
    const session::OpenFailure* failure = getImportFailure();
    getBodyLayout()->removeWidget(optionsSection_);
    getBodyLayout()->insertWidget(failure != nullptr ? getBodyLayout()->indexOf(errorBanner_) + 1 : -1,
                                  optionsSection_);
    if (failure != nullptr) {
        optionsSection_->setOptions(failure->request.edit.options, nullptr);
        optionsSection_->setVisible(!failure->request.edit.paths.isEmpty());
    } else if (const std::optional<std::size_t> index = tablePanel_->getSelectedSource();
               index && !tablePanel_->isHidden()) {
        const data::ImportResult& file = getSourceFile(getStudy(), *index);
        optionsSection_->setOptions(file.options, &file);
        optionsSection_->setVisible(canReimport(file));
    } else {
        optionsSection_->hide();
    }
}

} // namespace attrition::ui::pages
