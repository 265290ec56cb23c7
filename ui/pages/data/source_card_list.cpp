#include "ui/pages/data/source_card_list.h"

#include "ui/common/theme.h"

#include <QVBoxLayout>

namespace attrition::ui::pages {
namespace {

constexpr std::size_t minSeriesSize = 4;

// The source indices of each card. A series has one role and, if it was joined, the same columns.
std::vector<std::vector<std::size_t>> groupSourcesIntoCards(std::span<const workforce::Source> sources) {
    std::map<std::pair<workforce::SourceRole, QStringList>, std::vector<std::size_t>> groups;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const workforce::SourceReport& report = sources[index].report;
        QStringList columnNames;
        if (report.role != workforce::SourceRole::Unused && !report.targetColumn.isEmpty()) {
            std::ranges::transform(sources[index].file.table->columns, std::back_inserter(columnNames),
                                   &data::Column::name);
        }
        groups[{report.role, columnNames}].push_back(index);
    }
    std::vector<std::vector<std::size_t>> cards;
    for (std::vector<std::size_t>& indices : groups | std::views::values) {
        std::ranges::stable_sort(indices, {}, [&](std::size_t index) { return sources[index].report.date; });
        if (indices.size() >= minSeriesSize) {
            cards.push_back(std::move(indices));
        } else {
            std::ranges::transform(indices, std::back_inserter(cards),
                                   [](std::size_t index) { return std::vector{index}; });
        }
    }
    std::ranges::sort(cards, {}, [&](const std::vector<std::size_t>& indices) {
        const workforce::SourceReport& report = sources[indices.front()].report;
        return std::tuple(report.role, report.date, indices.front());
    });
    return cards;
}

} // namespace

SourceCardList::SourceCardList(session::Session& session)
    : session_(session), cardLayout_(new QVBoxLayout(this)) {
    cardLayout_->setContentsMargins({});
    cardLayout_->setSpacing(common::spacing::small);
}

void SourceCardList::suspendEditing() {
    // Disabling the focus widget would move the focus, and scroll the page to it.
    if (QWidget* focused = window()->focusWidget(); isAncestorOf(focused)) {
        focusObjectName_ = focused->objectName();
        focused->clearFocus();
    }
    setEnabled(false);
}

void SourceCardList::showSources() {
    suspendEditing();
    widgets::clearLayout(cardLayout_);
    setEnabled(true);
    const auto study = std::make_shared<const study::Study>(session_.getStudy());
    const QString focusObjectName = std::exchange(focusObjectName_, {});
    for (std::vector<std::size_t>& indices : groupSourcesIntoCards(study->sources)) {
        auto* card = new SourceCard(session_, study, std::move(indices), state_);
        connect(card, &SourceCard::previewRequested, this, &SourceCardList::previewRequested);
        cardLayout_->addWidget(card);
        card->show(); // before the next layout, so that the page keeps its scroll position
        if (auto* focused = card->findChild<QWidget*>(focusObjectName);
            focused != nullptr && !focusObjectName.isEmpty()) {
            focused->setFocus();
        }
    }
    cardLayout_->addStretch(1);
}

} // namespace attrition::ui::pages
