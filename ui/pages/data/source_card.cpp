#include "ui/pages/data/source_card.h"

#include "core/text/render.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/pages/data/column_mapping_section.h"
#include "ui/pages/data/import_labels.h"
#include "ui/pages/data/import_notice_list.h"
#include "ui/pages/data/match_summary.h"
#include "ui/pages/data/source_commands.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStandardItemModel>

namespace attrition::ui::pages {

SourceCard::SourceCard(session::Session& session, std::shared_ptr<const study::Study> study,
                       std::vector<std::size_t> indices, SourceCardState& state)
    : session_(session), study_(std::move(study)), indices_(std::move(indices)), state_(state),
      sourceLayout_(new QVBoxLayout) {
    sourceLayout_->setSpacing(common::spacing::tight);
    if (isSeries()) {
        addSeriesList();
    } else {
        setAccessibleName(study_->sources[indices_.front()].getName());
        showSource(indices_.front());
    }
    getBodyLayout()->addLayout(sourceLayout_);
    addNotices();
}

void SourceCard::addSeriesList() {
    const workforce::SourceReport& firstReport = study_->sources[indices_.front()].report;
    setTitle(
        tr("%1: %L2 tables").arg(text::renderText(getDisplayName(firstReport.role))).arg(indices_.size()));
    auto* scopeCheckBox = common::nameWidget(new QCheckBox(tr("Correct them all alike")), "editWholeSeries");
    common::setWidgetHelp(scopeCheckBox,
                          tr("Clear this to change the role, key or columns of the selected table alone."));
    scopeCheckBox->setChecked(state_.editsWholeSeries);
    connect(scopeCheckBox, &QCheckBox::toggled, this,
            [this](bool isChecked) { state_.editsWholeSeries = isChecked; });
    getHeaderLayout()->addWidget(scopeCheckBox);
    if (indices_.size() < study_->sources.size()) {
        QPushButton* removeButton =
            common::makePushButton(tr("Remove all"), "removeSeries", common::ButtonStyle::Link);
        connect(removeButton, &QPushButton::clicked, this, [this] {
            session_.editSources({.removedIndices = indices_},
                                 Message("Edit", "Remove %1 tables").arg(indices_.size()));
        });
        getHeaderLayout()->addWidget(removeButton);
    }

    auto* view = new widgets::TableView("sourceSeries", accessibleName());
    auto* model = new QStandardItemModel(view);
    model->setHorizontalHeaderLabels({tr("Table"), tr("Date"), tr("Rows"), tr("Employees")});
    int currentRow = 0;
    for (const std::size_t index : indices_) {
        const workforce::Source& source = study_->sources[index];
        currentRow = source.getName() == state_.currentSourceName ? model->rowCount() : currentRow;
        model->appendRow(
            {new QStandardItem(source.getName()),
             new QStandardItem(source.report.date ? text::renderText(source.report.date) : QString()),
             new QStandardItem(QStringLiteral("%L1").arg(source.file.table->getRowCount())),
             new QStandardItem(QStringLiteral("%L1").arg(source.report.matchedCount))});
    }
    view->setModel(model);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->horizontalHeader()->setDefaultSectionSize(130);
    view->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    view->setFixedHeight(204);
    getBodyLayout()->addWidget(view);
    view->setCurrentIndex(model->index(currentRow, 0));
    QMetaObject::invokeMethod(view, [view] { view->scrollTo(view->currentIndex()); }, Qt::QueuedConnection);
    showSource(indices_[static_cast<std::size_t>(currentRow)]);
    connect(view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                const std::size_t index = indices_.at(static_cast<std::size_t>(current.row()));
                state_.currentSourceName = study_->sources[index].getName();
                showSource(index);
            });
}

// A series shows only the import warnings of its tables. Their previews have the other notices.
void SourceCard::addNotices() {
    data::ImportResult file = isSeries() ? data::ImportResult() : study_->sources[indices_.front()].file;
    std::erase_if(file.notices, [](const Notice& notice) { return notice.code == "sheet"; });
    for (const std::size_t index : indices_) {
        const workforce::Source& source = study_->sources[index];
        file.notices.append_range(source.report.notices);
        for (const Notice& notice : source.file.notices) {
            if (isSeries() && notice.level == Notice::Level::Warning) {
                file.notices.push_back({"import-" + notice.code,
                                        Message("Sources", "%1: %2").arg(source.getName()).arg(notice.text),
                                        notice.level});
            }
        }
    }
    auto* noticeList = new ImportNoticeList;
    getBodyLayout()->addWidget(noticeList);
    noticeList->setImportResult(file, canReimport(file));
    connect(noticeList, &ImportNoticeList::optionsChanged, this, [this](const data::ImportOptions& options) {
        reimportSource(session_, indices_.front(), options);
    });
}

void SourceCard::showSource(std::size_t index) {
    const workforce::Source& source = study_->sources[index];
    widgets::clearLayout(sourceLayout_);
    sourceLayout_->addLayout(makeSourceHeader(index));

    const bool needsDate = std::ranges::any_of(study_->sources, [](const workforce::Source& other) {
        return other.settings.role == workforce::SourceRole::Snapshot ||
               std::ranges::contains(other.report.notices, "undated-snapshot", &Notice::code);
    });
    auto* fields = new SourceFields(source, study_->getTable(), needsDate);
    connect(fields, &SourceFields::roleChanged, this, [this, index](const SettingsUpdate& update) {
        updateSettings(index, getEditedIndices(index, false), update);
    });
    connect(fields, &SourceFields::columnChanged, this, [this, index](const SettingsUpdate& update) {
        updateSettings(index, getEditedIndices(index, true), update);
    });
    connect(fields, &SourceFields::dateChanged, this,
            [this, index](const SettingsUpdate& update) { updateSettings(index, {index}, update); });
    sourceLayout_->addWidget(fields);
    if (source.report.role != workforce::SourceRole::Unused || !source.report.targetColumn.isEmpty()) {
        sourceLayout_->addWidget(new MatchSummary(source, study_->source));
    }
    if (ColumnMappingSection::isApplicable(source)) {
        addMappingSection(index);
    }
}

QLayout* SourceCard::makeSourceHeader(std::size_t index) {
    const workforce::Source& source = study_->sources[index];
    const QString name = source.getName();
    QLabel* nameLabel = common::makeLineLabel(fontMetrics().elidedText(name, Qt::ElideMiddle, 300),
                                              common::TextStyle::Strong);
    common::setWidgetHelp(nameLabel, name);
    auto* header = new QHBoxLayout;
    header->setSpacing(common::spacing::small);
    header->addWidget(nameLabel);
    header->addWidget(common::makeWrappedLabel(formatTableSize(*source.file.table), common::TextStyle::Muted),
                      1);
    const auto addLink = [&](const QString& text, const QString& objectName,
                             const std::function<void()>& action) {
        QPushButton* link = common::makePushButton(text, objectName + u'-' + name, common::ButtonStyle::Link);
        link->setAccessibleDescription(name);
        connect(link, &QPushButton::clicked, this, action);
        header->addWidget(link);
    };
    addLink(tr("Preview"), "previewSource", [this, index] { Q_EMIT previewRequested(index); });
    addLink(tr("Replace…"), "replaceSource", [this, index] { promptToReplaceSource(session_, index, this); });
    addLink(tr("Remove"), "removeSource", [this, index, name] {
        session_.editSources({.removedIndices = {index}}, Message("Edit", "Remove “%1”").arg(name));
    });
    return header;
}

void SourceCard::addMappingSection(std::size_t index) {
    const QString name = study_->sources[index].getName();
    auto* section = new ColumnMappingSection(study_->sources, index);
    sourceLayout_->addWidget(section);
    section->setExpanded(state_.isMappingExpanded && state_.currentSourceName == name);
    connect(section, &ColumnMappingSection::toggled, this, [this, name](bool isExpanded) {
        state_.currentSourceName = name;
        state_.isMappingExpanded = isExpanded;
    });
    connect(
        section, &ColumnMappingSection::mappingChanged, this,
        [this, index](const workforce::ColumnMapping& edited) {
            updateSettings(index, getEditedIndices(index, false), [&](workforce::SourceSettings& settings) {
                std::erase_if(settings.mappings, [&](const workforce::ColumnMapping& mapping) {
                    return mapping.column == edited.column ||
                           (!edited.targetColumn.isEmpty() && mapping.targetColumn == edited.targetColumn);
                });
                settings.mappings.push_back(edited);
            });
        });
}

// Tables with the same columns are concatenated before a join, so they need the same key and date column.
std::vector<std::size_t> SourceCard::getEditedIndices(std::size_t index, bool includesSameColumns) const {
    if (isSeries()) {
        return state_.editsWholeSeries ? indices_ : std::vector{index};
    }
    const auto hasSameColumns = [&](std::size_t other) {
        return other == index ||
               (includesSameColumns && std::ranges::equal(study_->sources[other].file.table->columns,
                                                          study_->sources[index].file.table->columns, {},
                                                          &data::Column::name, &data::Column::name));
    };
    return std::views::iota(0UZ, study_->sources.size()) | std::views::filter(hasSameColumns) |
           std::ranges::to<std::vector>();
}

void SourceCard::updateSettings(std::size_t index, const std::vector<std::size_t>& editedIndices,
                                const SettingsUpdate& update) {
    study::SourceEdit edit;
    for (const std::size_t editedIndex : editedIndices) {
        workforce::SourceSettings settings = study_->sources[editedIndex].settings;
        update(settings);
        if (settings != study_->sources[editedIndex].settings) {
            edit.settingsByIndex[editedIndex] = std::move(settings);
        }
    }
    if (!edit.settingsByIndex.empty()) {
        state_.currentSourceName = study_->sources[index].getName();
        session_.editSources(
            std::move(edit),
            editedIndices.size() == 1
                ? Message("Edit", "Change how “%1” is combined").arg(state_.currentSourceName)
                : Message("Edit", "Change how %1 tables are combined").arg(editedIndices.size()));
    }
}

} // namespace attrition::ui::pages
