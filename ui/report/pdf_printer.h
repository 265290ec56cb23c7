#pragma once

// Writes a PDF with selectable text and vector charts. Painting requires the GUI thread, because Qt Charts
// does.

#include "core/data/file_io/atomic_file.h"
#include "ui/report/layout/paginated_document.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <memory>

namespace attrition::ui::report {

constexpr data::FileSignature pdfSignature = "%PDF-";

// Paints one page per call, so that the event loop can run between pages.
class PdfPrinter {
public:
    explicit PdfPrinter(std::shared_ptr<const PaginatedDocument> document);

    // Returns false if all pages were already painted.
    bool paintNextPage();
    // Paints the remaining pages and returns the PDF bytes.
    [[nodiscard]] QByteArray finish();

private:
    std::shared_ptr<const PaginatedDocument> document_;
    std::size_t nextPageIndex_ = 0;
    QBuffer buffer_;
    QPdfWriter writer_{&buffer_};
    QPainter painter_;
};

QString getProductName(); // includes the version

// Both write atomically, to a file that only its owner can read, and throw a UserError if the file cannot be
// written.
void savePdf(const QByteArray& bytes, const QString& path); // on any thread
void writePdf(const Document& document, const QString& path);

} // namespace attrition::ui::report
