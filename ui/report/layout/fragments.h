#pragma once

// Layout has two passes. First each block is converted to fragments: full-width units that are never split,
// such as a line of text, a table row or a row of charts. Then pagination.cpp assigns the fragments to pages.

#include "ui/report/layout/paginated_document.h"

#include <memory>

namespace attrition::ui::report {

struct Fragment {
    PageElements elements; // relative to the fragment's top left corner
    double height = 0;
    double spaceBefore = 0; // dropped at the top of a page
    bool keepWithNext = false;
    std::shared_ptr<const Fragment> repeatedHeader; // inserted above it at the top of a page

    // Wraps `text` to `width`, extends the fragment's height to contain it, and returns its bottom y
    // coordinate.
    double addText(QPointF topLeft, double width, const QString& text, const TextFormat& format,
                   int maxLines = 10'000);
    void addBackground(const QRectF& box, const QColor& fill, double radius = 0);
};
using Fragments = std::vector<Fragment>;

// The page area inside the margins.
struct ContentArea {
    QSizeF size;
    const common::Palette& palette;
};

Fragments makeFragments(const Paragraph& paragraph, const ContentArea& area);
Fragments makeFragments(const Callout& callout, const ContentArea& area);
Fragments makeFragments(const std::vector<KeyFigure>& figures, const ContentArea& area);
Fragments makeFragments(const DocumentTable& table, const ContentArea& area);
Fragments makeFragments(const ChartRow& row, const ContentArea& area);

} // namespace attrition::ui::report
