#include "ui/pages/data/import_notice_list.h"

#include "core/text/render.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/pages/data/import_options_section.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace attrition::ui::pages {
namespace {

constexpr std::size_t initialNoticeCount = 4;
constexpr std::size_t noticePageSize = 20;

} // namespace

ImportNoticeList::ImportNoticeList() {
    auto* bannerLayout = new QVBoxLayout(this);
    bannerLayout->setContentsMargins({});
    bannerLayout->setSpacing(common::spacing::tight);
}

void ImportNoticeList::setImportResult(const data::ImportResult& importResult, bool canReimport) {
    entries_.clear();
    options_ = importResult.options;
    for (const data::ColumnDiagnostics& columnInfo : importResult.columnDiagnostics) {
        if (const auto& ambiguity = columnInfo.ambiguity) {
            entries_.push_back(
                {text::renderText(data::describeAmbiguity(columnInfo.format.columnName, *ambiguity)),
                 "ambiguous", ambiguity->isGuessed,
                 canReimport ? std::optional(ambiguity->alternativeFormat) : std::nullopt,
                 text::renderText(ambiguity->alternativeValue)});
        }
        const QString& name = columnInfo.format.columnName;
        if (columnInfo.proposedRepair) {
            entries_.push_back({.text = text::renderText(*columnInfo.proposedRepair),
                                .code = "suspect-values",
                                .isWarning = true,
                                .repairColumnName = canReimport ? name : QString()});
        } else if (canReimport && importResult.options.repairedColumns.contains(name)) {
            entries_.push_back(
                {.text = tr("“%1” was repaired.").arg(name), .code = "repaired", .repairColumnName = name});
        }
    }
    QStringList infoTexts;
    for (const Notice& notice : importResult.notices) {
        // These have an entry above, or a banner of the page.
        if ((notice.code.starts_with("ambiguous") && notice.code != "ambiguous-key") ||
            notice.code == "suspect-values" || notice.code == "unreadable-file") {
            continue;
        }
        if (notice.level == Notice::Level::Warning) {
            entries_.push_back({text::renderText(notice.text), QString::fromStdString(notice.code), true});
        } else {
            infoTexts.append(text::renderText(notice.text));
        }
    }
    constexpr qsizetype maxTextsPerBanner = 4;
    for (qsizetype offset = 0; offset < infoTexts.size(); offset += maxTextsPerBanner) {
        entries_.push_back({infoTexts.mid(offset, maxTextsPerBanner).join(u' '), "remarks"});
    }
    std::ranges::stable_partition(entries_, &Entry::isWarning);
    showFirstEntries(initialNoticeCount);
    setVisible(!entries_.empty());
}

void ImportNoticeList::showFirstEntries(std::size_t count) {
    widgets::clearLayout(layout());
    for (const Entry& entry : entries_ | std::views::take(count)) {
        auto* banner = common::nameWidget(new widgets::Banner(this), "notice-" + entry.code);
        banner->showMessage(entry.isWarning ? widgets::Severity::Warning : widgets::Severity::Info,
                            entry.text);
        if (entry.alternativeFormat) {
            banner->addButton(common::escapeMnemonics(tr("Read it as %1").arg(entry.alternativeValue)),
                              "otherReading-" + entry.alternativeFormat->columnName,
                              [this, alternativeFormat = *entry.alternativeFormat] {
                                  Q_EMIT optionsChanged(applyColumnFormat(options_, alternativeFormat));
                              });
        }
        if (!entry.repairColumnName.isEmpty()) {
            banner->addButton(entry.isWarning ? tr("Count them as blank") : tr("Undo the repair"),
                              "repair-" + entry.repairColumnName,
                              [this, name = entry.repairColumnName] { toggleRepair(name); });
        }
        layout()->addWidget(banner);
    }
    if (entries_.size() > count) {
        QPushButton* showMoreButton =
            common::makePushButton(tr("Show more notes (%L1)").arg(entries_.size() - count), "moreFindings",
                                   common::ButtonStyle::Link);
        connect(showMoreButton, &QPushButton::clicked, this,
                [this, count] { showFirstEntries(count + noticePageSize); });
        layout()->addWidget(showMoreButton);
        layout()->setAlignment(showMoreButton, Qt::AlignLeft);
    }
}

void ImportNoticeList::toggleRepair(const QString& columnName) {
    data::ImportOptions options = options_;
    if (!options.repairedColumns.removeOne(columnName)) {
        options.repairedColumns.append(columnName);
    }
    Q_EMIT optionsChanged(options);
}

} // namespace attrition::ui::pages
