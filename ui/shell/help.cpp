#include "ui/shell/help.h"

#include "core/base/version.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFile>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace attrition::ui::shell {
namespace {

QDialogButtonBox* addCloseButton(QDialog* dialog) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->layout()->addWidget(buttons);
    return buttons;
}

// Qt's default Markdown line spacing is too tight for long text.
void increaseLineSpacing(QTextDocument* document) {
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setLineHeight(125, QTextBlockFormat::ProportionalHeight);
        if (format.headingLevel() > 0) {
            format.setTopMargin(common::spacing::large);
            format.setBottomMargin(common::spacing::tight);
        }
        QTextCursor(block).setBlockFormat(format);
    }
}

void addTableBorders(QTextDocument* document) {
    for (QTextFrame* frame : document->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(common::getActivePalette().border);
            format.setCellPadding(6);
            format.setTopMargin(common::spacing::medium);
            format.setBottomMargin(common::spacing::medium);
            table->setFormat(format);
        }
    }
}

} // namespace

QString extractGuideSection(const QString& markdown, const QString& stepId) {
    const QString marker = QStringLiteral("<!-- step: ");
    const qsizetype begin = markdown.indexOf(marker + stepId + " -->");
    const qsizetype end = begin < 0 ? -1 : markdown.indexOf(marker, begin + 1);
    QString section = begin < 0 ? markdown : markdown.mid(begin, end < 0 ? -1 : end - begin);
    return section.remove(QRegularExpression(QStringLiteral(R"(<!--.*?-->|!\[[^\]]*\]\([^)]*\))"))).trimmed();
}

QString loadUserGuide(common::Language language) {
    QFile file(QStringLiteral(":/docs/user-guide.tr.md"));
    if (language == common::Language::English || !file.exists()) {
        file.setFileName(QStringLiteral(":/docs/user-guide.md"));
    }
    file.open(QIODevice::ReadOnly);
    return QString::fromUtf8(file.readAll());
}

HelpWindow::HelpWindow(QWidget* parent)
    : QDialog(parent), browser_(common::nameWidget(new QTextBrowser, "helpText", tr("Help"))) {
    setWindowTitle(tr("Help"));
    resize(620, 560);
    browser_->setOpenLinks(false);
    browser_->document()->setDocumentMargin(common::spacing::page);
    (new QVBoxLayout(this))->addWidget(browser_);
    QPushButton* fullGuideButton =
        addCloseButton(this)->addButton(tr("Show the whole guide"), QDialogButtonBox::HelpRole);
    connect(fullGuideButton, &QPushButton::clicked, this, [this] { showStep({}); });
}

void HelpWindow::showStep(const QString& stepId) {
    browser_->setMarkdown(extractGuideSection(loadUserGuide(common::getInstalledLanguage()), stepId));
    increaseLineSpacing(browser_->document());
    addTableBorders(browser_->document());
    show();
    raise();
    activateWindow();
}

AboutDialog::AboutDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("About Attrition Lab"));
    setObjectName("aboutDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    auto* logo = new QLabel;
    logo->setPixmap(common::getApplicationIcon().pixmap(56));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(common::spacing::page, common::spacing::page, common::spacing::page,
                               common::spacing::large);
    layout->setSpacing(common::spacing::medium);
    layout->addWidget(logo);
    layout->addWidget(
        common::makeLineLabel(QGuiApplication::applicationDisplayName(), common::TextStyle::Title));
    layout->addWidget(common::makeLineLabel(tr("Version %1").arg(QString::fromUtf8(getProductVersion())),
                                            common::TextStyle::Muted));
    layout->addWidget(common::makeWrappedLabel(
        tr("Learns from your staff file who may leave and why. It works on this computer "
           "alone and makes no network connection.")));
    layout->addWidget(common::makeWrappedLabel(
        tr("The method grows out of a 2022 MSc thesis by Büşra Uzak, Bursa Uludağ University. "
           "Built with Qt %1; Qt Charts is licensed under the GPL, version 3.")
            .arg(qVersion()),
        common::TextStyle::Small));
    addCloseButton(this);
    resize(440, layout->heightForWidth(440));
}

} // namespace attrition::ui::shell
