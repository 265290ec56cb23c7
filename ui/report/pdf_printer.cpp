#include "ui/report/pdf_printer.h"

#include "core/base/version.h"
#include "ui/report/layout/pagination.h"

namespace attrition::ui::report {

PdfPrinter::PdfPrinter(std::shared_ptr<const PaginatedDocument> document) : document_(std::move(document)) {
    buffer_.open(QIODevice::WriteOnly);
    writer_.setResolution(96);
    writer_.setPageSize(QPageSize(toPageSizeId(document_->paper)));
    writer_.setPageMargins({});
    writer_.setTitle(document_->title);
    writer_.setCreator(getProductName());
    painter_.begin(&writer_);
}

bool PdfPrinter::paintNextPage() {
    if (nextPageIndex_ == document_->pages.size()) {
        return false;
    }
    if (nextPageIndex_ > 0) {
        writer_.newPage();
    }
    paintPage(painter_, *document_, nextPageIndex_++);
    return true;
}

QByteArray PdfPrinter::finish() {
    while (paintNextPage()) {
    }
    painter_.end();
    return buffer_.data();
}

QString getProductName() {
    return QStringLiteral("Attrition Lab ") + QString::fromStdString(std::string(getProductVersion()));
}

void savePdf(const QByteArray& bytes, const QString& path) {
    data::writeFileAtomically({path, pdfSignature, data::FileAccess::OwnerOnly}, bytes);
}

void writePdf(const Document& document, const QString& path) {
    savePdf(PdfPrinter(std::make_shared<const PaginatedDocument>(paginateDocument(document))).finish(), path);
}

} // namespace attrition::ui::report
