#pragma once

#include "ui/report/layout/paginated_document.h"

#include <QAbstractScrollArea>
#include <QCache>
#include <QPixmap>

#include <memory>

namespace attrition::ui::pages {

// The report's pages, one below the other, painted by the code that paints the PDF.
class ReportPreview : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit ReportPreview(QWidget* parent = nullptr);

    void setPages(std::shared_ptr<const report::PaginatedDocument> pages);
    [[nodiscard]] const std::shared_ptr<const report::PaginatedDocument>& getPages() const { return pages_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QSize getPageSize() const;
    [[nodiscard]] const QPixmap& getPagePixmap(int index);
    void updateScrollRange();

    std::shared_ptr<const report::PaginatedDocument> pages_;
    QCache<int, QPixmap> pixmapCache_{6};
};

} // namespace attrition::ui::pages
