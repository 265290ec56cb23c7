#include "ui/pages/welcome/welcome_page.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/sample_data.h"
#include "ui/common/theme.h"
#include "ui/session/open_file_prompt.h"
#include "ui/session/recent_studies.h"
#include "ui/widgets/card.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace attrition::ui::pages {
namespace {

QLabel* makeIconLabel(const QString& iconName, int size) {
    auto* label = new QLabel;
    label->setPixmap(common::loadIcon(iconName, common::getActivePalette().accent).pixmap(size));
    return label;
}

widgets::Card* makeStartCard(const QString& iconName, const QString& title, const QString& text,
                             std::initializer_list<QPushButton*> buttons) {
    auto* card = new widgets::Card;
    card->getBodyLayout()->addWidget(makeIconLabel(iconName, 36));
    card->getBodyLayout()->addWidget(common::makeWrappedLabel(title, common::TextStyle::Heading));
    card->getBodyLayout()->addWidget(common::makeWrappedLabel(text, common::TextStyle::Muted));
    card->getBodyLayout()->addStretch();
    card->getBodyLayout()->addSpacing(common::spacing::tight);
    auto* buttonLayout = new QHBoxLayout;
    for (QPushButton* button : buttons) {
        buttonLayout->addWidget(button);
    }
    buttonLayout->addStretch();
    card->getBodyLayout()->addLayout(buttonLayout);
    return card;
}

} // namespace

WelcomePage::WelcomePage(session::Session& session)
    : Page(session, {}, tr("Welcome to Attrition Lab"),
           tr("Find out who may leave, and why, from the staff file that you already have.")),
      recentStudiesLayout_(new QVBoxLayout) {
    QPushButton* openButton =
        common::makePushButton(tr("Open files…"), "openFile", common::ButtonStyle::Primary);
    QPushButton* sampleButton = common::makePushButton(tr("Try the sample"), "trySample");
    connect(openButton, &QPushButton::clicked, this,
            [this] { session::promptToOpenFiles(getSession(), window()); });
    QPushButton* directoryButton = common::makePushButton(tr("Open a folder…"), "openDirectory");
    connect(directoryButton, &QPushButton::clicked, this,
            [this] { session::promptToOpenDirectory(getSession(), window()); });
    connect(sampleButton, &QPushButton::clicked, this,
            [&session] { session.openFiles({common::getSamplePath()}); });
    QPushButton* historySampleButton =
        common::makePushButton(tr("Try one with histories"), "tryHistorySample");
    common::setWidgetHelp(
        historySampleButton,
        tr("A smaller company in five files: staff, pay, reviews, survey and monthly overtime."));
    connect(historySampleButton, &QPushButton::clicked, this,
            [&session] { session.openFiles({common::getHistorySamplePath()}); });

    setFocusProxy(openButton);

    auto* startLayout = new QHBoxLayout;
    startLayout->addWidget(
        makeStartCard(
            "open", tr("Start from your staff files"),
            tr("Excel or CSV: a list of those who stayed and those who left, and any pay, review or survey "
               "history. You can also drop them on this window."),
            {openButton, directoryButton}),
        1);
    startLayout->addWidget(makeStartCard("people", tr("Look around first"),
                                         tr("A synthetic company of 1,500 with five years of exits, made up "
                                            "by a program. No row describes a real person."),
                                         {sampleButton, historySampleButton}),
                           1);
    auto* bottomLayout = new QHBoxLayout;
    bottomLayout->addWidget(makeOverviewCard(), 1);
    auto* recentStudiesCard = new widgets::Card(tr("Recent studies"));
    recentStudiesCard->getBodyLayout()->addLayout(recentStudiesLayout_);
    recentStudiesCard->getBodyLayout()->addStretch();
    bottomLayout->addWidget(recentStudiesCard, 1);
    getBodyLayout()->addLayout(startLayout);
    getBodyLayout()->addLayout(bottomLayout);
    getBodyLayout()->addStretch();
    for (const widgets::Card* card : findChildren<widgets::Card*>()) {
        card->getBodyLayout()->setContentsMargins(common::spacing::page, common::spacing::page,
                                                  common::spacing::page, common::spacing::page);
    }
}

QWidget* WelcomePage::makeOverviewCard() {
    auto* card = new widgets::Card(tr("What happens next"));
    const auto addStepRow = [card](const QString& iconName, const QString& text) {
        auto* rowLayout = new QHBoxLayout;
        rowLayout->setSpacing(common::spacing::medium);
        rowLayout->setContentsMargins(0, common::spacing::tight, 0, common::spacing::tight);
        rowLayout->addWidget(makeIconLabel(iconName, 20));
        rowLayout->addWidget(common::makeWrappedLabel(text), 1);
        card->getBodyLayout()->addLayout(rowLayout);
    };
    addStepRow("columns", tr("You confirm who left and which columns to use."));
    addStepRow("train", tr("Several models learn from past leavers and are put to the test."));
    addStepRow("report", tr("You see who is at risk and why, and save a report as a PDF."));
    addStepRow("lock", tr("Your data never leaves this computer."));
    card->getBodyLayout()->addStretch();
    return card;
}

void WelcomePage::showEvent(QShowEvent* event) {
    invalidate(); // the recent studies may have changed while the page was hidden
    Page::showEvent(event);
}

void WelcomePage::refresh(session::Changes /*changes*/) {
    widgets::clearLayout(recentStudiesLayout_);
    const QStringList paths = session::getRecentStudies();
    if (paths.isEmpty()) {
        recentStudiesLayout_->addWidget(common::makeWrappedLabel(
            tr("Studies that you save or open will be listed here."), common::TextStyle::Muted));
    }
    for (const QString& path : paths) {
        const QString name =
            fontMetrics().elidedText(QFileInfo(path).completeBaseName(), Qt::ElideMiddle, 280);
        QPushButton* linkButton = common::makePushButton(
            common::escapeMnemonics(name), QStringLiteral("recent%1").arg(recentStudiesLayout_->count()),
            common::ButtonStyle::Link);
        linkButton->setIcon(common::loadIcon("report", common::getActivePalette().accent));
        common::setWidgetHelp(linkButton, QDir::toNativeSeparators(path));
        connect(linkButton, &QPushButton::clicked, this, [this, path] { getSession().openFiles({path}); });
        recentStudiesLayout_->addWidget(linkButton);
    }
}

} // namespace attrition::ui::pages
