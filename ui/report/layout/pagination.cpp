#include "ui/report/layout/pagination.h"

#include "core/text/render.h"
#include "ui/report/layout/fragments.h"

#include <algorithm>
#include <span>

namespace attrition::ui::report {
namespace {

constexpr QMarginsF pageMargins(60, 56, 60, 72);

struct ContentsEntry {
    QString title;
    bool isNested = false;
    std::size_t fragmentIndex = 0; // the entry's first fragment
};

struct FragmentPosition {
    std::size_t pageIndex = 0;
    double top = 0;
    bool repeatsHeader = false;
};

Fragment makeTitleFragment(const Document& document, const ContentArea& area) {
    const common::Palette& palette = area.palette;
    Fragment fragment;
    double width = area.size.width();
    if (!document.logo.isNull()) {
        const QSizeF size = QSizeF(document.logo.size()).scaled(150, 64, Qt::KeepAspectRatio);
        fragment.elements.emplace_back(
            ImageElement{QRectF(QPointF(width - size.width(), 0), size), document.logo});
        width -= size.width() + 24;
        fragment.height = size.height();
    }
    double top = 0;
    if (!document.company.isEmpty()) {
        top = fragment.addText({0, top}, width, document.company, {14, true, palette.accent}, 4);
    }
    top = fragment.addText({0, top}, width, document.title,
                           {document.title.size() > 70 ? 20 : 28, true, palette.text}, 8);
    fragment.addText({0, top + 2}, width, document.subtitle, {12, false, palette.mutedText}, 5);
    fragment.addBackground({0, fragment.height + 10, area.size.width(), 2}, palette.accent);
    fragment.height += 12;
    return fragment;
}

Fragment makeHeadingFragment(const QString& title, const ContentArea& area) {
    Fragment fragment{.spaceBefore = 28, .keepWithNext = true};
    fragment.addText({0, 0}, area.size.width(), title, {20, true, area.palette.accent}, 6);
    return fragment;
}

Fragment makeContentsFragment(const ContentsEntry& entry, std::size_t pageIndex, const ContentArea& area) {
    const double indent = entry.isNested ? 18 : 0;
    const double width = area.size.width();
    TextFormat format{entry.isNested ? 12 : 13, !entry.isNested, area.palette.text};
    Fragment fragment;
    fragment.addText({indent, 3}, width - indent - 50, entry.title, format, 3);
    format.alignment = Qt::AlignRight;
    fragment.addText({width - 40, 3}, 40, QString::number(pageIndex + 1), format);
    fragment.height += 4;
    fragment.addBackground({indent, fragment.height - 0.6, width - indent, 0.6}, area.palette.grid);
    return fragment;
}

void appendFragmentToPage(PageElements& page, const Fragment& fragment, double top) {
    for (PageElement element : fragment.elements) {
        std::visit([&](auto& content) { content.box.translate(pageMargins.left(), pageMargins.top() + top); },
                   element);
        page.push_back(std::move(element));
    }
}

class Paginator {
public:
    Paginator(const Document& document, double scaleFactor)
        : document_(document), scaleFactor_(scaleFactor),
          area_{(getPaperSize(document.paper) / scaleFactor).shrunkBy(pageMargins), document.palette} {}

    PaginatedDocument paginate(const TaskContext& context) {
        fragments_.push_back(makeTitleFragment(document_, area_));
        std::size_t contentsIndex = fragments_.size();
        for (const Section& section : document_.sections) {
            addSection(section, context);
            if (section.isFrontPage) {
                contentsIndex = fragments_.size();
            }
        }
        if (!document_.isSinglePage && document_.sections.size() > 1) {
            addContents(contentsIndex);
        }
        PaginatedDocument result{document_.title, document_.paper, document_.palette, scaleFactor_};
        const std::vector<FragmentPosition> positions = computePositions();
        result.pages.resize(positions.back().pageIndex + 1);
        for (std::size_t i = 0; i < fragments_.size(); ++i) {
            if (positions[i].repeatsHeader) {
                appendFragmentToPage(result.pages[positions[i].pageIndex], *fragments_[i].repeatedHeader, 0);
            }
            appendFragmentToPage(result.pages[positions[i].pageIndex], fragments_[i], positions[i].top);
        }
        for (std::size_t pageIndex = 0; pageIndex < result.pages.size(); ++pageIndex) {
            appendFragmentToPage(result.pages[pageIndex], makeFooterFragment(pageIndex, result.pages.size()),
                                 area_.size.height() + 22);
        }
        return result;
    }

private:
    void addSection(const Section& section, const TaskContext& context) {
        if (!section.title.isEmpty()) {
            entries_.push_back({section.title, false, fragments_.size()});
            fragments_.push_back(makeHeadingFragment(section.title, area_));
        }
        bool followsHeading = true; // keeps the first paragraph after a heading with the next block
        for (const Block& block : section.blocks) {
            context.throwIfCancelled();
            const auto* paragraph = std::get_if<Paragraph>(&block);
            if (paragraph != nullptr && paragraph->style == Paragraph::Style::ContentsSubheading) {
                keepLastSubsectionTogether();
                entries_.push_back({paragraph->text, true, fragments_.size()});
            }
            Fragments blockFragments =
                std::visit([&](const auto& content) { return makeFragments(content, area_); }, block);
            const bool endsWithHeading = blockFragments.back().keepWithNext;
            for (Fragment& fragment : blockFragments) {
                fragment.keepWithNext |=
                    followsHeading && paragraph != nullptr && &block != &section.blocks.back();
                fragments_.push_back(std::move(fragment));
            }
            followsHeading = endsWithHeading;
        }
        keepLastSubsectionTogether();
        if (section.isFrontPage && std::holds_alternative<ChartRow>(section.blocks.back()) &&
            computePositions().back().pageIndex > 0) {
            fragments_.pop_back();
        }
    }

    // Keeps the last subsection on one page, so that a model's hyperparameters do not appear above the next
    // model's heading.
    void keepLastSubsectionTogether() {
        if (entries_.empty() || !entries_.back().isNested) {
            return;
        }
        const std::span<Fragment> subsection = std::span(fragments_).subspan(entries_.back().fragmentIndex);
        double height = 0;
        for (const Fragment& fragment : subsection) {
            height += fragment.spaceBefore + fragment.height;
        }
        for (Fragment& fragment : subsection.first(subsection.size() - 1)) {
            fragment.keepWithNext |= height < area_.size.height();
        }
    }

    // Inserting the entries shifts later pages, so their page numbers are filled in by a second pass.
    void addContents(std::size_t insertIndex) {
        Fragments lines{makeHeadingFragment(text::renderText(Message("Report", "Contents")), area_)};
        lines.front().height += 6;
        for (ContentsEntry& entry : entries_) {
            lines.push_back(makeContentsFragment(entry, 0, area_));
            entry.fragmentIndex += entry.fragmentIndex >= insertIndex ? entries_.size() + 1 : 0;
        }
        fragments_.insert(fragments_.begin() + static_cast<std::ptrdiff_t>(insertIndex), lines.begin(),
                          lines.end());
        pageBreakIndex_ = insertIndex > 1 ? insertIndex : 0;
        const std::vector<FragmentPosition> positions = computePositions();
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            fragments_[insertIndex + 1 + i] =
                makeContentsFragment(entries_[i], positions[entries_[i].fragmentIndex].pageIndex, area_);
        }
    }

    // Returns the height of the fragment at `firstIndex` plus those chained to it by keepWithNext.
    [[nodiscard]] double computeKeepTogetherHeight(std::size_t firstIndex) const {
        double height = fragments_[firstIndex].height;
        for (std::size_t i = firstIndex; fragments_[i].keepWithNext && i + 1 < fragments_.size(); ++i) {
            height += fragments_[i + 1].spaceBefore + fragments_[i + 1].height;
        }
        return height;
    }

    [[nodiscard]] std::vector<FragmentPosition> computePositions() const {
        const double maxHeight = area_.size.height();
        std::vector<FragmentPosition> positions{FragmentPosition()};
        for (std::size_t i = 1; i < fragments_.size(); ++i) {
            const Fragment& fragment = fragments_[i];
            FragmentPosition position{positions.back().pageIndex,
                                      positions.back().top + fragments_[i - 1].height + fragment.spaceBefore};
            const double keepTogetherHeight =
                fragments_[i - 1].keepWithNext ? fragment.height : computeKeepTogetherHeight(i);
            if (i == pageBreakIndex_ ||
                position.top + (keepTogetherHeight <= maxHeight ? keepTogetherHeight : fragment.height) >
                    maxHeight) {
                position = {position.pageIndex + 1,
                            fragment.repeatedHeader ? fragment.repeatedHeader->height : 0,
                            fragment.repeatedHeader != nullptr};
            }
            positions.push_back(position);
        }
        return positions;
    }

    [[nodiscard]] Fragment makeFooterFragment(std::size_t pageIndex, std::size_t pageCount) const {
        const double width = area_.size.width();
        QStringList names{document_.company, document_.title};
        names.removeAll(QString());
        TextFormat format{10, false, area_.palette.mutedText};
        Fragment fragment;
        fragment.addText({0, 6}, width - 130, names.join(QStringLiteral(" · ")), format, 1);
        format.alignment = Qt::AlignRight;
        fragment.addText(
            {width - 120, 6}, 120,
            text::renderText(Message("Report", "Page %1 of %2").arg(pageIndex + 1).arg(pageCount)), format);
        fragment.addBackground({0, 0, width, 0.6}, area_.palette.border);
        return fragment;
    }

    const Document& document_;
    double scaleFactor_;
    ContentArea area_;
    Fragments fragments_;
    std::vector<ContentsEntry> entries_;
    std::size_t pageBreakIndex_ = 0;
};

} // namespace

PaginatedDocument paginateDocument(const Document& document, const TaskContext& context) {
    PaginatedDocument paginated = Paginator(document, 1).paginate(context);
    while (document.isSinglePage && paginated.pages.size() > 1) {
        paginated = Paginator(document, 0.93 * paginated.scaleFactor).paginate(context);
    }
    return paginated;
}

} // namespace attrition::ui::report
