#include "ui/pages/report/report_page.h"

#include "core/text/render.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/pages/report/report_form.h"
#include "ui/pages/report/report_preview.h"
#include "ui/report/layout/pagination.h"
#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileInfo>
#include <QLabel>
#include <QUrl>

namespace attrition::ui::pages {

ReportPage::ReportPage(session::Session& session)
    : Page(session,
           session::Change::Results | session::Change::Decisions | session::Change::Analyses |
               session::Change::SelectedModel | session::Change::Report,
           tr("Report"),
           tr("A PDF to hand on: a director needs only its first page, and an auditor can read it to the "
              "end.")),
      form_(new ReportForm(session)), preview_(new ReportPreview),
      pageCountLabel_(common::nameWidget(common::makeLineLabel({}, common::TextStyle::Muted), "pageCount")),
      statusBanner_(common::nameWidget(new widgets::Banner, "reportOutcome")) {
    getHeaderActionLayout()->addWidget(pageCountLabel_, 0, Qt::AlignBottom);
    form_->setFixedWidth(330);
    auto* columnLayout = new QHBoxLayout;
    columnLayout->addWidget(form_);
    columnLayout->addWidget(preview_, 1);
    getBodyLayout()->addWidget(statusBanner_);
    getBodyLayout()->addLayout(columnLayout, 1);

    debounceTimer_.setSingleShot(true);
    debounceTimer_.setInterval(200);
    connect(&debounceTimer_, &QTimer::timeout, this, &ReportPage::startLayout);
    connect(&form_->getLogoJob(), &common::Job::runningChanged, this, &Page::nextButtonChanged);
    connect(&printTimer_, &QTimer::timeout, this, &ReportPage::printNextPage);
    connect(&writeJob_, &common::Job::failed, this, &ReportPage::finishSaving);
    connect(&layoutJob_, &common::Job::failed, this, &ReportPage::finishSaving);
}

QString ReportPage::getNextDisabledReason() const {
    return !outputPath_.isEmpty()            ? tr("The PDF is being written.")
           : getSession().isTraining()       ? tr("The report can be saved when training has ended.")
           : form_->getLogoJob().isRunning() ? tr("The logo is being read.")
           : !form_->hasCheckedSection()     ? tr("Tick at least one section.")
                                             : QString();
}

void ReportPage::refresh(session::Changes changes) {
    if (getSession().getStage() != session::Stage::Results) {
        return;
    }
    form_->refresh();
    if (changes == session::Change::Report) {
        debounceTimer_.start();
        return;
    }
    composer_ = std::make_shared<report::ReportComposer>(getStudy());
    if (outputPath_.isEmpty()) {
        statusBanner_->clear();
    }
    startLayout();
}

void ReportPage::startLayout() {
    debounceTimer_.stop();
    previewSettings_.reset();
    if (!composer_) {
        return;
    }
    layoutJob_.start(
        [composer = composer_, settings = getStudy().report,
         palette = common::getPrintPalette()](const TaskContext& context) {
            return std::make_shared<const report::PaginatedDocument>(report::paginateDocument(
                composer->compose(report::makeReportOptions(settings, palette), context), context));
        },
        [this,
         settings = getStudy().report](const std::shared_ptr<const report::PaginatedDocument>& document) {
            preview_->setPages(document);
            pageCountLabel_->setText(tr("Pages: %1").arg(document->pages.size()));
            previewSettings_ = settings;
            startPendingPrint();
        });
}

void ReportPage::startPendingPrint() {
    if (!outputPath_.isEmpty() && !printer_ && isPreviewCurrent()) {
        printer_ = std::make_unique<report::PdfPrinter>(preview_->getPages());
        printTimer_.start();
    }
}

void ReportPage::handleNext() {
    outputPath_ = common::getDialogs().getSavePath(this, tr("Save the report"),
                                                   tr("attrition-report") + ".pdf", tr("PDF (*.pdf)"));
    if (!outputPath_.isEmpty()) {
        statusBanner_->showMessage(widgets::Severity::Info, tr("Writing the PDF…"));
        Q_EMIT nextButtonChanged();
        isPreviewCurrent() ? startPendingPrint() : startLayout();
    }
}

void ReportPage::printNextPage() {
    if (printer_->paintNextPage()) {
        return;
    }
    printTimer_.stop();
    writeJob_.start([bytes = printer_->finish(),
                     path = outputPath_](const TaskContext&) { report::savePdf(bytes, path); },
                    [this] { finishSaving({}); });
}

void ReportPage::finishSaving(const Message& errorMessage) {
    printTimer_.stop();
    printer_.reset();
    const QString path = std::exchange(outputPath_, {});
    if (errorMessage.empty()) {
        statusBanner_->showMessage(widgets::Severity::Success,
                                   tr("The report was saved as “%1”.").arg(QFileInfo(path).fileName()));
        statusBanner_->addButton(tr("Open it"), "openReport",
                                 [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
    } else {
        statusBanner_->showMessage(widgets::Severity::Error, text::renderText(errorMessage));
    }
    Q_EMIT nextButtonChanged();
}

} // namespace attrition::ui::pages
