#include "ui/pages/data/table_panel.h"

#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/pages/data/import_labels.h"
#include "ui/pages/data/import_notice_list.h"
#include "ui/pages/data/preview_tabs.h"
#include "ui/pages/data/source_commands.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace attrition::ui::pages {

TablePanel::TablePanel(session::Session& session)
    : session_(session),
      fileNameLabel_(common::nameWidget(common::makeLineLabel({}, common::TextStyle::Strong), "fileName")),
      tableComboBox_(common::nameWidget(new QComboBox, "previewedTable", tr("Table"))),
      dimensionsLabel_(common::nameWidget(common::makeLineLabel({}, common::TextStyle::Muted), "tableSize")),
      sheetLabel_(common::makeLineLabel(tr("Sheet"))),
      sheetComboBox_(common::nameWidget(new QComboBox, "sheet", tr("Sheet"))),
      addSheetsButton_(
          common::makePushButton(tr("Add the other sheets"), "addSheets", common::ButtonStyle::Link)),
      noticeList_(new ImportNoticeList), preview_(new PreviewTabs) {
    tableComboBox_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    tableComboBox_->setMinimumContentsLength(30);
    sheetComboBox_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* barLayout = new QHBoxLayout;
    barLayout->addWidget(fileNameLabel_);
    barLayout->addWidget(tableComboBox_);
    barLayout->addWidget(dimensionsLabel_, 1);
    barLayout->addWidget(sheetLabel_);
    barLayout->addWidget(sheetComboBox_);
    barLayout->addWidget(addSheetsButton_);
    auto* panelLayout = new QVBoxLayout(this);
    panelLayout->setContentsMargins({});
    panelLayout->setSpacing(common::spacing::medium);
    panelLayout->addLayout(barLayout);
    panelLayout->addWidget(noticeList_);
    panelLayout->addWidget(preview_, 1);

    connect(tableComboBox_, &QComboBox::activated, this, &TablePanel::showSelectedTable);
    connect(sheetComboBox_, &QComboBox::activated, this, [this] {
        if (const QString sheetName = sheetComboBox_->currentText();
            sheetName != session_.getStudy().source.sheetName) {
            reimportSource(session_, 0, {.sheetName = sheetName});
        }
    });
    connect(addSheetsButton_, &QPushButton::clicked, this, &TablePanel::addOtherSheets);
    connect(noticeList_, &ImportNoticeList::optionsChanged, this, [this](const data::ImportOptions& options) {
        reimportSource(session_, getSelectedSource().value_or(0), options);
    });
}

void TablePanel::showSources() {
    const study::Study& study = session_.getStudy();
    const QString selectedName = tableComboBox_->currentText();
    tableComboBox_->clear();
    tableComboBox_->addItem(tr("The combined table"));
    tableComboBox_->addItems(study.sources | std::views::transform(&workforce::Source::getName) |
                             std::ranges::to<QStringList>());
    tableComboBox_->setCurrentIndex(std::max(tableComboBox_->findText(selectedName), 0));
    tableComboBox_->setVisible(!study.sources.empty());
    fileNameLabel_->setText(fontMetrics().elidedText(study.source.fileName, Qt::ElideMiddle, 340));
    fileNameLabel_->setVisible(study.sources.empty());

    sheetComboBox_->clear();
    sheetComboBox_->addItems(study.source.sheetNames);
    sheetComboBox_->setCurrentText(study.source.sheetName);
    for (QWidget* widget : std::initializer_list<QWidget*>{sheetLabel_, sheetComboBox_, addSheetsButton_}) {
        widget->setVisible(study.source.sheetNames.size() > 1);
        widget->setEnabled(canReimport(study.source));
    }
    showSelectedTable();
}

void TablePanel::selectSource(std::size_t index) {
    tableComboBox_->setCurrentIndex(static_cast<int>(index) + 1);
    showSelectedTable();
}

std::optional<std::size_t> TablePanel::getSelectedSource() const {
    if (session_.getStudy().sources.empty()) {
        return 0;
    }
    const int item = tableComboBox_->currentIndex();
    return item > 0 ? std::optional(static_cast<std::size_t>(item - 1)) : std::nullopt;
}

void TablePanel::showSelectedTable() {
    const std::optional<std::size_t> index = getSelectedSource();
    const data::ImportResult& file =
        index ? getSourceFile(session_.getStudy(), *index) : session_.getStudy().source;
    dimensionsLabel_->setText(file.table ? formatTableSize(*file.table) : QString());
    // The cards have the notices of a combined table.
    noticeList_->setImportResult(index ? file : data::ImportResult(), canReimport(file));
    preview_->setImportResult(file);
    Q_EMIT selectionChanged();
}

// An explicit role keeps the sheets that take no part as sources, so that the user can correct them.
void TablePanel::addOtherSheets() {
    session_.editSources({.paths = {session_.getStudy().source.path},
                          .settingsByIndex = {{0, {.role = workforce::SourceRole::Roster}}}},
                         Message("Edit", "Add the other sheets"));
}

} // namespace attrition::ui::pages
