#pragma once

#include "ui/pages/page.h"
#include "ui/report/pdf_printer.h"
#include "ui/report/report_composer.h"

#include <QTimer>

namespace attrition::ui::widgets {
class Banner;
} // namespace attrition::ui::widgets

namespace attrition::ui::pages {

class ReportForm;
class ReportPreview;

// The report options beside the preview. The Next button saves the PDF.
class ReportPage : public Page {
    Q_OBJECT
public:
    explicit ReportPage(session::Session& session);

    [[nodiscard]] QString getNextLabel() const override { return tr("Save PDF…"); }
    [[nodiscard]] QString getNextDisabledReason() const override;
    void handleNext() override;

protected:
    void refresh(session::Changes changes) override;

private:
    [[nodiscard]] bool isPreviewCurrent() const { return previewSettings_ == getStudy().report; }
    void startLayout();
    void startPendingPrint();
    void printNextPage();
    void finishSaving(const Message& errorMessage);

    ReportForm* form_;
    ReportPreview* preview_;
    QLabel* pageCountLabel_;
    widgets::Banner* statusBanner_;
    std::shared_ptr<report::ReportComposer> composer_;
    QString outputPath_; // empty unless a save is in progress
    std::unique_ptr<report::PdfPrinter> printer_;
    std::optional<study::ReportSettings> previewSettings_; // nullopt during a layout
    QTimer debounceTimer_{this};
    QTimer printTimer_{this};
    common::Job layoutJob_{this};
    common::Job writeJob_{this};
};

} // namespace attrition::ui::pages
